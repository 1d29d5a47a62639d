package dev.cantrip.state;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.effect.Holding;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entity's machines, as they are stored. A state is known by its name, and a timeout by where it leads. Clients are sent
 * which states are active, and since when.
 *
 * @param last the innermost state that each machine was in when the entity was destroyed
 */
record SavedMachines(List<Running> running, Map<String, String> last) {
    /**
     * @param history the child that each state with history had last
     * @param paused see {@link RunningMachine#paused}
     * @param pausedHistory see {@link RunningMachine#pausedHistory}
     */
    record Running(
            String machine,
            long order,
            List<Active> states,
            Map<String, String> history,
            List<PausedState> paused,
            Map<String, String> pausedHistory) {
        static Running forClient(String machine, List<Active> states) {
            return new Running(machine, 0, states, Map.of(), List.of(), Map.of());
        }
    }

    /** @param after the names of all its timeouts, waiting or not, by which a reload tells the new ones */
    record Active(
            String state,
            long enteredAt,
            @Nullable Entity source,
            List<String> after,
            Map<String, Object> params,
            List<String> effects,
            List<Holding.Held> holds,
            List<Timeout> timeouts) {}

    record Timeout(String timeout, long order, long dueAt) {}

    private static final Codec<Timeout> TIMEOUT = Codecs.record(Timeout.class)
            .field("timeout", Codecs.TEXT.checked((name, reader) -> Names.check("a timeout", name)))
            .field("order", Codecs.OWN_AGE)
            .field("dueAt", Codecs.ENTITY_FUTURE);

    private static final Codec<Active> ACTIVE = Codecs.record(Active.class)
            .field("state", Codecs.TEXT)
            .field("enteredAt", Codecs.ENTITY_PAST)
            .optional("source", Codecs.ENTITY)
            .sentTo(Replicate.NONE)
            .optional("after", Codecs.TEXT.list())
            .sentTo(Replicate.NONE)
            .optional("params", Codecs.PARAM.byName())
            .sentTo(Replicate.NONE)
            .optional("effects", Codecs.TEXT.list())
            .sentTo(Replicate.NONE)
            .optional("holds", Holding.CODEC)
            .sentTo(Replicate.NONE)
            .optional("timeouts", TIMEOUT.list())
            .sentTo(Replicate.NONE);

    private static final Codec<Running> RUNNING = Codecs.record(Running.class)
            .field("machine", Codecs.TEXT)
            .field("order", Codecs.OWN_AGE)
            .sentTo(Replicate.NONE)
            .field("states", ACTIVE.list())
            .optional("history", Codecs.TEXT.byName())
            .sentTo(Replicate.NONE)
            .optional("paused", PausedState.CODEC.list())
            .sentTo(Replicate.NONE)
            .optional("pausedHistory", Codecs.TEXT.byName())
            .sentTo(Replicate.NONE);

    static final Codec<SavedMachines> CODEC = Codecs.record(SavedMachines.class)
            .optional("running", RUNNING.list())
            .sentTo(Replicate.ALL)
            .optional("last", Codecs.TEXT.byName());

    static SavedMachines of(Machines machines) {
        return new SavedMachines(
                machines.running.stream().map(SavedMachines::of).toList(), machines.remains);
    }

    private static Running of(RunningMachine machine) {
        return new Running(
                machine.machine.name(),
                machine.age,
                machine.path.stream().skip(1).map(SavedMachines::of).toList(),
                machine.history,
                machine.paused,
                machine.pausedHistory);
    }

    private static Active of(ActiveState active) {
        List<String> names = active.state.timeoutNames();
        return new Active(
                active.state.name(),
                active.enteredAt,
                active.cause.source(),
                names,
                active.cause.params().toValues(),
                active.state.effects,
                active.holding.save(),
                active.timeouts.stream()
                        .map(each -> new Timeout(names.get(each.position), each.age, each.dueAt()))
                        .toList());
    }
}
