package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.effect.Effects;
import dev.cantrip.input.Input;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A frame is 20 ms, so the grace period is 150 of them and the timeout 50. */
class ComingBackTest {
    private static final NetOptions OPTIONS =
            NetOptions.defaults().withGrace(Duration.ofSeconds(3)).withTimeout(Duration.ofSeconds(1));

    private final Table table = new Table(OPTIONS.withClients(2));
    private final Traveller ann = new Traveller(table, "ann", OPTIONS, game -> Map::of);
    private final List<String> log = new ArrayList<>();

    @BeforeEach
    void join() {
        ann.step(1);
        ann.events.clear();
        table.server.onAbsence(absence -> log.add(absence.player() + " away"));
        table.server.onReturn(player -> log.add(player + " back"));
        table.game.on(PlayerEvent.class, event -> log.add(event.player() + " " + event.change()));
    }

    private void cutOff() {
        ann.reachable = false;
        ann.drop();
        ann.step(1);
    }

    private void letBack() {
        ann.reachable = true;
        ann.step(55);
    }

    @Test
    void itGetsItsPlayerAndEntitiesBackAndHearsOnlyWhatChanged() {
        Entity troll = Rules.fighter(table.world, "troll");
        Entity rat = Rules.fighter(table.world, "rat");
        Effects.of(troll).apply("Haste");
        Effects.of(table.entity("ann")).apply("Burn");
        ann.step(1);
        Entity me = ann.me();
        ann.events.clear();

        cutOff();
        rat.destroy();
        Rules.fighter(table.world, "bat");
        table.entity("ann").setBase("Mana", 12);
        ann.step(55);
        assertThat(ann.client.away()).isPresent();
        assertThat(ann.client.isConnected()).isFalse();
        letBack();

        assertThat(log).containsExactly("ann away", "ann back");
        assertThat(ann.client.away()).isEmpty();
        assertThat(ann.me()).isSameAs(me);
        assertThat(me.get("Mana")).isEqualTo(12);
        assertThat(ann.heard(EntityEvent.class))
                .map(event -> event.entity() + " " + event.change())
                .containsExactly("bat SPAWNED", "rat DESTROYED");
        assertThat(ann.heard(CueEvent.class))
                .map(cue -> cue.tag() + " " + cue.change())
                .containsExactly("Cue.Burn REMOVED");
        assertThat(Sight.of(ann.game.world(), "ann", false, false))
                .isEqualTo(Sight.of(table.world, "ann", false, false));
    }

    @Test
    void nobodyElseCanTakeItsNameItsTicketOrItsPlace() {
        table.join("bob", OPTIONS);
        cutOff();
        assertThat(table.join("cy", OPTIONS).client.ended()).contains("The server is at its limit of 2 clients.");
        table.visitors.get(0).client.close();
        ann.step(2);

        assertThat(table.join("ann", OPTIONS).client.ended())
                .contains(
                        "There is a player named 'ann' already. It is kept for another 3 s for its own client, which is away.");
        Wire guess = table.bare();
        guess.send(new Hello("ann", "0".repeat(32), true, false, Map.of(), 0)
                .write("")
                .toBytes());
        ann.step(1);
        assertThat(guess.peer.said("no longer has this client's player")).isTrue();

        letBack();
        assertThat(log).endsWith("ann back");
    }

    @Test
    void bothSidesGiveUpAfterTheGracePeriod() {
        cutOff();
        ann.step(150);
        assertThat(table.departures).isEmpty();
        assertThat(ann.client.ended()).isEmpty();
        ann.step(2);

        assertThat(log).containsExactly("ann away", "ann LEFT");
        assertThat(table.reasons()).containsExactly("The connection was closed. The grace period of 3 s is over.");
        assertThat(ann.client.ended().orElseThrow())
                .startsWith("Lost the server.")
                .endsWith("of 3 s is over.");
    }

    @Test
    void itCanComeBackBeforeTheServerKnowsThatItDropped() {
        Wire old = ann.wire;
        old.cut = true;
        old.peer.discard();
        ann.step(3);

        assertThat(log).containsExactly("ann away", "ann back");
        assertThat(ann.wire).isNotSameAs(old);
        assertThat(Abilities.of(ann.me()).activate("Bolt").ok()).isTrue();
    }

    @Test
    void oneThatWasSilentForTooLongComesBackToo() {
        table.step(60);
        assertThat(log).containsExactly("ann away");
        ann.step(3);

        assertThat(log).containsExactly("ann away", "ann back");
    }

    @Test
    void predictionsAreTakenBackKeysLetGoAndRequestsRefused() {
        Input.of(ann.player()).press("H");
        ann.step(1);
        Abilities.of(ann.me()).activate("Bolt");
        assertThat(ann.me().get("Mana")).isEqualTo(70);
        cutOff();

        assertThat(ann.me().get("Mana")).isEqualTo(100);
        assertThat(Abilities.of(ann.me()).activate("Bolt").reasons().get(0).message())
                .contains("Lost the server");
        letBack();
        // Held for 0.1 s, H would have paid for a Dash.
        assertThat(table.entity("ann").get("Mana")).isEqualTo(100);
    }

    @Test
    void oneThatLeavesOrMisbehavesKeepsNothing() {
        Traveller bob = new Traveller(table, "bob", OPTIONS, game -> Map::of);
        bob.step(1);
        ann.client.close();
        bob.wire.send(new byte[] {4, 1});
        bob.step(2);

        assertThat(table.server.players()).isEmpty();
        assertThat(bob.client.ended().orElseThrow()).contains("malformed");
        assertThat(log).doesNotContain("ann away", "bob away");
    }

    @Test
    void aPlayerThatIsRemovedMeanwhileStaysGone() {
        cutOff();
        Player player = table.player("ann");
        table.server.disconnect(player, "Kicked.");
        letBack();

        assertThat(player.exists()).isFalse();
        assertThat(ann.client.ended().orElseThrow()).contains("no longer has this client's player");
    }

    @Test
    void stoppingRemovesThoseWhoAreAway() {
        cutOff();
        table.server.close();

        assertThat(table.world.players().all()).isEmpty();
        assertThat(table.reasons()).containsExactly("The server stopped.");
    }
}
