package dev.cantrip.input;

import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;

/** An action that has live mappings for one player, or that has just lost them. */
final class LiveAction {
    final InputAction action;
    final PipelineState pipeline;
    List<LiveMapping> mappings = new ArrayList<>();
    Vec3 value = Vec3.ZERO;
    TriggerState state = TriggerState.NONE;
    /** Its state in the frame before. */
    TriggerState before = TriggerState.NONE;
    /** The state that listeners know of, which differs only while they are being told. */
    TriggerState told = TriggerState.NONE;
    /** Flicks since the frame in which it started. */
    long elapsed;
    /** The mappings that gave its last value are gone or blocked, so its release triggers must not fire. */
    boolean cutOff;

    LiveAction(InputAction action, World world) {
        this.action = action;
        this.pipeline = new PipelineState(action.pipeline, action, world);
    }

    /** As a game sees it: a boolean is 0 or 1. */
    Vec3 shown() {
        return action.type() == InputAction.Type.BOOLEAN && !value.isZero() ? new Vec3(1, 0, 0) : value;
    }

    void end() {
        state = TriggerState.NONE;
        value = Vec3.ZERO;
        cutOff = false;
        pipeline.restart();
    }
}
