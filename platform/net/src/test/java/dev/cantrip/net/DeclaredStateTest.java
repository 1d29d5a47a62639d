package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.input.Input;
import dev.cantrip.store.Data;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A feature's state reaches the clients that its codec names, and no others. */
class DeclaredStateTest {
    private static final Tavern.Tab RUN_UP =
            new Tavern.Tab(-7, "regular", "owes the duke", List.of(new Tavern.Drink("ale", "nightshade", "Hilda")));
    private static final Tavern.Tab AS_OWNER =
            new Tavern.Tab(-7, "regular", "none", List.of(new Tavern.Drink("ale", "nightshade", "")));
    private static final Tavern.Tab AS_OTHER =
            new Tavern.Tab(10, "regular", "none", List.of(new Tavern.Drink("ale", "", "")));

    private final Table table = new Table();
    private final Tavern tavern = new Tavern();
    private final Entity goblin;
    private final Table.Visitor ann;
    private final Table.Visitor bob;

    DeclaredStateTest() {
        table.game.load(tavern.source());
        goblin = Rules.fighter(table.world, "goblin");
        ann = join("ann");
        bob = join("bob");
    }

    private Table.Visitor join(String name, Definition... more) {
        Table.Visitor visitor = table.connect(
                name,
                NetOptions.defaults(),
                game -> game.load(new Tavern().source().add(more)));
        table.step(1);
        return visitor;
    }

    @Test
    void aTableForItsOwnerNeedsNoNetworkCode() {
        assertThat(Tavern.grudges(ann.me())).isEmpty();
        Tavern.grudge(table.entity("ann"), goblin, 30.1);
        table.step(1);
        assertThat(Tavern.GRUDGES.of(ann.me()).table).isEqualTo(Map.of(ann.entity("goblin"), 30.1));
        assertThatThrownBy(() -> Tavern.grudges(bob.entity("ann")))
                .hasMessage("The server does not send the subsystem 'grudges' of ann to this client.");
        assertThat(bob.down.sent).noneMatch(message -> Wire.doublesIn(message).contains(30.1));
    }

    @Test
    void itComesAndGoesWithPossession() {
        Entity first = ann.me();
        Tavern.grudge(table.entity("ann"), goblin, 1);
        Tavern.grudge(goblin, table.entity("bob"), 2);
        Tavern.set(Tavern.TAB, table.entity("ann"), RUN_UP);
        table.step(1);
        table.player("ann").possess(goblin);
        table.step(1);
        assertThat(Tavern.grudges(ann.me())).isEqualTo("bob 2.0");
        assertThat(Tavern.GRUDGES.of(first).table).isEmpty();
        assertThat(Tavern.TAB.of(first).value).isEqualTo(AS_OTHER);
        assertThatThrownBy(() -> Tavern.grudges(first)).hasMessageContaining("does not send");
    }

    @Test
    void anEntityInItMayBeDestroyedOrNeverHaveBeenSent() {
        Entity real = table.entity("ann");
        Tavern.grudge(real, goblin, 1);
        table.step(1);
        goblin.destroy();
        table.step(1);
        assertThat(Tavern.grudges(ann.me())).isEqualTo("goblin† 1.0");
        Entity namesake = table.world.spawn("goblin");
        Tavern.grudge(real, namesake, 2);
        namesake.destroy();
        Table.Visitor cy = join("cy");
        table.player("cy").possess(real);
        table.step(1);
        assertThat(Tavern.grudges(cy.me())).isEqualTo("goblin† 1.0, goblin† 2.0");
    }

    @Test
    void eachFieldGoesToItsOwnAudienceEvenWhenEffectsAreVisibleToAll() {
        Tavern.set(Tavern.TAB, table.entity("ann"), RUN_UP);
        Tavern.set(Tavern.ACCOUNT, table.player("ann"), RUN_UP);
        Tavern.grudge(table.entity("ann"), goblin, 30.1);
        for (boolean visible : new boolean[] {false, true}) {
            table.server.setOptions(NetOptions.defaults().withEffectsVisibleToAll(visible));
            Table.Visitor late = join("late" + visible);
            assertThat(List.of(Tavern.TAB.of(ann.me()).value, account(ann))).containsOnly(AS_OWNER);
            for (Table.Visitor other : List.of(bob, late)) {
                assertThat(List.of(Tavern.TAB.of(other.entity("ann")).value, account(other)))
                        .containsOnly(AS_OTHER);
                assertThat(other.down.said("nightshade")).isFalse();
                assertThat(other.down.sent)
                        .noneMatch(message -> Wire.doublesIn(message).contains(30.1));
            }
        }
        assertThat(table.visitors).noneMatch(each -> each.down.said("duke") || each.down.said("Hilda"));
    }

