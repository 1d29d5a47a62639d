package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.values.LastingModifier;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and reads one active effect. It stores computed magnitudes and what they read, so reading runs no rule's code. */
final class EffectState {
    private static final List<String> FIELDS = List.of(
            "effect",
            "order",
            "source",
            "level",
            "params",
            "stacks",
            "appliedAt",
            "duration",
            "expiresAt",
            "period",
            "ticksAt",
            "inhibited",
            "sourceTags",
            "sourceSnapshots",
            "targetSnapshots",
            "modifiers");
    private static final List<String> MODIFIER_FIELDS = List.of("attribute", "magnitude", "failing", "follows");

    private EffectState() {}

    static Data write(ActiveEffect active, StateWriter writer) {
        Spec spec = active.spec;
        Data data = writer.putAge(new Data(12).handle(active).put("effect", active.effect()), "order", active.age)
                .put("source", writer.id(spec.source))
                .put("level", spec.level)
                .putAny("params", spec.given.names().isEmpty() ? List.of() : writer.params(spec.given))
                .put("stacks", (long) active.stacks)
                .put("appliedAt", active.appliedAt);
        writer.putTime(data, "duration", active.duration);
        writer.putTime(data, "expiresAt", active.expiresAt());
        writer.putTime(data, "period", active.period);
        writer.putTime(data, "ticksAt", active.ticksAt());
        return data.putFlag("inhibited", active.inhibited)
                .putAny("sourceTags", writer.tags(spec.sourceTags))
                .putEach("sourceSnapshots", spec.sourceCaptures, Capture::toData)
                .putEach("targetSnapshots", active.captures, Capture::toData)
                .putEach("modifiers", Arrays.asList(active.modifiers), modifier -> write(modifier, writer));
    }

    private static Data write(LastingModifier modifier, StateWriter writer) {
        Data data = new Data().put("attribute", modifier.attribute().name());
        if (!Double.isNaN(modifier.magnitude())) {
            data.put("magnitude", modifier.magnitude());
        }
        return data.putFlag("failing", modifier.isFailing()).putEach("follows", modifier.reads(), writer::read);
    }

    /** For sorting. One that is missing or wrong is reported when its effect is read. */
    static long order(Data data) {
        return data.get("order") instanceof Number order ? order.longValue() : 0;
    }

    static void read(Effects owner, Data data, StateReader reader) {
        String name = reader.only(data, FIELDS).text("effect");
        Effect effect = reader.rule(Effect.KIND, name, owner.entity);
        if (effect != null && effect.isInstant()) {
            reader.migration().drop(Name.of(NameKind.EFFECT, name), "lasting " + effect, owner.entity.name());
        } else if (effect != null) {
            try {
                read(owner, owner.system.plan(effect), data, reader);
            } catch (CantripException e) {
                throw e.at(data.origin()).within(effect.toString());
            }
        }
    }

    private static void read(Effects owner, Plan plan, Data data, StateReader reader) {
        Spec spec = new Spec(
                plan.effect,
                plan.tags,
                reader.entity(data, "source"),
                data.number("level"),
                reader.params(Effect.KIND, data.text("effect"), data.child("params")),
                1,
                reader.pastTags(data.child("sourceTags")),
                captures(data, "sourceSnapshots", reader));
        long age = reader.ownAge(data, "order");
        ActiveEffect handle = reader.handle(data, ActiveEffect.class);
        ActiveEffect active = handle != null ? handle : new ActiveEffect(owner, plan, spec, age);
        active.kill();
        active.plan = plan;
        active.spec = spec;
        active.age = age;
        active.captures = captures(data, "targetSnapshots", reader);
        active.stacks = reader.atMost(
                plan.effect.stackLimit(), data.whole("stacks", 1, Integer.MAX_VALUE), () -> "The stack of " + active);
        active.appliedAt = reader.past(data, "appliedAt");
        active.duration = reader.span(data, "duration");
        active.period = plan.effect.period == null ? Flicks.NEVER : reader.span(data, "period");
        active.inhibited = data.flag("inhibited") && plan.effect.activeWhile != null;
        active.toldInhibited = active.inhibited;
        active.modifiersGiven = !active.inhibited;
        active.tagsGiven = !active.inhibited;
        active.cuesGiven = !active.inhibited;
        active.ended = false;
        owner.add(active);
        active.expireAt(reader.future(data, "expiresAt"));
        if (active.period != Flicks.NEVER) {
            active.tickAt(reader.future(data, "ticksAt"));
        } else if (plan.effect.period != null) {
            reader.afterwards(() -> owner.system.lifecycle.restartPeriod(active));
        }
        if (active.tagsGiven) {
            owner.entity.tagState().restore(plan.grants);
        }
        readModifiers(active, data.children("modifiers"), reader);
        if (plan.constants == null && !reader.isReload()) {
            reader.afterwards(active::findSubsystemReads);
        }
    }

    private static List<Capture> captures(Data data, String key, StateReader reader) {
        return data.has(key) ? data.children(key).stream().map(reader::capture).toList() : List.of();
    }

    /** A modifier is known by its position and its attribute. One that the state does not know is computed anew. */
    private static void readModifiers(ActiveEffect active, List<Data> stored, StateReader reader) {
        Modifier[] defined = active.plan.modifiers;
        Attribute[] attributes = new Attribute[active.plan.shapes.length];
        @Nullable Data[] known = new Data[attributes.length];
        for (int i = 0; i < attributes.length; i++) {
            Attribute was = i < stored.size()
                    ? reader.attribute(
                            reader.only(stored.get(i), MODIFIER_FIELDS).text("attribute"))
                    : null;
            boolean same = was != null && was.overlaps(defined[i].attribute());
            known[i] = same ? stored.get(i) : null;
            attributes[i] = reader.attribute(active.owner.entity, defined[i].attribute(), same ? was : null);
        }
        active.attach(attributes);
        for (int i = 0; i < attributes.length; i++) {
            LastingModifier modifier = active.modifiers[i];
            Data data = known[i];
            double magnitude = data != null && data.has("magnitude") ? data.number("magnitude") : Double.NaN;
            modifier.restore(magnitude, active.stacks, active.modifiersGiven, data != null && data.flag("failing"));
            if (data != null && data.has("follows")) {
                modifier.follow(
                        data.children("follows").stream().map(reader::read).toList());
            }
            reader.recompute(
                    modifier, magnitude != defined[i].magnitude().constant().orElse(magnitude));
        }
    }
}
