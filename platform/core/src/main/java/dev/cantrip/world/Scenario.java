package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One fight, or any other experiment, for the balance lab to repeat. Its code starts from an empty world and may run on
 * many threads at once, so it must keep nothing from one run to the next.
 */
public final class Scenario extends Definition {
    public static final Kind<Scenario> KIND = new Kind<>("scenario", "scenario", Scenario.class);

    private final Map<String, Object> params;
    private final Consumer<Trial> code;

    private Scenario(Builder builder, Consumer<Trial> code) {
        super(builder);
        this.params = Collections.unmodifiableMap(new LinkedHashMap<>(builder.params));
        this.code = code;
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    /** Each parameter's default: a {@code Double}, a {@code Boolean} or a {@code String}. */
    public Map<String, Object> params() {
        return params;
    }

    /** Runs its code once, in the trial's world as it stands. */
    public void run(Trial trial) {
        code.accept(trial);
    }

    /** Builds a scenario. A parameter keeps the type of its default. */
    public static final class Builder extends Definition.Builder<Builder> {
        private final Map<String, Object> params = new LinkedHashMap<>();

        private Builder(String name) {
            super(KIND, name);
        }

        public Builder param(String name, double initial) {
            return put(name, Numbers.finite("The parameter " + Names.quote(name), initial));
        }

        public Builder param(String name, boolean initial) {
            return put(name, initial);
        }

        public Builder param(String name, String initial) {
            return put(name, initial);
        }

        private Builder put(String name, Object initial) {
            if (params.putIfAbsent(Names.check("a parameter", name), initial) != null) {
                throw new CantripException("The parameter " + Names.quote(name) + " is declared twice.").about(name);
            }
            return this;
        }

        public Scenario runs(Consumer<Trial> code) {
            return new Scenario(this, Callbacks.given("A scenario's code", code));
        }
    }
}
