package dev.cantrip.effect;

import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Params;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What scripts can do with a lasting effect on an entity. */
final class ActiveEffectApi {

    private static final ObjectType<EffectView> VIEW_OBJECT = ObjectType.of(
                    "EffectView",
                    EffectView.class,
                    ObjectType.Style.THING,
                    "A read-only active effect, as calculations and guards see it.")
            .calledBy(ActiveEffectApi::subject);

    static final ObjectType<ActiveEffect> ACTIVE = ObjectType.of(
                    "ActiveEffect",
                    ActiveEffect.class,
                    ObjectType.Style.THING,
                    "One instance of a lasting effect on an entity.")
            .calledBy(ActiveEffectApi::subject)
            .extending(VIEW_OBJECT);

    /** An active effect, or a calculation's view of one. */
    static final ValueType<EffectView> VIEW = VIEW_OBJECT.writes((view, out) -> {
        if (view instanceof ActiveEffect active) {
            out.object(ACTIVE, active);
        } else {
            out.object(VIEW_OBJECT, view);
        }
    });

    static final ObjectType<EffectStep> STEP = ObjectType.of(
                    "EffectStep", EffectStep.class, ObjectType.Style.RECORD, "What an effect's handlers are given.")
            .called("The handler's argument");

    static final ObjectType<EffectStep> END_STEP = ObjectType.of(
                    "EffectEnd", EffectStep.class, ObjectType.Style.RECORD, "What an effect's `end` handler is given.")
            .called("The handler's argument")
            .extending(STEP);
    private static final ObjectType<ActiveEffect> OWN_PARAMS = ObjectType.table(
                    "Record<string, any>", ActiveEffect.class, new OwnParams())
            .calledBy(active -> active.effect() + "'s params");

    private ActiveEffectApi() {}

    static void declare(Declarations game) {
        game.members(VIEW_OBJECT)
                .property("effect", "The effect's name.", Types.TEXT, EffectView::effect)
                .property("source", "The entity that applied it most recently.", WorldTypes.VIEW, EffectView::source)
                .property(
                        "stacks", "How many stacks it has, or 0 once it has ended.", Types.INTEGER, EffectView::stacks)
                .property(
                        "remaining",
                        "The seconds until it expires, or 0 once it has ended.",
                        Types.SECONDS,
                        EffectView::remaining)
                .property(
                        "inhibited",
                        "Whether `activeWhile`, or a stronger effect of its group, is holding it back.",
                        Types.BOOLEAN,
                        EffectView::inhibited)
                .property("params", "This instance's own values.", WorldTypes.PARAMS, EffectView::params)
                .printed(view -> view.effect() + ", " + describe(view));
        game.members(ACTIVE)
                .property(
                        "source", "The entity that applied it most recently.", WorldTypes.ENTITY, ActiveEffect::source)
                .property(
                        "remaining",
                        "The seconds until it expires. Assign to it to move the expiry: `Infinity` is allowed, and 0 or less expires it at once.",
                        Types.SECONDS,
                        ActiveEffect::remaining,
                        ActiveEffect::setRemaining)
                .property(
                        "params",
                        "This instance's own values, such as what is left of a shield. Assigning to one recomputes the modifiers that read it.",
                        OWN_PARAMS,
                        active -> active)
                .printed(active -> active.effect() + " on " + active.target().name() + ", "
                        + (active.hasEnded() ? "ended" : describe(active)))
                .action(
                        "remove",
                        "Removes that many stacks, or by default the whole effect. Returns false if it had ended already.",
                        "goblin.apply('Burn', { source: hero }).active.remove()")
                .param("stacks", Types.INTEGER.orElse(Integer.MAX_VALUE))
                .returns(Types.BOOLEAN, ActiveEffect::remove);
        game.members(STEP)
                .property("self", "The entity that has the effect.", WorldTypes.ENTITY, EffectStep::self)
                .property(
                        "other",
                        "The effect's source. In an `on` handler it is the event's source instead, and in `negated` the source of the refused effect.",
                        WorldTypes.ENTITY.nullable(),
                        EffectStep::other)
                .property("event", "The event's tag, in an `on` handler.", WorldTypes.TAG.nullable(), EffectStep::event)
                .property(
                        "params",
                        "The effect's params. In an `on` handler they are the event's instead, and in `negated` those of the refused effect.",
                        WorldTypes.PARAMS,
                        EffectStep::params)
                .property("elapsed", "The seconds since the effect was applied.", Types.SECONDS, EffectStep::elapsed)
                .property("active", "The instance of the effect.", ACTIVE, EffectStep::active);
        game.members(END_STEP)
                .property(
                        "expired",
                        "True if the effect's duration ran out, and false for any other end.",
                        Types.BOOLEAN,
                        EffectStep::expired);
    }

    private static String subject(EffectView view) {
        return "The active effect " + view.effect();
    }

    /** {@code from hero, 2 stacks, 3s left}. */
    private static String describe(EffectView view) {
        List<String> parts = new ArrayList<>(List.of("from " + view.source().name()));
        if (view.stacks() > 1) {
            parts.add(view.stacks() + " stacks");
        }
        parts.add(Double.isInfinite(view.remaining()) ? "until removed" : left(view) + " left");
        if (view.inhibited()) {
            parts.add("inhibited");
        }
        view.params()
                .names()
                .forEach(name -> parts.add(name + " " + view.params().describe(name)));
        return String.join(", ", parts);
    }

    private static String left(EffectView view) {
        return view instanceof ActiveEffect active && active.plan.effect.clock != null
                ? active.plan.effect.describeSpan(active.left())
                : Numbers.format(view.remaining()) + "s";
    }

    private static final class OwnParams implements ObjectType.Table<ActiveEffect> {

        @Override
        public List<String> keys(ActiveEffect self) {
            return self.params().names();
        }

        @Override
        public boolean has(ActiveEffect self, String key) {
            return self.params().has(key);
        }

        @Override
        public void get(ActiveEffect self, String key, ValueWriter out) {
            WorldTypes.PARAM.write(self.params().value(key), out);
        }

        @Override
        public void set(ActiveEffect self, String key, Argument value) {
            if (value.isNumber()) {
                self.setParam(key, value.number());
            } else {
                self.setParam(key, Params.ofValues(Map.of(key, WorldTypes.PARAM.read(value))));
            }
        }
    }
}
