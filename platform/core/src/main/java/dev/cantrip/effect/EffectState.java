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
import dev.cantrip.world.saving.StoredAttributes;
import dev.cantrip.world.values.LastingModifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and reads one active effect. It stores computed magnitudes and what they read, so reading runs no rule's code. */
final class EffectState {
    private static final List<String> FIELDS = SpecState.fieldsWith(
            "order",
            "stacks",
            "clock",
            "appliedAt",
            "elapsed",
            "duration",
            "expiresAt",
            "stackEnds",
            "period",
            "ticksAt",
            "inhibited",
            "outranked",
            "strength",
            "targetSnapshots",
            "modifiers");
    private static final List<String> MODIFIER_FIELDS = List.of("attribute", "magnitude", "failing", "follows");

    private EffectState() {}

    static Data write(ActiveEffect active, StateWriter writer) {
        Data data = writer.putAge(new Data(12).handle(active).put("effect", active.effect()), "order", active.age);
        SpecState.writeCaller(active.details, active.source(), data, writer).put("stacks", (long) active.stacks);
        if (active.plan.effect.clock == null) {
            data.put("appliedAt", active.appliedAt);
        } else {
            data.putFlag("clock", true).put("elapsed", -active.appliedAt);
        }
        writer.putTime(data, "duration", active.spans.duration());
        writer.putTime(data, "expiresAt", EffectTimers.expiresAt(active));
        if (active.stackEnds() != null) {
            data.putAny("stackEnds", active.stackEnds().write(writer));
        }
        writer.putTime(data, "period", active.spans.period());
        writer.putTime(data, "ticksAt", EffectTimers.ticksAt(active));
        data.putFlag("inhibited", active.inhibited());
        if (active.rank() != null) {
            data.putFlag("outranked", active.inhibited() && !active.is(Status.SUPPRESSED))
                    .put("strength", active.strength());
        }
        SpecState.writeRest(active.details, data, writer)
                .putEach("targetSnapshots", active.captures(), Capture::toData);
        if (active.firstModifier == null) {
            return data;
        }
        List<Data> modifiers = new ArrayList<>(active.plan.shapes.length);
        for (EffectModifier each = active.firstModifier; each != null; each = each.next) {
            modifiers.add(write(each, writer));
        }
        return data.put("modifiers", modifiers);
    }

    private static Data write(LastingModifier modifier, StateWriter writer) {
        Data data = new Data(2).put("attribute", modifier.attribute().name());
        if (!Double.isNaN(modifier.magnitude())) {
            data.put("magnitude", modifier.magnitude());
        }
        return data.putFlag("failing", modifier.isFailing())
                .putEach("follows", modifier.reads(), read -> StoredAttributes.write(read, writer));
    }

    /** For sorting. One that is missing or wrong is reported when its effect is read. */
    static long order(Data data) {
        return data.get("order") instanceof Number order ? order.longValue() : 0;
    }

