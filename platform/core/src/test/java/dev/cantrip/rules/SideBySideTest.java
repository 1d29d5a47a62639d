package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.TagEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Many things that react to one change are no chain, and each is found among many that do not. */
class SideBySideTest extends Fixture {
    private static final TagQuery AWAKE = TagQuery.none("State.Stunned");

    private List<ActiveEffect> applyMany(int count, Effect effect) {
        return Stream.generate(() -> apply(effect.name()).active().orElseThrow())
                .limit(count)
                .toList();
    }

    private Effect blessing() {
        return define(lasting("Blessing", Modifier.add(ARMOR, 1)).grants("Glow").activeWhile(AWAKE));
    }

    @Test
    void effectsAreInhibitedAndResumeOldestFirst() {
        List<ActiveEffect> all = applyMany(500, blessing());
        List<ActiveEffect> told = new ArrayList<>();
        game.on(EffectEvent.class, event -> told.add(event.active()));

        goblin.addTag("State.Stunned");
        assertThat(List.of(goblin.count("Glow"), (int) goblin.get(ARMOR))).containsExactly(0, 20);
        assertThat(told).isEqualTo(all);
        told.clear();
        goblin.removeTag("State.Stunned");
        assertThat(List.of(goblin.count("Glow"), (int) goblin.get(ARMOR))).containsExactly(500, 520);
        assertThat(told).isEqualTo(all);
    }

    @Test
    void eachMayHaveAListenerThatChangesTags() {
        applyMany(200, blessing());
        onEffect(EffectEvent.Change.INHIBITED, () -> {
            goblin.addTag("Fire");
            goblin.removeTag("Fire");
        });
        goblin.addTag("State.Stunned");
        assertThat(goblin.count("Glow")).isZero();
    }

    @Test
    void eachMayHaveADependantOfItsOwn() {
        for (int i = 0; i < 200; i++) {
            game.declare("Rune.Of" + i);
            apply(lasting("Rune" + i).grants("Rune.Of" + i).activeWhile(AWAKE));
            apply(lasting("Light" + i).grants("Glow").activeWhile(tag("Rune.Of" + i)));
            apply(lasting("Spark" + i).grants("Fire").removedWhen(TagQuery.none("Rune.Of" + i)));
        }
        goblin.addTag("State.Stunned");
        assertThat(List.of(goblin.count("Glow"), goblin.count("Fire"))).containsExactly(0, 0);
        goblin.removeTag("State.Stunned");
        assertThat(List.of(goblin.count("Glow"), goblin.count("Fire"))).containsExactly(200, 0);
    }

    @Test
    void aListenerMayTakeTheCauseAwayPartWay() {
        List<ActiveEffect> all = applyMany(200, blessing());
        onEffect(EffectEvent.Change.INHIBITED, () -> {
            if (goblin.count("Glow") == 100) {
                goblin.removeTag("State.Stunned");
            }
        });
        goblin.addTag("State.Stunned");
        assertThat(all).noneMatch(ActiveEffect::inhibited);
        assertThat(goblin.count("Glow")).isEqualTo(200);
    }

    @Test
    void anAbilityDoesNotSeeOnlySomeOfThemInhibited() {
        apply(lasting("First").grants("Fire").activeWhile(AWAKE));
        apply(blessing().name());
        game.define(Ability.named("Pray")
                .duration(9)
                .cancelledWhen(TagQuery.all("State.Stunned", "Glow"))
                .build());
        Abilities abilities = Abilities.of(goblin);
        abilities.grant("Pray");
        abilities.activate("Pray");
        goblin.addTag("State.Stunned");
        assertThat(abilities.isRunning("Pray")).isTrue();
    }

    @Test
    void manyThatInhibitThemselvesAreStillCutOffAndCatchUpLater() {
        List<String> errors = errors();
        goblin.addTag("State.Stunned");
        applyMany(30, define(lasting("Flicker").grants("Fire").activeWhile(TagQuery.none("Fire", "State.Stunned"))));
        List<ActiveEffect> blessings = applyMany(30, blessing());
        goblin.removeTag("State.Stunned");
        assertThat(errors).singleElement().asString().contains("64 levels", "Flicker → Flicker");
        assertThat(blessings).allMatch(ActiveEffect::inhibited);

        effects.remove("Flicker");
        goblin.addTag("Kind.Undead");
        assertThat(goblin.count("Glow")).isEqualTo(30);
    }

