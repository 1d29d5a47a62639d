package dev.cantrip.tag;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.error.Origin;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.tag.TagList.Redirect;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RedirectsTest {
    private static final Attribute ARMOR = Attribute.of("Armor");
    private static final AttributeSet STATS =
            AttributeSet.named("Stats").with("Armor", 0).build();

    /** Old and new names in turn, each pair on a line of its own. */
    private static TagList redirects(String... names) {
        return new TagList(
                List.of(),
                Map.of(),
                IntStream.range(0, names.length / 2)
                        .mapToObj(i -> new Redirect(
                                Tag.of(names[2 * i]), Tag.of(names[2 * i + 1]), Origin.of("tags.ini", i + 1)))
                        .toList());
    }

    private static Entity entityWith(Definition... rules) {
        Source source = Source.named("game")
                .tags(redirects("Old", "Older", "Older", "State.New"))
                .add(STATS)
                .add(rules);
        return Game.with(source).world().spawn(STATS);
    }

    @Test
    void aNameThatWasLookedUpBeforeItsRedirectFollowsItAfterwards() {
        var table = new TagTable();
        table.declare(Tag.of("Old"));
        assertThat(table.get("Old")).hasToString("Old");
        table.declare(redirects("Old", "New"), false);
        assertThat(table.get("Old")).hasToString("New");
    }

    @Test
    void anOldNameMeansTheEndOfItsChainWhichIsDeclared() {
        Entity entity = entityWith();
        entity.addTag("old");
        assertThat(entity.tagCounts().exact()).containsExactly(Tag.of("State.New"));
        assertThat(entity.count("Older")).isEqualTo(1);
        assertThat(entity.has(TagQuery.all(TagQuery.exact("Old"), TagQuery.of("State"))))
                .isTrue();
        assertThat(entity.world().registry().tags().all()).isEqualTo(Tag.all("State", "State.New"));
        entity.removeTag("Older");
        assertThat(entity.has("State.New")).isFalse();
    }

    @Test
    void effectsGrantRequireAndFollowByAnOldName() {
        Effect mark = Effect.named("Mark").untilRemoved().grants("Old").build();
        Effect picky = Effect.named("Picky").requires(TagQuery.of("Older")).build();
        Effect follower = Effect.named("Follower")
                .untilRemoved()
                .modifiers(
                        Modifier.add(ARMOR, 1).when(TagQuery.of("Old")),
                        Modifier.add(ARMOR, Magnitude.of(in -> in.target().has(TagQuery.of("Old")) ? 10 : 0)))
                .build();
        Entity entity = entityWith(mark, picky, follower);
        Effects effects = Effects.of(entity);
        effects.apply(follower);
        assertThat(effects.apply(picky).ok()).isFalse();

        effects.apply(mark);

        assertThat(effects.apply(picky).ok()).isTrue();
        assertThat(entity.get(ARMOR)).isEqualTo(11);
        assertThat(effects.remove(TagQuery.of("Older"))).isEqualTo(1);
        assertThat(entity.get(ARMOR)).isZero();
    }

    @Test
    void eventsAndSharedCooldownsGoByAnOldName() {
        List<String> heard = new ArrayList<>();
        Effect ears = Effect.named("Ears")
                .untilRemoved()
                .on("Old", step -> heard.add("effect"))
                .build();
        Ability reflex = Ability.named("Reflex")
                .trigger("Older")
                .sharedCooldown("Old", Magnitude.of(3))
                .activate(run -> heard.add("ability"))
                .build();
        Entity entity = entityWith(ears, reflex);
        Effects.of(entity).apply(ears);
        Abilities.of(entity).grant("Reflex");

        entity.send("State.New");

        assertThat(heard).containsExactlyInAnyOrder("effect", "ability");
        assertThat(Abilities.of(entity).cooldown("Reflex")).isEqualTo(3);
    }

    @Test
    void aMachineTakesAnEventByAnOldName() {
        Entity entity = entityWith(Machine.named("Door")
                .states(State.named("Shut").on("Old", Transition.to("Open")), State.named("Open"))
                .initial("Shut")
                .build());
        Machines.of(entity).add("Door");
        entity.send("State.New");
        assertThat(Machines.of(entity).isIn("Door", "Open")).isTrue();
    }

    @Test
    void aRedirectRenamesWhatEntitiesHoldUntilItIsUndone() {
        Game game = Game.with(Source.named("game").tags("Old", "New"));
        Entity entity = game.world().spawn(Trait.tags("Old", "New"));
        Checkpoint before = game.checkpoint();

        game.declare(redirects("Old", "New"));
        assertThat(entity.count("New")).isEqualTo(2);
        assertThat(entity.has(TagQuery.of("Old"))).isTrue();

        before.restore();
        entity.removeTag("Old");
        assertThat(entity.count("New")).isEqualTo(1);
        assertThat(entity.has(TagQuery.of("Old"))).isFalse();
    }

    @Test
    void aRedirectCoversDescendantsAndTheNearestOneApplies() {
        TagTable tags = Game.with(
                        Source.named("before").tags("Status.Wet"),
                        Source.named("game")
                                .tags(redirects(
                                        "Status",
                                        "State",
                                        "Status.Hot",
                                        "Heat",
                                        "State.Cold",
                                        "State.Frozen",
                                        "Ice",
                                        "Status.Cold")),
                        Source.named("after").tags("Status.Hot.White", "Status.Cold.Deep"))
                .registry()
                .tags();

        assertThat(Stream.of("status.wet", "Status.Hot.White", "Status.Cold", "Ice.Deep"))
                .map(name -> tags.get(name).name())
                .containsExactly("State.Wet", "Heat.White", "State.Frozen", "State.Frozen.Deep");
        assertThat(tags.oldNames()).containsAll(Tag.all("Status.Wet", "Ice.Deep", "Status.Frozen"));
        assertThat(tags.contains(Tag.of("Status.Dry"))).isFalse();
    }

    @Test
    void aRedirectRenamesTheDescendantsThatEntitiesAndSnapshotsHold() {
        Game game = Game.with(Source.named("game").tags("Status.Frozen"));
        Entity entity = game.world().spawn(Trait.tags("Status.Frozen"));
        var before = game.world().snapshot();

        game.declare(redirects("Status", "State"));
        assertThat(entity.tagCounts().exact()).isEqualTo(Tag.all("State.Frozen"));

        game.world().restore(before);
        assertThat(entity.has(
                        TagQuery.all(TagQuery.exact("Status.Frozen"), TagQuery.of("Status"), TagQuery.of("State"))))
                .isTrue();
    }

    @Test
    void aLoopThroughDescendantsIsAMistake() {
        assertThatThrownBy(() -> redirects("A", "B", "B.X", "A.X")).hasMessageEndingWith("loop: B.X → A.X → B.X.");
        assertThatThrownBy(() -> redirects("A", "B.X", "B", "A")).hasMessageContaining("loop: A → B.X → A.X → B.X.X");
    }

    @Test
    void aRedirectToItsOwnDescendantLeavesTheOthersAlone() {
        Game game = Game.with(Source.named("game").tags("Attack.Ranged").tags(redirects("Attack", "Attack.Melee")));
        Entity entity = game.world().spawn(Trait.tags("Attack.Ranged", "Attack"));
        String hash = game.world().hash();
        game.world().restore(game.world().snapshot());
        assertThat(entity.tagCounts().exact()).isEqualTo(Tag.all("Attack.Melee", "Attack.Ranged"));
        assertThat(game.world().hash()).isEqualTo(hash);
    }

    @Test
    void aLoopOrTwoMeaningsIsAMistake() {
        assertThatThrownBy(() -> redirects("Z", "A", "A", "B", "B", "A"))
                .hasMessage("tags.ini:3  Tag redirects make a loop: A → B → A.");
        assertThatThrownBy(() -> redirects("A", "B", "A", "C"))
                .hasMessage("tags.ini:2  The tag 'A' is redirected twice: to 'C' here, and to 'B' at tags.ini:1.");
    }

    @Test
    void aListThatClosesALoopDeclaresNothing() {
        Game game = Game.with(Source.named("game").tags(redirects("A", "B")));
        var closing =
                new TagList(Tag.all("Extra"), Map.of(), redirects("B", "A").redirects());
        assertThatThrownBy(() -> game.declare(closing)).hasMessageContaining("loop");
        assertThat(game.registry().tags().all()).isEqualTo(Tag.all("B"));
    }

    @Test
    void aLongChainIsFollowed() {
        String[] names =
                IntStream.range(0, 40_000).mapToObj(i -> "T" + (i + 1) / 2).toArray(String[]::new);
        assertThat(Game.with(Source.named("game").tags(redirects(names)))
                        .registry()
                        .tags()
                        .get("T0"))
                .isEqualTo(Tag.of("T20000"));
    }
}
