package dev.cantrip.state;

import dev.cantrip.effect.Holding;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.StateReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fits one stored machine to the rules in force, in which its states and timeouts may have moved or gone. */
final class MachineLoader {
    private final RunningMachine running;
    private final SavedMachines.Running saved;
    private final StateReader reader;

    private MachineLoader(RunningMachine running, SavedMachines.Running saved, StateReader reader) {
        this.running = running;
        this.saved = saved;
        this.reader = reader;
    }

    static void load(Machines machines, SavedMachines saved, StateReader reader) {
        saved.last().forEach((name, stored) -> {
            String state = reader.current(nameOf(name, stored)).text();
            reader.find(Machine.KIND, name)
                    .filter(machine -> machine.find(state).isPresent())
                    .ifPresent(machine -> machines.remains.put(machine.name(), state));
        });
        for (SavedMachines.Running each :
                machines.entity.exists() ? saved.running() : List.<SavedMachines.Running>of()) {
            Machine machine = reader.rule(Machine.KIND, each.machine());
            if (machine == null) {
                each.states().forEach(state -> Holding.abandon(machines.entity, state.holds(), reader));
            } else if (machines.has(machine.name())) {
                throw new CantripException(machine + " is running twice.");
            } else {
                new MachineLoader(new RunningMachine(machines, machine, each.order()), each, reader).load();
            }
        }
    }

    /** Stays in the innermost state that still exists, under whatever parents it now has, and enters any new children. */
    private void load() {
        Machines machines = running.owner;
        machines.running.add(running);
        loadHistory();
        State kept = loadStates(pauseOrResume());
        running.innermost = kept.name();
        MachineFrames.update(running);
        if (!kept.children().isEmpty()) {
            // Listeners hear of the reload before it gets there, and must find it in some state.
            running.innermost = kept.depth > 0
                    ? kept.name()
                    : kept.firstChild().orElseThrow().name();
            reader.whenHeard(() -> machines.asOneCause(() -> running.settleInto(
                    running.path.size() == kept.depth + 1 && running.isIn(kept) ? kept : running.machine.root())));
        }
    }

    private void loadHistory() {
        saved.pausedHistory().forEach((parent, child) -> {
            boolean isBack = exists(parent) && exists(child);
            (isBack ? running.history : running.pausedHistory).put(current(parent), current(child));
        });
        saved.history().forEach((parent, child) -> {
            if (isDisabled(parent) || isDisabled(child)) {
                running.pausedHistory.put(current(parent), current(child));
            } else if (exists(parent)) {
                // What a state that is gone remembered goes with it.
                find(child).ifPresent(state -> running.history.put(current(parent), state.name()));
            }
        });
    }

    /** The states to load: without those of disabled plugins, which it pauses, or with the paused ones if all are back. */
    private List<SavedMachines.Active> pauseOrResume() {
        if (saved.paused().isEmpty() && saved.states().stream().noneMatch(each -> isDisabled(each.state()))) {
            return saved.states();
        }
        long now = running.owner.entity.now();
        List<PausedState> path = saved.paused().isEmpty()
                ? saved.states().stream()
                        .map(each -> PausedState.named(each.state()))
                        .toList()
                : saved.paused();
        List<SavedMachines.Active> states;
        if (path.stream().allMatch(each -> exists(each.state()))) {
            states = path.stream()
                    .map(each -> active(each).orElseGet(() -> each.resumed(now)))
                    .toList();
        } else {
            running.paused = path.stream()
                    .map(each -> active(each)
                            .filter(active -> isDisabled(active.state()))
                            .map(active -> PausedState.of(active, now))
                            .orElse(each))
                    .toList();
            states = saved.states().stream()
                    .filter(each -> !isDisabled(each.state()))
                    .toList();
        }
        saved.states().stream()
                .filter(each -> !states.contains(each))
                .forEach(each -> Holding.abandon(running.owner.entity, each.holds(), reader));
        return states;
    }

    /** The stored record of that state, if the machine is in it. */
    private Optional<SavedMachines.Active> active(PausedState paused) {
        return saved.states().stream()
                .filter(each -> current(each.state()).equals(current(paused.state())))
                .findFirst();
    }

    private boolean exists(String state) {
        return running.machine.find(current(state)).isPresent();
    }

    private boolean isDisabled(String state) {
        return !exists(state) && reader.isOfDisabledPlugin(nameOf(saved.machine(), state));
    }

