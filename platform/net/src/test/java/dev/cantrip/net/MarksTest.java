package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Run;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.input.Input;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Hand;
import dev.cantrip.state.Machines;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * No change goes unmarked: after each call, a client with no lag reads as the server's world does. A call stands alone in
 * its frame and goes through objects that were kept from earlier, so that nothing else can mark its owner for it.
 */
class MarksTest {
    private static final int CALLS = 150;

    static IntStream seeds() {
        return IntStream.range(0, 3 * Integer.getInteger("cantrip.fuzz", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aClientAgreesAfterEveryCall(int seed) {
        new Play(seed).run();
    }

    private static final class Play {
        private record Kept(Entity entity, Effects effects, Abilities abilities, Machines machines, Hand hand) {}

        private final SplittableRandom random;
        private final boolean allEffects;
        private final Table table;
        private final Table.Visitor ann;
        private final Input input;
        private final List<Kept> fighters = new ArrayList<>();
        private final List<Body> bodies = new ArrayList<>();
        private final Container bin;
        private int names;

        Play(int seed) {
            random = new SplittableRandom(seed);
            allEffects = seed % 3 != 0;
            table = new Table(NetOptions.defaults().withEffectsVisibleToAll(allEffects));
            table.game.load(new Tavern().source());
            ann = table.connect("ann", NetOptions.defaults(), game -> game.load(new Tavern().source()));
            table.step(1);
            input = Input.of(table.player("ann"));
            keep(table.entity("ann"));
            keep(Rules.fighter(table.world, "goblin"));
            bin = Container.of(table.world.spawn("bin", Rules.BIN));
            for (int x = 0; x < 3; x++) {
                bodies.add(Body.of(table.world.spawn("coin" + x, Trait.tags("Coin"), Rules.BALL.at(x, 0, 0))));
            }
        }

        private void keep(Entity entity) {
            fighters.add(
                    new Kept(entity, Effects.of(entity), Abilities.of(entity), Machines.of(entity), Hand.of(entity)));
        }

        void run() {
            for (int call = 0; call < CALLS; call++) {
                // Reading the server's world marks what is read, so that is published before the call is made.
                publish();
                fighters.removeIf(each -> !each.entity.exists());
                List<Runnable> calls = calls(pick(fighters), pick(fighters).entity, pick(bodies));
                int which = random.nextInt(calls.size());
                calls.get(which).run();
                publish();
                assertThat(look(ann.world))
                        .as("call %d, of kind %d", call, which)
                        .isEqualTo(look(table.world));
            }
        }

        private void publish() {
            table.server.publish(table.now);
            table.poll();
        }

        private List<Runnable> calls(Kept one, Entity other, Body body) {
            Entity entity = one.entity;
            Runnable apply = () -> one.effects.apply(
                    pick(Rules.EFFECTS), SpecOptions.from(other).param("by", 0));
            Runnable wait = () -> table.world.frames().run(1 + random.nextInt(20));
            return List.of(
                    apply,
                    apply,
                    apply,
                    wait,
                    wait,
                    wait,
                    () -> one.effects.apply("Fury", SpecOptions.from(other).stacks(2)),
                    () -> anyEffect(one, active -> active.remove(1)),
                    () -> anyEffect(one, active -> active.setRemaining(random.nextInt(4))),
                    () -> anyEffect(one, active -> active.setParam("mood", random.nextInt(9))),
                    () -> entity.setBase(pick(List.of("Health", "MaxHealth", "Mana", "Speed")), random.nextInt(1, 150)),
                    () -> entity.addTag(pick(List.of("Coin", "State.Stunned"))),
                    () -> entity.removeTag("State.Stunned"),
                    () -> entity.setLink("target", random.nextBoolean() ? other : null),
                    () -> either(entity.hasSet("Wings"), () -> entity.removeSet("Wings"), () -> entity.addSet("Wings")),
                    () -> entity.send("Event.Noise"),
                    () -> either(
                            one.machines.has("Watch"),
                            () -> one.machines.remove("Watch"),
                            () -> one.machines.add("Watch")),
                    () -> one.abilities.activate(pick(Rules.ABILITIES), other),
                    () -> one.abilities.activate(pick(List.of("Dash", "Rage", "Mend")), other),
                    () -> one.abilities.running().forEach(Run::end),
                    () -> one.abilities.cancel("Rage"),
                    () -> one.abilities.grant(pick(Rules.ABILITIES), random.nextInt(1, 4)),
                    () -> one.abilities.revoke(pick(Rules.ABILITIES)),
                    () -> one.abilities.setCooldown(pick(Rules.ABILITIES), random.nextInt(3)),
                    () -> body.setVelocity(new Vec3(random.nextInt(-2, 3), 0, 0)),
                    () -> body.teleport(new Vec3(random.nextDouble(-2, 2), 0, 0)),
                    () -> either(random.nextBoolean(), () -> one.hand.grab(body.entity()), one.hand::release),
                    () -> bin.setAccepts(pick(List.of("Coin", "State"))),
                    () -> either(
                            random.nextBoolean(),
                            () -> input.contexts().push("Field"),
                            () -> input.contexts().pop()),
                    () -> table.player("ann").possess(entity),
                    () -> Tavern.grudge(entity, other, random.nextInt(9)),
                    () -> Tavern.set(Tavern.WEATHER, table.world, new Tavern.Weather(random.nextInt(9), 0)),
                    () -> either(
                            fighters.size() > 2,
                            entity::destroy,
                            () -> keep(Rules.fighter(table.world, "f" + ++names))));
        }

        private void anyEffect(Kept of, Consumer<ActiveEffect> change) {
            List<ActiveEffect> all = of.effects.active();
            if (!all.isEmpty()) {
                change.accept(pick(all));
            }
        }

        private static void either(boolean first, Runnable one, Runnable other) {
            (first ? one : other).run();
        }

        /** The client's clock stands still while nothing changes, so times are given as when they fall. */
        private List<String> look(World world) {
            Entity own = world.players().named("ann").flatMap(Player::entity).orElse(null);
            List<String> lines = new ArrayList<>(Sight.of(world, "ann", allEffects, false));
            lines.add(Tavern.WEATHER.of(world).value + (own == null ? "" : Tavern.grudges(own)));
            long now = world.scheduler().now();
            for (Entity entity : world.entities()) {
                if (allEffects || entity.equals(own)) {
                    Effects.of(entity).active().stream()
                            .filter(active -> !active.effect().equals("Charm"))
                            .forEach(active -> lines.add(active.params().toMap() + " " + due(now, active.remaining())));
                    Rules.ABILITIES.forEach(name ->
                            lines.add(name + " " + due(now, Abilities.of(entity).cooldown(name))));
                }
            }
            return lines;
        }

        /** 0 if that is past by the server's clock. */
        private long due(long now, double seconds) {
            long time = now + Math.round(seconds * Flicks.PER_SECOND);
            return time > table.world.scheduler().now() ? time : 0;
        }

        private <T> T pick(List<T> items) {
            return items.get(random.nextInt(items.size()));
        }
    }
}
