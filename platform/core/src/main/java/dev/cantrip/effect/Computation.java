package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagSet;
import dev.cantrip.tag.Tagged;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Random;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.values.Read;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of whatever is being computed at one level of nesting. There is one for each level, bound afresh each time,
 * so computing allocates nothing. Java and scripts read through it alike, which gives captures, dependencies and the
 * trace one implementation.
 */
final class Computation implements Inputs {
    /** A name that no param can have, under which a magnitude follows the number of stacks. */
    static final String STACKS = "";

    final World world;
    final Trace trace;
    final Formula formula;
    private final CallStack calls;
    final CapturingView source = new CapturingView(this, CapturingView.Role.SOURCE, null);
    final CapturingView target = new CapturingView(this, CapturingView.Role.TARGET, null);
    final OutputBuffer outputs = new OutputBuffer(this);
    double[] magnitudes = new double[8];

    Snapshots snapshots = Snapshots.NONE;
    List<Capture> targetCaptures = List.of();
    /** The entry whose execution, or scoped modifier, is being computed. */
    Plan.@Nullable Entry entry;
    /** Where reads are noted, while a lasting modifier's magnitude is being computed. */
    @Nullable
    Set<Read> reads;

    private @Nullable SpecDetails spec;

    private int stacks;
    private long age;
    private boolean running;

    /** Is code running whose reads are neither scoped, followed nor explained? */
    boolean readsPlainly;

    /** The same, and it has no snapshots. */
    boolean readsLive;

    Computation(World world, Formula formula) {
        this.formula = formula;
        this.world = world;
        this.trace = world.trace();
        this.calls = world.callStack();
    }

    /** The age is that of the active effect whose params these are, or 0. */
    void bind(
            SpecDetails newSpec,
            Entity newSource,
            Entity newTarget,
            List<Capture> captures,
            int newStacks,
            long newAge) {
        spec = newSpec;
        source.bind(newSource);
        target.bind(newTarget);
        targetCaptures = captures;
        stacks = newStacks;
        age = newAge;
    }

    SpecDetails spec() {
        return Objects.requireNonNull(spec);
    }

    Entity sourceEntity() {
        return source.bound();
    }

    Entity targetEntity() {
        return target.bound();
    }

    TagSet tagSet() {
        return entry != null ? entry.tags() : spec().tags;
    }

    /** A finite number, or a failure that says which role it had in which rule. */
    double compute(Magnitude magnitude, String role) {
        return magnitude instanceof Magnitude.Constant constant ? constant.value : compute(magnitude, role, null);
    }

    double compute(Modifier modifier) {
        return modifier.magnitude() instanceof Magnitude.Constant constant
                ? constant.value
                : compute(modifier.magnitude(), "", modifier.attribute());
    }

    private double compute(Magnitude magnitude, String role, @Nullable Attribute modified) {
        begin();
        try {
            double value = magnitude.compute(this);
            return value == Double.POSITIVE_INFINITY && role.equals(Magnitudes.DURATION)
                    ? value
                    : Numbers.finite("Its result", value);
        } catch (RuntimeException | Error e) {
            throw magnitude.failure(
                    spec().rule, modified == null ? role : "the magnitude for " + modified, world.registry(), e);
        } finally {
            end();
        }
    }

    long duration(Magnitude magnitude) {
        double seconds = compute(magnitude, Magnitudes.DURATION);
        try {
            return Flicks.duration("Its duration", seconds);
        } catch (CantripException e) {
            throw spec().failure(e);
        }
    }

    long period(Magnitude magnitude) {
        double seconds = compute(magnitude, "the period") * spec().factors.period();
        try {
            return Flicks.span("Its period", seconds);
        } catch (CantripException e) {
            throw spec().failure(e);
        }
    }

    /** Never negative zero, which would rank below zero. */
    double strength(Exclusive exclusive) {
        return compute(exclusive.strength(), "the strength") + 0.0;
    }

