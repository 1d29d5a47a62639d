package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.trace.Step;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A use of a guard: by name or written in place, with params that are laid over the caller's. */
public final class Condition {
    private final String name;
    private final @Nullable Guard inPlace;
    private final Params params;

    private Condition(String name, @Nullable Guard inPlace, Params params) {
        this.name = name;
        this.inPlace = inPlace;
        this.params = params;
    }

    public static Condition of(String guard) {
        return of(guard, Params.none());
    }

    public static Condition of(String guard, Params params) {
        return new Condition(guard, null, Params.none().with(params));
    }

    public static Condition of(Predicate<GuardInputs> test) {
        return of(Origin.caller(), test);
    }

    public static Condition of(Origin origin, Predicate<GuardInputs> test) {
        return new Condition("", Guard.named("guard").at(origin).tests(test), Params.none());
    }

    public void references(References references) {
        if (inPlace == null) {
            references.rule(Guard.KIND, name);
        } else {
            references.inPlace(inPlace);
        }
    }

    /** Adds a reason unless it holds. A guard that fails is reported, and counts as false. */
    public void check(Definition owner, GuardInputs given, List<Reason> reasons) {
        World world = given.self().entity().world();
        Guard guard = inPlace != null ? inPlace : world.registry().get(Guard.KIND, name);
        Params merged = given.params().with(params);
        String verdict = "does not hold";
        world.callStack().guarding(1);
        world.callStack().profiler.enter(guard, owner);
        try {
            if (world.callStack().profiler.answered(guard, guard.test.test(given.with(merged)))) {
                verdict = "";
            }
        } catch (RuntimeException | Error e) {
            world.callStack().fail(CantripException.failure(owner + ": " + this, guard.origin(), e));
            verdict = "failed";
        } finally {
            world.callStack().profiler.leave();
            world.callStack().guarding(-1);
        }
        if (world.trace().isRecording()) {
            world.trace()
                    .add(
                            Step.Kind.GUARD,
                            toString(),
                            verdict.isEmpty() ? "yes" : "no",
                            inPlace == null ? guard.origin().brief() : "");
        }
        if (!verdict.isEmpty()) {
            String values = merged.names().isEmpty() ? "" : " (" + merged + ")";
            reasons.add(new Reason(
                    Reason.Kind.GUARD,
                    "The " + this + values + " " + verdict + " for "
                            + given.self().name() + "."));
        }
    }

    /** {@code guard 'wounded'}, or {@code guard at combat.js:3}. */
    @Override
    public String toString() {
        return inPlace == null
                ? "guard " + Names.quote(name)
                : "guard"
                        + (inPlace.origin().isKnown()
                                ? " at " + inPlace.origin().brief()
                                : "");
    }
}