    @Test
    void aMachineTakesEachOfManyEventsThatOneStepSends() {
        int[] tallies = {0};
        game.define(Machine.named("Hunter")
                .states(
                        State.named("Idle").on("Fire", "Nova"),
                        State.named("Nova")
                                .enter(step -> IntStream.range(0, 300).forEach(i -> hero.send("Hit")))
                                .on("Hit", "Tally"),
                        State.named("Tally").enter(step -> tallies[0]++).on("Hit", "Again"),
                        State.named("Again").enter(step -> tallies[0]++).on("Hit", "Tally"))
                .build());
        Machines.of(hero).add("Hunter");
        hero.send("Fire");
        assertThat(tallies[0]).isEqualTo(300);
    }

    @Test
    void aMachineWhoseEventsMultiplyIsStillStopped() {
        List<String> errors = errors();
        game.setLimits(new Limits(10, 10, 64, 2000));
        Runnable twice = () -> IntStream.range(0, 2).forEach(i -> hero.send("Hit"));
        game.define(Machine.named("Hydra")
                .states(
                        State.named("Ping").on("Hit", "Pong").exit(step -> twice.run()),
                        State.named("Pong").on("Hit", "Ping").exit(step -> twice.run()))
                .build());
        Machines.of(hero).add("Hydra");
        hero.send("Hit");
        assertThat(errors).singleElement().asString().contains("2000 nested calls");
    }

    @Test
    void theAllowanceOfCallsGrowsWithTheCrowd() {
        game.setLimits(new Limits(10_000, 10_000, 64, 3000));
        List<Entity> crowd =
                Stream.generate(() -> world.spawn(VITALS)).limit(4000).toList();
        Effect hit = define(instant("Hit", Modifier.subtract(HEALTH, 1)));
        game.on(SentEvent.class, event -> crowd.forEach(each -> Effects.of(each).apply(hit)));
        goblin.send("Fire");
        assertThat(crowd).allMatch(each -> each.get(HEALTH) == 99);
    }

    @Test
    void theAllowanceOfCallsGrowsWithTheEffectsThatEndTogether() {
        game.setLimits(new Limits(10_000, 10_000, 64, 3000));
        define(instant("Burst", Modifier.add(MANA, 1)));
        applyMany(4000, define(lasting("Seed").endsWithSource().followUps(Effect.FollowUp.REMOVED, "Burst")));
        world.restore(world.snapshot());
        hero.destroy();
        assertThat(goblin.get(MANA)).isEqualTo(4050);
    }

    @Test
    void aLoopThatSpawnsDoesNotRaiseItsOwnAllowance() {
        game.setLimits(new Limits(1_000_000, 10, 64, 9000));
        List<String> errors = errors();
        int[] spawned = {0};
        game.on(EntityEvent.class, event -> spawned[0]++);
        game.on(TagEvent.class, event -> {
            world.spawn();
            if (event.present()) {
                goblin.removeTag("Fire");
            } else {
                goblin.addTag("Fire");
            }
        });
        goblin.addTag("Fire");
        assertThat(errors).singleElement().asString().contains("9000 nested calls");
        assertThat(spawned[0]).isEqualTo(4500);
    }

