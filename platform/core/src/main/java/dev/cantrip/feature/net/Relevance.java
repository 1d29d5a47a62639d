package dev.cantrip.feature.net;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Player;
import dev.cantrip.world.View;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A rule that says which entities a client is sent. An entity is sent only if every rule that covers it lets it through.
 * A client is always sent its own entity, and with no such rule it is sent them all.
 */
public final class Relevance extends Definition {
    public static final Kind<Relevance> KIND = new Kind<>("relevance", "relevance rule", Relevance.class);

    /**
     * What a rule's own test is asked about.
     *
     * @param viewer the entity that the client's player possesses
     */
    public record Inputs(View entity, @Nullable View viewer, Player player) {}

    static final ObjectType<Inputs> INPUTS = ObjectType.of(
                    "RelevanceInputs",
                    Inputs.class,
                    ObjectType.Style.RECORD,
                    "What a relevance rule's `when` is given.")
            .called("The argument of 'when'");

    static final Option<TagQuery> TAGS = Option.of(
            "tags", WorldTypes.TAG_QUERY, "The rule covers the entities whose tags match this. Default: every entity.");
    static final Option<Double> WITHIN = Option.of(
            "within",
            Types.ANY_NUMBER.checked(Relevance::checkDistance),
            "An entity that has a position is sent only while it is at this distance from the client's entity, or closer. Default: any distance.");
    static final Option<Function<Inputs, Boolean>> WHEN = Option.of(
            "when",
            Types.function("c", INPUTS, Types.BOOLEAN),
            "An entity is sent only while this returns true. Like a guard, it may only read.");

    private final @Nullable TagQuery tags;
    private final double within;

    private Relevance(Builder builder) {
        super(builder);
        if (!options().has(WITHIN) && !options().has(WHEN)) {
            throw mistake("needs 'within' or 'when', to say which entities are sent.");
        }
        tags = options().orNull(TAGS);
        within = options().find(WITHIN).orElse(Double.POSITIVE_INFINITY);
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    private static void checkDistance(double distance) {
        if (Numbers.finite("'within'", distance) < 0) {
            throw new CantripException("'within' is a distance, so it cannot be " + Numbers.format(distance) + ".");
        }
    }

    public boolean covers(Entity entity) {
        return tags == null || tags.matches(entity.tagCounts());
    }

    /** Infinite if it has no limit. */
    public double within() {
        return within;
    }

    /** Its own test, if it has one. */
    public Optional<Function<Inputs, Boolean>> when() {
        return options().find(WHEN);
    }

    /** Builds a relevance rule. */
    public static final class Builder extends Definition.Builder<Builder> {
        private Builder(String name) {
            super(KIND, name);
        }

        public Builder tags(TagQuery covered) {
            return set(TAGS, covered);
        }

        public Builder within(double distance) {
            checkDistance(distance);
            return set(WITHIN, distance);
        }

        public Builder when(Predicate<Inputs> test) {
            return set(WHEN, Callbacks.given("A relevance rule's test", test)::test);
        }

        public Relevance build() {
            return new Relevance(this);
        }
    }
}
