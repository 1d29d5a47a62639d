package dev.cantrip.feature.value;

import dev.cantrip.error.CantripException;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads a tag query. */
final class TagQueries {
    private static final Function<String, TagQuery> OF_ONE_TAG = TagQuery::of;
    private static final ValueType<List<Argument>> PARTS =
            ValueType.later("TagQuery", () -> WorldTypes.TAG_QUERY).unread().list();
    private static final Option<List<Argument>> ALL =
            Option.of("all", PARTS, "Holds if every one of these queries does.");
    private static final Option<List<Argument>> ANY =
            Option.of("any", PARTS, "Holds if at least one of these queries does.");
    private static final Option<List<Argument>> NONE = Option.of("none", PARTS, "Holds if none of these queries does.");
    private static final Option<String> EXACT = Option.of(
            "exact", WorldTypes.TAG_NAME, "Holds if exactly this tag is present. A descendant does not count.");
    private static final OptionsType COMBINATION = OptionsType.of(
            "TagCombination",
            "A query that combines tests of tags. Every field that is given must hold.",
            List.of(ALL, ANY, NONE, EXACT));

    private TagQueries() {}

    static ValueType<TagQuery> type() {
        return WorldTypes.TAG_NAME
                .map(TagQuery::of)
                .typed("Tag | TagCombination", COMBINATION)
                .named(
                        "TagQuery",
                        "A test of tags. A single tag matches itself and its descendants, so 'State' matches 'State.Burning'.")
                .reads(given -> read(given, 1))
                .referring((query, references) -> references.query(query));
    }

    private static TagQuery read(Argument query, int depth) {
        if (query.isString()) {
            return query.parsed(OF_ONE_TAG);
        }
        query.require(query.isObject(), "a tag or a query such as { any: [ … ] }");
        // TagQuery checks this too, but only once it has been built, which a query that contains itself never is.
        if (depth > Tag.DEEPEST) {
            throw new CantripException("A tag query is nested deeper than the limit of " + Tag.DEEPEST + ".");
        }
        OptionValues options = COMBINATION.read(query);
        List<TagQuery> parts = new ArrayList<>();
        options.find(ALL).ifPresent(all -> parts.add(TagQuery.all(read(all, depth))));
        options.find(ANY).ifPresent(any -> parts.add(TagQuery.any(read(any, depth))));
        options.find(NONE).ifPresent(none -> parts.add(TagQuery.none(read(none, depth))));
        options.find(EXACT).ifPresent(exact -> parts.add(TagQuery.exact(exact)));
        return parts.size() == 1 ? parts.get(0) : TagQuery.all(parts.toArray(TagQuery[]::new));
    }

    private static TagQuery[] read(List<Argument> queries, int depth) {
        return queries.stream().map(query -> read(query, depth + 1)).toArray(TagQuery[]::new);
    }
}
