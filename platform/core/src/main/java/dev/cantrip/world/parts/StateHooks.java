package dev.cantrip.world.parts;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a feature declared about one piece of state. {@link StateDeclaration} fills it in, and says what each part is for. */
public final class StateHooks<O, P> {
    /** A codec, with the code that gives and takes its values. */
    public record Storage<P, S>(
            Codec<S> codec, BiFunction<P, StateWriter, S> save, StateDeclaration.Loader<P, S> load) {}

    /** Code for one stage of each frame. */
    public record FrameWork<P>(Frames.Stage stage, Predicate<P> needed, ObjDoubleConsumer<P> frame) {}

    public final StateKey<O, P> key;
    public final boolean builtIn;
    public final Origin origin;
    public final Map<String, Consumer<P>> timers = new TreeMap<>();
    public final List<FrameWork<P>> frames = new ArrayList<>();
    public @Nullable Storage<P, ?> storage;
    public @Nullable Consumer<P> tagsChanged;
    public @Nullable Consumer<P> timeScaled;
    public @Nullable Consumer<P> ending;
    public @Nullable Consumer<P> worldReset;
    public @Nullable Consumer<P> rulesChanged;
    public @Nullable Consumer<P> clear;
    public @Nullable BiConsumer<P, Boolean> replaced;
    public @Nullable Consumer<P> dispose;
    public @Nullable Function<P, List<Tag>> cues;

    /** What clients are sent and how they show it, if that is not {@link #storage}. */
    public @Nullable Storage<P, ?> shown;

    /** Who is sent the fields that name no audience. */
    public Replicate audience = Replicate.NONE;

    public @Nullable BiConsumer<P, Entity> predicted;
    public boolean visibleWithEffects;
    public boolean outlivesEntity;
    public boolean followed = true;

    public StateHooks(StateKey<O, P> key, boolean builtIn, Origin origin) {
        this.key = key;
        this.builtIn = builtIn;
        this.origin = origin;
    }

    /** Stores it as plain data, which its own code writes and reads. */
    public void storeAsData(BiFunction<P, StateWriter, Data> write, StateDeclaration.Loader<P, Data> read) {
        storage = new Storage<>(Codecs.DATA, write, read);
    }

    /** Throws for a declaration that would lose state. */
    public void check() {
        checkSent();
        if (storage == null && !timers.isEmpty()) {
            throw new CantripException("The " + key + " has timers, so it needs a codec: call stored().", origin);
        }
        if (storage != null) {
            StoredForm.check(storage.codec);
            boolean taken = StoredForm.innermost(storage.codec) instanceof RecordCodec<?> record
                    && record.knownNames().contains(NamedTimers.FIELD);
            if (taken) {
                throw new CantripException(
                        "The " + key + " cannot have a field 'timers', which is where its timers are stored.", origin);
            }
        }
    }

    private void checkSent() {
        Storage<P, ?> sent = shown != null ? shown : storage;
        if (sent != null && StoredForm.innermost(sent.codec) instanceof RecordCodec<?> record) {
            record.checkComplete();
            record.fields()
                    .forEach(field -> checkSent(field.codec(), Objects.requireNonNullElse(field.audience(), audience)));
        } else if (sent != null) {
            checkSent(sent.codec, audience);
            Codec<?> inner = StoredForm.innermost(sent.codec);
            if (shown != null && !(inner instanceof Codec.ListOf<?> || inner instanceof Codec.ByName<?>)) {
                throw new CantripException(
                        "The codec that the " + key + " gives to sent() must be of a record, a list or a map.", origin);
            }
        } else if (audience != Replicate.NONE) {
            throw new CantripException(
                    "The " + key + " is sent to clients, so it needs a codec: call stored().", origin);
        }
    }

    private void checkSent(Codec<?> codec, Replicate to) {
        if (to != Replicate.NONE) {
            StoredForm.checkSendable(codec, "The " + key);
        }
        if (to == Replicate.OWNER && key.lifetime().compareTo(StateKey.Lifetime.PLAYER) > 0) {
            throw new CantripException(
                    "The " + key + " cannot be sent to its owner, since no client owns the "
                            + Names.word(key.lifetime()) + ": send it to all, or keep it for each player.",
                    origin);
        }
    }
}
