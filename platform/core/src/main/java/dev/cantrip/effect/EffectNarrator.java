package dev.cantrip.effect;

import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Narrator;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.world.Reason;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words what happens to effects. Where an effect has just moved a value or given a tag, that line says so for it. */
final class EffectNarrator implements Narrator<EffectEvent> {
    private static final String GAINED = "+";
    private static final String LOST = "−";

    /** Its line gives the stacks, so the event for them that follows it needs none. */
    private @Nullable EffectEvent lastApplied;

    @Override
    public void tell(EffectEvent event, EventLog log) {
        String who = event.entity().name();
        String what = event.effect() + " " + Names.word(event.change());
        ActiveEffect active = event.active();
        boolean restacked = lastApplied != null
                && Objects.equals(lastApplied.active(), active)
                && lastApplied.stacks() == event.stacks();
        lastApplied = null;
        if (event.change() == EffectEvent.Change.REFUSED) {
            log.add(
                    who,
                    Style.BAD,
                    what,
                    event.reasons().stream().map(Reason::message).collect(Collectors.joining(" ")));
        } else if (event.change() == EffectEvent.Change.STACKS) {
            if (!restacked) {
                log.add(who, Style.PLAIN, event.effect() + " ×" + event.stacks(), "");
            }
        } else if (active != null && event.change() == EffectEvent.Change.APPLIED) {
            String stacked = event.effect() + Figures.times(event.stacks());
            String lasts = Double.isFinite(active.remaining()) ? EffectPrompt.left(active) : "until removed";
            log.addOrAnnotate(
                    new Change.Happened(log.time(), who, Style.PLAIN, event.stacks() > 1 ? stacked : what, lasts),
                    change -> isHeldBy(active, change, GAINED),
                    stacked + ", " + lasts);
            lastApplied = event;
        } else if (active != null) {
            String sign = event.change() == EffectEvent.Change.RESUMED ? GAINED : LOST;
            log.addOrAnnotate(
                    new Change.Happened(log.time(), who, Style.PLAIN, what, ""),
                    change -> isHeldBy(active, change, sign),
                    what);
        }
    }

    /** Whether a change is one that comes and goes with the effect. Those of its ticks stay. */
    private static boolean isHeldBy(ActiveEffect active, Change change, String sign) {
        if (!change.cause().equals(active.effect())) {
            return false;
        }
        return change instanceof Change.Happened happened
                ? happened.what().startsWith(sign)
                : !active.definition().describe().containsKey("period");
    }
}
