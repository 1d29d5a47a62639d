package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Source;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BadPeersTest {
    private static final NetOptions GOOD =
            NetOptions.defaults().withToken("sesame").withFingerprints(Map.of("main.js", "1", "crit.jar", "2"));

    private final Table table = new Table(GOOD.withBacklog(2000).withClients(2));
    private final Table.Visitor ann = table.join("ann", GOOD);
    private int frames;

    /** Each frame changes something, for the good client to hear. */
    private void step(int count) {
        for (int i = 0; i < count; i++) {
            table.entity("ann").setBase("Speed", 100 + ++frames);
            table.step(1);
        }
    }

    private void assertOnlyDeparture(String reason) {
        assertThat(table.reasons()).containsExactly(reason);
        assertThat(((Wire) table.departures.get(0).connection()).said(reason)).isTrue();
        assertThat(((Wire) table.departures.get(0).connection()).closed).isTrue();
        assertThat(table.world.players().all()).extracting(Player::name).containsExactly("ann");
        assertThat(ann.values("Speed")).hasSize(frames);
    }

    private void assertRefused(String name, NetOptions options, String reason) {
        Table.Visitor refused = table.join(name, options);

        assertOnlyDeparture(reason);
        assertThat(refused.client.ended()).contains(reason);
        assertThat(refused.down.sent).hasSize(1);
    }

    @Test
    void aWrongTokenLearnsNothingMore() {
        assertRefused("bob", NetOptions.defaults().withToken("barley"), "The token is wrong.");
    }

    @Test
    void aMissingToken() {
        assertRefused("bob", NetOptions.defaults(), "The server requires a token.");
    }

    @Test
    void otherScriptsAreNamed() {
        assertRefused(
                "bob",
                GOOD.withFingerprints(Map.of("main.js", "edited", "more.js", "3")),
                "The client's scripts or plugins differ from the server's: 'crit.jar' (only on the server), 'main.js', 'more.js' (only on the client).");
    }

    @Test
    void aTakenName() {
        assertRefused("ann", GOOD, "There is a player named 'ann' already.");
    }

    @Test
    void oneClientTooMany() {
        table.join("bob", GOOD);

        assertThat(table.join("cy", GOOD).client.ended()).contains("The server is at its limit of 2 clients.");
    }

    @Test
    void anotherVersion() {
        table.bare().send(new byte[] {0, 'C', 'N', 'T', 'R', 1, 9, 9, 9});
        step(2);

        assertOnlyDeparture("The client speaks version 1 of the protocol, and the server version 2.");
    }

    @Test
    void noHello() {
        table.bare();
        step(500);
        assertThat(table.departures).isEmpty();
        step(2);

        assertOnlyDeparture("The client did not say hello within 10 s.");
    }

    @Test
    void connectionsThatNeverSpeakCannotKeepAClientOut() {
        IntStream.range(0, 10).forEach(i -> table.bare());

        assertThat(table.join("bob", GOOD).client.isJoined()).isTrue();
        assertThat(table.departures).hasSize(7);
    }

    @Test
    void malformed() {
        table.join("bob", GOOD).up.send(new byte[] {4, 1});
        step(2);

        assertOnlyDeparture("The client sent a malformed message. It ends too soon.");
    }

    @Test
    void oversized() {
        table.join("bob", GOOD).up.send(new byte[65_537]);
        step(2);

        assertOnlyDeparture("The client sent a message of 65537 bytes, over the limit of 64 KB.");
    }

    @Test
    void flooding() {
        Table.Visitor bob = table.join("bob", GOOD);
        for (int frame = 0; frame < 200; frame++) {
            assertThat(table.departures.isEmpty()).as("frame %d", frame).isEqualTo(frame <= 150);
            IntStream.range(0, frame < 150 ? 20 : 1100).forEach(i -> bob.up.send(new byte[] {2}));
            step(1);
        }

        assertOnlyDeparture("The client sent more than 1000 messages a second.");
    }

    @Test
    void whatGathersWhileTheServerStallsIsNoFlood() {
        Table.Visitor bob = table.join("bob", GOOD);
        IntStream.range(0, 3000).forEach(i -> bob.up.send(new byte[] {2}));
        table.now += 250 * Table.FRAME;
        step(2);

        assertThat(table.departures).isEmpty();
    }

    @Test
    void keysFasterThanFramesCanTakeThem() {
        Table.Visitor bob = table.join("bob", GOOD);
        for (int frame = 0; frame < 130; frame++) {
            for (int i = 0; i < 5; i++) {
                bob.input().press("X");
                bob.input().release("X");
            }
            step(1);
        }

        assertOnlyDeparture("The client pressed keys faster than frames can take them.");
    }

    @Test
    void silent() {
        table.join("bob", GOOD);
        table.visitors.get(1).up.cut = true;
        step(502);

        assertOnlyDeparture("The client was silent for 10 s.");
    }

    @Test
    void slowReading() {
        table.join("bob", GOOD).down.cut = true;
        step(200);

        assertOnlyDeparture("The client reads too slowly: it fell more than 2000 bytes behind.");
    }

    @Test
    void aFullStateOverTheBacklogsLimitIsGivenTimeToDrain() {
        IntStream.range(0, 200).forEach(i -> Rules.fighter(table.world, "extra" + i));
        Table.Visitor bob = table.connect("bob", GOOD, game -> {});
        bob.lag(20);
        step(60);

        assertThat(bob.client.isJoined()).isTrue();
        assertThat(table.departures).isEmpty();
    }

    @Test
    void theServerItselfRefusesAServerOnlyAbilityAndAnothersEntity() {
        Table.Visitor bob = table.join("bob", GOOD);
        // By docs/protocol.md: ASK, its number, the first request, no optional field, the entity's id + 1, the ability.
        bob.up.send(new byte[] {4, 1, 0, 0, 3, 5, 'S', 'm', 'i', 't', 'e'});
        bob.up.send(new byte[] {4, 2, 0, 0, 2, 4, 'B', 'o', 'l', 't'});
        bob.up.send(new byte[] {4, 3, 0, 0, 3, 4, 'B', 'o', 'l', 't'});
        step(1);

        assertThat(table.entity("ann").get("Mana")).isEqualTo(100);
        assertThat(table.entity("bob").get("Mana")).isEqualTo(70);
        assertThat(bob.down.said("Only the server has the authority to activate Smite."))
                .isTrue();
        assertThat(bob.down.said("only for the entity that it possesses")).isTrue();
    }

    @Test
    void aReloadThatLeavesTheFingerprintsAloneCostsOnlyARoundTrip() {
        table.game.load(Source.named("more"));
        table.step(1);
        assertThat(ann.client.away()).contains("The server reloaded its rules.");
        table.step(2);

        assertThat(ann.client.away()).isEmpty();
        assertThat(table.departures).isEmpty();
        assertThat(table.join("bob", GOOD).client.isJoined()).isTrue();
    }

    @Test
    void stoppingRemovesThePlayersAndSaysSo() {
        table.server.close();
        table.poll();

        assertThat(ann.client.ended()).contains("The server stopped.");
        assertThat(table.world.players().all()).isEmpty();
    }

    @Test
    void aPlayerThatTheGameRemovesIsDisconnected() {
        table.player("ann").remove();
        table.step(1);

        assertThat(ann.client.ended()).contains("The server removed the player.");
    }

    @Test
    void aClientSaysThatItLostTheServer() {
        ann.down.close();
        table.poll();

        assertThat(ann.client.ended()).contains("Lost the server. The connection was closed.");
    }

    @Test
    void aServersWordsStayText() {
        table.server.disconnectAll("Bye\u001b[2J");
        table.poll();

        assertThat(ann.client.ended()).contains("Bye [2J");
    }

    @Test
    void aRuleThatOnlyTheServerHasIsNamed() {
        table.game.declare("Late");
        table.entity("ann").addTag("Late");
        step(1);

        assertThat(ann.client.ended().orElseThrow()).contains("cannot read", "There is no tag 'Late'.");
        assertThat(ann.me().get("Speed")).isEqualTo(10);
    }

    @Test
    void aListenerThatFailsOnJoiningStopsNobody() {
        table.game.on(PlayerEvent.class, event -> {
            throw new IllegalStateException("oops");
        });
        Table.Visitor bob = table.connect("bob", GOOD, game -> {});
        assertThatThrownBy(table::serve).hasMessageContaining("oops");
        step(1);

        assertThat(bob.me().name()).isEqualTo("bob");
    }
}
