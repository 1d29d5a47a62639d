package dev.cantrip.effect;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Patch;
import dev.cantrip.world.References;
import dev.cantrip.world.Source;
import dev.cantrip.world.Wrapper;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;

/** One number, usable in any effect or ability: Unreal's modifier magnitude calculation. It only reads. */
public final class Calculation extends Definition {
    public static final Kind<Calculation> KIND = new Kind<>("calculation", "calculation", Calculation.class);

    final ToDoubleFunction<Inputs> code;
    final Snapshots snapshots;

    private Calculation(Builder builder, ToDoubleFunction<Inputs> code) {
        super(builder);
        this.code = code;
        this.snapshots = builder.snapshots;
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    /** Code that runs in place of a calculation. */
    public interface Around {
        /** Gives the number. {@code next} gives the inner one, and need not be called. */
        double compute(Inputs in, DoubleSupplier next);
    }

    /** Wraps the calculation of that name, for {@link Source#add(Patch)}. */
    public static Patch around(String name, Around code) {
        Callbacks.given("A wrapper", code);
        return Patch.around(KIND, name, (inner, wrapper) -> inner.wrapped(wrapper, code));
    }

    Calculation wrapped(Wrapper wrapper, Around around) {
        return named(name())
                .like(this, snapshots)
                .computes(in -> wrapper.<Double>run(
                        ((Computation) in).world,
                        () -> code.applyAsDouble(in),
                        next -> around.compute(in, next::get),
                        Numbers::format));
    }

    @Override
    protected void references(References references) {
        snapshots.references(references);
    }

    /** Builds a calculation. */
    public static final class Builder extends CodeBuilder<Builder> {
        private Builder(String name) {
            super(KIND, name);
        }

        public Calculation computes(ToDoubleFunction<Inputs> code) {
            return new Calculation(this, Callbacks.given("A calculation's code", code));
        }
    }
}
