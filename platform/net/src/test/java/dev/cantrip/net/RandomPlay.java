package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Run;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.input.Input;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Physics;
import dev.cantrip.store.Data;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One seeded game. Every hidden value is a double that no shorter form holds and that nothing else equals, so it can be
 * searched for in the very bytes that each client is sent.
 */
final class RandomPlay {
    private final SplittableRandom random;
    private final Consumer<String> note;
    private final boolean allEffects;
    private final Table table;
    private final World world;
    private final Set<Double> secrets = new HashSet<>(Set.of(Rules.PASSING));
    private final Set<Double> golds = new HashSet<>();
    private final Map<Table.Visitor, Integer> searched = new HashMap<>();
    private final Set<Table.Visitor> failed = new HashSet<>();
    private Snapshot snapshot;
    private int names;

    RandomPlay(int seed, Consumer<String> note) {
        this.note = note;
        random = new SplittableRandom(seed);
        allEffects = seed % 4 == 3;
        table = new Table(
                NetOptions.defaults().withEffectsVisibleToAll(allEffects).withTimeout(Duration.ofSeconds(1)));
        world = table.world;
        table.game.observe(AttributeEvent.class, event -> {
            if (event.attribute().equals("Luck") || event.attribute().equals("Damage")) {
                keep(event.to());
            }
        });
    }

    void run() {
        world.spawn("bin", Rules.BIN);
        connect();
        connect();
        for (int frame = 0; frame < 150; frame++) {
            for (int i = random.nextInt(3); i > 0; i--) {
                changeTheWorld();
            }
            List.copyOf(table.visitors).forEach(this::play);
            step(frame % 15 == 0);
        }
        table.visitors.forEach(visitor -> visitor.lag(0));
        // Longer than the timeout and the longest delay.
        for (int frame = 0; frame < 70; frame++) {
            step(false);
        }
        world.spawn("last");
        step(false);
        table.visitors.forEach(this::checkAtRest);
    }

    private void step(boolean compare) {
        table.serve();
        for (Table.Visitor visitor : table.visitors) {
            search(visitor);
            if (compare
                    && !visitor.down.closed
                    && world.players().named(visitor.name).isPresent()) {
                List<String> expected = Sight.of(world, visitor.name, allEffects, false);
                visitor.down.then(() -> {
                    if (visitor.client.pending() == 0) {
                        assertThat(Sight.of(visitor.world, visitor.name, allEffects, false))
                                .isEqualTo(expected);
                        note.accept("compared in play");
                    }
                });
            }
        }
        table.poll();
    }

    private void search(Table.Visitor visitor) {
        double own = world.players()
                .named(visitor.name)
                .flatMap(Player::entity)
                .map(entity -> entity.getOr(Rules.GOLD, 0))
                .orElse(0.0);
        List<byte[]> sent = visitor.down.sent;
        for (byte[] message : sent.subList(searched.getOrDefault(visitor, 0), sent.size())) {
            for (double value : Wire.doublesIn(message)) {
                if (secrets.contains(value) || (golds.contains(value) && value != own)) {
                    throw new AssertionError(visitor.name + " was sent " + value);
                }
                if (golds.contains(value)) {
                    note.accept("own secret on the wire");
                }
            }
        }
        searched.put(visitor, sent.size());
    }

    private void checkAtRest(Table.Visitor visitor) {
        assertThat(visitor.ran).as("the rules' code on a client").isEmpty();
        assertThat(visitor.client.pending()).isZero();
        assertThat(visitor.client.ended().isPresent())
                .as("%s", visitor.client.ended())
                .isEqualTo(failed.contains(visitor));
        visitor.answers.forEach(answer -> note.accept(answer.outcome().ok() ? "confirmed" : "rejected"));
        if (failed.contains(visitor)) {
            assertThat(world.players().named(visitor.name)).isEmpty();
            note.accept("lost");
            return;
        }
        assertThat(Sight.of(visitor.world, visitor.name, allEffects, true))
                .isEqualTo(Sight.of(world, visitor.name, allEffects, true));
        List<String> showing = new ArrayList<>();
        for (CueEvent cue : visitor.heard(CueEvent.class)) {
            String what = cue.entity() + " " + cue.tag();
            if (cue.change() == CueEvent.Change.ADDED) {
                showing.add(what);
            } else if (cue.change() == CueEvent.Change.REMOVED) {
                assertThat(showing.remove(what)).as("%s was showing", what).isTrue();
            }
        }
        assertThat(showing)
                .containsExactlyInAnyOrderElementsOf(
                        world.entities().stream().flatMap(RandomPlay::cues).toList());
        note.accept("compared at rest");
    }

    private static Stream<String> cues(Entity entity) {
        Map<String, String> held = Map.of(
                "Haste",
                "Cue.Wind",
                "Burn",
                "Cue.Burn",
                "Fury",
                "Cue.Fury",
                "Dash",
                "Cue.Trail",
                "State.Alert",
                "Cue.Alert");
        return Stream.of(
                        Effects.of(entity).active().stream()
                                .filter(active -> !active.inhibited())
                                .map(ActiveEffect::effect),
                        Abilities.of(entity).running().stream().map(Run::ability),
                        Stream.of("State.Alert").filter(entity::has))
                .flatMap(Function.identity())
                .filter(held::containsKey)
                .map(holder -> entity + " " + held.get(holder));
    }

    private void connect() {
        Table.Visitor visitor =
                table.connect("p" + ++names, NetOptions.defaults().withTimeout(Duration.ofSeconds(1)), game -> {});
        long least = random.nextLong(6 * Table.FRAME);
        long jitter = 1 + random.nextLong(6 * Table.FRAME);
        visitor.up.delay = () -> least + random.nextLong(jitter);
        visitor.down.delay = visitor.up.delay;
    }

