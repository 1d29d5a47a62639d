package dev.cantrip.effect;

import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.TagQuery;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a modifier's {@code against}: one query, or one for each side. */
final class AgainstType {
    private static final Option<TagQuery> OTHER = Option.of(
            "other",
            WorldTypes.TAG_QUERY,
            "Tests only the tags of the other party, as for a bonus against the undead.");
    private static final Option<TagQuery> EFFECT = Option.of(
            "effect",
            WorldTypes.TAG_QUERY,
            "Tests only the tags of the effect, its application and its execution entry, as for a bonus with fire spells.");
    private static final OptionsType SIDES = OptionsType.of(
            "AgainstSides",
            "Separate queries for the other party and for the effect. If both are given, both must match.",
            List.of(OTHER, EFFECT));

    private static final List<String> OF_SIDES = List.of(OTHER.name(), EFFECT.name());
    private static final List<String> OF_A_QUERY = List.of("all", "any", "none", "exact");
    private static final List<String> NAMES =
            Stream.concat(OF_SIDES.stream(), OF_A_QUERY.stream()).toList();

    static final ValueType<TagQuery> TYPE = ValueType.<TagQuery>of(
                    "TagQuery | " + SIDES.name(), WorldTypes.TAG_QUERY, SIDES)
            .reads(AgainstType::read)
            .referring((query, references) -> references.query(query));

    private AgainstType() {}

    private static TagQuery read(Argument given) {
        Set<String> keys = given.isObject() ? given.entries().keySet() : Set.of();
        for (String key : keys) {
            if (!NAMES.contains(key)) {
                throw given.mistake("has no option " + Names.quote(key) + "." + Names.hint(key, NAMES));
            }
        }
        if (OF_A_QUERY.containsAll(keys)) {
            return WorldTypes.TAG_QUERY.read(given);
        }
        for (String key : keys) {
            if (OF_A_QUERY.contains(key)) {
                throw given.mistake("mixes two forms: move " + Names.quote(key) + " inside 'other' or 'effect'.");
            }
        }
        OptionValues sides = SIDES.read(given);
        TagQuery[] tests = Stream.concat(
                        sides.find(OTHER).map(TagQuery::ofOther).stream(),
                        sides.find(EFFECT).map(TagQuery::ofEffect).stream())
                .toArray(TagQuery[]::new);
        return tests.length == 1 ? tests[0] : TagQuery.all(tests);
    }
}
