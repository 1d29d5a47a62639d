package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.input.Input;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Physics;
import dev.cantrip.state.Machines;
import dev.cantrip.state.StateEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplicationTest {
    private final Table table = new Table();
    private final Entity goblin = Rules.fighter(table.world, "goblin");
    private final Table.Visitor ann = table.join("ann");

    @Test
    void attributesFollowReplicate() {
        for (Entity entity : List.of(goblin, table.entity("ann"))) {
            List.of("Health", "Mana", "Luck").forEach(attribute -> entity.setBase(attribute, 42));
        }
        table.step(1);

        Entity other = ann.entity("goblin");
        assertThat(Stream.of("Health", "Mana").map(ann.me()::get)).containsExactly(42.0, 42.0);
        assertThat(other.get("Health")).isEqualTo(42);
        assertThatThrownBy(() -> ann.me().get("Luck")).hasMessage("The server does not send ann.Luck to this client.");
        assertThatThrownBy(() -> other.base("Mana")).hasMessage("The server does not send goblin.Mana to this client.");
        assertThatThrownBy(() -> Explanations.explain(other, Rules.MANA)).hasMessageContaining("does not send");
        assertThat(List.of(ann.me().hasAttribute(Rules.MANA), other.hasAttribute(Rules.MANA)))
                .containsExactly(true, false);
        assertThat(other.getOr(Rules.MANA, -1)).isEqualTo(-1);
        assertThat(other.attributeNames())
                .extracting(Attribute::shortName)
                .containsExactly("Health", "MaxHealth", "Speed");
    }

    @Test
    void aReloadThatIsRefusedIsInvisibleToClients() {
        ann.client.close();
        table.game.load(Source.named("more").tags("Marked"));
        table.step(1);
        Table.Visitor bob = table.connect("bob", NetOptions.defaults(), game -> game.declare("Marked"));
        table.step(1);
        goblin.addTag("Marked");
        Effects.of(goblin).apply("Haste").active().orElseThrow().remove();
        Effects.of(table.entity("bob")).apply("Haste");
        table.step(1);
        Entity me = bob.me();
        bob.events.clear();

        assertThatThrownBy(() -> table.game.unload("more")).hasMessageContaining("would lose");
        table.step(2);

        assertThat(bob.events).isEmpty();
        assertThat(bob.me()).isSameAs(me);
        assertThat(Sight.of(bob.world, "bob", false, false)).isEqualTo(Sight.of(table.world, "bob", false, false));
    }

    @Test
    void aClientSeesOnlyTheValueAfterPostExecute() {
        Effects.of(goblin).apply("Hit");
        Effects.of(goblin).apply("Hit");
        table.step(1);

        assertThat(ann.values("Health")).containsExactly(80.0);
        assertThat(ann.values("Damage")).isEmpty();
        assertThat(ann.cues()).containsExactly("Cue.Hit EXECUTED", "Cue.Hit EXECUTED");
    }

    @Test
    void aWorldAtRestSendsOnlyAKeepAliveEachSecond() {
        Effects.of(table.entity("ann")).apply("Haste");
        table.step(1);
        ann.down.sent.clear();
        goblin.setBase("Luck", 9);
        goblin.setBase("Mana", 9);
        table.step(150);

        assertThat(ann.down.sent).hasSize(3).allMatch(message -> message[0] == 2 && message.length <= 6);
        assertThat(Effects.of(ann.me()).find("Haste").orElseThrow().remaining()).isEqualTo(1.98);
    }

    @Test
    void aChangeIsEncodedOnceAndCarriesNothingElse() {
        IntStream.range(0, 100).forEach(i -> Rules.fighter(table.world, "extra" + i));
        Table.Visitor bob = table.join("bob");
        ann.down.sent.clear();
        bob.down.sent.clear();
        goblin.setBase("Health", 7);
        table.step(1);

        // By docs/protocol.md: a frame, at 0.06 s and 50 a second, in which entity 1's first attribute is 7.
        assertThat(ann.down.sent)
                .containsExactly(HexFormat.of()
                        .parseHex("04" + "0000" + "80fe9714" + "c801" + "0000" + "01" + "0101" + "03" + "00001c"
                                + "0000"));
        assertThat(bob.down.sent.get(0)).isSameAs(ann.down.sent.get(0));
    }

    @Test
    void effectsAndCooldownsGoToTheirOwnerOrByOptionToAll() {
        Abilities.of(goblin).activate("Dash");
        table.step(1);
        assertThat(ann.entity("goblin").get("Speed")).isEqualTo(20);
        assertThat(ann.entity("goblin").has("State.Dashing")).isTrue();
        assertThat(ann.down.said("Haste")).isFalse();
        assertThat(Abilities.of(ann.entity("goblin")).cooldown("Dash")).isZero();

        table.server.setOptions(NetOptions.defaults().withEffectsVisibleToAll(true));
        table.step(1);
        assertThat(Effects.of(ann.entity("goblin")).find("Haste")).isPresent();
        assertThat(Abilities.of(ann.entity("goblin")).cooldown("Dash")).isEqualTo(1.96);
    }

    @Test
    void aChangeOfPossessionTakesTheOwnersValuesAway() {
        Entity first = ann.me();
        table.entity("ann").setBase("Mana", 11);
        Effects.of(table.entity("ann")).apply("Haste");
        goblin.setBase("Mana", 22);
        table.step(1);
        table.entity("ann").setBase("Mana", 33);
        table.player("ann").possess(goblin);
        table.step(1);

        assertThat(first.hasAttribute(Rules.MANA)).isFalse();
        assertThat(Effects.of(first).active()).isEmpty();
        assertThat(ann.me().get("Mana")).isEqualTo(22);
        assertThat(ann.values("Mana")).containsExactly(11.0);
    }

    @Test
    void anEffectsParamsTravelUnlessTheyCouldMoveAHiddenValue() {
        Effects.of(table.entity("ann")).apply("Haste", SpecOptions.DEFAULT.param("by", 3));
        Effects.of(table.entity("ann")).apply("Charm", SpecOptions.DEFAULT.param("by", 3));
        table.step(1);

        assertThat(Effects.of(ann.me()).active().stream()
                        .map(active -> active.params().getOr("by", -1)))
                .containsExactly(3.0, -1.0);
    }

    @Test
    void ofTheProjectsListenersOnlyThoseForCuesRunAndAfterTheWholeFrame() {
        List<String> heard = new ArrayList<>();
        Table.Visitor bob = table.connect(
                "bob",
                NetOptions.defaults(),
                game -> game.load(Source.named("project")
                        .on(TagEvent.class, event -> heard.add("project's tag"))
                        .on(
                                CueEvent.class,
                                cue -> heard.add("cue at " + cue.entity().get("Health") + ", "
                                        + game.world().entity("late").isPresent()))));
        table.step(1);
        bob.game.on(
                TagEvent.class,
                event -> heard.add(event.tag() + " at " + event.entity().get("Health")));
        goblin.addTag("Coin");
        Effects.of(goblin).apply("Hit");
        table.world.spawn("late");
        table.step(1);

        assertThat(heard).containsExactly("Coin at 90.0", "cue at 90.0, true");
        assertThat(bob.ran).isEmpty();
    }

    @Test
    void aLateJoinerHearsTheCuesThatAreShowingButNotThosePast() {
        Effects.of(goblin).apply("Haste");
        Effects.of(goblin).apply("Hit");
        Table.Visitor bob = table.connect("bob", NetOptions.defaults(), game -> {});
        table.step(1);

        assertThat(bob.cues()).containsExactly("Cue.Wind ADDED");
    }

    @Test
    void aKillingBlowIsCuedAndTheDeadReadAsTheyLastStood() {
        Entity seen = ann.entity("goblin");
        Effects.of(goblin).apply("Hit");
        goblin.destroy();
        Rules.fighter(table.world, "goblin");
        Entity spark = Rules.fighter(table.world, "spark");
        Effects.of(spark).apply("Hit");
        spark.destroy();
        table.step(1);

        assertThat(seen.exists()).isFalse();
        assertThat(seen.get("Health")).isEqualTo(90);
        assertThat(Machines.of(seen).state("Watch")).isEqualTo("Calm");
        assertThat(ann.entity("goblin").get("Health")).isEqualTo(100);
        assertThat(ann.heard(CueEvent.class))
                .extracting(cue -> cue.entity().name())
                .containsExactly("goblin", "spark");
        assertThat(ann.heard(CueEvent.class).get(0).entity()).isSameAs(seen);
    }

    @Test
    void machinesAndContainersFireTheirEvents() {
        table.world.spawn("bin", Rules.BIN);
        table.step(1);
        goblin.send("Event.Noise");
        Entity coin = table.world.spawn("coin", Trait.tags("Coin"), Rules.BALL);
        table.step(1);
        coin.destroy();
        table.step(1);

        assertThat(ann.heard(StateEvent.class))
                .containsExactly(new StateEvent(ann.entity("goblin"), "Watch", "Calm", "Looking"));
        assertThat(ann.heard(ContentsEvent.class))
                .extracting(event -> event.item() + " " + event.change())
                .containsExactly("coin ADDED", "coin REMOVED");
    }

    @Test
    void aStateOfManyMessagesArrivesWhole() {
        IntStream.range(0, 4000).forEach(i -> Rules.fighter(table.world, "extra" + i));
        Table.Visitor bob = table.join("bob");

        assertThat(bob.down.sent).hasSizeGreaterThan(4).allMatch(message -> message.length <= 65_536);
        assertThat(bob.world.entityCount()).isEqualTo(4003);
    }

    @Test
    void callsWithAnOutcomeAreRefusedWithTheReasonAuthority() {
        Entity me = ann.me();
        Entity other = ann.entity("goblin");

        assertThat(ann.world.isAuthority()).isFalse();
        assertThat(table.world.isAuthority()).isTrue();
        assertThat(List.of(
                        Effects.of(me).apply("Heal"),
                        me.send("Event.Noise"),
                        Machines.of(me).canSend("Event.Noise"),
                        Hand.of(me).grab(other),
                        Abilities.of(other).activate("Bolt"),
                        ann.activate("Smite"),
                        Abilities.of(me).canActivate("Smite")))
                .allSatisfy(outcome ->
                        assertThat(outcome.reasons()).extracting(Reason::kind).containsExactly(Reason.Kind.AUTHORITY));
        assertThat(ann.client.pending()).isZero();
    }

    @Test
    void everyOtherChangeThrowsAndChangesNothing() {
        table.world.spawn("bin", Rules.BIN);
        Abilities.of(table.entity("ann")).activate("Dash");
        table.join("bob");
        World world = ann.world;
        Entity me = ann.me();
        Entity bin = ann.entity("bin");
        ActiveEffect haste = Effects.of(me).active().get(0);
        List<String> before = Sight.of(world, "ann", false, true);
        List<Runnable> changes = List.of(
                () -> me.setBase("Health", 1),
                () -> me.addTag("Coin"),
                () -> me.removeTag("Coin"),
                () -> me.addSet("Wings"),
                () -> me.removeSet("Vitals"),
                () -> me.setLink("target", bin),
                me::destroy,
                () -> Effects.of(me).remove("Haste"),
                haste::remove,
                () -> haste.setRemaining(1),
                () -> haste.setParam("a", 1),
                () -> Abilities.of(me).grant("Bolt"),
                () -> Abilities.of(me).revoke("Bolt"),
                () -> Abilities.of(me).cancel("Dash"),
                () -> Abilities.of(me).setCooldown("Dash", 0),
                () -> Abilities.of(me).running().get(0).end(),
                () -> Machines.of(me).remove("Watch"),
                () -> Machines.of(bin).add("Watch"),
                () -> Body.of(bin).teleport(new Vec3(1, 1, 1)),
                () -> Container.of(bin).setAccepts(),
                () -> Hand.of(me).release(),
                () -> world.spawn("x"),
                () -> world.spawn("y", Rules.BALL),
                () -> world.advance(1),
                () -> world.frames().run(1),
                () -> world.frames().setRate(5),
                world::reset,
                world::snapshot,
                () -> world.restore(table.world.snapshot()),
                () -> world.seed(1),
                () -> world.players().add("x"),
                () -> ann.client.player().orElseThrow().possess(bin),
                () -> ann.input().contexts().pop(),
                () -> Input.of(world.players().named("bob").orElseThrow()).press("D"),
                () -> ann.game.declare("New"),
                () -> ann.game.load(Source.named("more")),
                () -> Physics.of(world).raycast(Vec3.ZERO, new Vec3(1, 0, 0)));

        assertThat(changes)
                .allSatisfy(change -> assertThatThrownBy(change::run)
                        .isInstanceOf(CantripException.class)
                        .hasMessageContaining("authority"));
        assertThat(Sight.of(world, "ann", false, true)).isEqualTo(before);
    }

    @Test
    void aListenerThatFailsKeepsNothingFromTheOthers() {
        ann.game.on(CueEvent.class, cue -> cue.entity().destroy());
        Effects.of(goblin).apply("Hit");
        table.serve();
        Effects.of(goblin).apply("Hit");
        table.serve();

        assertThatThrownBy(table::poll).hasMessageContaining("a listener for 'cue' failed: Only the server");
        assertThat(ann.values("Health")).containsExactly(90.0, 80.0);
        assertThat(ann.client.ended()).isEmpty();
    }

    @Test
    void aGameCanJoinAgainAfterItsClientHasEnded() {
        ann.client.close();
        table.step(1);
        Wire wire = table.bare();
        Client again = Client.of(ann.game, wire, "", NetOptions.defaults(), table.now);
        table.serve();
        again.poll(table.now);

        assertThat(Sight.of(ann.world, "player1", false, true))
                .isEqualTo(Sight.of(table.world, "player1", false, true));
    }

    @Test
    void theClockIsPutBackWhenTheServerHasPaused() {
        Abilities.of(table.entity("ann")).activate("Dash");
        table.step(1);
        table.now += 150 * Table.FRAME;
        table.poll();
        assertThat(Abilities.of(ann.me()).cooldown("Dash")).isZero();
        table.step(1);

        assertThat(Abilities.of(ann.me()).cooldown("Dash")).isEqualTo(1.96);
    }

    @Test
    void aListenerThatFailsOnTheFullStateDoesNotKeepAClientOut() {
        Table.Visitor late = table.connect("late", NetOptions.defaults(), game -> {});
        late.game.on(EntityEvent.class, event -> event.entity().addTag("Coin"));
        table.step(1);
        assertThat(late.client.isJoined()).isTrue();
        assertThatThrownBy(() -> table.step(1)).hasMessageContaining("Only the server has the authority");
        table.step(1);
        assertThat(late.client.ended()).isEmpty();
    }
}
