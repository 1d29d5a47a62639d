package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.physics.Hand;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Trait;
import dev.cantrip.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Real traffic, damaged. A message is either one that could have been meant, or ends its connection and does nothing. */
class FuzzTest {
    private static final int QUICK = 100;

    private final Table table = new Table();
    private final Table.Visitor ann;

    FuzzTest() {
        Entity goblin = Rules.fighter(table.world, "goblin");
        table.world.spawn("bin", Rules.BIN);
        Entity coin = table.world.spawn("coin", Trait.tags("Coin"), Rules.BALL.at(0.1, 0, 0));
        ann = table.join("ann", NetOptions.defaults().withToken("t"));
        Abilities.of(ann.me()).activate("Bolt", ann.entity("goblin"), Params.of("power", 0.3));
        ann.input().press("D");
        ann.input().axis("Mouse2D", 1, 0.5);
        Rules.EFFECTS.forEach(effect -> Effects.of(table.entity("ann")).apply(effect, SpecOptions.from(goblin)));
        table.step(1);
        goblin.send("Event.Noise");
        goblin.addSet("Wings");
        goblin.setLink("target", coin);
        Hand.of(goblin).grab(coin);
        ann.activate("Mend");
        ann.input().flush();
        table.step(1);
        goblin.destroy();
        table.player("ann").possess(Rules.fighter(table.world, "goblin"));
        table.step(1);
    }

    @Test
    void aServerSurvivesAnyMessage() {
        fuzzServer(0, QUICK);
    }

    @Test
    void aClientSurvivesAnyMessage() {
        fuzzClient(0, QUICK);
    }

    @Test
    @Tag("slow")
    void soTheyDoOverManyMoreSeeds() {
        fuzzClient(QUICK, 4000);
        fuzzServer(QUICK, 4000);
    }

    private void fuzzServer(int from, int to) {
        List<byte[]> real = List.copyOf(ann.up.sent);
        ann.client.close();
        table.step(1);
        int dismissed = 0;
        for (int seed = from; seed < to; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int index = random.nextInt(real.size());
            Wire wire = table.bare();
            if (index > 0) {
                wire.send(real.get(0));
                table.serve();
            }
            List<String> before = entities();
            table.departures.clear();
            wire.send(damage(real.get(index), random));
            table.server.receive(table.now);
            if (!table.departures.isEmpty()) {
                dismissed++;
                assertThat(table.reasons().get(0)).as("seed %d", seed).matches("The[^\\p{Cc}]+[.?]");
                assertThat(entities()).as("seed %d", seed).isEqualTo(before);
            }
            table.server.disconnectAll("Next.");
            table.world.entities().stream().skip(4).forEach(Entity::destroy);
        }
        assertThat(dismissed).isBetween((to - from) / 2, to - from - 1);
    }

    private List<String> entities() {
        return Sight.of(table.world, "", true, true).stream()
                .filter(line -> !line.startsWith("ann has"))
                .toList();
    }

    private void fuzzClient(int from, int to) {
        List<byte[]> real = List.copyOf(ann.down.sent);
        Game game = Rules.game(code -> {
            throw new AssertionError("A rule's code ran on a client.");
        });
        int ended = 0;
        for (int seed = from; seed < to; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int index = random.nextInt(real.size());
            Wire wire = Wire.pair(() -> 0);
            Client client = Client.of(game, wire, "ann", NetOptions.defaults(), 0);
            for (int i = 0; i < real.size() && client.ended().isEmpty(); i++) {
                List<String> before = i < index ? List.of() : look(game.world());
                wire.peer.send(i == index ? damage(real.get(i), random) : real.get(i));
                client.poll(0);
                if (client.ended().isPresent()) {
                    ended++;
                    assertThat(client.ended().get()).as("seed %d", seed).matches("[^\\p{Cc}]+");
                    assertThat(look(game.world())).as("seed %d", seed).isEqualTo(before);
                }
            }
            client.player()
                    .flatMap(Player::entity)
                    .ifPresent(me -> Rules.ABILITIES.forEach(Abilities.of(me)::activate));
        }
        assertThat(ended).isBetween((to - from) / 2, to - from - 1);
    }

    private static List<String> look(World mirror) {
        return Sight.of(mirror, "ann", true, true);
    }

    private static byte[] damage(byte[] message, SplittableRandom random) {
        byte[] bytes = message.clone();
        int at = random.nextInt(bytes.length);
        switch (random.nextInt(7)) {
            case 0 -> bytes = Arrays.copyOf(bytes, random.nextInt(bytes.length + 4));
            case 1 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
            case 2 -> bytes[at] = (byte) random.nextInt(6);
            case 3 -> Arrays.fill(bytes, at, Math.min(bytes.length, at + 1 + random.nextInt(12)), (byte) 0xFF);
            case 4 -> System.arraycopy(bytes, at, bytes, random.nextInt(at + 1), bytes.length - at);
            case 5 -> bytes[at] += (byte) (random.nextBoolean() ? 1 : -1);
            default -> {
                random.nextBytes(bytes);
                bytes[0] = message[0];
            }
        }
        return bytes;
    }
}
