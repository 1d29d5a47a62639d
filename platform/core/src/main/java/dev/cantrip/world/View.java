package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.tag.Tagged;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entity as rules read it. In a calculation a read is a capture: it honours snapshots and scoped modifiers, shows in
 * the explanation, and makes a lasting modifier follow what it read.
 */
public interface View extends Tagged {
    /** The entity itself. What is read from it directly is not a capture. */
    Entity entity();

    /** The current value. */
    double get(Attribute attribute);

    double base(Attribute attribute);

    /** On a client, false for one that the server does not send. */
    boolean hasAttribute(Attribute attribute);

    /** That set, or one that extends it. */
    boolean hasSet(String set);

    /** How often it holds the tag or its descendants. */
    int count(String tag);

    /** A named reference to another entity, unless that was destroyed. */
    Optional<? extends View> link(String name);

    default String name() {
        return entity().name();
    }

    default double get(String attribute) {
        return get(Attribute.of(attribute));
    }

    default double base(String attribute) {
        return base(Attribute.of(attribute));
    }

    /** Current less base. */
    default double bonus(Attribute attribute) {
        return get(attribute) - base(attribute);
    }

    /** The current value, if it has that attribute. */
    default double getOr(Attribute attribute, double absent) {
        return hasAttribute(attribute) ? get(attribute) : absent;
    }

    /** Full names. Entities with the same sets return the same list, until the rules change. */
    default List<Attribute> attributeNames() {
        return entity().attributeNames();
    }

    /** The same entity? */
    default boolean is(@Nullable View other) {
        return other != null && entity().equals(other.entity());
    }
}
