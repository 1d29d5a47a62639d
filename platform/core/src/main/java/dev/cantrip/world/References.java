package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.Internal;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears what a definition refers to. */
public interface References {
    void tag(Tag tag);

    void attribute(Attribute attribute);

    void rule(Kind<?> kind, String name);

    /** A rule that may be defined later, where rules are defined one at a time. */
    void laterRule(Kind<?> kind, String name);

    /** Something more that must hold of the registry, tested once every name is known to exist. */
    void require(Consumer<Registry> check);

    /** A param that it gives a default, or takes as a magnitude. */
    default void param(String name) {}

    /** A guard, calculation or execution that is written inside it. */
    @Internal
    default void inPlace(Definition rule) {}

    default void tags(Collection<Tag> tags) {
        tags.forEach(this::tag);
    }

    default void query(@Nullable TagQuery query) {
        if (query != null) {
            query.forEachTag(this::tag);
        }
    }
}
