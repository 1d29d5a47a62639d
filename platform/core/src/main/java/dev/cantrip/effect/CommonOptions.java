package dev.cantrip.effect;

import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Kind;
import java.util.List;
import java.util.function.Supplier;

/** Makes the sorts of option that effects, abilities and rules like them have. Each is {@linkplain Option#lazy lazy}. */
public final class CommonOptions {

    private CommonOptions() {}

    public static Option<Magnitude> magnitude(String name, String sentence) {
        return Option.lazy(name, () -> EffectTypes.MAGNITUDE, Magnitude::references, sentence);
    }

    public static Option<TagQuery> query(String name, String sentence) {
        return Option.lazy(name, () -> WorldTypes.TAG_QUERY, (query, references) -> references.query(query), sentence);
    }

    public static Option<Tag> tag(String name, String sentence) {
        return Option.lazy(name, () -> WorldTypes.TAG, (tag, references) -> references.tag(tag), sentence);
    }

    /** A list of tags, each once. By default there are none. */
    public static Option<List<Tag>> tags(String name, String sentence) {
        return Option.<List<Tag>>lazy(
                        name, () -> distinct(WorldTypes.TAG), (tags, references) -> references.tags(tags), sentence)
                .orElse(List.of());
    }

    /** A list of the names of rules of one kind. By default there are none. */
    public static Option<List<String>> rules(String name, Kind<?> kind, String sentence) {
        return rules(name, kind, () -> Types.rule(kind).list(), sentence);
    }

    static Option<List<String>> rules(
            String name, Kind<?> kind, Supplier<ValueType<List<String>>> type, String sentence) {
        return Option.lazy(
                        name, type, (rules, references) -> rules.forEach(rule -> references.rule(kind, rule)), sentence)
                .orElse(List.of());
    }

    /** One condition, or a list of them. By default there are none. */
    public static Option<List<Condition>> conditions(String name, String sentence) {
        return Option.<List<Condition>>lazy(
                        name,
                        () -> OutcomeTypes.CONDITION.oneOrMany(),
                        (conditions, references) -> conditions.forEach(each -> each.references(references)),
                        sentence)
                .orElse(List.of());
    }

    /** An array, of which only the first of equal items is kept. */
    static <T> ValueType<List<T>> distinct(ValueType<T> item) {
        return item.list().map(items -> items.stream().distinct().toList(), items -> items);
    }
}
