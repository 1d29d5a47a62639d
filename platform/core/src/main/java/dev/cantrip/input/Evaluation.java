package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import dev.cantrip.world.Vec3;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Computes one player's actions for one frame. An action named by a chord or a combo is computed when it is asked for. */
final class Evaluation {
    final long delta;
    private final double seconds;
    private final Keys keys;
    private final List<LiveMapping> live;
    private final Map<String, LiveAction> actions;
    private final Set<String> begun = new HashSet<>();

    Evaluation(Input input, long delta) {
        this.delta = delta;
        this.seconds = Flicks.seconds(delta);
        this.keys = input.keys;
        this.live = input.live;
        this.actions = input.actions;
    }

    void run() {
        for (LiveAction action : actions.values()) {
            action.before = action.state;
            action.state = TriggerState.NONE;
        }
        actions.keySet().forEach(this::stateOf);
    }

    /** None for an action with no live mapping, and for one that is itself being computed. */
    TriggerState stateOf(String name) {
        LiveAction action = actions.get(name);
        if (action != null && begun.add(name)) {
            compute(action);
        }
        return action == null ? TriggerState.NONE : action.state;
    }

    boolean justTriggered(String name) {
        return stateOf(name) == TriggerState.TRIGGERED
                && Objects.requireNonNull(actions.get(name)).before != TriggerState.TRIGGERED;
    }

    private void compute(LiveAction live) {
        InputAction action = live.action;
        live.elapsed = live.before == TriggerState.NONE ? 0 : live.elapsed + delta;
        TriggerState best = TriggerState.NONE;
        for (LiveMapping mapping : live.mappings) {
            compute(mapping);
            live.cutOff |= mapping.supplied && !mapping.blockedBy.isEmpty();
            best = Collections.max(List.of(best, mapping.state));
        }
        boolean mappingTriggers = false;
        for (LiveMapping mapping : live.mappings) {
            mapping.supplied = best != TriggerState.NONE && mapping.state == best;
            if (mapping.supplied) {
                mappingTriggers |=
                        !mapping.binding.mapping().pipeline.triggers().isEmpty();
            }
        }
        if (live.mappings.isEmpty()) {
            live.end();
            return;
        }
        if (live.cutOff && best == TriggerState.NONE) {
            live.pipeline.restartTriggers();
        }
        live.cutOff = false;
        Vec3 value = action.accumulation.combine(live.mappings);
        live.value = live.pipeline.modify(value.isFinite() ? value : Vec3.ZERO, action.type(), seconds);
        TriggerState own = live.pipeline.trigger(live.value, this);
        live.state = !mappingTriggers
                ? own
                : action.pipeline.triggers().isEmpty() ? best : Collections.min(List.of(own, best));
    }

    private void compute(LiveMapping mapping) {
        Vec3 raw = keys.value(mapping.binding.key());
        mapping.blockedBy = blocker(mapping);
        mapping.waitsForRelease =
                !raw.isZero() && mapping.isBoolean() && (mapping.waitsForRelease || !mapping.blockedBy.isEmpty());
        if (mapping.waitsForRelease || !mapping.blockedBy.isEmpty()) {
            mapping.pipeline.restart();
            mapping.value = Vec3.ZERO;
            mapping.state = TriggerState.NONE;
        } else {
            mapping.value =
                    mapping.pipeline.modify(raw, mapping.binding.action().type(), seconds);
            mapping.state = mapping.pipeline.trigger(mapping.value, this);
        }
    }

    /** The action whose mapping, in this context or a higher one, takes this mapping's key now with a longer chord. */
    private String blocker(LiveMapping mapping) {
        if (keys.value(mapping.binding.key()).isZero()) {
            return "";
        }
        List<String> ownChords = mapping.binding.chords();
        if (ownChords.stream().anyMatch(chord -> stateOf(chord) == TriggerState.NONE)) {
            return "";
        }
        int longest = length(ownChords);
        String blocker = "";
        boolean inOwnContext = false;
        for (LiveMapping other : live) {
            boolean own = other.identity.context().equals(mapping.identity.context());
            if (inOwnContext && !own) {
                break;
            }
            inOwnContext = own;
            List<String> chords = other.binding.shares(mapping.binding.key()) ? other.binding.chords() : List.of();
            if (!chords.isEmpty()
                    && chords.stream().allMatch(chord -> stateOf(chord) == TriggerState.TRIGGERED)
                    && length(chords) > longest) {
                longest = length(chords);
                blocker = other.identity.action();
            }
        }
        return blocker;
    }

    /** How many actions a chord holds, counting those that its own actions are chorded with. */
    private int length(List<String> chords) {
        if (chords.isEmpty()) {
            return 0;
        }
        Set<String> held = new HashSet<>();
        gather(chords, held);
        return held.size();
    }

    private void gather(List<String> chords, Set<String> held) {
        for (String chord : chords) {
            LiveAction action = actions.get(chord);
            if (held.add(chord) && action != null) {
                action.mappings.stream()
                        .filter(mapping -> mapping.supplied)
                        .forEach(mapping -> gather(mapping.binding.chords(), held));
            }
        }
    }
}
