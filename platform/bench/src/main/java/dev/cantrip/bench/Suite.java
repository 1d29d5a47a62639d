package dev.cantrip.bench;

import static dev.cantrip.bench.Table.NONE;
import static dev.cantrip.bench.Table.figure;
import static dev.cantrip.bench.Table.target;

import dev.cantrip.bench.Stopwatch.Pace;
import dev.cantrip.bench.Stopwatch.Timing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** What is measured, and its targets: a table for each part. */
final class Suite {
    /** The JIT and the AOT cache need this one. */
    static final boolean JDK_25 = Runtime.version().feature() == 25;

    private final Path dist;
    private final boolean smoke;
    private final Stopwatch stopwatch;
    private final double yardstick;

    Suite(Path dist, boolean smoke) {
        this.dist = dist;
        this.smoke = smoke;
        stopwatch = new Stopwatch(dist, smoke);
        yardstick = stopwatch.time(Yardstick.class, Pace.LONG).nanos();
    }

    /** In nanoseconds. */
    double yardstick() {
        return yardstick;
    }

    Table java() {
        Table table = speeds();
        speed(table, "W1", stopwatch.time(InstantModifier.class, Pace.SHORT), 8, 64);
        speed(table, "W2", stopwatch.time(JavaExecution.class, Pace.SHORT), 16, 64);
        speed(table, "W3", stopwatch.time(ApplyAndRemove.class, Pace.SHORT), 50, 256);
        speed(table, "W4", crowdStep(), 20_000, 0);
        List<String> floors = List.of("instant", "execution", "applyAndRemove", "step");
        for (int i = 0; i < floors.size(); i++) {
            speed(
                    table,
                    "W" + (i + 1) + ", hard-coded",
                    stopwatch.time(HardCoded.class, floors.get(i), Pace.LONG),
                    NONE,
                    NONE);
        }
        return table;
    }

    Table scripts() {
        Table table = speeds();
        speed(table, "W2js, interpreter", stopwatch.time(ScriptExecution.class, Pace.INTERPRETED), 1000, NONE);
        speed(
                table,
                "16 calculations, interpreter",
                stopwatch.time(SixteenScripts.class, Pace.INTERPRETED),
                NONE,
                NONE);
        speed(table, "Arena hit, interpreter", stopwatch.time(ArenaHit.class, Pace.INTERPRETED), 12_000, NONE);
        if (JDK_25) {
            speed(table, "W2js, JIT", stopwatch.time(ScriptExecution.class, Pace.JIT), 40, 128);
            speed(table, "16 calculations, JIT", stopwatch.time(SixteenScripts.class, Pace.JIT), NONE, NONE);
            speed(table, "Arena hit, JIT", stopwatch.time(ArenaHit.class, Pace.JIT), 800, 1024);
        }
        return table;
    }

    Table peers() {
        Table table = new Table(
                "Work", "Cantrip, in ns", "Plain JavaScript", "Cantrip in those", "Plain Java", "Cantrip in those");
        for (Pace pace : JDK_25 ? List.of(Pace.INTERPRETED, Pace.JIT) : List.of(Pace.INTERPRETED)) {
            peers(table, "hit", ArenaHit.class, pace);
            peers(table, "duel", DuelsInALoop.class, pace);
        }
        return table;
    }

    private void peers(Table table, String work, Class<?> ours, Pace pace) {
        double cantrip = stopwatch.time(ours, pace).nanos();
        double script = stopwatch.time(PlainScript.class, work, pace).nanos();
        double java = stopwatch.time(PlainArena.class, work, Pace.SHORT).nanos();
        table.row(
                "Arena " + work + (pace == Pace.JIT ? ", JIT" : ", interpreter"),
                figure(cantrip),
                figure(script),
                figure(cantrip / script),
                figure(java),
                figure(cantrip / java));
    }

    Table scale() {
        Table table = ratios();
        double step = crowdStep().nanos();
        ratio(
                table,
                "W4 with 100,000 entities, in W4s",
                stopwatch.time(CrowdStep.TenTimes.class, Pace.SHORT).nanos() / step,
                15);
        ratio(
                table,
                "A step of 100,000 with nothing due, in W4s",
                stopwatch.time(IdleStep.class, Pace.LONG).nanos() / step,
                0.01);
        ratio(
                table,
                "A query among 100,000 entities, in queries among 1,000",
                stopwatch.time(NearbyQuery.HundredTimes.class, Pace.SHORT).nanos()
                        / stopwatch.time(NearbyQuery.class, Pace.SHORT).nanos(),
                2);
        ratio(
                table,
                "W1 with ten procs, in W1s",
                stopwatch.time(TenProcs.class, Pace.SHORT).nanos()
                        / stopwatch.time(InstantModifier.class, Pace.SHORT).nanos(),
                NONE);
        ratio(table, "Bytes kept by an entity", Footprint.bytesPerEntity(), Footprint.TARGET);
        ratio(
                table,
                "Snapshot and restore of 1,000, in X",
                stopwatch.time(SnapshotAndRestore.class, Pace.INTERPRETED).nanos() / yardstick,
                1e6);
        if (JDK_25) {
            StartUp startUp = startUp();
            ratio(table, "Launch to first result, in ms", startUp.cantripNanos() / 1e6, NONE);
            ratio(table, "The same, in launches of bare GraalJS", startUp.ratio(), 1);
            ratio(table, "Launch with no AOT cache, in ms", startUp.uncachedNanos() / 1e6, NONE);
        }
        return table;
    }