    static void read(Effects owner, Data data, StateReader reader) {
        String name = reader.only(data, FIELDS).text("effect");
        Effect effect = reader.rule(Effect.KIND, name);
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

    private static void read(Effects owner, Plan plain, Data data, StateReader reader) {
        Additions additions = SpecState.additions(data, reader, owner.entity);
        Plan plan = plain.with(additions);
        Spec spec = SpecState.read(plan, additions, 1, data, reader);
        long age = reader.ownAge(data, "order");
        ActiveEffect handle = reader.handle(data, ActiveEffect.class);
        ActiveEffect active = handle != null ? handle : new ActiveEffect(owner, plan, spec, age);
        active.kill();
        active.plan = plan;
        active.setSpec(plan, spec);
        active.age = age;
        active.setCaptures(SpecState.captures(data, "targetSnapshots", reader));
        active.stacks = reader.atMost(
                plan.effect.stackLimit(), data.whole("stacks", 1, Integer.MAX_VALUE), () -> "The stack of " + active);
        boolean outranked = data.flag("outranked");
        active.set(Status.SUPPRESSED, data.flag("inhibited") && !outranked && plan.effect.activeWhile != null);
        active.set(Status.INHIBITED, active.is(Status.SUPPRESSED) || (outranked && plan.group != null));
        active.set(Status.STARTED, true);
        active.set(Status.TOLD_INHIBITED, active.inhibited());
        active.set(Status.MODIFIERS_GIVEN | Status.TAGS_GIVEN | Status.CUES_GIVEN, !active.inhibited());
        active.set(Status.ENDED, false);
        owner.add(active, data.has("strength") ? data.number("strength") + 0.0 : 0);
        readTimes(active, data, reader);
        Exclusive exclusive = plan.effect.exclusive;
        if (exclusive != null && !reader.isUnderSameRules()) {
            if (!data.has("strength") || exclusive.strength().constant().isPresent()) {
                reader.afterwards(() -> owner.system.lifecycle.recomputeStrength(active));
            }
            reader.whenHeard(() -> owner.system.lifecycle.settleGroup(active));
        }
        if (reader.isResumed() && plan.effect.endsWithSource != null && !spec.source.exists()) {
            // The source was destroyed while this effect's plugin was disabled.
            reader.whenHeard(() -> owner.system.lifecycle.removeTogether(owner.matching(active::equals)));
        }
        if (active.is(Status.TAGS_GIVEN)) {
            owner.entity.tagState().restore(plan.grants);
        }
        readModifiers(active, data.children("modifiers"), reader);
        if (plan.constants == null && !reader.isReload()) {
            reader.afterwards(() -> EffectModifiers.findSubsystemReads(active));
        }
    }

    private static void readTimes(ActiveEffect active, Data data, StateReader reader) {
        Effect effect = active.plan.effect;
        // Its rule may have gained or lost a clock since, and then a second stands for an event.
        long then = data.flag("clock") ? 0 : active.target().now();
        long elapsed =
                data.flag("clock") ? data.whole("elapsed", 0, Flicks.LONGEST) : then - data.whole("appliedAt", 0, then);
        active.appliedAt = effect.clock == null ? Math.max(0, active.now() - elapsed) : -effect.onClock(elapsed);
        active.setSpans(
                effect.onClock(reader.span(data, "duration")),
                effect.period == null ? Flicks.NEVER : effect.onClock(reader.span(data, "period")));
        EffectTimers.prepare(active);
        if (active.stackEnds() != null && data.has("stackEnds")) {
            long stacks = data.whole("stacks", 1, Integer.MAX_VALUE);
            active.stackEnds()
                    .read(data.children("stackEnds"), stacks, each -> future(active, each, "expiresAt", then), reader);
        } else {
            EffectTimers.expireNewestAt(active, active.stacks, future(active, data, "expiresAt", then));
        }
        if (active.spans.period() != Flicks.NEVER) {
            EffectTimers.tickAt(active, future(active, data, "ticksAt", then));
        } else if (effect.period != null) {
            reader.afterwards(() -> active.owner.system.lifecycle.restartPeriod(active));
        }
    }

    private static long future(ActiveEffect active, Data data, String key, long then) {
        long due = data.whole(key, then, Flicks.LONGEST, Flicks.NEVER);
        return due == Flicks.NEVER ? due : Flicks.after(active.now(), active.plan.effect.onClock(due - then));
    }

    /** A modifier is known by its position and its attribute. One that the state does not know is computed anew. */
    private static void readModifiers(ActiveEffect active, List<Data> stored, StateReader reader) {
        Modifier[] defined = active.plan.modifiers;
        Attribute[] attributes = new Attribute[active.plan.shapes.length];
        @Nullable Data[] known = new Data[attributes.length];
        for (int i = 0; i < attributes.length; i++) {
            Attribute was = i < stored.size()
                    ? reader.attributes.current(
                            reader.only(stored.get(i), MODIFIER_FIELDS).text("attribute"))
                    : null;
            boolean same = was != null && was.overlaps(defined[i].attribute());
            known[i] = same ? stored.get(i) : null;
            attributes[i] = reader.attributes.fullName(active.owner.entity, defined[i].attribute(), same ? was : null);
        }
        EffectModifiers.attach(active, attributes);
        for (EffectModifier modifier = active.firstModifier; modifier != null; modifier = modifier.next) {
            int i = modifier.position();
            Data data = known[i];
            double magnitude = data != null && data.has("magnitude") ? data.number("magnitude") : Double.NaN;
            modifier.restore(
                    magnitude, active.stacks, active.is(Status.MODIFIERS_GIVEN), data != null && data.flag("failing"));
            if (data != null && data.has("follows")) {
                modifier.follow(data.children("follows").stream()
                        .map(reader.attributes::read)
                        .toList());
            }
            reader.attributes.recompute(
                    modifier, magnitude != defined[i].magnitude().constant().orElse(magnitude));
        }
    }
}
