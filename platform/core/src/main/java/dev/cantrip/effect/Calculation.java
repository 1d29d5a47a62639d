package dev.cantrip.effect;

import dev.cantrip.error.Callbacks;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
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
