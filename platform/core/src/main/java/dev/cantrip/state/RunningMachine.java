package dev.cantrip.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Condition;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One machine on one entity. While it is in mid-transition, events for the entity wait, so the only things that can
 * happen to it under its feet are its removal and the entity's destruction. Each step looks for those first.
 */
final class RunningMachine {
    private static final int MOST_TRANSITIONS = 100;

    /** A transition whose guards have passed, and the state that it belongs to. */
    private record Choice(ActiveState from, Transition transition) {}

    final Machines owner;
    final Machine machine;
    final long age;
    /** From the machine's own state to the innermost. */
    final List<ActiveState> path = new ArrayList<>();
    /** The child that each state with history had last, by name. */
    final Map<String, String> history = new TreeMap<>();
    /**
     * The states that it was in, outermost first, when a plugin that had patched one of them in was disabled. It goes back to
     * them when the plugin is enabled, unless it has left a state since.
     */
    List<PausedState> paused = List.of();
    /** The entries of its history that name a disabled plugin's state. */
    final Map<String, String> pausedHistory = new TreeMap<>();
    /** It has looped, and takes no more transitions in the cause under way. */
    boolean halted;

    String innermost = "";
    boolean removed;

    RunningMachine(Machines owner, Machine machine, long age) {
        this.owner = owner;
        this.machine = machine;
        this.age = age;
        path.add(new ActiveState(this, machine.root(), 0, Cause.NONE));
    }

    boolean isIn(State state) {
        return state.depth < path.size() && path.get(state.depth).state.equals(state);
    }

    /** Enters whatever is missing below the innermost active state, by way of the target, with no {@code state} event. */
    void settleInto(State target) {
        owner.inTransition(() -> {
            enterDown(target, Cause.NONE);
            trace(Step.Kind.NOTE, "starts in " + innermost);
            followAlways();
        });
    }

    /** For a state that a change of rules has put around one that was active already. */
    void runEnterLate(ActiveState active) {
        if (!active.leaving) {
            StateStep step = new StateStep(owner.entity, null, null, Params.none(), 0, 0);
            owner.asOneCause(() -> owner.inTransition(() -> call(active.state, "enter", active.state.enter, step)));
        }
    }

    /** With {@code take} false, it only asks. */
    boolean receive(SentEvent event, List<Reason> reasons, boolean take) {
        Cause cause = new Cause(event.source(), event.tag(), event.params());
        int refusals = reasons.size();
        Choice choice = choose(
                state -> state.on().stream()
                        .filter(on -> event.satisfies(on.event()))
                        .map(State.On::transition)
                        .toList(),
                cause,
                reasons);
        if (choice == null && !removed) {
            trace(
                    Step.Kind.NOTE,
                    "stays in " + innermost
                            + (reasons.size() > refusals
                                    ? ": a guard refused"
                                    : ", which has no transition on " + event.tag()));
        } else if (choice != null && take) {
            return run(choice, cause, this::testAlways);
        }
        return choice != null;
    }

    void timeOut(ActiveState active, State.After after) {
        owner.entity.world().calls().blame(AtWork.of(machine.name()));
        owner.asOneCause(() -> traced("timeout of " + active.state, () -> {
            if (passes(active, after.transition(), active.cause, new ArrayList<>())) {
                run(new Choice(active, after.transition()), active.cause, this::testAlways);
            }
        }));
    }

    void frame(double delta) {
        double own = delta * owner.entity.timeScale();
        owner.asOneCause(() -> {
            for (ActiveState active : List.copyOf(path)) {
                if (!active.leaving) {
                    call(
                            active.state,
                            "update",
                            active.state.update,
                            new StateStep(owner.entity, null, null, Params.none(), active.elapsed(), own));
                }
            }
            traced("always", this::testAlways);
        });
    }

    private @Nullable Choice choose(Function<State, List<Transition>> candidates, Cause cause, List<Reason> reasons) {
        for (int depth = path.size() - 1; depth >= 0 && !removed && !halted; depth--) {
            ActiveState active = path.get(depth);
            for (Transition transition : candidates.apply(active.state)) {
                if (passes(active, transition, cause, reasons)) {
                    return new Choice(active, transition);
                }
            }
        }
        return null;
    }

    private boolean passes(ActiveState active, Transition transition, Cause cause, List<Reason> reasons) {
        int before = reasons.size();
        for (Condition guard : transition.guards()) {
            guard.check(
                    machine,
                    new GuardInputs(owner.entity, cause.source(), cause.event(), cause.params(), active.elapsed()),
                    reasons);
        }
        return reasons.size() == before;
    }

    private boolean run(Choice choice, Cause cause, Runnable afterStaying) {
        if (!mayGoOn()) {
            return false;
        }
        if (leavesAState(choice.transition)) {
            owner.inTransition(() -> {
                take(choice, cause);
                followAlways();
            });
        } else {
            // With no exit it is not in mid-transition, so what its action sends is handled at once.
            take(choice, cause);
            afterStaying.run();
        }
        return true;
    }

    private void testAlways() {
        Choice choice = choose(State::always, Cause.NONE, new ArrayList<>());
        if (choice != null) {
            run(choice, Cause.NONE, () -> {});
        }
    }

    private boolean leavesAState(Transition transition) {
        String target = transition.target();
        return target != null && (transition.reenters() || !isIn(machine.state(target)));
    }

