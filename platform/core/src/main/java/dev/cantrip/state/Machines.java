package dev.cantrip.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entity's state machines: {@code Machines.of(hero).state("Chores")}. */
public final class Machines {
    private record Waiting(SentEvent event, @Nullable Trail trail) {}

    final Entity entity;

    /** In the order they were added. */
    final List<RunningMachine> running = new ArrayList<>();
    /** The innermost state that each machine was in when the entity was destroyed. */
    final Map<String, String> remains = new LinkedHashMap<>();

    /** What led to the event, timeout or frame under way. */
    @Nullable
    Trail trail;

    private final ArrayDeque<Waiting> waiting = new ArrayDeque<>();
    private int causes;
    private int transitions;

    Machines(Entity entity) {
        this.entity = entity;
    }

    public static Machines of(Entity entity) {
        return MachinesFeature.MACHINES.of(entity);
    }

    /** Enters its initial states, with no {@code state} event. Adding one twice is a mistake. */
    public void add(String machine) {
        Machine rule = rule(machine);
        if (!entity.isChangeable()) {
            return;
        }
        if (has(machine)) {
            throw new CantripException(entity + " has the " + rule + " already.");
        }
        entity.world().game().profiler().reached(rule);
        entity.world()
                .calls()
                .run(
                        machine,
                        () -> asOneCause(() -> {
                            RunningMachine added = new RunningMachine(
                                    this, rule, entity.world().nextAge());
                            running.add(added);
                            added.settleInto(rule.root());
                        }));
    }

    /** Exits its active states. Removing an absent one is a mistake. */
    public void remove(String machine) {
        Machine rule = rule(machine);
        if (entity.isChangeable()) {
            RunningMachine removed = find(machine).orElseThrow(() -> absent(rule));
            entity.world().calls().run(machine, () -> asOneCause(() -> inTransition(() -> stop(removed, true))));
        }
    }

    /** In the order they were added. */
    public List<String> names() {
        return Stream.concat(running.stream().map(each -> each.machine.name()), remains.keySet().stream())
                .distinct()
                .toList();
    }

    public boolean has(String machine) {
        return names().contains(rule(machine).name());
    }

    /** The innermost active state. */
    public String state(String machine) {
        Machine rule = rule(machine);
        return find(machine)
                .map(each -> each.innermost)
                .or(() -> Optional.ofNullable(remains.get(machine)))
                .orElseThrow(() -> absent(rule));
    }

    /** Is that state, or one nested in it, the innermost active one? */
    public boolean isIn(String machine, String state) {
        Machine rule = rule(machine);
        State wanted = rule.state(state);
        return find(machine)
                .map(each -> each.isIn(wanted))
                .orElseGet(
                        () -> rule.state(state(machine)).ancestor(wanted.depth).equals(wanted));
    }

    public boolean isIn(String machine, Enum<?> state) {
        return isIn(machine, state.name());
    }

    /** Seconds since that state was entered, if it is active. */
    public OptionalDouble elapsed(String machine, String state) {
        State wanted = rule(machine).state(state);
        return find(machine).filter(each -> each.isIn(wanted)).stream()
                .mapToDouble(each -> each.path.get(wanted.depth).elapsed())
                .findFirst();
    }

    /** Seconds until each waiting timeout of an active state falls due, by its place among the state's. */
    public Map<Integer, Double> timeouts(String machine, String state) {
        State wanted = rule(machine).state(state);
        long now = entity.now();
        return find(machine).filter(each -> each.isIn(wanted)).stream()
                .flatMap(each -> each.path.get(wanted.depth).timeouts.stream())
                .collect(Collectors.toMap(
                        timeout -> timeout.position, timeout -> Flicks.seconds(timeout.dueAt() - now)));
    }

    public Outcome canSend(String event) {
        return canSend(event, null, Params.none());
    }

    /** Would a machine take it? This runs guards alone. */
    public Outcome canSend(String event, @Nullable Entity source, Params params) {
        World world = entity.world();
        world.checkOwn(source);
        params.checkBelongTo(world);
        SentEvent asked = new SentEvent(
                entity,
                world.registry().tags().get(event),
                source,
                Params.none().with(params));
        if (!world.isAuthority()) {
            return Outcome.refused(world.calls().cutOffReasons());
        }
        world.calls().enterQuery();
        try {
            List<Reason> reasons = new ArrayList<>();
            if (receive(asked, reasons, false)) {
                return Outcome.OK;
            }
            return Outcome.refused(
                    reasons.isEmpty()
                            ? List.of(new Reason(
                                    Reason.Kind.UNHANDLED,
                                    "No machine on " + entity + " takes " + asked.tag() + " in its present state."))
                            : reasons);
        } finally {
            world.calls().leave();
        }
    }

    boolean receive(SentEvent event, List<Reason> reasons, boolean take) {
        boolean taken = false;
        for (RunningMachine machine : List.copyOf(running)) {
            taken |= machine.receive(event, reasons, take);
        }
        return taken;
    }

    /** Delivers an event now, or queues it if a machine here is in mid-transition. */
    Outcome deliver(SentEvent event, Supplier<Outcome> delivery) {
        if (transitions > 0) {
            waiting.add(new Waiting(event, trail));
            return Outcome.refused(List.of(new Reason(
                    Reason.Kind.QUEUED, entity + " is in mid-transition, so " + event.tag() + " waits its turn.")));
        }
        Outcome[] outcome = {Outcome.OK};
        asOneCause(() -> outcome[0] = delivery.get());
        return outcome[0];
    }

    /** Runs an event, a timeout or a frame to its end, then whatever was queued meanwhile. */
    void asOneCause(Runnable steps) {
        Trail outer = trail;
        causes++;
        MachinesFeature.MACHINES.changed(entity);
        try {
            steps.run();
            while (causes == 1 && !waiting.isEmpty() && entity.exists()) {
                Waiting next = waiting.remove();
                trail = next.trail;
                entity.send(next.event.tag().name(), next.event.source(), next.event.params());
            }
        } finally {
            trail = outer;
            MachinesFeature.MACHINES.changed(entity);
            if (--causes == 0) {
                waiting.clear();
                running.forEach(machine -> machine.halted = false);
            }
        }
    }

    void inTransition(Runnable steps) {
        transitions++;
        try {
            steps.run();
        } finally {
            transitions--;
        }
    }

    void stop(RunningMachine machine, boolean runExits) {
        if (!machine.removed) {
            machine.removed = true;
            MachineFrames.update(machine);
            machine.exitTo(0, Cause.NONE, runExits);
            running.remove(machine);
        }
    }

    void timeScaled() {
        running.forEach(machine -> machine.path.forEach(active -> active.timeouts.forEach(EntityTimer::reschedule)));
    }

    void destroying() {
        List<RunningMachine> all = List.copyOf(running);
        all.stream()
                .filter(machine -> !machine.removed)
                .forEach(machine -> remains.put(machine.machine.name(), machine.innermost));
        all.forEach(machine -> stop(machine, false));
    }

    void clear() {
        running.forEach(machine -> machine.removed = true);
        running.clear();
        remains.clear();
    }

    List<Tag> cues() {
        return running.stream()
                .flatMap(machine -> machine.path.stream())
                .flatMap(active -> active.state.cues.stream())
                .toList();
    }

    private Optional<RunningMachine> find(String machine) {
        return running.stream()
                .filter(each -> each.machine.name().equals(machine))
                .findFirst();
    }

    private Machine rule(String machine) {
        return entity.world().registry().get(Machine.KIND, machine);
    }

    private CantripException absent(Machine machine) {
        return new CantripException(entity + " has no " + machine + ".");
    }
}
