package dev.cantrip.state;

import dev.cantrip.effect.Holding;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
            String state = last.text(last.key(i));
            machines.entity
                    .world()
                    .registry()
                    .find(Machine.KIND, last.key(i))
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

    /** Keeps the states that still nest as they did, and enters the rest of the way to the innermost one that exists. */
    private static void read(RunningMachine running, Data data, StateReader reader) {
        Machines machines = running.owner;
        machines.running.add(running);
        Data history = data.child("history");
        IntStream.range(0, history.size())
                .forEach(i -> running.history.put(history.key(i), history.text(history.key(i))));
        State target = running.machine.root();
        boolean unbroken = true;
        for (Data each : data.children("states")) {
            String name = reader.only(each, STATE_FIELDS).text("state");
            State state = running.machine.find(name).orElse(null);
            if (state == null) {
                reader.gone(
                        "state " + Names.quote(name) + " of " + running.machine,
                        machines.entity.name(),
                        Names.hint(name, running.machine.stateNames()));
            }
            unbroken &= state != null && target.equals(state.parent);
            target = state != null ? state : target;
            if (unbroken) {
                read(running, target, each, reader);
            } else {
                release(machines, each, reader);
            }
        }
        State kept = running.path.get(running.path.size() - 1).state;
        running.innermost = kept.name();
        machines.system.updateFrames(running);
        if (!kept.equals(target) || !kept.children().isEmpty()) {
            State wanted = target.ancestor(kept.depth).equals(kept) ? target : kept;
            // Listeners hear of the reload before it gets there, and must find it in some state.
            running.innermost = kept.depth > 0
                    ? kept.name()
                    : wanted.depth > 0
                            ? wanted.name()
                            : kept.firstChild().orElseThrow().name();
            reader.whenHeard(() -> machines.asOneCause(() -> running.settleInto(
                    running.path.size() == kept.depth + 1 && running.isIn(kept) ? wanted : running.machine.root())));
        }
    }

    private static void read(RunningMachine running, State state, Data data, StateReader reader) {
        Entity entity = running.owner.entity;
        Cause cause = new Cause(
                data.has("source") ? reader.entity(data, "source") : null, null, reader.params(data.child("params")));
        ActiveState active = new ActiveState(running, state, reader.past(data, "enteredAt"), cause);
        running.path.add(active);

        active.entered = true;
        active.holding.read(data.children("holds"), reader);
        List<String> timeouts = state.timeoutNames();
        List<String> written = data.texts("after");
        List<String> known = renamed(written, timeouts);
        for (Data timeout : data.children("timeouts")) {
            String name = Names.check(
                    "a timeout", reader.only(timeout, TIMEOUT_FIELDS).text("timeout"));
            int position = timeouts.indexOf(written.contains(name) ? known.get(written.indexOf(name)) : name);
            if (position < 0) {
                reader.gone("timeout of " + Names.quote(state.name()) + " " + name, entity.name(), "");
            } else {
                active.wait(position, reader.ownAge(timeout, "order"), reader.future(timeout, "dueAt"));
            }
        }

        List<String> given = data.texts("effects");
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