    private void followAlways() {
        Choice choice = choose(State::always, Cause.NONE, new ArrayList<>());
        while (choice != null && mayGoOn() && take(choice, Cause.NONE)) {
            choice = choose(State::always, Cause.NONE, new ArrayList<>());
        }
    }

    /** Counts a transition, and fails the one that is too many. */
    private boolean mayGoOn() {
        Trail trail = Trail.after(owner.trail, this);
        owner.trail = trail;
        if (trail.count() <= MOST_TRANSITIONS) {
            return true;
        }
        halted = true;
        List<String> loop =
                trail.states().stream().skip(MOST_TRANSITIONS / 2).distinct().toList();
        owner.entity
                .world()
                .fail(new CantripException(
                        machine + " on " + owner.entity + " was stopped in " + innermost + " after " + MOST_TRANSITIONS
                                + " transitions with one cause. It loops through " + String.join(" → ", loop) + ".",
                        machine.origin()));
        return false;
    }

    /** Returns whether it left a state. */
    private boolean take(Choice choice, Cause cause) {
        Transition transition = choice.transition;
        StateStep step = cause.step(owner.entity, choice.from.elapsed());
        if (!leavesAState(transition)) {
            trace(
                    Step.Kind.NOTE,
                    "stays in " + innermost + (transition.action() == null ? "" : ", and runs an action"));
            call(choice.from.state, "action", transition.action(), step);
            return false;
        }
        Calls calls = owner.entity.world().calls();
        AtWork outer = calls.blame(calls.atWork().nest(machine.name()));
        State target = machine.state(Objects.requireNonNull(transition.target()));
        String from = innermost;
        trace(Step.Kind.OUTCOME, from + " → " + target);
        int common = Math.min(target.depth, path.size()) - 1;
        while (!isIn(target.ancestor(common))) {
            common--;
        }
        exitTo(common, cause, true);
        call(choice.from.state, "action", transition.action(), step);
        enterDown(target, cause);
        if (!removed) {
            owner.entity.world().emit(new StateEvent(owner.entity, machine.name(), from, innermost));
        }
        calls.blame(outer);
        return true;
    }

    /** Exits every state deeper than that, innermost first. */
    void exitTo(int depth, Cause cause, boolean runExits) {
        while (path.size() > depth + 1) {
            ActiveState active = path.get(path.size() - 1);
            State parent = Objects.requireNonNull(active.state.parent);
            if (parent.history) {
                history.put(parent.name(), active.state.name());
                pausedHistory.remove(parent.name());
            }
            paused = List.of();
            active.leaving = true;
            active.holding.close();
            active.stopTimeouts();
            if (active.entered && runExits) {
                active.entered = false;
                invoke(active.state, "exit", active.state.exit, cause.step(owner.entity, active.elapsed()));
            }
            path.remove(active);
            active.holding.takeBack();
        }
    }

    private void enterDown(State target, Cause cause) {
        for (State next = below(target); next != null; next = below(target)) {
            ActiveState active = new ActiveState(this, next, owner.entity.now(), cause);
            path.add(active);
            innermost = next.name();
            MachinesFeature.MACHINES.changed(owner.entity);
            active.holding.give(active.state.effects, SpecOptions.DEFAULT);
            active.startTimeouts(List.of());
            if (!active.leaving) {
                active.entered = true;
                call(next, "enter", next.enter, cause.step(owner.entity, 0));
            }
        }
        MachineFrames.update(this);
    }

    /** The next state to enter: towards the target, then by history or by default. */
    private @Nullable State below(State target) {
        if (removed || !owner.entity.exists()) {
            return null;
        }
        State last = path.get(path.size() - 1).state;
        if (last.depth < target.depth) {
            return target.ancestor(last.depth + 1);
        }
        return Optional.ofNullable(last.history ? history.get(last.name()) : null)
                .flatMap(last::child)
                .or(last::firstChild)
                .orElse(null);
    }

    private void call(State state, String what, @Nullable Consumer<StateStep> code, StateStep step) {
        if (!removed) {
            invoke(state, what, code, step);
        }
    }

    private void invoke(State state, String what, @Nullable Consumer<StateStep> code, StateStep step) {
        if (code == null || !owner.entity.exists()) {
            return;
        }
        Calls calls = owner.entity.world().calls();
        AtWork outer = calls.blame(calls.atWork().nest(machine.name()));
        owner.entity.world().game().profiler().enter(machine, what);
        try {
            code.accept(step);
        } catch (RuntimeException | Error e) {
            owner.entity
                    .world()
                    .fail(CantripException.failure(
                            machine + ": '" + what + "'" + (state.depth == 0 ? "" : " of " + Names.quote(state.name())),
                            machine.origin(),
                            e));
        } finally {
            owner.entity.world().game().profiler().leave();
        }
        calls.blame(outer);
    }

    private void traced(String why, Runnable steps) {
        Trace trace = owner.entity.world().trace();
        boolean traced = trace.isOn();
        if (traced) {
            trace.open(
                    Step.Kind.EVENT,
                    why,
                    "on " + owner.entity + ", at "
                            + Flicks.format(owner.entity.world().scheduler().now()));
        }
        try {
            steps.run();
        } finally {
            if (traced) {
                trace.close();
            }
        }
    }

    private void trace(Step.Kind kind, String what) {
        Trace trace = owner.entity.world().trace();
        if (trace.isRecording()) {
            trace.add(kind, machine.name(), "", what);
        }
    }
}
