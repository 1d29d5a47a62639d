package dev.cantrip.effect;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.List;
import java.util.stream.Stream;

/** Writes and reads a spec, among the fields of an active effect or a delayed one. */
final class SpecState {
    private static final List<String> FIELDS =
            List.of("effect", "source", "level", "params", "sourceTags", "sourceSnapshots", "added", "adjusted");

    private SpecState() {}

    static List<String> fieldsWith(String... more) {
        return Stream.concat(FIELDS.stream(), Stream.of(more)).toList();
    }

    /** The fields that a reader of a save looks for first. */
    static Data writeCaller(SpecDetails spec, Entity source, Data data, StateWriter writer) {
        data.put("source", writer.id(source)).put("level", spec.level);
        return spec.given.names().isEmpty() ? data : data.put("params", writer.params(spec.given));
    }

    static Data writeRest(SpecDetails spec, Data data, StateWriter writer) {
        if (!spec.additions.equals(Additions.NONE)) {
            data.put("added", spec.additions.toData());
        }
        if (spec.factors.outlastApplication()) {
            data.put("adjusted", spec.factors.toData(writer));
        }
        return data.putAny("sourceTags", writer.tags(spec.sourceTags))
                .putEach("sourceSnapshots", spec.sourceCaptures, Capture::toData);
    }

    static Additions additions(Data data, StateReader reader, Entity target) {
        return data.has("added") ? Additions.fromData(data.child("added"), reader, target.name()) : Additions.NONE;
    }

    static Spec read(Plan plan, Additions additions, int stacks, Data data, StateReader reader) {
        return new Spec(
                plan.effect,
                plan.tags,
                reader.entity(data, "source"),
                data.number("level"),
                data.has("params")
                        ? reader.params(Effect.KIND, data.text("effect"), data.child("params"))
                        : Params.none(),
                stacks,
                reader.pastTags(data.child("sourceTags")),
                captures(data, "sourceSnapshots", reader),
                additions,
                data.has("adjusted")
                        ? Factors.fromData(data.child("adjusted"), data.text("effect"), reader)
                        : Factors.NONE);
    }

    static List<Capture> captures(Data data, String key, StateReader reader) {
        return data.has(key)
                ? data.children(key).stream().map(reader.attributes::capture).toList()
                : List.of();
    }
}
