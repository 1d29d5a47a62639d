package dev.cantrip.script;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectView;
import dev.cantrip.effect.Spec;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.Numbers;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.world.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Definitions, specs, outcomes and active effects. */
final class EffectShapes {
    private EffectShapes() {}

    static void register(Realm realm, Shapes shapes) {
        Wrappers wrappers = realm.wrappers();
        Shape<Rule> definition = definition("Definition");
        Shape<Rule> effect = definition("Effect")
                .method(
                        "spec",
                        (self, call) -> realm.world("spec()")
                                .registry()
                                .get(Effect.KIND, self.name())
                                .spec(specOptions(call.options(0))));
        shapes.rules().put(Effect.KIND, effect);
        wrappers.register(Rule.class, rule -> shapes.rules().getOrDefault(rule.kind(), definition));
        wrappers.register(
                Spec.class,
                new Shape<Spec>("Spec", "The spec")
                        .property("kind", self -> "spec")
                        .printed(Spec::toString));
        wrappers.register(
                Applied.class,
                EffectShapes.<Applied>outcome("Applied")
                        .property("active", Applied::active)
                        .property("tags", Applied::tags));
        wrappers.register(Outcome.class, EffectShapes.<Outcome>outcome("Outcome"));

        Shape<ActiveEffect> state = new Shape<ActiveEffect>("", self -> self.effect() + "'s params")
                .table(new ParamTable<>(
                        ActiveEffect::params, (self, name, value) -> self.setParam(name, value.number())));
        wrappers.register(
                ActiveEffect.class,
                EffectShapes.<ActiveEffect>instance("ActiveEffect")
                        .property("params", self -> wrappers.view(state, self))
                        .setter("remaining", (self, seconds) -> self.setRemaining(seconds.number()))
                        .method("remove", (self, call) -> {
                            Arg stacks = call.arg(0, "stacks");
                            return stacks.isPresent() ? self.remove(stacks.integer()) : self.remove();
                        })
                        .printed(self -> self.effect() + " on " + self.target().name() + ", "
                                + (self.hasEnded() ? "ended" : describe(self))));
        wrappers.register(
                EffectView.class,
                EffectShapes.<EffectView>instance("EffectView")
                        .property("params", self -> shapes.of(self.params()))
                        .printed(self -> self.effect() + ", " + describe(self)));
    }

    static SpecOptions specOptions(Arg given) {
        if (!given.isPresent()) {
            return SpecOptions.DEFAULT;
        }
        Options options = given.options("source", "level", "params", "stacks");
        return new SpecOptions(
                Literals.entityOrNull(options.get("source")),
                options.number("level", 1),
                Literals.params(options.get("params")),
                options.has("stacks") ? options.get("stacks").integer() : 1);
    }

    static Shape<Rule> definition(String owner) {
        return new Shape<Rule>(owner, Rule::toString)
                .property("kind", self -> self.kind().id())
                .property("name", Rule::name)
                .printed(Rule::toString)
                .asString(Rule::name);
    }

    private static <T extends Outcome> Shape<T> outcome(String owner) {
        return new Shape<T>(owner, "The outcome")
                .property("ok", Outcome::ok)
                .property("reasons", Outcome::reasons)
                .printed(Outcome::toString, self -> self.ok() ? "ok" : "refused" + reasons(self))
                .comparedByValue();
    }

    private static String reasons(Outcome outcome) {
        return outcome.reasons().stream()
                .map(reason -> "\n  " + Wrappers.word(reason.kind()) + ": " + reason.message())
                .collect(Collectors.joining());
    }

    private static <T extends EffectView> Shape<T> instance(String owner) {
        return new Shape<T>(owner, self -> "The active effect " + self.effect())
                .property("effect", EffectView::effect)
                .property("source", EffectView::source)
                .property("stacks", EffectView::stacks)
                .property("remaining", EffectView::remaining)
                .property("inhibited", EffectView::inhibited);
    }

    private static String describe(EffectView effect) {
        List<String> parts = new ArrayList<>(List.of("from " + effect.source().name()));
        if (effect.stacks() > 1) {
            parts.add(effect.stacks() + " stacks");
        }
        parts.add(
                Double.isInfinite(effect.remaining())
                        ? "until removed"
                        : WorldShapes.seconds(effect.remaining()) + " left");
        if (effect.inhibited()) {
            parts.add("inhibited");
        }
        effect.params().toMap().forEach((name, value) -> parts.add(name + " " + Numbers.format(value)));
        return String.join(", ", parts);
    }
}
