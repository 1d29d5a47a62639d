package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A feature of a world, with its own state for each entity that uses it. That state is plain data which names its rules:
 * {@link #write} and {@link #read} are the one mechanism behind snapshots, hashes, saves and reloads.
 *
 * @param <P> its state for one entity
 */
@Internal
public abstract class Subsystem<P> {
    /** Makes a subsystem for each world. The built-in ones are listed, in order, as services of this type. */
    public interface Provider {
        Subsystem<?> create(World world);
    }

    private final String name;
    private final int index;

    /** The name is its key in an entity's state. */
    protected Subsystem(World world, String name) {
        this.name = name;
        this.index = world.subsystems.size();
    }

    final String name() {
        return name;
    }

    /** The entity's state, made on first use. It stays the same object across restores. */
    public final P of(Entity entity) {
        P part = ifAny(entity);
        if (part == null) {
            part = create(entity);
            entity.parts[index] = part;
        }
        return part;
    }

    @SuppressWarnings("unchecked") // Only this subsystem stores at its index.
    public final @Nullable P ifAny(Entity entity) {
        return (P) entity.parts[index];
    }

    protected abstract P create(Entity entity);

    /** Runs the action on the entity's state, if it has any here. */
    final void visit(Entity entity, BiConsumer<Subsystem<P>, P> action) {
        P part = ifAny(entity);
        if (part != null) {
            action.accept(this, part);
        }
    }

    final void tagsChangedOn(Entity entity) {
        P part = ifAny(entity);
        if (part != null) {
            tagsChanged(part);
        }
    }

    final List<Tag> cuesOn(Entity entity) {
        P part = ifAny(entity);
        return part == null ? List.of() : cues(part);
    }

    final void writeTo(Data data, Entity entity, StateWriter writer) {
        P part = ifAny(entity);
        if (part != null) {
            data.putAny(name, write(part, writer));
        }
    }

    /** A tag came to, or left, its entity. */
    protected void tagsChanged(P part) {}

    /** While any subsystem says so, frames run. When this turns true, call {@link Frames#wake}. */
    protected boolean needsFrames() {
        return false;
    }

    /** Called for each stage of each frame that runs. The length is in seconds. */
    protected void frame(Frames.Stage stage, double delta) {}

    /** Does it get an event before the subsystems that are listed ahead of it? */
    protected boolean receivesFirst() {
        return false;
    }

    /** Stands around an event's whole delivery, which it may put off. */
    protected Outcome deliver(SentEvent event, Supplier<Outcome> delivery) {
        return delivery.get();
    }

    /** Is its state written and read for a destroyed entity too? */
    protected boolean outlivesEntity() {
        return false;
    }

    /** Returns whether it took the event. It may add reasons for not taking it. */
    protected abstract boolean receive(SentEvent event, Sender sender, List<Reason> reasons);

    /** Its entity is being destroyed. Subsystems hear of it last to first. */
    protected abstract void destroying(P part);

    /** The cues that are showing on the entity, once for each thing that holds one. */
    protected abstract List<Tag> cues(P part);

    /** The entity's state, or an empty record if there is none. */
    protected abstract Data write(P part, StateWriter writer);

    /** Forgets the entity's state without a word, and kills the handles to it. */
    protected abstract void clear(P part);

    /** Reads what {@link #write} wrote, running no rule's code. Every entity exists by now, with its attributes. */
    protected abstract void read(Entity entity, Data data, StateReader reader);

    /**
     * A whole state has been read, and stands, or the world has been emptied.
     *
     * @param undisturbed it is the state that was running, come through a reload or put back after a failed read
     */
    protected void stateReplaced(boolean undisturbed) {}

    /** Drops whatever it worked out from the rules, which are about to be others. */
    protected void forgetRules() {}

    /** A reload is over, and listeners can hear again: end what the new rules no longer allow. */
    protected void rulesChanged(P part) {}
}
