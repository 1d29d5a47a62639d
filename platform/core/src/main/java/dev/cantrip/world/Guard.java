package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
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