    Table growth() {
        Table table = new Table("Ten times the", "From", "ms", "Time grows by", "n log n", "Bytes grow by");
        growth(table, "entities", Growth.class, "entities", 10_000);
        growth(table, "active effects on one entity", Growth.class, "effects", 1000);
        growth(table, "modifiers on one attribute", Growth.class, "modifiers", 1000);
        growth(table, "fractional `add` modifiers", EffectGrowth.class, "add", 1000);
        growth(table, "`multiply` modifiers", EffectGrowth.class, "multiply", 1000);
        growth(table, "`compound` modifiers", EffectGrowth.class, "compound", 1000);
        growth(table, "modifiers under `mostNegative`", EffectGrowth.class, "mostNegative", 1000);
        growth(table, "modifiers derived from the base", EffectGrowth.class, "derived", 1000);
        growth(table, "effects with `immuneTo` and `removes`", EffectGrowth.class, "immunities", 1000);
        growth(table, "effects with `activeWhile`", EffectGrowth.class, "activeWhile", 1000);
        growth(
                table,
                "effects with `removedWhen`, `endsWithSource` and `when`",
                EffectGrowth.class,
                "conditions",
                1000);
        growth(table, "different effects with tags of their own", EffectGrowth.class, "distinct", 1000);
        growth(table, "definitions in Java", Growth.class, "definitions", 1000);
        growth(table, "definitions in a script", ScriptGrowth.class, "scriptDefinitions", 400);
        growth(table, "tags", Growth.class, "tags", 2000);
        growth(table, "lines at the prompt", ScriptGrowth.class, "promptLines", 400);
        return table;
    }

    Table physics() {
        Table table = ratios();
        double alone = stopwatch.time(EngineAlone.class, Pace.LONG).nanos();
        ratio(table, "P0, in ms", alone / 1e6, NONE);
        ratio(table, "P1, in P0s", stopwatch.time(BinsAwake.class, Pace.LONG).nanos() / alone, 1.25);
        ratio(table, "P2, in ns", stopwatch.time(BinsAsleep.class, Pace.LONG).nanos(), alone / 100);
        return table;
    }

    Table server() {
        Table table = ratios();
        ratio(
                table,
                "N1, in ms",
                stopwatch.time(ServerFrame.class, Pace.INTERPRETED).nanos() / 1e6,
                1000.0 / 60 / 4);
        ratio(table, "Bytes to each client in a second", (double) ServerFrame.bytesPerClientEachSecond(), NONE);
        sockets(table, "N2", ServerSockets.Play.HITS, 256, 10_000);
        sockets(table, "N3", ServerSockets.Play.WALKING, 256, 10_000);
        sockets(table, "N4", ServerSockets.Play.REST, 1, 100_000);
        return table;
    }

    private void sockets(Table table, String name, ServerSockets.Play play, int clients, int entities) {
        System.err.println("Running " + name + "...");
        ServerSockets.Cost cost = ServerSockets.measure(play, clients, entities, smoke ? 3 : 600);
        ratio(table, name + ", in ms of the game's thread", cost.game(), 1000.0 / 60 / 4);
        ratio(table, name + ", in ms of the network's thread", cost.network(), NONE);
    }

    Table lab() {
        Table table = ratios();
        double kill = stopwatch.time(KillsInALoop.class, Pace.LONG).nanos();
        ratio(table, "A kill in Java, in a bare loop, in ns", kill, NONE);
        ratio(
                table,
                "The same in the lab, in bare loops",
                stopwatch.time(KillsInTheLab.class, Pace.LONG).nanos() / kill,
                1.3);
        double duel = stopwatch.time(DuelsInTheLab.class, Pace.INTERPRETED).nanos();
        ratio(
                table,
                "A duel in the lab, in bare loops",
                duel / stopwatch.time(DuelsInALoop.class, Pace.INTERPRETED).nanos(),
                1.3);
        ratio(table, "Duels a second, on one thread", 1e9 / duel, NONE);
        ratio(
                table,
                "Duels a second, on two",
                1e9 / stopwatch.time(DuelsOnTwoThreads.class, Pace.INTERPRETED).nanos(),
                NONE);
        return table;
    }

    private Timing crowdStep() {
        return stopwatch.time(CrowdStep.class, Pace.SHORT);
    }

    private StartUp startUp() {
        try {
            return StartUp.measure(dist, smoke ? 1 : 7);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static Table speeds() {
        return new Table("Work", "ns", "In X", "Target", "Bytes", "Target");
    }

    private void speed(Table table, String name, Timing timing, double mostX, double mostBytes) {
        double inX = timing.nanos() / yardstick;
        // JMH's own allocation leaves a fraction of a byte on each operation.
        double bytes = Math.floor(timing.bytes() + 0.25);
        table.row(
                name, figure(timing.nanos()), figure(inX), target(inX, mostX), figure(bytes), target(bytes, mostBytes));
    }

    private static Table ratios() {
        return new Table("Measure", "Figure", "Target");
    }

    private static void ratio(Table table, String name, double value, double most) {
        table.row(name, figure(value), target(value, most));
    }

    private void growth(Table table, String name, Class<?> type, String method, int size) {
        Timing small = stopwatch.time(type, method, size);
        Timing large = stopwatch.time(type, method, 10 * size);
        table.row(
                name,
                figure(size),
                figure(small.nanos() / 1e6),
                figure(large.nanos() / small.nanos()),
                figure(10 * Math.log(10.0 * size) / Math.log(size)),
                figure(large.bytes() / small.bytes()));
    }
}
