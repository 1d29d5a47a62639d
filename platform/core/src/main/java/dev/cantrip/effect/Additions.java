package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.clock.Flicks;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Registry;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.saving.StoredAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one application adds to its effect.
 *
 * @param modifiers come after the effect's own, and their magnitudes are constants
 * @param duration in seconds, in place of the effect's
 */
record Additions(
        List<Tag> tags, List<Modifier> modifiers, @Nullable Double duration) {
    static final Additions NONE = new Additions(List.of(), List.of(), null);

    private static final List<String> FIELDS = List.of("tags", "modifiers", "duration", "endless");
    private static final List<String> MODIFIER_FIELDS =
            List.of("attribute", "op", "magnitude", "channel", "when", "against");

    static Additions of(List<Tag> tags, List<Modifier> modifiers, @Nullable Double duration) {
        return tags.isEmpty() && modifiers.isEmpty() && duration == null
                ? NONE
                : new Additions(tags, modifiers, duration);
    }

    /** Throws if it names what the rules do not have. */
    void check(Registry registry) {
        for (Modifier modifier : modifiers) {
            registry.checkDeclared(modifier.attribute());
            Stream.of(modifier.when(), modifier.against())
                    .filter(Objects::nonNull)
                    .forEach(registry.tags()::check);
        }
    }

    Data toData() {
        Data data = new Data().putEach("tags", tags, Tag::name).putEach("modifiers", modifiers, Additions::toData);
        if (duration == null) {
            return data;
        }
        return duration.isInfinite() ? data.putFlag("endless", true) : data.put("duration", duration.doubleValue());
    }

    private static Data toData(Modifier modifier) {
        Data data = new Data()
                .put("attribute", modifier.attribute().name())
                .put("op", modifier.op().word())
                .put("magnitude", modifier.magnitude().constant().orElseThrow())
                .put("channel", (long) modifier.channel());
        Optional.ofNullable(modifier.when()).ifPresent(query -> data.put("when", query.toData()));
        Optional.ofNullable(modifier.against()).ifPresent(query -> data.put("against", query.toData()));
        return data;
    }

    /** What the rules no longer declare is dropped, as it is from any state. */
    static Additions fromData(Data data, StateReader reader, String holder) {
        List<Tag> tags = new ArrayList<>();
        for (String name : reader.only(data, FIELDS).texts("tags")) {
            Optional.ofNullable(reader.tag(name, holder)).ifPresent(tags::add);
        }
        List<Modifier> modifiers = new ArrayList<>();
        for (Data each : data.children("modifiers")) {
            modifierIn(reader.only(each, MODIFIER_FIELDS), reader, holder).ifPresent(modifiers::add);
        }
        if (data.has("duration")) {
            Flicks.duration("'duration'", data.number("duration"));
            return of(tags, modifiers, data.number("duration"));
        }
        return of(tags, modifiers, data.flag("endless") ? Double.valueOf(Double.POSITIVE_INFINITY) : null);
    }

    private static Optional<Modifier> modifierIn(Data data, StateReader reader, String holder) {
        Attribute attribute = reader.attributes.current(data.text("attribute"));
        if (reader.world().registry().declarations(attribute).isEmpty()) {
            reader.migration().drop(StoredAttributes.nameOf(data.text("attribute")), holder);
            return Optional.empty();
        }
        List<Tag> lost = new ArrayList<>();
        Function<String, @Nullable TagQuery> query = key -> !data.has(key)
                ? null
                : TagQuery.fromData(data.child(key)).withTags(stored -> {
                    Tag tag = reader.tag(stored.name(), holder);
                    if (tag == null) {
                        lost.add(stored);
                    }
                    return Objects.requireNonNullElse(tag, stored);
                });
        var modifier = new Modifier(
                attribute,
                Op.named(data.text("op")),
                Magnitude.of(data.number("magnitude")),
                query.apply("when"),
                query.apply("against"),
                (int) data.whole("channel", 0, Formula.LAST_CHANNEL));
        return lost.isEmpty() ? Optional.of(modifier) : Optional.empty();
    }
}
