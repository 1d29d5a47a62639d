package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagList;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every name that bob must not learn holds "Mine", and every one that nobody must holds "Secret". */
class KeptTagsTest {
    private final Table table = new Table(NetOptions.defaults().withEffectsVisibleToAll(true));
    private Table.Visitor ann;
    private Table.Visitor bob;
    private Entity mage;

    private static void addRules(Game game) {
        game.load(Source.named("kept")
                .tags(TagList.of("Role.Mine", "Cue.Mine").keptTo(TagList.KeptTo.OWNER))
                .tags(TagList.of("State.Secret", "Role.Mine.Secret", "Cue.Secret")
                        .keptTo(TagList.KeptTo.SERVER))
                .tags("Role.Mine.Spy")
                .add(
                        Effect.named("MineCloak")
                                .duration(9)
                                .grants("Role.Mine")
                                .cues("Cue.Mine")
                                .build(),
                        Effect.named("SecretCurse")
                                .duration(9)
                                .grants("State.Secret")
                                .cues("Cue.Secret")
                                .abilities("Howl")
                                .build(),
                        Ability.named("Howl")
                                .cost(Rules.MANA, 1)
                                .requires(TagQuery.of("State.Secret"))
                                .build(),
                        Ability.named("Bless").requires(TagQuery.none("Role")).build(),
                        Ability.named("SecretRite")
                                .duration(9)
                                .cooldown(5)
                                .effects("SecretCurse")
                                .build(),
                        Machine.named("Mood")
                                .states(State.named("Awake")
                                        .states(State.named("MinePlotting")
                                                .grants("Role.Mine")
                                                .states(State.named("SecretDoom")
                                                        .grants("State.Secret"))))
                                .build()));
    }

    @BeforeEach
    void join() {
        addRules(table.game);
        ann = table.connect("ann", NetOptions.defaults(), KeptTagsTest::addRules);
        bob = table.connect("bob", NetOptions.defaults(), KeptTagsTest::addRules);
        table.step(1);
        mage = table.entity("ann");
    }

    private void stepAndSearch() {
        table.step(1);
        Table.Visitor late = table.connect("", NetOptions.defaults(), KeptTagsTest::addRules);
        table.step(1);
        assertThat(table.departures).isEmpty();
        assertThat(List.of(ann, bob, late)).noneMatch(visitor -> visitor.down.said("Secret"));
        assertThat(List.of(bob, late)).noneMatch(visitor -> visitor.down.said("Mine"));
    }

    private static List<String> tags(Entity entity) {
        return entity.tagCounts().all().stream().map(Tag::name).toList();
    }

    @Test
    void aKeptTagTakesItsDescendantsWithItAndShowsInNoAncestor() {
        List.of("Role.Mine.Spy", "Role.Mine.Secret", "State.Secret", "Coin").forEach(mage::addTag);
        stepAndSearch();

        assertThat(tags(ann.me())).containsExactly("Coin", "Role", "Role.Mine", "Role.Mine.Spy");
        assertThat(ann.me().count("Role")).isEqualTo(1);
        assertThat(tags(bob.entity("ann"))).containsExactly("Coin");

        int sent = bob.down.sent.size();
        mage.removeTag("State.Secret");
        mage.removeTag("Role.Mine.Spy");
        table.step(1);
        assertThat(bob.down.sent).as("not even an empty frame").hasSize(sent);
        assertThat(tags(ann.me())).containsExactly("Coin");
    }

    @Test
    void effectsCuesAndStatesThatWouldGiveOneAwayStayBackToo() {
        Effects.of(mage).apply("MineCloak");
        Effects.of(mage).apply("SecretCurse");
        Effects.of(mage).apply("Slow", SpecOptions.DEFAULT.tags("State.Secret", "Role.Mine"));
        Machines.of(mage).add("Mood");
        stepAndSearch();

        assertThat(Effects.of(ann.me()).active()).map(ActiveEffect::effect).containsExactly("MineCloak", "Slow");
        assertThat(Effects.of(bob.entity("ann")).active())
                .map(ActiveEffect::effect)
                .containsExactly("Slow");
        assertThat(Machines.of(ann.me()).state("Mood")).isEqualTo("MinePlotting");
        assertThat(Machines.of(bob.entity("ann")).state("Mood")).isEqualTo("Awake");
        assertThat(ann.cues()).containsExactly("Cue.Mine ADDED");
    }

    @Test
    void whatIsKeptToAnOwnerPassesWithPossession() {
        Effects.of(mage).apply("MineCloak");
        table.step(1);
        table.player("bob").possess(mage);
        table.step(1);

        assertThat(tags(ann.entity("ann"))).isEmpty();
        assertThat(ann.cues()).containsExactly("Cue.Mine ADDED", "Cue.Mine REMOVED");
        assertThat(tags(bob.me())).containsExactly("Role", "Role.Mine");
        assertThat(bob.cues()).containsExactly("Cue.Mine ADDED");
    }

    @Test
    void anAbilityThatGrantsOneRunsUnseen() {
        Abilities.of(mage).grant("SecretRite");
        table.step(1);
        ann.down.sent.clear();
        bob.down.sent.clear();
        assertThat(Abilities.of(mage).activate("SecretRite").ok()).isTrue();
        table.step(1);

        assertThat(ann.heard(AbilityEvent.class)).isEmpty();
        assertThat(ann.down.sent).isEmpty();
        assertThat(bob.down.sent).isEmpty();
    }

    @Test
    void theServerJudgesWhatAClientCannotAndItsRefusalNamesNoTag() {
        Effects.of(mage).apply("SecretCurse");
        mage.addTag("Role.Mine.Secret");
        Abilities.of(mage).grant("Bless");
        table.step(1);
        assertThat(ann.activate("Howl").ok()).isTrue();
        ann.activate("Bless");
        stepAndSearch();

        assertThat(mage.get("Mana")).isEqualTo(99);
        assertThat(ann.answers.get(1).outcome().reasons().get(0).message()).isEqualTo("ann cannot use Bless now.");
    }

    @Test
    void aTagThatIsKeptLaterIsTakenBack() {
        mage.addTag("Coin");
        table.step(1);
        table.game.declare(TagList.of("Coin").keptTo(TagList.KeptTo.SERVER));
        table.step(3);

        assertThat(tags(bob.entity("ann"))).isEmpty();
    }
}
