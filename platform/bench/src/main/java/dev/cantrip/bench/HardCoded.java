package dev.cantrip.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The floor: W1 to W4 as plain fields and arithmetic, with no names, hooks, bounds or error rules. */
@State(Scope.Thread)
public class HardCoded {
    private static final int FRAME_RATE = 60;

    /** What a game with no engine would keep. */
    public static final class Unit {
        double health = Workload.FULL_HEALTH;
        double attack = 100;
        double armor = 25;
        int fortified;
        final List<Buff> buffs = new ArrayList<>();
    }

    private record Buff(double armor, double seconds) {}

    private final Unit hero = new Unit();
    private final Unit goblin = new Unit();

    /** The poisoned, by the frame in which they tick: a timing wheel. */
    private final List<List<Unit>> wheel = IntStream.range(0, FRAME_RATE)
            .mapToObj(frame -> Stream.generate(Unit::new)
                    .limit((CrowdStep.USUAL_SIZE + FRAME_RATE - 1L - frame) / FRAME_RATE)
                    .toList())
            .toList();

    private long hits;
    private long executions;
    private long buffs;
    private double armorSeen;
    private long frames;

    @Benchmark
    public void instant() {
        hits++;
        goblin.health -= 5;
    }

    @Benchmark
    public void execution() {
        executions++;
        goblin.health -= 10 * hero.attack / (100 + goblin.armor);
    }

    @Benchmark
    public void applyAndRemove() {
        buffs++;
        Buff buff = new Buff(10, 10);
        goblin.buffs.add(buff);
        goblin.armor += buff.armor();
        goblin.fortified++;
        armorSeen += goblin.armor;
        goblin.armor -= goblin.buffs.remove(0).armor();
        goblin.fortified--;
    }

    @Benchmark
    public void step() {
        for (Unit unit : wheel.get((int) (frames++ % FRAME_RATE))) {
            unit.health -= 5;
        }
    }

    @TearDown(Level.Iteration)
    public void check() {
        Workload.expect("The Health lost", 5.0 * hits + 8.0 * executions, Workload.FULL_HEALTH - goblin.health);
        Workload.expect("The sum of Armor under the buff", 35.0 * buffs, armorSeen);
        Workload.expect("The count of the tag", 0, goblin.fortified);
        for (int frame = 0; frame < FRAME_RATE; frame++) {
            long ticks = (frames + FRAME_RATE - 1 - frame) / FRAME_RATE;
            wheel.get(frame)
                    .forEach(unit ->
                            Workload.expect("The Health lost", 5.0 * ticks, Workload.FULL_HEALTH - unit.health));
        }
    }
}
