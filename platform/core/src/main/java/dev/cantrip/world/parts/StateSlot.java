package dev.cantrip.world.parts;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Player;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One declared piece of state in one world: it holds each owner's instance, and runs the declared code on it. A built-in
 * feature's failures are thrown as they are. Any other's are worded as a rule's.
 */
public final class StateSlot<O, P> {
    public final StateHooks<O, P> hooks;

    private final World world;
    private final Parts parts;

    /** Its place in an entity's array, or -1 if the instances are in {@link #instances}. */
    private final int index;

    private final Map<O, P> instances = new LinkedHashMap<>();
    private final NamedTimers<O> timers;

    /** What a new instance stores. An entity's that stores the same is left out, so that merely asking changes no hash. */
    private @Nullable Data blank;

    StateSlot(World world, Parts parts, StateHooks<O, P> hooks, int index) {
        this.world = world;
        this.parts = parts;
        this.hooks = hooks;
        this.index = index;
        timers = new NamedTimers<>(
                world, (owner, name) -> act(owner, "the timer " + Names.quote(name), hooks.timers.get(name)));
    }

    public String name() {
        return hooks.key.name();
    }

    public boolean isStored() {
        return hooks.storage != null;
    }

    public P of(O owner) {
        P state = instance(owner);
        asked(owner);
        return state;
    }

    public @Nullable P find(O owner) {
        asked(owner);
        return peek(owner);
    }

    private void asked(O owner) {
        if (hooks.storage != null && !(hooks.followed && parts.followers.noteRead(this, owner))) {
            if (!world.callStack().isReading()) {
                changed(owner);
            }
        }
    }

    /** The instance, made if need be. This counts as neither a read nor a change. */
    public P instance(O owner) {
        P state = peek(owner);
        if (state != null) {
            return state;
        }
        if (index < 0) {
            throw new CantripException(
                    owner instanceof Player player
                            ? "The player " + Names.quote(player.name()) + " has left."
                            : "There is no " + hooks.key + " yet.");
        }
        return create(owner);
    }

    /** The instance if there is one. This counts as neither a read nor a change. */
    @SuppressWarnings("unchecked") // A built-in feature has one version, and any other's state is tested.
    public @Nullable P peek(O owner) {
        if (index < 0) {
            return instances.get(owner);
        }
        // A destroyed entity may still hold what an earlier version of a plugin left here.
        Object state = ((Entity) owner).part(index);
        return (hooks.builtIn || hooks.key.type().isInstance(state)) ? (P) state : null;
    }

    P create(O owner) {
        P state = quietly("its factory", () -> hooks.key.create(owner));
        if (index < 0) {
            instances.put(owner, state);
        } else {
            ((Entity) owner).setPart(index, state);
        }
        if (blank == null && hooks.storage != null) {
            blank = storesData() ? new Data() : save(hooks.storage, state, new StateWriter(List.of()));
        }
        return state;
    }

    private boolean storesData() {
        return hooks.storage != null && hooks.storage.codec().equals(Codecs.DATA);
    }

    /** On a client, throws unless the server sends this owner's state. */
    public void checkKnown(O owner) {
        if (!world.isAuthority() && (parts.client == null || !parts.client.isSent(this, owner))) {
            throw new CantripException("The server does not send the " + hooks.key
                    + (owner instanceof World ? "" : " of " + owner) + " to this client.");
        }
    }

    public void change(O owner, Runnable change) {
        boolean changeable = owner instanceof Entity entity
                ? entity.isChangeable()
                : !(owner instanceof Player player) || player.isChangeable();
        if (changeable) {
            world.callStack().run("", () -> {
                try {
                    change.run();
                } finally {
                    changed(owner);
                }
            });
        }
    }

    public void changed(O owner) {
        parts.changed(this, owner);
    }

    public void setTimer(O owner, String name, long due) {
        checkTimer(name);
        change(owner, () -> {
            var unused = instance(owner);
            timers.start(owner, name, world.nextAge(), due);
        });
    }

