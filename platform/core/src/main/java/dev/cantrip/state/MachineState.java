package dev.cantrip.state;

import dev.cantrip.effect.Holding;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.rename.Name;
import dev.cantrip.rename.NameKind;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes and reads one entity's machines. A state is known by its name, and a timeout by where it leads. */
final class MachineState {
    private static final List<String> FIELDS = List.of("running", "last");
    private static final List<String> MACHINE_FIELDS = List.of("machine", "order", "states", "history");
    private static final List<String> STATE_FIELDS =
            List.of("state", "enteredAt", "source", "params", "effects", "holds", "after", "timeouts");
    private static final List<String> TIMEOUT_FIELDS = List.of("timeout", "order", "dueAt");

    private MachineState() {}

    static Data write(Machines machines, StateWriter writer) {
        List<Data> running = new ArrayList<>();
        for (RunningMachine machine : machines.running) {
            running.add(writer.putAge(new Data().put("machine", machine.machine.name()), "order", machine.age)
                    .put(
                            "states",
                            machine.path.stream()
                                    .skip(1)
                                    .map(active -> write(active, writer))
                                    .toList())
                    .putAny("history", names(machine.history)));
        }
        return new Data().putAny("running", running).putAny("last", names(machines.remains));
    }

    private static Data names(Map<String, String> names) {
        Data data = new Data();
        names.forEach(data::put);
        return data;
    }

    private static Data write(ActiveState active, StateWriter writer) {
        Data data = new Data().put("state", active.state.name()).put("enteredAt", active.enteredAt);
        Entity source = active.cause.source();
        if (source != null) {
            data.put("source", writer.id(source));
        }
        List<String> timeouts = active.state.timeoutNames();
        data.putAny("after", timeouts);
        return data.putAny("params", writer.params(active.cause.params()))
                .putAny("effects", active.state.effects)
                .putAny("holds", active.holding.write(writer))
                .putAny(
                        "timeouts",
                        active.timeouts.stream()
                                .map(each -> writer.putAge(
                                                new Data().put("timeout", timeouts.get(each.position)),
                                                "order",
                                                each.age)
                                        .put("dueAt", each.due()))
                                .toList());
    }

    static void read(Machines machines, Data data, StateReader reader) {
        Data last = reader.only(data, FIELDS).child("last");
        for (int i = 0; i < last.size(); i++) {
            String state = current(last.key(i), last.text(last.key(i)), reader);
            reader.find(Machine.KIND, last.key(i))
                    .filter(machine -> machine.find(state).isPresent())
                    .ifPresent(machine -> machines.remains.put(machine.name(), state));
        }
        for (Data each : machines.entity.exists() ? data.children("running") : List.<Data>of()) {
            Machine machine =
                    reader.rule(Machine.KIND, reader.only(each, MACHINE_FIELDS).text("machine"), machines.entity);
            if (machine == null) {
                each.children("states").forEach(state -> release(machines, state, reader));
            } else if (machines.has(machine.name())) {
                throw new CantripException(machine + " is running twice.", each.origin());
            } else {
                read(new RunningMachine(machines, machine, reader.ownAge(each, "order")), each, reader);
            }
        }
    }

    /** Stays in the innermost state that still exists, under whatever parents it now has, and enters any new children. */
    private static void read(RunningMachine running, Data data, StateReader reader) {
        Machines machines = running.owner;
        machines.running.add(running);
        Data history = data.child("history");
        String machine = data.text("machine");
        for (int i = 0; i < history.size(); i++) {
            String parent = current(machine, history.key(i), reader);
            String child = history.text(history.key(i));
            // What a state that is gone remembered goes with it.
            if (running.machine.find(parent).isPresent()) {
                find(running, machine, child, reader).ifPresent(state -> running.history.put(parent, state.name()));
            }
        }
        State kept = readStates(running, data, reader);
        running.innermost = kept.name();
        machines.system.updateFrames(running);
        if (!kept.children().isEmpty()) {
            // Listeners hear of the reload before it gets there, and must find it in some state.
            running.innermost = kept.depth > 0
                    ? kept.name()
                    : kept.firstChild().orElseThrow().name();
            reader.whenHeard(() -> machines.asOneCause(() -> running.settleInto(
                    running.path.size() == kept.depth + 1 && running.isIn(kept) ? kept : running.machine.root())));
        }
    }

