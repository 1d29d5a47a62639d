package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Internal;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** A named condition, for effects and abilities alike. It only reads, and draws no random number. */
public final class Guard extends Definition {
    public static final Kind<Guard> KIND = new Kind<>("guard", "guard", Guard.class);

    final Predicate<GuardInputs> test;

    private Guard(Builder builder, Predicate<GuardInputs> test) {
        super(builder);
        this.test = test;
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    /** Code that runs in place of a guard. */
    public interface Around {
        /** Gives the answer. {@code next} gives the inner one, and need not be called. */
        boolean test(GuardInputs in, BooleanSupplier next);
    }

    /** Wraps the guard of that name, for {@link Source#add(Patch)}. */
    public static Patch around(String name, Around code) {
        Callbacks.given("A wrapper", code);
        return Patch.around(KIND, name, (inner, wrapper) -> inner.wrapped(wrapper, code));
    }

    @Internal
    public Guard wrapped(Wrapper wrapper, Around around) {
        return named(name())
                .at(origin())
                .tests(in -> wrapper.<Boolean>run(
                        in.self().entity().world(),
                        () -> test.test(in),
                        next -> around.test(in, next::get),
                        holds -> holds ? "yes" : "no"));
    }

    /** Builds a guard. */
    public static final class Builder extends Definition.Builder<Builder> {
        private Builder(String name) {
            super(KIND, name);
        }

        public Guard tests(Predicate<GuardInputs> test) {
            return new Guard(this, Callbacks.given("A guard's test", test));
        }
    }
}
