package dev.cantrip.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A state that a machine was in when a plugin was disabled. Its times are spans, so they stand still. It holds no effects: it
 * applies them again when it resumes.
 */
record PausedState(
        String state,
        long elapsed,
        @Nullable Entity source,
        List<String> after,
        Map<String, Object> params,
        List<Timeout> timeouts) {
    record Timeout(String timeout, long order, long left) {}

    private static final Codec<Long> FLICKS = Codecs.whole(0, Flicks.LONGEST);

    private static final Codec<Timeout> TIMEOUT = Codecs.record(Timeout.class)
            .field("timeout", Codecs.TEXT)
            .field("order", Codecs.OWN_AGE)
            .field("left", FLICKS);

    static final Codec<PausedState> CODEC = Codecs.record(PausedState.class)
            .field("state", Codecs.TEXT)
            .optional("elapsed", FLICKS)
            .optional("source", Codecs.ENTITY)
            .optional("after", Codecs.TEXT.list())
            .optional("params", Codecs.PARAM.byName())
            .optional("timeouts", TIMEOUT.list());

    /** For a state that goes on running, and so needs only its place among the others. */
    static PausedState named(String state) {
        return new PausedState(state, 0, null, List.of(), Map.of(), List.of());
    }

    static PausedState of(SavedMachines.Active active, long now) {
        List<Timeout> timeouts = active.timeouts().stream()
                .map(each -> new Timeout(each.timeout(), each.order(), each.dueAt() - now))
                .toList();
        return new PausedState(
                active.state(), now - active.enteredAt(), active.source(), active.after(), active.params(), timeouts);
    }

    SavedMachines.Active resumed(long now) {
        List<SavedMachines.Timeout> waiting = timeouts.stream()
                .map(each -> new SavedMachines.Timeout(each.timeout, each.order, Flicks.after(now, each.left)))
                .toList();
        return new SavedMachines.Active(
                state, Math.max(0, now - elapsed), source, after, params, List.of(), List.of(), waiting);
    }
}