    double calculate(Calculation calculation) {
        use(calculation.snapshots);
        if (!trace.isRecording()) {
            return timed(calculation);
        }
        String result = "";
        trace.open(
                Step.Kind.CALCULATION, calculation.name(), calculation.origin().brief());
        try {
            double value = timed(calculation);
            result = Numbers.format(value);
            return value;
        } finally {
            trace.close(result);
        }
    }

    private double timed(Calculation calculation) {
        calls.profiler.enter(calculation, spec().rule);
        try {
            return calculation.code.applyAsDouble(this);
        } finally {
            calls.profiler.leave();
        }
    }

    /** Leaves what the execution asked for in {@link #outputs}. */
    void run(Execution execution) {
        boolean traced = trace.isRecording();
        if (traced) {
            trace.open(Step.Kind.EXECUTION, execution.name(), execution.origin().brief());
        }
        outputs.start(execution.handlesStacks ? 1 : stacks);
        begin();
        use(execution.snapshots);
        calls.profiler.enter(execution, spec().rule);
        try {
            execution.code.accept(this, outputs);
        } catch (RuntimeException | Error e) {
            throw CantripException.failure(spec().rule + ": " + execution, execution.origin(), e);
        } finally {
            calls.profiler.leave();
            end();
            if (traced) {
                trace.close();
            }
        }
    }

    private void use(Snapshots named) {
        snapshots = named;
        readsPlainly = reads == null && !trace.isRecording() && (entry == null || !entry.scoped());
        readsLive = readsPlainly && named.isEmpty();
    }

    private void begin() {
        calls.beginReading();
        running = true;
    }

    private void end() {
        running = false;
        readsPlainly = false;
        readsLive = false;
        calls.endReading();
    }

    void checkRunning() {
        if (!running) {
            throw new CantripException(
                    "A calculation's inputs are valid only while it runs: keep the numbers, not the inputs.");
        }
    }

    void follow(Read read) {
        if (reads != null) {
            reads.add(read);
        }
    }

    @Override
    public View source() {
        return source;
    }

    @Override
    public View target() {
        return target;
    }

    @Override
    public double level() {
        return spec().level;
    }

    @Override
    public int stacks() {
        if (reads != null) {
            reads.add(Read.param(targetEntity(), age, STACKS));
        }
        return stacks;
    }

    @Override
    public Params params() {
        return watch(spec().params, targetEntity(), age, true);
    }

    /** Params whose reads are followed and explained, if either is called for. */
    Params watch(Params params, Entity owner, long effectAge, boolean followed) {
        if (reads == null && !trace.isRecording()) {
            return params;
        }
        return new Params() {
            @Override
            public double get(String name) {
                noteRead(name);
                return params.get(name);
            }

            @Override
            public Object value(String name) {
                noteRead(name);
                return params.value(name);
            }

            private void noteRead(String name) {
                if (has(name) && trace.isRecording()) {
                    trace.add(Step.Kind.READ, "params." + name, params.describe(name), "");
                }
            }

            @Override
            public boolean isNumber(String name) {
                return has(name) && params.isNumber(name);
            }

            @Override
            public boolean hasOnlyNumbers() {
                return params.hasOnlyNumbers();
            }

            @Override
            public boolean has(String name) {
                if (followed) {
                    follow(Read.param(owner, effectAge, name));
                }
                return params.has(name);
            }

            @Override
            public List<String> names() {
                return params.names();
            }
        };
    }

    @Override
    public Tagged tags() {
        return tagSet();
    }

    @Override
    public Random random() {
        return world.random();
    }

    @Override
    public double note(String label, double value) {
        if (trace.isRecording()) {
            trace.add(Step.Kind.NOTE, label, Numbers.format(value), "");
        }
        return value;
    }

    @Override
    public boolean note(String label, boolean value) {
        if (trace.isRecording()) {
            trace.add(Step.Kind.NOTE, label, value ? "yes" : "no", "");
        }
        return value;
    }
}