    /** Returns the innermost that it has kept. */
    private State loadStates(List<SavedMachines.Active> states) {
        Map<State, SavedMachines.Active> stored = new LinkedHashMap<>();
        State innermost = running.machine.root();
        for (SavedMachines.Active each : states) {
            State state = find(each.state()).orElse(null);
            if (state != null && stored.putIfAbsent(state, each) == null) {
                innermost = state;
            } else {
                Holding.abandon(running.owner.entity, each.holds(), reader);
            }
        }
        for (int depth = 1; depth <= innermost.depth; depth++) {
            State state = innermost.ancestor(depth);
            SavedMachines.Active record = stored.remove(state);
            if (record != null) {
                load(state, record);
            } else {
                enterNewParent(state);
            }
        }
        stored.forEach((formerParent, record) -> {
            reader.end(nameOf(running.machine.name(), formerParent.name()).toString());
            Holding.abandon(running.owner.entity, record.holds(), reader);
        });
        return innermost;
    }

    private void enterNewParent(State state) {
        ActiveState active = restore(state, running.owner.entity.now(), Cause.NONE, List.of());
        reader.whenHeard(() -> {
            catchUp(active, List.of(), List.of());
            running.runEnterLate(active);
        });
    }

    private ActiveState restore(State state, long enteredAt, Cause cause, List<Holding.Held> holds) {
        ActiveState active = new ActiveState(running, state, enteredAt, cause);
        running.path.add(active);
        active.entered = true;
        active.holding.load(holds);
        return active;
    }

    private void load(State state, SavedMachines.Active record) {
        Cause cause = new Cause(record.source(), null, reader.params(Machine.KIND, saved.machine(), record.params()));
        ActiveState active = restore(state, record.enteredAt(), cause, record.holds());
        List<String> timeouts = state.timeoutNames();
        List<String> written = record.after().stream().map(this::currentTimeout).toList();
        List<String> known = renamed(written, timeouts);
        for (SavedMachines.Timeout timeout : record.timeouts()) {
            String name = currentTimeout(timeout.timeout());
            int position = timeouts.indexOf(written.contains(name) ? known.get(written.indexOf(name)) : name);
            if (position < 0) {
                reader.end("timeout of " + Names.quote(state.name()) + " " + name);
            } else {
                active.wait(position, timeout.order(), timeout.dueAt());
            }
        }
        List<String> given = record.effects().stream()
                .map(effect -> reader.current(NameKind.EFFECT, effect))
                .toList();
        if (!known.containsAll(timeouts) || !given.equals(state.effects)) {
            reader.whenHeard(() -> catchUp(active, known, given));
        }
    }

    /** The state that a stored name means now. If it is gone, this notes the loss. */
    private Optional<State> find(String state) {
        Optional<State> found = running.machine.find(current(state));
        if (found.isEmpty()) {
            reader.drop(nameOf(saved.machine(), state));
        }
        return found;
    }

    private String current(String state) {
        return reader.current(nameOf(saved.machine(), state)).text();
    }

    private static Name nameOf(String machine, String state) {
        return Name.of(Machine.KIND.nameKind(), machine).member(Machine.STATE_NAMES, state);
    }

    /** A timeout's name ends in the state that it leads to, as in {@code 2 to Idle}. */
    private String currentTimeout(String timeout) {
        String[] parts = timeout.split("to ", 2);
        return parts.length < 2 ? timeout : parts[0] + "to " + current(parts[1]);
    }

    /** A timeout that is gone, with a new one in its very place, was edited to lead elsewhere. */
    private static List<String> renamed(List<String> written, List<String> now) {
        return IntStream.range(0, written.size())
                .mapToObj(i -> i < now.size() && !now.contains(written.get(i)) && !written.contains(now.get(i))
                        ? now.get(i)
                        : written.get(i))
                .toList();
    }

    /** Gives an active state the effects and timeouts that it has gained, and takes those it has lost. */
    private static void catchUp(ActiveState active, List<String> knownTimeouts, List<String> given) {
        active.holding.keepOnly(active.state.effects);
        active.state.effects.stream()
                .filter(effect -> !given.contains(effect))
                .forEachOrdered(effect -> active.holding.hold(effect, SpecOptions.DEFAULT));
        active.startTimeouts(knownTimeouts);
    }
}
