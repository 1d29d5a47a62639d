package dev.cantrip.feature.state;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.feature.net.Attempt;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.StateHooks;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;

/**
 * Says how a feature's state is stored, and what it wants to hear of. Each piece of code is given the state of the entity,
 * player, world or game concerned. Unless it says otherwise, that code may act on the world.
 */
public final class StateDeclaration<O, P> {
    /** Replaces all of a state with what was stored. */
    public interface Loader<P, S> {
        void load(P state, S stored, StateReader reader);
    }

    private final StateHooks<O, P> hooks;

    @Internal
    public StateDeclaration(StateHooks<O, P> hooks) {
        this.hooks = hooks;
    }

    /**
     * Puts the state in snapshots, hashes and saves, carries it across reloads, and sends the fields that name an audience.
     * State without a codec is for what can be worked out again from other state.
     *
     * @param save gives equal values for equal states. It only reads
     * @param load replaces the whole state, and must not act on the world. On a client it must not fail
     */
    public <S> StateDeclaration<O, P> stored(Codec<S> codec, Function<P, S> save, BiConsumer<P, S> load) {
        return stored(codec, save, (state, stored, reader) -> load.accept(state, stored));
    }

    /** The same, for a state that needs the reader to follow renames or to finish later. */
    public <S> StateDeclaration<O, P> stored(Codec<S> codec, Function<P, S> save, Loader<P, S> load) {
        hooks.storage = new StateHooks.Storage<>(codec, (state, writer) -> save.apply(state), load);
        return this;
    }

    /** Says which clients are sent the fields that name no audience, or the whole state if it is not a record. */
    public StateDeclaration<O, P> sentTo(Replicate audience) {
        hooks.audience = audience;
        return this;
    }

    /**
     * Takes the place of {@code stored} for clients, where showing a state is not the same as loading it. The codec is
     * usually the stored one. Each of its fields travels by itself, and only when it changes.
     *
     * @param describe runs on the server after each frame in which the state may have changed. It only reads
     * @param show runs on a client, once a whole frame has passed the codec's checks, and must not fail. A field that
     *     the client is not sent is absent, and all are when the entity is destroyed. Events that it
     *     {@linkplain World#emit emits} are heard once the whole frame is in, unless its entity has only just appeared
     */
    public <S> StateDeclaration<O, P> sent(Codec<S> codec, Function<P, S> describe, BiConsumer<P, S> show) {
        return sent(codec, describe, (state, told, reader) -> show.accept(state, told));
    }

    /** The same, for a state that finishes {@linkplain StateReader#afterwards after} every living entity's is shown. */
    public <S> StateDeclaration<O, P> sent(Codec<S> codec, Function<P, S> describe, Loader<P, S> show) {
        hooks.shown = new StateHooks.Storage<>(codec, (state, writer) -> describe.apply(state), show);
        return this;
    }

    /**
     * What its owner is sent goes to every client when the server makes effects visible to all. A field further in that
     * names the owner stays the owner's.
     */
    public StateDeclaration<O, P> visibleWithEffects() {
        checkLifetime("visibleWithEffects", hooks.key.lifetime() == StateKey.Lifetime.ENTITY);
        hooks.visibleWithEffects = true;
        return this;
    }

    /**
     * An {@link Attempt} may change it. It is then also shown on, and described from, a scratch copy of the client's
     * entity, so it must copy what it is given, and showing it must change nothing but the state itself.
     */
    public StateDeclaration<O, P> predicted() {
        return predicted((copy, entity) -> {});
    }

    /** The same, with code that completes the copy's state. It is given the real entity too. */
    public StateDeclaration<O, P> predicted(BiConsumer<P, Entity> complete) {
        checkLifetime("predicted", hooks.key.lifetime() == StateKey.Lifetime.ENTITY);
        hooks.predicted = complete;
        return this;
    }

