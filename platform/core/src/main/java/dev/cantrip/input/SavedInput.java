package dev.cantrip.input;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One player's input as it is stored, down to a half-finished hold. The player's own client is sent the contexts and the
 * remaps, so that it can list its bindings and tell what a plain key press will send.
 *
 * @param keys null while no key is down or waiting
 * @param remaps by mapping name. An empty key unbinds
 */
record SavedInput(
        @Nullable SavedKeys keys,
        List<Contexts.Entry> contexts,
        Map<String, Optional<Key>> remaps,
        boolean stale,
        List<SavedMapping> mappings,
        List<SavedAction> actions) {

    record SavedKeys(Map<String, Vec3> seen, Map<String, Long> queued, Map<String, Vec3> moved) {}

    record SavedMapping(
            String context,
            String action,
            String label,
            String key,
            int nth,
            boolean waitsForRelease,
            boolean supplied,
            int arrivalX,
            int arrivalY,
            int arrivalZ,
            long held,
            List<Double> memory) {}

    /** @param elapsed {@link #NOT_STARTED} while its state is none */
    record SavedAction(
            String action,
            TriggerState state,
            long elapsed,
            Vec3 value,
            boolean cutOff,
            long held,
            List<Double> memory) {}

    static final long NOT_STARTED = -1;

    private static final Codec<Long> FLICKS = Codecs.whole(0, Flicks.LONGEST);
    private static final Codec<Integer> ARRIVAL = Codecs.integer(0, Integer.MAX_VALUE);

    private static final Codec<SavedKeys> KEYS = Codecs.record(SavedKeys.class)
            .optional("seen", Codecs.VECTOR.byName())
            .optional("queued", Codecs.whole(1, Long.MAX_VALUE / 2).byName())
            .optional("moved", Codecs.VECTOR.byName());

    private static final Codec<Contexts.Entry> CONTEXT = Codecs.record(Contexts.Entry.class)
            .field("name", Codecs.TEXT.<String>convert(name -> name, SavedInput::currentContext))
            .storedAs("context")
            .field("priority", Codecs.integer(Integer.MIN_VALUE, Integer.MAX_VALUE))
            .field("sinceFlicks", Codecs.PAST)
            .storedAs("since")
            .optional("stacked", Codecs.FLAG);

    private static final Codec<Optional<Key>> KEY_OR_NONE =
            Codecs.TEXT.convert(key -> key.map(Key::name).orElse(""), (name, reader) -> keyNamed(name));

    private static final Codec<SavedMapping> MAPPING = Codecs.record(SavedMapping.class)
            .field("context", Codecs.TEXT)
            .field("action", Codecs.TEXT)
            .field("label", Codecs.TEXT)
            .field("key", Codecs.TEXT)
            .optional("nth", Codecs.integer(0, Integer.MAX_VALUE))
            .optional("waitsForRelease", Codecs.FLAG)
            .optional("supplied", Codecs.FLAG)
            .optional("arrivalX", ARRIVAL)
            .optional("arrivalY", ARRIVAL)
            .optional("arrivalZ", ARRIVAL)
            .optional("held", FLICKS)
            .optional("memory", Codecs.NUMBER.list());

    private static final Codec<SavedAction> ACTION = Codecs.record(SavedAction.class)
            .field("action", Codecs.TEXT)
            .optional("state", Codecs.choice(TriggerState.class), TriggerState.NONE)
            .optional("elapsed", FLICKS, NOT_STARTED)
            .optional("value", Codecs.VECTOR, Vec3.ZERO)
            .optional("cutOff", Codecs.FLAG)
            .optional("held", FLICKS)
            .optional("memory", Codecs.NUMBER.list());

    static final Codec<SavedInput> CODEC = Codecs.record(SavedInput.class)
            .optional("keys", KEYS)
            .optional("contexts", CONTEXT.list())
            .sentTo(Replicate.OWNER)
            .optional("remaps", KEY_OR_NONE.byName(InputFeature.MAPPING_NAMES))
            .sentTo(Replicate.OWNER)
            .optional("stale", Codecs.FLAG)
            .optional("mappings", MAPPING.list())
            .optional("actions", ACTION.list());

    /** An empty name stands for no key. */
    static Optional<Key> keyNamed(String name) {
        return name.isEmpty() ? Optional.empty() : Optional.of(Key.of(name));
    }

    private static @Nullable String currentContext(String stored, StateReader reader) {
        InputContext context = reader.rule(InputContext.KIND, stored);
        return context == null ? null : context.name();
    }

    static SavedInput of(Input input) {
        return new SavedInput(
                input.keys.save(),
                List.copyOf(input.contexts().entries),
                new TreeMap<>(input.remaps),
                input.stale,
                input.live.stream().map(SavedInput::of).toList(),
                input.actions.values().stream().map(SavedInput::of).toList());
    }

    /** Only the fields that are sent. */
    static SavedInput forClient(Input input) {
        return new SavedInput(
                null, List.copyOf(input.contexts().entries), new TreeMap<>(input.remaps), false, List.of(), List.of());
    }

    private static SavedMapping of(LiveMapping mapping) {
        LiveMapping.Identity identity = mapping.identity;
        return new SavedMapping(
                identity.context(),
                identity.action(),
                identity.label(),
                identity.key(),
                identity.nth(),
                mapping.waitsForRelease,
                mapping.supplied,
                mapping.arrival[0],
                mapping.arrival[1],
                mapping.arrival[2],
                mapping.pipeline.held(),
                mapping.pipeline.memory());
    }

    private static SavedAction of(LiveAction action) {
        return new SavedAction(
                action.action.name(),
                action.state,
                action.state == TriggerState.NONE ? NOT_STARTED : action.elapsed,
                action.value,
                action.cutOff,
                action.pipeline.held(),
                action.pipeline.memory());
    }
}