    private static Tavern.Tab account(Table.Visitor reader) {
        return Tavern.ACCOUNT.ofKnown(reader.world.players().named("ann").orElseThrow()).value;
    }

    @Test
    void anAbsentValueIsNotTakenForANewStatesOwn() {
        Tavern.set(Tavern.TAB, table.entity("ann"), new Tavern.Tab(0, "", "", List.of()));
        table.step(1);
        assertThat(Tavern.TAB.of(ann.me()).value.debt()).isZero();
    }

    @Test
    void aPlayerThatTakesAnothersNameInOneFrameHasNoneOfItsState() {
        Player host = table.world.players().add("host");
        Input.of(host).contexts().pop();
        Tavern.set(Tavern.ACCOUNT, host, RUN_UP);
        table.step(1);
        host.remove();
        table.world.players().add("host");
        table.step(1);
        assertThat(Tavern.ACCOUNT.of(bob.world.players().named("host").orElseThrow()).value)
                .isEqualTo(Tavern.Tab.FIRST);
    }

    @Test
    void theWorldsStateFollowsAResetAndTheGamesIsRefusedSinceItNamesNoAudience() {
        Tavern.set(Tavern.WEATHER, table.world, new Tavern.Weather(0.5, 123));
        table.step(1);
        assertThat(Tavern.WEATHER.ofKnown(bob.world).value).isEqualTo(new Tavern.Weather(0.5, 0));
        table.world.reset();
        table.step(1);
        assertThat(Tavern.WEATHER.ofKnown(bob.world).value).isEqualTo(new Tavern.Weather(0, 0));
        assertThatThrownBy(() -> Tavern.CELLAR.ofKnown(bob.world))
                .hasMessage("The server does not send the subsystem 'cellar' to this client.");
    }

    @Test
    void aPredictionReadsStateThatIsSentAndLeavesTheRestToTheServer() {
        Ability spite = Ability.named("Spite")
                .cost(
                        Rules.MANA,
                        Magnitude.of(in -> 5.0
                                * Tavern.GRUDGES.of(in.source().entity()).table.size()))
                .cost(
                        Rules.HEALTH,
                        Magnitude.of(
                                in -> 7 + Tavern.CELLAR.of(in.source().entity().world()).value))
                .build();
        table.game.define(spite);
        Table.Visitor cy = join("cy", spite);
        Abilities.of(table.entity("cy")).grant("Spite");
        Tavern.grudge(table.entity("cy"), goblin, 1);
        table.step(1);
        cy.activate("Spite");
        assertThat(List.of(cy.me().get("Mana"), cy.me().get("Health"))).containsExactly(95.0, 100.0);
        table.step(1);
        assertThat(List.of(cy.me().get("Mana"), cy.me().get("Health"))).containsExactly(95.0, 93.0);
    }

    @Test
    void theServerLooksOnlyAtStateThatIsMarked() {
        Tavern.grudge(table.entity("ann"), goblin, 1);
        table.step(1);
        tavern.saves = 0;
        Effects.of(table.entity("ann")).apply("Hit");
        table.step(50);
        assertThat(tavern.saves).isZero();
        Tavern.grudge(table.entity("ann"), goblin, 2);
        table.step(50);
        assertThat(tavern.saves).isEqualTo(1);
    }

    @Test
    void aValueThatCannotBeSentIsTheServersFailureAndDisconnectsNobody() {
        Tavern.grudge(table.entity("ann"), goblin, Double.NaN);
        goblin.setBase("Health", 5);
        assertThatThrownBy(table::serve).hasMessageContainingAll("Sending the subsystem 'grudges' of ann", "finite");
        Tavern.grudge(table.entity("ann"), goblin, 3);
        table.step(1);
        assertThat(ann.entity("goblin").get("Health")).isEqualTo(5);
        assertThat(Tavern.grudges(ann.me())).isEqualTo("goblin 3.0");
    }

    @Test
    void aClientWithOtherFeaturesIsRefused() {
        assertThat(table.join("cy").client.ended().orElseThrow()).startsWith("The client's features send other state");
    }

    @Test
    void whatCouldNeverBeSentIsAMistakeWhereItIsDeclared() {
        Feature owned = game -> game.state(Tavern.CELLAR)
                .stored(Codecs.NUMBER, box -> box.value, (box, value) -> box.value = value)
                .sentTo(Replicate.OWNER);
        Feature plain = game -> game.state(Tavern.CELLAR)
                .stored(Codecs.DATA, box -> new Data(), (box, data) -> {})
                .sentTo(Replicate.ALL);
        assertThatThrownBy(() -> Source.named("a").add(owned)).hasMessageContaining("no client owns the game");
        assertThatThrownBy(() -> Source.named("b").add(plain)).hasMessageContaining("Codecs.DATA");
    }
}