    /** Declares a timer, for {@link StateKey#startTimer}. It is saved, and runs after all else of its instant but the frame. */
    public StateDeclaration<O, P> timer(String name, Consumer<P> action) {
        if (hooks.timers.put(Names.check("a timer", name), Callbacks.given("A timer's code", action)) != null) {
            throw new CantripException("The " + hooks.key + " declares the timer " + Names.quote(name) + " twice.");
        }
        return this;
    }

    /**
     * Runs code in a stage of each frame, with the frame's length in seconds. It is not for an entity's state: keep a list of
     * the entities that need it in the world's.
     *
     * @param needed only reads. Frames run while any says yes. When it turns true, call {@link Frames#wake}
     */
    public StateDeclaration<O, P> eachFrame(Frames.Stage stage, Predicate<P> needed, ObjDoubleConsumer<P> frame) {
        checkLifetime("eachFrame", hooks.key.lifetime() != StateKey.Lifetime.ENTITY);
        hooks.frames.add(new StateHooks.FrameWork<>(stage, needed, frame));
        return this;
    }

    /** A tag came to, or left, its entity. */
    public StateDeclaration<O, P> onTagsChanged(Consumer<P> action) {
        checkLifetime("onTagsChanged", hooks.key.lifetime() == StateKey.Lifetime.ENTITY);
        hooks.tagsChanged = action;
        return this;
    }

    /** Its entity is being destroyed, or its player is leaving. An entity's states hear of it last to first. */
    public StateDeclaration<O, P> onEnd(Consumer<P> action) {
        checkLifetime("onEnd", hooks.key.lifetime().compareTo(StateKey.Lifetime.PLAYER) <= 0);
        hooks.ending = action;
        return this;
    }

    /** The world was reset, and its game or player lives on. */
    public StateDeclaration<O, P> onWorldReset(Consumer<P> action) {
        hooks.worldReset = action;
        return this;
    }

    /** A reload is over, and listeners can hear again: end what the new rules do not allow, and start what they add. */
    public StateDeclaration<O, P> onRulesChanged(Consumer<P> action) {
        hooks.rulesChanged = action;
        return this;
    }

    /**
     * The world is about to be emptied, by a reset, a restore or a reload. The code must not act on the world. An entity's
     * state that has this must forget everything here, since it is loaded afterwards only if something was stored.
     */
    public StateDeclaration<O, P> onClear(Consumer<P> action) {
        hooks.clear = action;
        return this;
    }

    /**
     * A whole world has been read and stands, or the world has been emptied. The flag is true if it is the world that was
     * running, come through a reload or put back after a failed restore.
     */
    public StateDeclaration<O, P> onReplaced(BiConsumer<P, Boolean> action) {
        checkLifetime("onReplaced", hooks.key.lifetime() != StateKey.Lifetime.ENTITY);
        hooks.replaced = action;
        return this;
    }

    /** Its player, world or game has ended, or its feature was unloaded. The code must not act on the world. */
    public StateDeclaration<O, P> onDispose(Consumer<P> action) {
        checkLifetime("onDispose", hooks.key.lifetime() != StateKey.Lifetime.ENTITY);
        hooks.dispose = action;
        return this;
    }

    /** Gives the cues that the state is showing on its entity, once for each thing that holds one. It only reads. */
    public StateDeclaration<O, P> cues(Function<P, List<Tag>> showing) {
        checkLifetime("cues", hooks.key.lifetime() == StateKey.Lifetime.ENTITY);
        hooks.cues = showing;
        return this;
    }

    /** It is stored for a destroyed entity too, for as long as other state refers to that entity. */
    public StateDeclaration<O, P> outlivesEntity() {
        hooks.outlivesEntity = true;
        return this;
    }

    /** Lasting modifiers do not follow it, but for the parts that its code names to {@link StateKey#follow}. */
    public StateDeclaration<O, P> notFollowed() {
        hooks.followed = false;
        return this;
    }

    @Internal
    public StateHooks<O, P> hooks() {
        return hooks;
    }

    private void checkLifetime(String method, boolean fits) {
        if (!fits) {
            throw new CantripException("The " + hooks.key + " cannot have '" + method + "', since it belongs to each "
                    + Names.word(hooks.key.lifetime()) + ".");
        }
    }
}
