package dev.cantrip.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.ability.Run;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.trace.Step;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Game;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** What must hold of any rules and any calls, with listeners that apply, remove and destroy. */
@Tries(30)
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class WorldPropertiesTest {
    private static final int CALLS = 120;

    private static String hashAfterAllCalls(long seed) {
        World world = RandomCalls.game(seed).world();
        RandomCalls.play(world, seed, 0, CALLS);
        return world.hash();
    }

    @Property(seed = "1")
    void splittingAStepNeverChangesTheResult(@ForAll long seed, @ForAll @IntRange(min = 2, max = 10) int pieces) {
        World world = RandomCalls.game(seed).world();
        RandomCalls.play(
                world,
                seed,
                0,
                CALLS,
                seconds -> IntStream.range(0, pieces).forEach(i -> world.advance(seconds / pieces)));
        assertThat(world.hash()).isEqualTo(hashAfterAllCalls(seed));
    }

    @Property(seed = "2")
    void aSnapshotTakenAtAnyPointContinuesToTheSameHash(@ForAll long seed, @ForAll @IntRange(max = CALLS) int point) {
        World world = RandomCalls.game(seed).world();
        RandomCalls.play(world, seed, 0, point);
        Snapshot snapshot = world.snapshot();
        String then = world.hash();
        RandomCalls.play(world, seed, point, CALLS);
        String end = world.hash();

        world.restore(snapshot);
        assertThat(world.hash()).isEqualTo(then);
        RandomCalls.play(world, seed, point, CALLS);
        assertThat(world.hash()).isEqualTo(end);
    }

    /** This is how a save is opened, but for the JSON. */
    @Property(seed = "3")
    void stateHandedToAnotherGameContinuesToTheSameHash(@ForAll long seed, @ForAll @IntRange(max = CALLS) int point) {
        World first = RandomCalls.game(seed).world();
        RandomCalls.play(first, seed, 0, point);
        World second = RandomCalls.game(seed).world();
        second.restore(Snapshot.of(first.snapshot().data()));
        assertThat(second.hash()).isEqualTo(first.hash());
        RandomCalls.play(second, seed, point, CALLS);
        assertThat(second.hash()).isEqualTo(hashAfterAllCalls(seed));
    }

    @Property(seed = "8")
    void reloadingTheSameRulesAtAnyPointContinuesToTheSameHash(
            @ForAll long seed, @ForAll @IntRange(max = CALLS) int point) {
        Game game = RandomCalls.game(seed, RandomRules.neverStale(seed));
        List<String> failures = new ArrayList<>();
        game.observe(ErrorEvent.class, event -> failures.add(event.message()));
        RandomCalls.play(game.world(), seed, 0, point);
        // A reload also makes the inhibitions that a cut-off cause left waiting.
        Assume.that(failures.stream().noneMatch(each -> each.contains(" levels") || each.contains(" nested calls")));
        game.load(RandomRules.neverStale(seed));
        RandomCalls.play(game.world(), seed, point, CALLS);

        World plain = RandomCalls.game(seed, RandomRules.neverStale(seed)).world();
        RandomCalls.play(plain, seed, 0, CALLS);
        assertThat(game.world().hash()).isEqualTo(plain.hash());
    }

    @Property(seed = "4")
    void tracingChangesNothing(@ForAll long seed) {
        Game game = RandomCalls.game(seed);
        game.trace().enable(true);
        RandomCalls.play(game.world(), seed, 0, CALLS);
        assertThat(game.trace().isRecording()).isFalse();
        assertThat(game.world().hash()).isEqualTo(hashAfterAllCalls(seed));
    }

    @Property(seed = "5")
    void tagEventsAlternateAndEndOnWhatIsHeld(@ForAll long seed) {
        Game game = RandomCalls.game(seed);
        Map<List<Object>, List<Boolean>> heard = new HashMap<>();
        game.on(
                TagEvent.class,
                event -> heard.computeIfAbsent(
                                List.of(event.entity(), event.tag().name()), key -> new ArrayList<>())
                        .add(event.present()));
        RandomCalls.play(game.world(), seed, 0, CALLS);
        heard.values()
                .forEach(changes -> assertThat(changes)
                        .isEqualTo(IntStream.range(0, changes.size())
                                .mapToObj(i -> i % 2 == 0)
                                .toList()));
        for (Entity entity : game.world().entities()) {
            RandomRules.TAGS.forEach(tag -> assertThat(entity.has(tag))
                    .isEqualTo(
                            heard.getOrDefault(List.of(entity, tag), List.of()).size() % 2 == 1));
        }
    }

    @Property(seed = "6")
    void onceEveryEffectHasEndedNothingOfThemIsLeft(@ForAll long seed) {
        Game game = RandomCalls.game(seed);
        Map<List<Object>, Integer> showing = new HashMap<>();
        game.observe(
                CueEvent.class,
                cue -> showing.merge(
                        List.of(cue.entity(), cue.tag()),
                        cue.change() == CueEvent.Change.ADDED ? 1 : cue.change() == CueEvent.Change.REMOVED ? -1 : 0,
                        Integer::sum));
        World world = game.world();
        RandomCalls.play(world, seed, 0, CALLS);

        // With no room for nested calls, follow-ups and listeners cannot start anything new for long.
        game.setLimits(new Limits(100, 1, 1, 1));
        for (int round = 0; round < 50; round++) {
            world.entities().forEach(entity -> Abilities.of(entity).running().forEach(Run::end));
            world.entities().stream()
                    .flatMap(entity -> Effects.of(entity).active().stream())
                    .toList()
                    .forEach(ActiveEffect::remove);
        }
        // Two effects that are each other's follow-up end only with their owner.
        world.entities().stream()
                .filter(entity ->
                        entity.exists() && !Effects.of(entity).active().isEmpty())
                .forEach(Entity::destroy);

        for (Entity entity :
                world.entities().stream().filter(WorldPropertiesTest::isIdle).toList()) {
            for (Attribute attribute : entity.attributeNames()) {
                assertThat(entity.get(attribute)).as("%s", attribute).isEqualTo(entity.base(attribute));
                assertThat(Explanations.explain(entity, attribute).children())
                        .noneMatch(step -> step.kind() == Step.Kind.MODIFIER);
            }
            TagCounts tags = entity.tagCounts();
            tags.all()
                    .forEach(tag ->
                            assertThat(tags.exactCount(tag)).as("%s", tag).isEqualTo(tags.looseCount(tag)));
        }
        showing.forEach((cue, count) -> assertThat(isIdle((Entity) cue.get(0)) ? count : 0)
                .as("%s", cue)
                .isZero());
    }

    private static boolean isIdle(Entity entity) {
        return Effects.of(entity).active().isEmpty()
                && Abilities.of(entity).running().isEmpty();
    }

    /** The properties above would hold of a world in which nothing happens. */
    @Test
    void theRandomGamesExerciseEveryKindOfChange() {
        Set<Object> seen = new HashSet<>();
        for (long seed = 0; seed < 20; seed++) {
            Game game = RandomCalls.game(seed);
            game.observe(EffectEvent.class, event -> seen.add(event.change()));
            game.observe(AbilityEvent.class, event -> seen.add(event.change()));
            game.observe(EntityEvent.class, event -> seen.add(event.change()));
            RandomCalls.play(game.world(), seed, 0, CALLS);
        }
        assertThat(seen)
                .contains((Object[]) EffectEvent.Change.values())
                .contains((Object[]) AbilityEvent.Change.values())
                .contains(EntityEvent.Change.SPAWNED, EntityEvent.Change.DESTROYED);
    }

    @Test
    void theRandomGamesHoldEveryKindOfState() {
        Set<String> stored = new HashSet<>();
        for (long seed = 0; seed < 40; seed++) {
            World world = RandomCalls.game(seed).world();
            for (int call = 0; call < CALLS; call += 10) {
                RandomCalls.play(world, seed, call, call + 10);
                stored.addAll(world.snapshot().data().allTexts());
            }
        }
        assertThat(stored)
                .contains("procCooldowns", "delayedEffects", "delayedEvents", "adjusted", "strength", "stackEnds")
                .contains("entityData", "worldData", "ownPosition", "forced");
    }

    /** A rule's code may fail; the engine's never does. */
    @Property(seed = "7")
    void everyFailureIsOneThatTheEngineWorded(@ForAll long seed) {
        Game game = RandomCalls.game(seed);
        List<Throwable> causes = new ArrayList<>();
        game.observe(
                ErrorEvent.class,
                event -> Stream.<Throwable>iterate(event.error(), Objects::nonNull, Throwable::getCause)
                        .forEach(causes::add));
        RandomCalls.play(game.world(), seed, 0, CALLS);
        assertThat(causes).allMatch(CantripException.class::isInstance);
    }
}
