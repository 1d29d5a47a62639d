package dev.cantrip.lab.worker;

import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Hit;
import dev.cantrip.lab.batch.Accounts;
import dev.cantrip.lab.batch.Accounts.Book;
import dev.cantrip.lab.batch.Accounts.Row;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import java.util.EnumSet;
import java.util.HashMap;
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
    private final List<String> groups;

    /** An entity stays in its group for the rest of the run, since its effects outlast its tags and itself. */
    private final Map<Entity, String> members = new HashMap<>();

    /** The row that each lasting effect began in, which its target may since have left for a group. */
    private final Map<ActiveEffect, Row> begunIn = new HashMap<>();

    private final Map<String, Boolean> metas = new HashMap<>();
    private int epoch;

    Ledger(Game game, Accounts accounts, List<String> groups) {
        this.groups = groups;
        world = game.world();
        this.accounts = accounts;
        subscriptions = List.of(
                game.observe(AttributeEvent.class, this::attribute),
                game.observe(Hit.class, this::hit),
                game.observe(EffectEvent.class, this::effect),
                game.observe(AbilityEvent.class, this::ability));
    }

    private void attribute(AttributeEvent event) {
        double[] row = accounts.row(new Row(Book.ATTRIBUTE, nameOf(event.entity()), event.attribute(), event.cause()));
        double change = event.to() - event.from();
        row[0]++;
        row[change > 0 ? 1 : 2] += Math.abs(change);
        row[3] += world.time() > 0 ? 1 : 0;
        Entity source = event.source();
        if (source != null && !isMeta(event.attribute())) {
            Row dealt = new Row(Book.DEALT, nameOf(source), event.cause(), event.attribute());
            accounts.row(dealt)[source.equals(event.entity()) ? 1 : 0] += change;
        }
    }

    /** Such an attribute only carries a hit to a hook, whose own changes are counted. */
    private boolean isMeta(String attribute) {
        return metas.computeIfAbsent(
                attribute,
                name -> world.registry().declarations(Attribute.of(name)).stream()
                        .anyMatch(AttributeOptions::isMeta));
    }

    private void hit(Hit hit) {
        String source = nameOf(hit.source());
        accounts.row(new Row(Book.HIT, source, hit.effect(), ""))[0]++;
        hit.tags().list().forEach(tag -> accounts.row(new Row(Book.HIT_TAG, source, hit.effect(), tag.name()))[0]++);
    }

    /** Its own name, or the first of the groups' tags that it has. */
    private String nameOf(Entity entity) {
        if (groups.isEmpty()) {
            return entity.name();
        }
        String group = members.computeIfAbsent(
                entity,
                absent -> groups.stream().filter(entity::has).findFirst().orElse(null));
        return group == null ? entity.name() : group;
    }

    private void effect(EffectEvent event) {
        ActiveEffect active = event.active();
        if (active == null) {
            return;
        }
        Row key = begunIn.computeIfAbsent(
                active, absent -> new Row(Book.EFFECT, nameOf(event.entity()), event.effect(), ""));
        if (event.change() == EffectEvent.Change.APPLIED) {
            accounts.row(key)[0]++;
        }
        if (presence.isInForceAfter(key.entity(), active)) {
            inForceSince.putIfAbsent(key, world.time());
        } else {
            Double since = inForceSince.remove(key);
            if (since != null) {
                countTime(key, since);
            }
        }
        if (active.hasEnded()) {
            begunIn.remove(active);
        }
    }

    private void countTime(Row key, double since) {
        accounts.row(key)[1] += world.time() - since;
    }

    private void ability(AbilityEvent event) {
        String entity = nameOf(event.entity());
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
        members.clear();
        begunIn.clear();
        accounts.countRun(world.time());
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
    }
}
