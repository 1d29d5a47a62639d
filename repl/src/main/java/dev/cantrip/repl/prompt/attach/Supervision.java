package dev.cantrip.repl.prompt.attach;

import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.script.prompt.Supervisor;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.calls.Listeners.Listener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Keeps what one user types from harming the game: it owns their listeners, and refuses rules that clients could not read. */
final class Supervision implements Supervisor {
    /** The kinds of rule that the network never names. */
    private static final Set<String> UNSENT = Set.of("calculation", "execution", "guard", "scenario");

    /** Those that it names, but whose state has the same form whatever their options. */
    private static final Set<String> SENT_BY_NAME = Set.of("effect", "ability");

    private final Workbench bench;
    private final Game game;
    private final Outbox outbox;
    private final Duration timeLimit;
    private final Consumer<Runnable> withDisplay;
    private final IdentityHashMap<Listener<?>, Subscription> listeners = new IdentityHashMap<>();
    private boolean passedUnknown;

    /** @param withDisplay runs code so that what it prints goes to this user */
    Supervision(Workbench bench, Outbox outbox, Duration timeLimit, Consumer<Runnable> withDisplay) {
        this.bench = bench;
        this.game = bench.project().game();
        this.outbox = outbox;
        this.timeLimit = timeLimit;
        this.withDisplay = withDisplay;
    }

    @Override
    public Duration timeLimit() {
        return timeLimit;
    }

    @Override
    public <E extends Event> void listen(Listener<E> typed) {
        Consumer<E> guarded = event -> withDisplay.accept(() -> hear(typed, event));
        listeners.put(
                typed, game.on(new Listener<>(typed.type(), guarded, typed.origin(), typed.event(), typed.priority())));
        if (listeners.size() == 1) {
            bench.output().note("Your listeners last until you leave.");
        }
    }

    /** Its failure must not reach the game's own call. */
    private <E extends Event> void hear(Listener<E> typed, E event) {
        try {
            typed.consumer().accept(event);
        } catch (CantripException failure) {
            Optional.ofNullable(listeners.remove(typed)).ifPresent(Subscription::close);
            var report = new ArrayList<>(Reports.mistakes(failure, Input.NONE, bench.transcript()));
            report.add(Text.of(Style.FAINT, "That listener is removed."));
            outbox.insist(report.stream().map(Text::indented).toList());
        }
    }

    void removeListeners() {
        listeners.values().forEach(Subscription::close);
        listeners.clear();
    }

    @Override
    public void checkDefinition(Definition rule) {
        boolean isInstant = rule instanceof Effect effect && effect.isInstant();
        boolean isKnown =
                SENT_BY_NAME.contains(rule.kind().id()) && game.inSources(rule).isPresent();
        if (!isInstant && !isKnown && !UNSENT.contains(rule.kind().id())) {
            refuseWithClients(rule.toString());
        }
    }

    @Override
    public void checkPatch(String kind, String name) {
        if (!UNSENT.contains(kind) && !SENT_BY_NAME.contains(kind)) {
            refuseWithClients("a patch of " + kind + " " + Names.quote(name));
        }
    }

    @Override
    public void checkTags() {
        refuseWithClients("a new tag");
    }

    private void refuseWithClients(String what) {
        if (game.world().players().all().stream().anyMatch(Player::isClient)) {
            throw new CantripException("Clients are connected, and would be cut off by " + what
                    + ", which their files lack. Put it in one of the project's scripts.");
        }
        passedUnknown = true;
    }

    /** Tells, once, whether something was let through only because no client is connected. */
    boolean takePassedUnknown() {
        boolean passed = passedUnknown;
        passedUnknown = false;
        return passed;
    }
}