    @Test
    void conditionsAmongManyFollowRandomTags() {
        List<String> names = List.of("A.X", "A.Y", "A.Y.Z", "B", "C");
        game.declare(names.toArray(String[]::new));
        List<TagQuery> queries = List.of(
                tag("A"),
                TagQuery.exact("A.Y"),
                TagQuery.none("a.y"),
                TagQuery.all("A.X", "B"),
                TagQuery.any(TagQuery.none("C"), tag("A.Y.Z")));
        for (int i = 0; i < queries.size(); i++) {
            define(lasting("While" + i, Modifier.add(ARMOR, 1)).activeWhile(queries.get(i)));
            define(lasting("When" + i, Modifier.add(ARMOR, 1).when(queries.get(i))));
            define(lasting("Until" + i).removedWhen(queries.get(i)));
        }
        Set<String> held = new HashSet<>();
        int[] counting = new int[queries.size()];
        int[] waiting = new int[queries.size()];
        SplittableRandom random = new SplittableRandom(5);
        for (int step = 0; step < 600; step++) {
            String name = names.get(random.nextInt(names.size()));
            int which = random.nextInt(queries.size());
            if (random.nextInt(4) > 0) {
                apply((random.nextBoolean() ? "While" : "When") + which);
                IntStream.range(0, 5).forEach(i -> apply("Until" + which));
                counting[which]++;
                waiting[which] += 5;
            } else if (held.add(name)) {
                goblin.addTag(name);
            } else {
                held.remove(name);
                goblin.removeTag(name);
            }
            boolean anyY = held.contains("A.Y") || held.contains("A.Y.Z");
            boolean[] holds = {
                anyY || held.contains("A.X"),
                held.contains("A.Y"),
                !anyY,
                held.contains("A.X") && held.contains("B"),
                !held.contains("C") || held.contains("A.Y.Z")
            };
            IntStream.range(0, holds.length).forEach(i -> waiting[i] = holds[i] ? 0 : waiting[i]);
            assertThat(goblin.get(ARMOR))
                    .isEqualTo(20
                            + IntStream.range(0, holds.length)
                                    .map(i -> holds[i] ? counting[i] : 0)
                                    .sum());
            assertThat(active().stream()
                            .filter(each -> each.startsWith("Until"))
                            .count())
                    .isEqualTo(IntStream.of(waiting).sum());
        }
    }

    @Test
    void immunitiesAmongManyAreNamedOldestFirstAndNotWhileInhibited() {
        define(lasting("Stun").grants("State.Burning"));
        applyMany(20, define(lasting("Narrow").immuneTo(tag("State")).activeWhile(AWAKE)));
        applyMany(20, define(lasting("Other").tags("Glow").immuneTo(tag("Kind"))));
        applyMany(20, define(lasting("Broad").tags("Glow").immuneTo(TagQuery.none("Glow"))));
        assertThat(apply("Stun").reasons())
                .extracting(Reason::message)
                .containsExactly("Narrow makes goblin immune to Stun.", "Broad makes goblin immune to Stun.");

        effects.remove("Broad");
        goblin.addTag("State.Stunned");
        assertThat(apply("Stun").ok()).isTrue();
        goblin.removeTag("State.Stunned");
        assertThat(apply("Stun").ok()).isFalse();
    }

    @Test
    void removalByTagAmongManyGoesOldestFirst() {
        define(lasting("Burn").tags("State.Burning"));
        define(lasting("Stun").grants("State.Stunned"));
        define(lasting("Plain"));
        IntStream.range(0, 90)
                .forEach(i -> apply(List.of("Burn", "Plain", "Stun").get(i % 3)));
        game.on(EffectEvent.class, event -> log.add(event.effect()));

        apply(lasting("Cure").tags("State").removes(tag("State")));
        assertThat(String.join("", log)).isEqualTo("Cure" + "BurnStun".repeat(30));
        assertThat(effects.remove(TagQuery.none("State"))).isEqualTo(30);
        assertThat(active()).containsExactly("Cure");
    }

    @Test
    void handlersGrantsAndSourcesAreFoundAmongMany() {
        applyMany(30, define(lasting("Plain")));
        game.define(Ability.named("Roar").build());
        define(lasting("Gift").abilities("Roar").on("State", step -> log.add("gift")));
        define(lasting("Loan").abilities("Roar").activeWhile(AWAKE).on("Fire", step -> log.add("loan")));
        effects.apply("Gift", SpecOptions.DEFAULT.level(2));
        effects.apply("Gift", SpecOptions.DEFAULT.level(3));
        effects.apply("Loan", SpecOptions.DEFAULT.level(4));
        goblin.send("State.Burning");
        assertThat(log).containsExactly("gift", "gift");
        assertThat(Abilities.of(goblin).level("Roar")).hasValue(4);
        goblin.addTag("State.Stunned");
        assertThat(Abilities.of(goblin).level("Roar")).hasValue(3);
        assertThat(Abilities.of(goblin).granted()).containsExactly("Roar");

        Effect mark = define(lasting("Mark").stacking(Stacking.byTarget()));
        effects.apply(mark, hero);
        effects.apply(mark, goblin);
        assertThat(effects.find("Mark", hero)).isEmpty();
        assertThat(effects.find("Mark", goblin)).isPresent();
    }
}
