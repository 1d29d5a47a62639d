package dev.cantrip.lab;

import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.lab.Accounts.Book;
import dev.cantrip.lab.Accounts.Row;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Observes a game for as long as it is open, and keeps the {@link Accounts} of its runs. */
final class Ledger implements AutoCloseable {
    private final World world;
    private final Accounts accounts;
    private final List<Subscription> subscriptions;
    private final Presence presence = new Presence();
    private final Map<Row, Double> inForceSince = new LinkedHashMap<>();
    private int epoch;

    Ledger(Game game, Accounts accounts) {
        world = game.world();
        this.accounts = accounts;
        subscriptions = List.of(
                game.observe(AttributeEvent.class, this::attribute),
                game.observe(EffectEvent.class, this::effect),
                game.observe(AbilityEvent.class, this::ability));
    }

    private void attribute(AttributeEvent event) {
        double[] row = accounts.row(new Row(Book.ATTRIBUTE, event.entity().name(), event.attribute(), event.cause()));
        double change = event.to() - event.from();
        row[0]++;
        row[change > 0 ? 1 : 2] += Math.abs(change);
        row[3] += world.time() > 0 ? 1 : 0;
    }

    private void effect(EffectEvent event) {
        ActiveEffect active = event.active();
        if (active == null) {
            return;
        }
        Row key = new Row(Book.EFFECT, event.entity().name(), event.effect(), "");
        if (event.change() == EffectEvent.Change.APPLIED) {
            accounts.row(key)[0]++;
        }
        if (presence.isInForceAfter(active)) {
            inForceSince.putIfAbsent(key, world.time());
        } else {
            Double since = inForceSince.remove(key);
            if (since != null) {
                countTime(key, since);
            }
        }
    }

    private void countTime(Row key, double since) {
        accounts.row(key)[1] += world.time() - since;
    }

    private void ability(AbilityEvent event) {
        String entity = event.entity().name();
        double[] row = accounts.row(new Row(Book.ABILITY, entity, event.ability(), ""));
        switch (event.change()) {
            case ACTIVATED -> row[0]++;
            case CANCELLED -> row[1]++;
            case REFUSED -> {
                row[2]++;
                Set<Reason.Kind> seen = EnumSet.noneOf(Reason.Kind.class);
                for (Reason reason : event.reasons()) {
                    if (seen.add(reason.kind())) {
                        accounts.row(new Row(
                                Book.REFUSAL,
                                entity,
                                event.ability(),
                                reason.kind().name()))[0]++;
                    }
                }
            }
            case ENDED -> {}
        }
    }

    void beginRun() {
        epoch = world.state().epoch;
    }

    void endRun() {
        accounts.rewound |= epoch != world.state().epoch;
        inForceSince.forEach(this::countTime);
        inForceSince.clear();
        presence.clear();
        accounts.countRun(world.time());
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
    }
}