    public long timerDue(O owner, String name) {
        checkTimer(name);
        return timers.due(owner, name);
    }

    private void checkTimer(String name) {
        if (!hooks.timers.containsKey(name)) {
            throw new CantripException("The " + hooks.key + " has no timer " + Names.quote(name) + "."
                    + Names.hint(name, hooks.timers.keySet()));
        }
    }

    /** Null if there is nothing to store. */
    public @Nullable Data write(O owner, StateWriter writer) {
        P state = peek(owner);
        if (state == null || hooks.storage == null) {
            return null;
        }
        boolean wasReadable = writer.unreadable == null;
        Data data = save(hooks.storage, state, writer);
        if (wasReadable && writer.unreadable != null) {
            writer.unreadable =
                    "in the " + hooks.key + (owner instanceof World ? "" : " of " + owner) + ", " + writer.unreadable;
        }
        if (!hooks.timers.isEmpty()) {
            data.putAny(NamedTimers.FIELD, timers.write(owner, writer));
        }
        boolean isBlank = data.holdsTheSameAs(Objects.requireNonNull(blank));
        return isBlank && (index >= 0 || data.size() == 0) ? null : data;
    }

    private <S> Data save(StateHooks.Storage<P, S> storage, P state, StateWriter writer) {
        return quietly("'write'", () -> {
            Data data = StoredForm.write(storage.codec(), storage.save().apply(state, writer), writer);
            return hooks.builtIn ? data : data.checkPlain();
        });
    }

    /** With null, nothing was stored. */
    public void read(O owner, @Nullable Data stored, StateReader reader) {
        StateHooks.Storage<P, ?> storage = hooks.storage;
        if (storage == null || (stored == null && index >= 0 && (hooks.clear != null || peek(owner) == null))) {
            return;
        }
        P state = instance(owner);
        reader.entityAtHand = owner instanceof Entity entity ? entity : null;
        Data data = stored != null ? stored : Objects.requireNonNull(blank);
        if (!storesData() && data.has(NamedTimers.FIELD)) {
            timers.read(owner, data.child(NamedTimers.FIELD), hooks.timers.keySet(), reader);
            data = data.without(NamedTimers.FIELD);
        }
        load(storage, state, data, reader);
    }

    private <S> void load(StateHooks.Storage<P, S> storage, P state, Data data, StateReader reader) {
        quietly("'read'", () -> {
            S value = StoredForm.read(storage.codec(), data, reader);
            S kept = value != null ? value : StoredForm.read(storage.codec(), Objects.requireNonNull(blank), reader);
            storage.load().load(state, Objects.requireNonNull(kept), reader);
            return state;
        });
    }

    /** What a new instance would save, as a value of its own. The state must be stored. */
    public Object blankValue(O owner, StateReader reader) {
        if (blank == null) {
            create(owner);
        }
        Codec<?> codec = Objects.requireNonNull(hooks.storage).codec();
        return Objects.requireNonNull(StoredForm.read(codec, Objects.requireNonNull(blank), reader));
    }

    /** The players, or the world, that have an instance. */
    List<O> owners() {
        return List.copyOf(instances.keySet());
    }

    List<Tag> cues(O owner) {
        P state = peek(owner);
        Function<P, List<Tag>> cues = hooks.cues;
        return state == null || cues == null ? List.of() : quietly("'cues'", () -> cues.apply(state));
    }

