package dev.cantrip.net.schema;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.parts.StateSlot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and shows a state that a feature has declared. */
final class DeclaredState<O, P, S> implements StateAccess<O> {
    final StateSlot<O, P> slot;
    private final StateHooks.Storage<P, S> form;

    /** Only state stored as plain data uses its writer, and that is never sent. */
    private final StateWriter unusedWriter = new StateWriter(List.of());

    private DeclaredState(StateSlot<O, P> slot, StateHooks.Storage<P, S> form) {
        this.slot = slot;
        this.form = form;
    }

    /** Empty if it has no codec. */
    static <O, P> Optional<StateAccess<O>> of(StateSlot<O, P> slot) {
        StateHooks.Storage<P, ?> form = slot.hooks.shown != null ? slot.hooks.shown : slot.hooks.storage;
        return form == null ? Optional.empty() : Optional.of(new DeclaredState<>(slot, form));
    }

    @Override
    public String name() {
        return slot.hooks.key.toString();
    }

    @Override
    public Codec<?> codec() {
        return form.codec();
    }

    @Override
    public Replicate audience() {
        return slot.hooks.audience;
    }

    @Override
    public @Nullable Object describe(O owner) {
        P state = slot.peek(owner);
        return state == null ? null : form.save().apply(state, unusedWriter);
    }

    @Override
    @SuppressWarnings("unchecked") // The value is the codec's own.
    public void show(O owner, Object value, StateReader reader) {
        form.load().load(slot.instance(owner), (S) value, reader);
    }

    @Override
    public boolean isLoaded() {
        return slot.hooks.shown == null;
    }

    @Override
    public Object blank(O owner, StateReader reader) {
        return slot.blankValue(owner, reader);
    }

    @Override
    public boolean isVisibleWithEffects() {
        return slot.hooks.visibleWithEffects;
    }

    @Override
    public boolean isPredicted() {
        return slot.hooks.predicted != null;
    }

    @Override
    public void complete(O copy, Entity real) {
        Objects.requireNonNull(slot.hooks.predicted).accept(slot.instance(copy), real);
    }
}
