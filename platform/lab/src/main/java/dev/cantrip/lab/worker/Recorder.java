package dev.cantrip.lab.worker;

import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Replay.Kind;
import dev.cantrip.state.StateEvent;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.Narration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Observes a game for as long as it is open, and writes the log of a {@link Replay}. */
final class Recorder implements AutoCloseable {
    private final World world;
    private final int most;
    private final Narration narration;
    private final Subscription subscription;
    private final Presence presence = new Presence();
    final List<Replay.Entry> log = new ArrayList<>();
    long leftOut;

    Recorder(Game game, int most) {
        world = game.world();
        this.most = most;
        narration = new Narration(world);
        subscription = game.observe(Event.class, this::hear);
    }

    void print(String text) {
        text.lines().forEach(line -> add(Kind.CONSOLE, "", "", line, "", 0, 0));
    }

    private void hear(Event event) {
        if (event instanceof AttributeEvent e) {
            String change = Numbers.change(e.from(), e.to());
            add(Kind.ATTRIBUTE, e.entity().name(), e.attribute(), change, e.cause(), e.from(), e.to());
        } else if (event instanceof EffectEvent e) {
            effect(e);
        } else if (event instanceof AbilityEvent e) {
            int starts = e.change() == AbilityEvent.Change.ACTIVATED ? 1 : 0;
            add(Kind.ABILITY, e.entity().name(), e.ability(), word(e.change()), why(e.reasons()), 0, starts);
        } else if (event instanceof TagEvent e) {
            add(Kind.TAG, e.entity(), e.tag().name(), e.present() ? "added" : "removed", e.cause());
        } else if (event instanceof EntityEvent e) {
            add(Kind.ENTITY, e.entity(), "", word(e.change()), "");
        } else if (event instanceof StateEvent e) {
            add(Kind.STATE, e.entity(), e.machine(), e.from() + " → " + e.to(), "");
        } else if (event instanceof SentEvent e) {
            add(Kind.EVENT, e.entity(), e.tag().name(), "sent", from(e.source(), e.entity()));
        } else if (event instanceof CueEvent e) {
            add(Kind.CUE, e.entity(), e.tag().name(), word(e.change()), "");
        } else {
            world.registry()
                    .features()
                    .event(event.getClass())
                    .ifPresent(type -> narration.tell(event, new Lines(type.name())));
        }
    }

    /** Makes entries of the lines that the prompt would show for an event of that name. */
    private final class Lines implements EventLog {
        private final String event;

        Lines(String event) {
            this.event = event;
        }

        @Override
        public double time() {
            return world.time();
        }

        @Override
        public void add(Change change) {
            String what = change instanceof Change.Moved moved
                    ? moved.attribute() + " " + Numbers.change(moved.from(), moved.to())
                    : ((Change.Happened) change).what();
            // An event that is shown by its fields has its name for words, and the entry has that already.
            boolean byFields = what.equals(event);
            Recorder.this.add(
                    Kind.OTHER,
                    change.entity(),
                    event,
                    byFields ? change.cause() : what,
                    byFields ? "" : change.cause(),
                    0,
                    0);
        }
    }

    private void effect(EffectEvent event) {
        ActiveEffect active = event.active();
        String what = event.change() == EffectEvent.Change.STACKS ? "×" + event.stacks() : word(event.change());
        String why = event.change() == EffectEvent.Change.APPLIED
                ? from(event.source(), event.entity())
                : why(event.reasons());
        int inForce = active != null && presence.isInForceAfter(active.target().name(), active) ? 1 : 0;
        add(Kind.EFFECT, event.entity().name(), event.effect(), what, why, active == null ? 0 : 1, inForce);
    }

    private static String from(@Nullable Entity source, Entity target) {
        return source == null || source.equals(target) ? "" : "from " + source.name();
    }

    private static String why(List<Reason> reasons) {
        return reasons.stream().map(Reason::message).collect(Collectors.joining(" "));
    }

    private static String word(Enum<?> change) {
        return change.name().toLowerCase(Locale.ROOT);
    }

    private void add(Kind kind, Entity entity, String name, String what, String why) {
        add(kind, entity.name(), name, what, why, 0, 0);
    }

    private void add(Kind kind, String entity, String name, String what, String why, double from, double to) {
        if (log.size() < most) {
            log.add(new Replay.Entry(world.time(), kind, entity, name, what, why, from, to));
        } else {
            leftOut++;
        }
    }

    @Override
    public void close() {
        subscription.close();
    }
}
