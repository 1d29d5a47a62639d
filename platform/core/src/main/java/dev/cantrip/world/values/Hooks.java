package dev.cantrip.world.values;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Change;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Executed;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Runs the hooks of the sets that see an attribute, parent first. NaN is how a hook's result says "drop the change". */
final class Hooks {
    private Hooks() {}

    static double preExecute(Slot slot, Executed change) {
        double magnitude = change.magnitude();
        for (AttributeSet set : slot.hooked) {
            Function<Executed, OptionalDouble> hook = set.preExecute;
            if (hook != null && !Double.isNaN(magnitude)) {
                Executed given = new Executed(
                        change.entity(),
                        change.source(),
                        change.effect(),
                        change.attribute(),
                        change.op(),
                        magnitude,
                        change.tags());
                magnitude = read(change.entity(), slot, set, "preExecute", magnitude, () -> {
                    OptionalDouble result = hook.apply(given);
                    return result.isPresent() ? Numbers.finite("Its result", result.getAsDouble()) : Double.NaN;
                });
            }
        }
        return magnitude;
    }

    static double preBaseChange(Entity entity, Slot slot, double from, double to) {
        double value = to;
        for (AttributeSet set : slot.hooked) {
            if (set.preBaseChange != null && !Double.isNaN(value)) {
                value = change(
                        slot, set, "preBaseChange", set.preBaseChange, new Change(entity, slot.name(), from, value));
            }
        }
        return value;
    }

    /** One that fails counts as returning nothing. */
    static double preChange(Entity entity, Slot slot, double from, double to) {
        double value = to;
        for (AttributeSet set : slot.hooked) {
            if (set.preChange != null) {
                double result =
                        change(slot, set, "preChange", set.preChange, new Change(entity, slot.name(), from, value));
                value = Double.isNaN(result) ? value : result;
            }
        }
        return value;
    }

    static void postExecute(Slot slot, Executed change) {
        for (int i = 0; i < slot.hooked.size(); i++) {
            AttributeSet set = slot.hooked.get(i);
            if (set.postExecute != null && change.entity().exists()) {
                change.entity().world().callStack().profiler.enter(set, "postExecute");
                try {
                    set.postExecute.accept(change);
                } catch (RuntimeException | Error e) {
                    fail(change.entity(), set, "postExecute", e);
                } finally {
                    change.entity().world().callStack().profiler.leave();
                }
            }
        }
    }

    private static double change(
            Slot slot, AttributeSet set, String name, ToDoubleFunction<Change> hook, Change change) {
        return read(
                change.entity(),
                slot,
                set,
                name,
                change.to(),
                () -> Numbers.finite("Its result", hook.applyAsDouble(change)));
    }

    private static double read(
            Entity entity, Slot slot, AttributeSet set, String name, double given, DoubleSupplier hook) {
        World world = entity.world();
        double result = Double.NaN;
        String dropped = "vetoed";
        world.callStack().beginReading();
        world.callStack().profiler.enter(set, name);
        try {
            result = hook.getAsDouble();
        } catch (RuntimeException | Error e) {
            dropped = "failed";
            fail(entity, set, name, e);
        } finally {
            world.callStack().profiler.leave();
            world.callStack().endReading();
        }
        if (result != given && world.trace().isRecording()) {
            String what = Double.isNaN(result) ? dropped : Numbers.change(given, result);
            world.trace()
                    .add(
                            Step.Kind.HOOK,
                            set.name() + "." + name,
                            "",
                            entity.attributes().label(slot.attribute) + " " + what);
        }
        return result;
    }

    private static void fail(Entity entity, AttributeSet set, String hook, Throwable thrown) {
        CallStack calls = entity.world().callStack();
        String during = calls.cause().isEmpty() ? "" : ", during " + Names.quote(calls.cause()) + ",";
        calls.fail(CantripException.failure("'" + hook + "' of " + set + during, set.origin(), thrown));
    }
}