    /** An instance whose test throws counts as needing no frames. */
    boolean needsFrames() {
        for (P state : instances.values()) {
            for (StateHooks.FrameWork<P> work : hooks.frames) {
                if (isNeeded(work, state)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isNeeded(StateHooks.FrameWork<P> work, P state) {
        try {
            return hooks.builtIn
                    ? work.needed().test(state)
                    : quietly("'needsFrames'", () -> work.needed().test(state));
        } catch (CantripException e) {
            world.callStack().failures.report(e);
            return false;
        }
    }

    void frame(O owner, Frames.Stage stage, double delta) {
        for (StateHooks.FrameWork<P> work : hooks.frames) {
            P state = work.stage() == stage ? peek(owner) : null;
            if (state != null && isNeeded(work, state)) {
                act(owner, "'frame'", same -> work.frame().accept(same, delta));
            }
        }
    }

    void tagsChanged(O owner) {
        P state = peek(owner);
        if (state != null && hooks.builtIn && hooks.tagsChanged != null) {
            hooks.tagsChanged.accept(state);
        } else if (state != null) {
            run(owner, state, "'onTagsChanged'", hooks.tagsChanged);
        }
    }

    void end(O owner) {
        P state = peek(owner);
        if (state != null) {
            run(owner, state, index < 0 ? "'leave'" : "'onEnd'", hooks.ending);
        }
        timers.stopAll(owner);
    }

    void timeScaled(O owner) {
        report(owner, "'onTimeScaled'", hooks.timeScaled);
    }

    void worldReset(O owner) {
        act(owner, "'worldReset'", hooks.worldReset);
    }

    void rulesChanged(O owner) {
        act(owner, "'onRulesChanged'", hooks.rulesChanged);
    }

    void clear(O owner) {
        report(owner, "'onClear'", hooks.clear);
    }

    void forgetTimers() {
        timers.forget();
    }

    void replaced(O owner, boolean undisturbed) {
        BiConsumer<P, Boolean> replaced = hooks.replaced;
        P state = peek(owner);
        if (replaced != null && state != null) {
            run(owner, state, "'onReplaced'", same -> replaced.accept(same, undisturbed));
        }
    }

    void dispose(O owner) {
        P state = peek(owner);
        if (state == null) {
            return;
        }
        timers.stopAll(owner);
        if (index < 0) {
            instances.remove(owner);
        } else {
            ((Entity) owner).setPart(index, null);
        }
        changed(owner);
        runAside(state, "'dispose'", hooks.dispose);
    }

    private void report(O owner, String what, @Nullable Consumer<P> code) {
        P state = code == null ? null : peek(owner);
        if (state != null) {
            runAside(state, what, code);
        }
    }

    /** Runs code that may not act on the world, and whose failure must not stop the caller. */
    private void runAside(P state, String what, @Nullable Consumer<P> code) {
        if (code != null && hooks.builtIn) {
            code.accept(state);
        } else if (code != null) {
            try {
                quietly(what, () -> {
                    code.accept(state);
                    return state;
                });
            } catch (CantripException e) {
                world.callStack().failures.report(e);
            }
        }
    }

    /** Runs code that may act, as a step of its own, after which lasting modifiers catch up. */
    private void act(O owner, String what, @Nullable Consumer<P> code) {
        P state = code == null ? null : peek(owner);
        if (state != null) {
            run(owner, state, what, code);
            world.callStack().catchUp(false);
        }
    }

    private void run(O owner, P state, String what, @Nullable Consumer<P> code) {
        if (code == null) {
            return;
        }
        changed(owner);
        world.callStack().profiler.enter(hooks, what);
        try {
            code.accept(state);
        } catch (RuntimeException | Error e) {
            if (hooks.builtIn) {
                throw e;
            }
            world.callStack().fail(CantripException.failure(hooks.key + ": " + what, hooks.origin, e));
        } finally {
            world.callStack().profiler.leave();
            changed(owner);
        }
    }

    /** Runs code that may not act on the world. A failure is thrown. */
    private <T> T quietly(String what, Supplier<T> code) {
        if (hooks.builtIn) {
            return code.get();
        }
        world.callStack().beginReading();
        try {
            return Objects.requireNonNull(code.get(), "it gave null");
        } catch (RuntimeException | Error e) {
            throw CantripException.failure(hooks.key + ": " + what, hooks.origin, e);
        } finally {
            world.callStack().endReading();
        }
    }
}