    private void play(Table.Visitor visitor) {
        if (!visitor.client.isJoined() || failed.contains(visitor)) {
            return;
        }
        int roll = random.nextInt(400);
        if (roll < 60 && !visitor.world.entities().isEmpty()) {
            Entity other = pick(visitor.world.entities());
            Entity self = roll < 3
                    ? other
                    : visitor.client.player().orElseThrow().entity().orElse(other);
            Abilities.of(self)
                    .activate(pick(Rules.ABILITIES), other.hasAttribute(Rules.HEALTH) ? other : null, Params.none());
        } else if (roll < 80) {
            visitor.input().press(pick(List.of("D", "P", "H")));
        } else if (roll < 130) {
            visitor.input().release(pick(List.of("D", "P", "H")));
        } else if (roll == 130) {
            failed.add(visitor);
            switch (random.nextInt(3)) {
                case 0 -> visitor.client.close();
                case 1 -> table.server.disconnect(table.player(visitor.name), "Out.");
                default -> {
                    visitor.up.cut = true;
                    visitor.down.cut = true;
                }
            }
            connect();
        } else if (roll == 131 && table.visitors.size() < 4) {
            connect();
        }
        if (visitor.client.pending() > 1) {
            note.accept("several in flight");
        }
    }

    private void changeTheWorld() {
        List<Entity> fighters = world.entities().stream()
                .filter(entity -> entity.hasSet("Vitals"))
                .toList();
        if (fighters.isEmpty()) {
            Rules.fighter(world, "f" + ++names);
            return;
        }
        Entity one = pick(fighters);
        Entity other = pick(fighters);
        switch (random.nextInt(20)) {
            case 0, 1, 2, 3 ->
                Effects.of(one)
                        .apply(
                                pick(Rules.EFFECTS),
                                SpecOptions.from(other).param("by", 0).level(1 + random.nextInt(3)));
            case 4 ->
                Effects.of(one).apply("Charm", SpecOptions.from(other).param("by", keep(random.nextDouble(1, 2))));
            case 5 -> one.setBase(Rules.LUCK, keep(random.nextDouble(1, 99)));
            case 6 -> {
                one.setBase(Rules.GOLD, random.nextDouble(100, 200));
                golds.add(one.get(Rules.GOLD));
            }
            case 7, 8 -> one.setBase(Rules.MANA, random.nextInt(120));
            case 9 -> {
                if (one.hasSet("Wings")) {
                    one.removeSet("Wings");
                } else {
                    one.addSet("Wings", Map.of(Attribute.of("Fuel"), random.nextInt(9)));
                }
            }
            case 10 -> one.send("Event.Noise");
            case 11 -> one.setLink("target", random.nextBoolean() ? other : null);
            case 12 -> Abilities.of(one).activate(pick(Rules.ABILITIES), other);
            case 13 -> {
                if (random.nextBoolean()) {
                    Abilities.of(one).revoke(pick(Rules.ABILITIES));
                } else {
                    Abilities.of(one).grant(pick(Rules.ABILITIES), 2);
                }
            }
            case 14 ->
                world.players().all().stream()
                        .filter(player -> random.nextInt(5) == 0)
                        .forEach(player -> player.possess(pick(fighters)));
            case 15 -> comeOrGo();
            case 16, 17, 18 -> move(one);
            default -> rarely();
        }
    }

    private void comeOrGo() {
        if (random.nextBoolean()) {
            Rules.fighter(world, "f" + ++names);
            return;
        }
        Entity doomed = pick(world.entities());
        doomed.destroy();
        if (random.nextBoolean()) {
            Rules.fighter(world, doomed.name());
        }
    }

    private void move(Entity fighter) {
        List<Body> bodies = Physics.of(world).bodies();
        if (bodies.size() < 4) {
            world.spawn(
                    "b" + ++names,
                    Trait.tags("Coin"),
                    (random.nextInt(4) == 0 ? Rules.BIN : Rules.BALL).at(random.nextDouble(-2, 2), 0, 0));
            return;
        }
        Body body = pick(bodies);
        switch (random.nextInt(6)) {
            case 0 -> body.setVelocity(new Vec3(random.nextInt(-3, 4), 0, 0));
            case 1 -> body.teleport(new Vec3(random.nextDouble(-2, 2), 0, 0), new Vec3(0, random.nextInt(90), 0));
            case 2 -> Hand.of(fighter).grab(body.entity());
            case 3 -> Hand.of(fighter).release();
            case 4 ->
                Container.find(body.entity()).ifPresent(bin -> bin.setAccepts(random.nextBoolean() ? "Coin" : "State"));
            default -> body.entity().removeTag("Coin");
        }
    }

    private void rarely() {
        List<Player> players = world.players().all();
        switch (random.nextInt(12)) {
            case 0 -> world.reset();
            case 1, 2, 3 -> snapshot = world.snapshot();
            case 4, 5 -> {
                // Only while the same players are present: a restore removes those that joined since.
                if (snapshot != null
                        && snapshot.data().children("players").stream()
                                .map(Data::handle)
                                .toList()
                                .equals(players)) {
                    world.restore(snapshot);
                }
            }
            case 6 -> players.forEach(player -> Input.of(player).contexts().pop());
            default -> players.forEach(player -> Input.of(player).contexts().push("Field"));
        }
    }

    private double keep(double secret) {
        if (secret != (float) secret) {
            secrets.add(secret);
        }
        return secret;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
