package dev.cantrip.repl.prompt.live;

import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.input.InputEvent;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.state.StateEvent;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Reason;
import dev.cantrip.world.TagEvent;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words a game's events as lines of the change log. */
final class Narrator {
    private static final String GAINED = "+";
    private static final String LOST = "−";

    private final Game game;
    private final Output output;
    private final InputNarrator players;
    private @Nullable TagEvent lastTag;

    /** Its line gives the stacks, so the event for them that follows it needs none. */
    private @Nullable EffectEvent lastApplied;

    private boolean muted;

    Narrator(Game game, Output output) {
        this.game = game;
        this.output = output;
        this.players = new InputNarrator(game.world(), output);
        narrate(AttributeEvent.class, this::attribute);
        narrate(TagEvent.class, this::tag);
        narrate(EffectEvent.class, this::effect);
        narrate(AbilityEvent.class, this::ability);
        narrate(EntityEvent.class, this::entity);
        narrate(ContentsEvent.class, this::contents);
        narrate(StateEvent.class, this::state);
        narrate(CueEvent.class, this::cue);
        narrate(InputEvent.class, players::action);
        narrate(PlayerEvent.class, players::player);
    }

    void silently(Runnable action) {
        muted = true;
        try {
            action.run();
        } finally {
            muted = false;
            skipUnheard();
        }
    }

    /** Tells of the changes that raise no event. */
    void catchUp() {
        players.compareContexts();
    }

    /** Passes over them. */
    void skipUnheard() {
        players.takeContextsAsTheyAre();
    }

    private <E extends Event> void narrate(Class<E> type, Consumer<E> words) {
        game.observe(type, event -> {
            if (!muted) {
                catchUp();
                words.accept(event);
            }
        });
    }

    /** A meta attribute only carries a number to a hook, and the change that matters follows. */
    private void attribute(AttributeEvent event) {
        List<AttributeOptions> declared = game.registry().declarations(Attribute.of(event.attribute()));
        if (!declared.stream().allMatch(AttributeOptions::isMeta)) {
            output.add(new Change.Moved(
                    game.world().time(),
                    event.entity().name(),
                    event.attribute(),
                    event.from(),
                    event.to(),
                    event.cause()));
        }
    }

    /** The events for a tag's ancestors follow its own, and would say nothing new. */
    private void tag(TagEvent event) {
        TagEvent last = lastTag;
        lastTag = event;
        boolean implied = last != null
                && last.entity().equals(event.entity())
                && last.present() == event.present()
                && event.tag().equals(last.tag().parent());
        if (!implied) {
            String what = (event.present() ? GAINED : LOST) + event.tag().name();
            output.add(happened(event.entity(), event.present() ? Style.WARNING : Style.PLAIN, what, event.cause()));
        }
    }

    private void effect(EffectEvent event) {
        Entity entity = event.entity();
        String effect = event.effect();
        String what = effect + " " + word(event.change());
        ActiveEffect active = event.active();
        boolean restacked = lastApplied != null
                && Objects.equals(lastApplied.active(), active)
                && lastApplied.stacks() == event.stacks();
        lastApplied = null;
        if (event.change() == EffectEvent.Change.REFUSED) {
            output.add(happened(entity, Style.BAD, what, sentences(event.reasons())));
        } else if (event.change() == EffectEvent.Change.STACKS) {
            if (!restacked) {
                output.add(happened(entity, Style.PLAIN, effect + " ×" + event.stacks(), ""));
            }
        } else if (active != null && event.change() == EffectEvent.Change.APPLIED) {
            String stacked = effect + (event.stacks() > 1 ? " ×" + event.stacks() : "");
            String lasts = Double.isFinite(active.remaining()) ? Figures.seconds(active.remaining()) : "until removed";
            Change applied = happened(entity, Style.PLAIN, event.stacks() > 1 ? stacked : what, lasts);
            output.addOrAnnotate(applied, change -> isHeldBy(active, change, GAINED), stacked + ", " + lasts);
            lastApplied = event;
        } else if (active != null) {
            String sign = event.change() == EffectEvent.Change.RESUMED ? GAINED : LOST;
            output.addOrAnnotate(
                    happened(entity, Style.PLAIN, what, ""), change -> isHeldBy(active, change, sign), what);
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

    private void ability(AbilityEvent event) {
        Style style = event.change() == AbilityEvent.Change.REFUSED ? Style.BAD : Style.PLAIN;
        output.add(happened(
                event.entity(), style, event.ability() + " " + word(event.change()), sentences(event.reasons())));
    }

    private void entity(EntityEvent event) {
        output.add(happened(event.entity(), Style.PLAIN, word(event.change()), ""));
    }

    private void state(StateEvent event) {
        output.add(happened(event.entity(), Style.GOOD, event.from() + " → " + event.to(), event.machine()));
    }

    private void cue(CueEvent event) {
        if (event.change() != CueEvent.Change.REMOVED) {
            output.addToPanel(
                    happened(event.entity(), Style.KEYWORD, event.tag().name(), "cue"));
        }
    }

    private void contents(ContentsEvent event) {
        boolean added = event.change() == ContentsEvent.Change.ADDED;
        String what = (added ? "gains " : "loses ") + event.item().name();
        output.add(happened(event.entity(), added ? Style.GOOD : Style.PLAIN, what, ""));
    }

    private Change happened(Entity entity, Style style, String what, String cause) {
        return new Change.Happened(game.world().time(), entity.name(), style, what, cause);
    }

    private static String word(Enum<?> change) {
        return change.name().toLowerCase(Locale.ROOT);
    }

    private static String sentences(List<Reason> reasons) {
        return reasons.stream().map(Reason::message).collect(Collectors.joining(" "));
    }
}
