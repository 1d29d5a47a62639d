package dev.cantrip.effect;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.parts.Delayed;
import java.util.ArrayList;
import java.util.List;

/** What the prompt shows of effects. */
final class EffectPrompt {
    private static final int MOST_ROWS = 50;

    private EffectPrompt() {}

    static void declare(Declarations game) {
        game.prompt().entitySection("Effects", EffectPrompt::effects);
        game.prompt().entitySection("Delayed effects", entity -> Delayed.show(DelayedEffect.KEY, entity));
        // What a hit changed has lines of its own.
        game.prompt().narrate(Hit.class, (hit, log) -> {});
        game.prompt().narrateWithMemory(EffectEvent.class, EffectNarrator::new);
    }

    private static List<Text> effects(Entity entity) {
        List<ActiveEffect> active = Effects.of(entity).active();
        var table = new Table();
        for (ActiveEffect effect : active.subList(0, Math.min(active.size(), MOST_ROWS))) {
            var notes = new ArrayList<String>();
            if (!effect.source().equals(entity)) {
                notes.add("from " + effect.source().name());
            }
            if (effect.level() != 1) {
                notes.add("level " + Figures.number(effect.level()));
            }
            Params params = effect.params();
            for (String name : params.names()) {
                notes.add(name + " "
                        + (params.isNumber(name) ? Figures.number(params.get(name)) : params.describe(name)));
            }
            effect.details.additions.tags().forEach(tag -> notes.add(tag.name()));
            effect.details.additions.modifiers().forEach(modifier -> notes.add(modifier.toString()));
            if (effect.rank() != null) {
                notes.add("strength " + Figures.number(effect.strength()) + " in " + effect.plan.group);
            }
            String left = Double.isFinite(effect.remaining()) ? left(effect) + " left" : "until removed";
            table.row(
                    Text.of(effect.effect() + Figures.times(effect.stacks())),
                    Text.of(left).and(Style.BAD, effect.inhibited() ? ", inhibited" : ""),
                    Text.of(Style.FAINT, String.join(", ", notes)));
        }
        return table.lines(active.size());
    }

    static String left(ActiveEffect active) {
        Effect effect = active.plan.effect;
        return effect.clock == null ? Figures.seconds(active.remaining()) : effect.describeSpan(active.left());
    }
}
