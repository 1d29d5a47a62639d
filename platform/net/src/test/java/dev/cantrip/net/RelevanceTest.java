package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.net.Relevance;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.gamedata.GameData;
import dev.cantrip.physics.Container;
import dev.cantrip.place.Places;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RelevanceTest {
    private final Table table = new Table(NetOptions.defaults().withEffectsVisibleToAll(true));
    private int asked;

    private Table.Visitor joinUnder(Relevance.Builder rule) {
        table.game.define(rule.build());
        at("ann", 0);
        return table.join("ann");
    }

    private Entity at(String name, double x) {
        Entity entity = table.world.entity(name).orElseGet(() -> Rules.fighter(table.world, name));
        Places.setPosition(entity, new Vec3(x, 0, 0));
        return entity;
    }

    private List<String> seenNext(Table.Visitor visitor) {
        table.step(1);
        assertThat(visitor.client.ended()).isEmpty();
        return visitor.world.entities().stream().map(Entity::name).toList();
    }

    @Test
    void distanceCountsUpToAndIncludingTheRangeAndOnlyForWhatHasAPosition() {
        at("edge", 10);
        at("far", 10.001);
        table.world.spawn("scoreboard");
        Table.Visitor ann = joinUnder(Relevance.named("Sight").within(10));
        assertThat(seenNext(ann)).containsExactly("edge", "scoreboard", "ann");

        at("ann", 20.0005);
        assertThat(seenNext(ann)).containsExactly("far", "scoreboard", "ann");
        Places.setPosition(table.entity("ann"), null);
        assertThat(seenNext(ann)).containsExactly("scoreboard", "ann");
        table.player("ann").possess(table.entity("edge"));
        assertThat(seenNext(ann)).containsExactly("edge", "far", "scoreboard", "ann");
    }

    @Test
    void nothingThatPointsAtAnUnsentEntityGivesItAway() {
        Entity sniper = at("sniper", 99);
        Table.Visitor ann = joinUnder(Relevance.named("Sight").within(10));
        Entity me = table.entity("ann");
        me.setLink("nemesis", sniper);
        Effects.of(me).apply("Slow", SpecOptions.from(sniper));
        Effects.of(sniper).apply("Hit");
        Abilities.of(me).activate("Dash", sniper);
        table.world.players().add("bot").possess(sniper);
        table.step(1);

        assertThat(ann.me().links()).isEmpty();
        assertThat(Effects.of(ann.me()).active().get(0).source().name()).isEqualTo("unseen");
        assertThat(Abilities.of(ann.me()).running().get(0).target()).isEmpty();
        assertThat(ann.world.players().named("bot").orElseThrow().entity()).isEmpty();
        assertThat(List.of("sniper", "nemesis", "Cue.Hit")).noneMatch(ann.down::said);

        at("sniper", 5);
        table.step(1);
        Entity seen = ann.entity("sniper");
        assertThat(ann.me().links()).isEqualTo(Map.of("nemesis", seen));
        assertThat(Effects.of(ann.me()).active().get(0).source()).isSameAs(seen);
        assertThat(Abilities.of(ann.me()).running().get(0).target()).contains(seen);
        assertThat(ann.world.players().named("bot").orElseThrow().entity()).contains(seen);
    }

    @Test
    void norDoesItsDeathOrAContainerOrAGuessAtItsId() {
        Entity bin = table.world.spawn("bin", Rules.BIN);
        Entity coin = table.world.spawn("doubloon", Trait.tags("Coin"), Rules.BALL);
        Table.Visitor ann =
                joinUnder(Relevance.named("Hidden").tags(TagQuery.of("Coin")).when(in -> false));
        Effects.of(table.entity("ann")).apply("Slow", SpecOptions.from(coin));
        // By docs/protocol.md: ASK, its number, the first request, with a target, ann's id + 1, the ability, the
        // coin's.
        ann.up.send(new byte[] {4, 1, 0, 1, 4, 4, 'B', 'o', 'l', 't', 3});
        table.step(1);

        assertThat(Container.of(bin).contents()).containsExactly(coin);
        assertThat(Container.of(ann.entity("bin")).contents()).isEmpty();
        assertThat(ann.down.said("The target of Bolt was destroyed.")).isTrue();
        coin.destroy();
        Effects.of(table.entity("ann")).apply("Haste");
        table.step(1);
        assertThat(ann.down.said("doubloon")).isFalse();
        assertThat(ann.down.said("unseen")).isTrue();
    }

    @Test
    void aFeaturesStateOfTheWorldHoldsOnlyTheEntitiesThatAreSent() {
        class Scores {
            Map<Entity, Double> byEntity = Map.of();
        }
        var scores = StateKey.perWorld("scores", Scores.class, world -> new Scores());
        Feature feature = game -> game.state(scores)
                .stored(
                        Codecs.map("who", Codecs.ENTITY, "score", Codecs.NUMBER),
                        all -> all.byEntity,
                        (all, map) -> all.byEntity = map)
                .sentTo(Replicate.ALL);
        Source source = Source.named("scores")
                .add(feature)
                .add(Relevance.named("Sight").within(10).build());
        table.game.load(source);
        at("ann", 0);
        Table.Visitor ann = table.connect("ann", NetOptions.defaults(), game -> game.load(source));
        table.step(1);
        scores.of(table.world).byEntity = Map.of(at("near", 1), 1.0, at("sniper", 99), 2.0);
        table.step(1);
        assertThat(scores.of(ann.world).byEntity).isEqualTo(Map.of(ann.entity("near"), 1.0));

        at("ann", 99);
        table.step(1);
        assertThat(scores.of(ann.world).byEntity).isEqualTo(Map.of(ann.entity("sniper"), 2.0));
    }

    @Test
    void aClientThatComesBackHasWhatIsThenInView() {
        table.game.define(Relevance.named("Sight").within(10).build());
        List.of("ann", "stays", "goes").forEach(name -> at(name, 0));
        at("comes", 99);
        var ann = new Traveller(table, "ann", NetOptions.defaults(), game -> Map::of);
        ann.step(1);
        ann.events.clear();
        ann.drop();
        at("goes", 99);
        at("comes", 1);
        ann.step(3);

        assertThat(ann.heard(EntityEvent.class))
                .map(event -> event.entity() + " " + event.change())
                .containsExactly("comes SPAWNED", "goes DESTROYED");
    }

    @Test
    void cuesComeAndGoWithTheirEntityAndAPredictedOneShowsOnce() {
        Table.Visitor ann = joinUnder(Relevance.named("Sight").within(10));
        Effects.of(at("troll", 50)).apply("Haste");
        Effects.of(table.entity("troll")).apply("Hit");
        ann.activate("Bolt");
        table.step(1);
        at("troll", 5);
        table.step(1);
        at("troll", 50);
        for (double x : new double[] {1, 30}) {
            Entity spark = at("spark", x);
            Effects.of(spark).apply("Heal");
            spark.destroy();
        }
        table.step(1);

        assertThat(ann.cues())
                .containsExactly(
                        "Cue.Cast ADDED",
                        "Cue.Cast REMOVED",
                        "Cue.Wind ADDED",
                        "Cue.Heal EXECUTED",
                        "Cue.Wind REMOVED");
    }

    @Test
    void aTestFollowsTheEntityTheViewerAndAnythingElseThatItReads() {
        Entity rogue = at("rogue", 1);
        Entity lamp = at("lamp", 500);
        Table.Visitor ann = joinUnder(Relevance.named("Stealth")
                .within(10)
                .when(in -> !GameData.of(in.entity()).flag("hiding")
                        || in.viewer().has("State.Alert")
                        || lamp.has("State.Alert")
                        || GameData.of(table.world).flag("noon")));
        List<Runnable> toggles = List.of(
                () -> GameData.of(rogue).set("hiding", true),
                () -> table.entity("ann").addTag("State.Alert"),
                () -> table.entity("ann").removeTag("State.Alert"),
                () -> lamp.addTag("State.Alert"),
                () -> lamp.removeTag("State.Alert"),
                () -> GameData.of(table.world).set("noon", true));
        for (int i = 0; i < toggles.size(); i++) {
            toggles.get(i).run();
            assertThat(seenNext(ann).contains("rogue")).as("after change %d", i).isEqualTo(i % 2 == 1);
        }
    }

    @Test
    void aWorldAtRestAsksNothingAndAStepAsksOnlyAboutWhatIsNear() {
        IntStream.range(0, 2000).forEach(i -> table.world.spawn(Places.at(i + 0.5, 0, 0)));
        Table.Visitor ann = joinUnder(Relevance.named("Sight").within(10).when(in -> ++asked > 0));
        table.step(5);
        asked = 0;
        int sent = ann.down.sent.size();
        table.step(20);
        assertThat(asked).isZero();
        assertThat(ann.down.sent).hasSize(sent);

        at("ann", 1000);
        assertThat(seenNext(ann)).hasSize(21);
        assertThat(asked).isEqualTo(20);
    }

    @Test
    void aTestThatFailsOrActsKeepsItsEntityBackAndIsReported() {
        Table.Visitor ann = joinUnder(Relevance.named("Rash").when(in -> {
            in.entity().entity().addTag("Coin");
            return true;
        }));
        Entity troll = at("troll", 1);

        assertThatThrownBy(table::serve).hasMessageContaining("relevance rule 'Rash'");
        assertThat(seenNext(ann)).containsExactly("ann");
        assertThat(troll.has("Coin")).isFalse();
    }

    @Test
    void aRuleNeedsADistanceOrATest() {
        assertThatThrownBy(() -> Relevance.named("Idle").build()).hasMessageContaining("needs 'within' or 'when'");
        assertThatThrownBy(() -> Relevance.named("Odd").within(-1)).hasMessageContaining("cannot be -1");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void inRandomPlayEachClientHasJustWhatTheRulesSay(int seed) {
        var random = new Random(seed);
        table.game.define(Relevance.named("Sight").within(10).build());
        table.game.define(
                Relevance.named("Small").tags(TagQuery.of("Coin")).within(3).build());
        table.game.define(Relevance.named("Sly")
                .tags(TagQuery.of("State.Stunned"))
                .when(in -> in.viewer() != null && in.viewer().has("Coin"))
                .build());
        for (int frame = 0; frame < 250; frame++) {
            if (frame % 60 == 0) {
                at("p" + frame, 0);
                table.connect("p" + frame, NetOptions.defaults(), game -> {});
            }
            for (int i = 0; i < 4; i++) {
                changeSomething(random, "e" + random.nextInt(12));
            }
            table.step(1);
            for (Table.Visitor visitor : table.visitors) {
                check(visitor);
            }
        }
    }

    private void changeSomething(Random random, String name) {
        Entity other = table.world.entity(name).orElseGet(() -> Rules.fighter(table.world, name));
        List<Entity> all = table.world.entities();
        Entity any = all.get(random.nextInt(all.size()));
        switch (random.nextInt(14)) {
            case 0 -> other.destroy();
            case 1 -> any.setLink("friend", random.nextInt(3) == 0 ? null : other);
            case 2 -> Effects.of(any).apply("Haste", SpecOptions.from(other).duration(0.3));
            case 3 -> Effects.of(any).apply("Stun");
            case 4 -> {
                if (any.has("Coin")) {
                    any.removeTag("Coin");
                } else {
                    any.addTag("Coin");
                }
            }
            case 5 -> Places.setPosition(any, null);
            case 6 ->
                table.server.players().stream().skip(random.nextInt(8)).limit(1).forEach(each -> each.possess(any));
            case 7, 8, 9 -> at(any.name(), random.nextInt(40));
            default -> at(any.name(), Places.position(any).map(Vec3::x).orElse(0.0) + random.nextInt(5) - 2);
        }
    }

    private void check(Table.Visitor visitor) {
        assertThat(visitor.client.ended()).isEmpty();
        Entity viewer = table.player(visitor.name).entity().orElse(null);
        List<Entity> sent = table.world.entities().stream()
                .filter(entity -> isSent(entity, viewer))
                .toList();
        assertThat(describe(visitor.world.entities(), visitor.world.entities())).isEqualTo(describe(sent, sent));
        assertThat(visitor.world.players().all())
                .map(player -> player.entity().map(Entity::name))
                .isEqualTo(table.world.players().all().stream()
                        .map(player -> player.entity().filter(sent::contains).map(Entity::name))
                        .toList());
        List<Entity> windy = new ArrayList<>();
        for (CueEvent cue : visitor.heard(CueEvent.class)) {
            assertThat(cue.change() == CueEvent.Change.ADDED ? windy.add(cue.entity()) : windy.remove(cue.entity()))
                    .isTrue();
        }
        assertThat(windy)
                .containsExactlyInAnyOrderElementsOf(visitor.world.entities().stream()
                        .flatMap(entity -> Effects.of(entity).active().stream())
                        .filter(active -> active.effect().equals("Haste"))
                        .map(active -> active.target())
                        .toList());
    }

    private static boolean isSent(Entity entity, Entity viewer) {
        Optional<Vec3> from = Optional.ofNullable(viewer).flatMap(Places::position);
        boolean near = Places.position(entity)
                .map(to -> from.isPresent() && Math.abs(to.x() - from.get().x()) <= (entity.has("Coin") ? 3 : 10))
                .orElse(true);
        return entity.equals(viewer)
                || (near && (!entity.has("State.Stunned") || (viewer != null && viewer.has("Coin"))));
    }

    private static List<String> describe(List<Entity> entities, List<Entity> known) {
        return entities.stream()
                .map(entity -> {
                    Map<String, Entity> links = new TreeMap<>(entity.links());
                    links.values().retainAll(known);
                    return entity + " " + Places.position(entity) + entity.get("Speed")
                            + entity.tagCounts().exact() + links
                            + Effects.of(entity).active().stream()
                                    .map(active ->
                                            active.effect() + (known.contains(active.source()) ? active.source() : ""))
                                    .toList();
                })
                .toList();
    }
}
