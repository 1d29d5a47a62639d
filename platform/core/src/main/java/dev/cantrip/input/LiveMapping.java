package dev.cantrip.input;

import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A mapping that is live for one player. It keeps its timers for as long as it stays so. */
final class LiveMapping {
    /** What makes it the same mapping after a change of contexts or rules: it is the {@code nth} of its context's mappings with its action and its {@link #label}. */
    record Identity(String context, String action, String label, String key, int nth) {}

    final Identity identity;
    final Binding binding;
    final PipelineState pipeline;
    /** A boolean mapping that does nothing until its key has been up. */
    boolean waitsForRelease;
    /** It gave its action's value in the last frame. */
    boolean supplied;
    /**
     * For an action that follows the latest: on each axis, its place from 1 in the order in which the action's mappings
     * became non-zero, or 0 while it is zero.
     */
    final int[] arrival = new int[Accumulation.AXES];
    /** The rest is of the frame under way. */
    Vec3 value = Vec3.ZERO;

    TriggerState state = TriggerState.NONE;
    String blockedBy = "";

    LiveMapping(Identity identity, Binding binding, World world) {
        this.identity = identity;
        this.binding = binding;
        this.pipeline = new PipelineState(binding.mapping().pipeline, binding.context(), world);
    }

    /** Its name if it can be remapped, else its key: neither a remap nor an edit of other mappings changes that. */
    static String label(Mapping mapping) {
        return mapping.name().orElseGet(() -> mapping.key().map(Key::name).orElse(""));
    }

    boolean isBoolean() {
        return binding.action().type() == InputAction.Type.BOOLEAN;
    }

    /** The live ones among the bindings, in order, each new. */
    static List<LiveMapping> of(List<Binding> bindings, World world) {
        Map<List<Object>, Integer> counts = new HashMap<>();
        List<LiveMapping> live = new ArrayList<>();
        for (Binding binding : bindings) {
            int nth = counts.merge(
                            List.of(binding.context(), binding.action(), label(binding.mapping())), 1, Integer::sum)
                    - 1;
            if (binding.isLive()) {
                live.add(new LiveMapping(
                        new Identity(
                                binding.context().name(),
                                binding.action().name(),
                                label(binding.mapping()),
                                Objects.toString(binding.key(), ""),
                                nth),
                        binding,
                        world));
            }
        }
        return live;
    }
}
