package dev.cantrip.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** {@code plain-arena.js}, on the same GraalJS as Cantrip's scripts. Java calls it once for each hit or duel. */
@State(Scope.Thread)
public class PlainScript implements AutoCloseable {
    private final Context context = Context.newBuilder("js")
            .option("engine.WarnInterpreterOnly", "false")
            .option("js.esm-eval-returns-exports", "true")
            .build();
    private final Value module = context.eval(source());
    private final Value hit = module.getMember("hit");
    private final Value duel = module.getMember("duel");

    private static org.graalvm.polyglot.Source source() {
        ScriptedRules.checkMode();
        try {
            return org.graalvm.polyglot.Source.newBuilder("js", PlainScript.class.getResource("plain-arena.js"))
                    .mimeType("application/javascript+module")
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Benchmark
    public void hit() {
        hit.executeVoid();
    }

    @Benchmark
    public double duel() {
        return duel.execute().asDouble();
    }

    List<Double> tally() {
        return List.of(module.getMember("tally").execute().as(Double[].class));
    }

    @TearDown(Level.Trial)
    @Override
    public void close() {
        context.close();
    }
}
