package dev.cantrip.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.error.CantripException;
import dev.cantrip.input.InputEvent;
import dev.cantrip.state.Machines;
import dev.cantrip.state.StateEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Player;
import dev.cantrip.world.ScopedSubsystem;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.SubsystemDefinition;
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
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** What must hold of input and machines under random keys, context changes and failing handlers. */
@Tries(16)
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class ControlPropertiesTest {
    private static final int CALLS = 250;

    private static String hashAfterAllCalls(long seed) {
        RandomControls controls = new RandomControls(seed);
        controls.play(0, CALLS);
        return controls.game.world().hash();
    }

    /** Listeners may bring players and machines back, so it takes away their room to. */
    private static void endEverything(Game game) {
        game.setLimits(new Limits(100, 1, 1, 1));
        World world = game.world();
        world.force("meddle", 0.5);
        world.players().all().forEach(Player::remove);
        world.entities().forEach(entity -> Machines.of(entity).names().forEach(Machines.of(entity)::remove));
    }

    private static char letter(InputEvent.Phase phase) {
        return phase == InputEvent.Phase.CANCELED ? 'X' : phase.name().charAt(0);
    }

    @Property(seed = "1")
    void everyStartedGetsExactlyOneEndEvenAcrossAReload(@ForAll long seed) {
        RandomControls controls = new RandomControls(seed);
        Map<List<Object>, StringBuilder> lives = new HashMap<>();
        controls.game.on(
                InputEvent.class,
                event -> lives.computeIfAbsent(List.of(event.player(), event.action()), key -> new StringBuilder())
                        .append(letter(event.phase())));
        controls.play(0, CALLS / 2);
        controls.game.load(controls.rules());
        controls.play(CALLS / 2, CALLS);
        endEverything(controls.game);
        lives.values().forEach(life -> assertThat(life).matches("(S[OT]*+((?<=T)C|(?<!T)X))*+"));
    }

    @Property(seed = "2")
    void everyEnterGetsExactlyOneExitUnlessTheEntityIsDestroyed(@ForAll long seed) {
        RandomControls controls = new RandomControls(seed);
        controls.play(0, CALLS);
        endEverything(controls.game);
        Map<List<Object>, Integer> inside = new HashMap<>();
        controls.doors.forEach(door -> assertThat(inside.merge(door.getKey(), door.getValue(), Integer::sum))
                .isBetween(0, 1));
        inside.forEach((where, count) ->
                assertThat(((Entity) where.get(0)).exists() ? count : 0).isZero());
        controls.game
                .world()
                .entities()
                .forEach(entity -> assertThat(entity.has("Held")).isFalse());
    }

    @Property(seed = "3")
    void stateTakenAtAnyPointContinuesToTheSameHash(@ForAll long seed, @ForAll @IntRange(max = CALLS) int point) {
        RandomControls first = new RandomControls(seed);
        first.play(0, point);
        Snapshot snapshot = first.game.world().snapshot();
        String then = first.game.world().hash();
        first.play(point, CALLS);
        String end = first.game.world().hash();

        RandomControls second = new RandomControls(seed);
        second.game.world().restore(Snapshot.of(snapshot.data()));
        first.game.world().restore(snapshot);
        for (RandomControls each : List.of(first, second)) {
            assertThat(each.game.world().hash()).isEqualTo(then);
            each.play(point, CALLS);
            assertThat(each.game.world().hash()).isEqualTo(end);
        }
    }

    @Property(seed = "4")
    void tracingSplittingStepsAndRunningEveryFrameChangeNothing(@ForAll long seed) {
        RandomControls controls = new RandomControls(seed);
        World world = controls.game.world();
        controls.game.trace().enable(true);
        controls.game.define(SubsystemDefinition.named("restless").perWorld(Restless.class, each -> new Restless()));
        controls.play(0, CALLS, seconds -> IntStream.range(0, 3).forEach(i -> world.advance(seconds / 3)));
        assertThat(world.hash()).isEqualTo(hashAfterAllCalls(seed));
    }

    @Property(seed = "5")
    void theEngineItselfNeverFails(@ForAll long seed) {
        RandomControls controls = new RandomControls(seed);
        List<Throwable> causes = new ArrayList<>();
        controls.game.observe(
                ErrorEvent.class,
                event -> Stream.<Throwable>iterate(event.error(), Objects::nonNull, Throwable::getCause)
                        .forEach(causes::add));
        controls.play(0, CALLS / 2);
        controls.game.load(controls.rules());
        controls.play(CALLS / 2, CALLS);
        assertThat(causes)
                .allMatch(cause -> cause instanceof CantripException || "a failing handler".equals(cause.getMessage()));
    }

    @Test
    void theRandomGamesExerciseEveryPhase() {
        Set<Object> seen = new HashSet<>();
        for (long seed = 0; seed < 10; seed++) {
            RandomControls controls = new RandomControls(seed);
            controls.game.observe(InputEvent.class, event -> seen.add(event.phase()));
            controls.game.observe(StateEvent.class, event -> seen.add(event.to()));
            controls.play(0, CALLS);
        }
        assertThat(seen).contains((Object[]) InputEvent.Phase.values()).contains("S2", "S6");
    }

    private static final class Restless implements ScopedSubsystem {
        @Override
        public boolean needsFrames() {
            return true;
        }
    }
}