    /** Returns the innermost that it has kept. */
    private static State readStates(RunningMachine running, Data data, StateReader reader) {
        String machine = data.text("machine");
        Map<State, Data> stored = new LinkedHashMap<>();
        State innermost = running.machine.root();
        for (Data each : data.children("states")) {
            State state = find(running, machine, reader.only(each, STATE_FIELDS).text("state"), reader)
                    .orElse(null);
            if (state != null && stored.putIfAbsent(state, each) == null) {
                innermost = state;
            } else {
                release(running.owner, each, reader);
            }
        }
        for (int depth = 1; depth <= innermost.depth; depth++) {
            State state = innermost.ancestor(depth);
            Data record = stored.remove(state);
            if (record != null) {
                read(running, machine, state, record, reader);
            } else {
                enterNewParent(running, state, reader);
            }
        }
        stored.forEach((formerParent, record) -> {
            reader.migration()
                    .end(name(running.machine.name(), formerParent.name()).toString(), running.owner.entity.name());
            release(running.owner, record, reader);
        });
        return innermost;
    }

    private static void enterNewParent(RunningMachine running, State state, StateReader reader) {
        ActiveState active = new ActiveState(
                running, state, running.owner.entity.world().scheduler().now(), Cause.NONE);
        running.path.add(active);
        active.entered = true;
        active.holding.read(List.of(), reader);
        reader.whenHeard(() -> {
            catchUp(active, List.of(), List.of());
            running.runEnterLate(active);
        });
    }

    /** The state that a stored name means now. If it is gone, this notes the loss. */
    private static Optional<State> find(RunningMachine running, String machine, String state, StateReader reader) {
        Optional<State> found = running.machine.find(current(machine, state, reader));
        if (found.isEmpty()) {
            reader.migration().drop(name(machine, state), running.owner.entity.name());
        }
        return found;
    }

    private static String current(String machine, String state, StateReader reader) {
        return reader.migration().current(name(machine, state)).text();
    }

    private static Name name(String machine, String state) {
        return Name.of(NameKind.MACHINE, machine).member(NameKind.STATE, state);
    }

    /** A timeout's name ends in the state that it leads to, as in {@code 2 to Idle}. */
    private static String currentTimeout(String machine, String timeout, StateReader reader) {
        String[] parts = timeout.split("to ", 2);
        return parts.length < 2 ? timeout : parts[0] + "to " + current(machine, parts[1], reader);
    }

    /** @param machine its name as it was stored */
    private static void read(RunningMachine running, String machine, State state, Data data, StateReader reader) {
        Entity entity = running.owner.entity;
        Cause cause = new Cause(
                data.has("source") ? reader.entity(data, "source") : null,
                null,
                reader.params(Machine.KIND, machine, data.child("params")));
        ActiveState active = new ActiveState(running, state, reader.past(data, "enteredAt"), cause);
        running.path.add(active);

        active.entered = true;
        active.holding.read(data.children("holds"), reader);
        List<String> timeouts = state.timeoutNames();
        List<String> written = data.texts("after").stream()
                .map(each -> currentTimeout(machine, each, reader))
                .toList();
        List<String> known = renamed(written, timeouts);
        for (Data timeout : data.children("timeouts")) {
            String name = currentTimeout(
                    machine,
                    Names.check(
                            "a timeout", reader.only(timeout, TIMEOUT_FIELDS).text("timeout")),
                    reader);
            int position = timeouts.indexOf(written.contains(name) ? known.get(written.indexOf(name)) : name);
            if (position < 0) {
                reader.migration().end("timeout of " + Names.quote(state.name()) + " " + name, entity.name());
            } else {
                active.wait(position, reader.ownAge(timeout, "order"), reader.future(timeout, "dueAt"));
            }
        }

        List<String> given = data.texts("effects").stream()
                .map(effect -> reader.migration().current(NameKind.EFFECT, effect))
                .toList();
        if (!known.containsAll(timeouts) || !given.equals(state.effects)) {
            reader.whenHeard(() -> catchUp(active, known, given));
        }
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

    private static void release(Machines machines, Data state, StateReader reader) {
        Holding.abandon(machines.entity, state.children("holds"), reader);
    }
}
