package dev.cantrip.world.calls;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Profiler;
import dev.cantrip.world.Reason;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The calls in progress in one world. Besides what {@link Calls} says, it delivers {@code error} events where the world is
 * consistent, and keeps a second thread out.
 */
public final class CallStack implements Calls {
    private static final Reason NO_AUTHORITY = new Reason(
            Reason.Kind.AUTHORITY,
            "Only the server has the authority to change the world: a client can press keys, and activate its own entity's abilities.");

    /** Recomputes what read a feature's state, which can change without a call of its own. */
    public interface Follower {
        void catchUp(boolean causeIsOver);
    }

    /** The limit on a cause's calls is granted once more for each this many things that the cause could reach. */
    private static final int BREADTH_OF_ONE_ALLOWANCE = 2000;

    public final Profiler profiler;
    public final PendingFailures failures;
    private final ThreadGuard threads = new ThreadGuard();
    /** For each call but the outermost, the rule that was at work when it began. */
    private AtWork[] causes = new AtWork[16];

    private AtWork cause = AtWork.NOTHING;
    private int depth;
    private long nested;
    private long allowedCalls;
    private IntSupplier breadth = () -> 0;
    private @Nullable Follower follower;
    private int mostLevels = Limits.DEFAULT.levels();
    private int mostCalls = Limits.DEFAULT.calls();
    private int reading;
    private int guarding;
    /** The world is a client's. That adds 1 to {@link #reading}, so that a server needs no second test to allow a change. */
    private boolean mirror;

    private boolean live;

    /** The outermost call is telling listeners of something, and has left nothing half done. */
    private boolean atRest;

    private @Nullable CantripException runaway;
    private @Nullable Runnable firstChange;
    private volatile boolean stopping;
    private final AtomicInteger interrupts = new AtomicInteger();
    private @Nullable CantripException stopReason;

    @SuppressWarnings("NullAway") // The channel only stores this.
    public CallStack(Listeners listeners, Profiler profiler) {
        this.profiler = profiler;
        failures = new PendingFailures(listeners.channel(ErrorEvent.class, this));
    }

    @Override
    public boolean enter(AtWork rule) {
        if (!isNested()) {
            enterOutermost(rule);
            return true;
        }
        return enterNested(rule);
    }

    private boolean enterNested(AtWork rule) {
        checkNotReading();
        if (runaway != null || depth > mostLevels || isOneCallTooMany()) {
            cutOff(rule.rule());
            return false;
        }
        push(rule);
        return true;
    }

    private boolean isNested() {
        return depth > 0 && threads.isInside();
    }

    private void enterOutermost(AtWork rule) {
        threads.enter();
        if (reading > 0 || firstChange != null) {
            prepareForChange();
        }
        beginOutermost(rule);
    }

    private void prepareForChange() {
        try {
            checkNotReading();
            beforeChange();
        } catch (RuntimeException | Error e) {
            threads.leave();
            throw e;
        }
    }

    private boolean hasNothingToFinish() {
        return follower == null && !failures.areAnyWaiting();
    }

    /** Like {@link #enter}, for a call that has an outcome to give: a mirror refuses it, rather than throwing. */
    public boolean enterOrRefuse(AtWork rule) {
        return !mirror && enter(rule);
    }

    @Override
    public void enterQuery() {
        if (isNested()) {
            push(AtWork.NOTHING);
        } else {
            threads.enter();
            beginOutermost(AtWork.NOTHING);
        }
    }

    @Override
    public <T> T alone(Supplier<T> work) {
        threads.enter();
        try {
            return work.get();
        } finally {
            threads.leave();
        }
    }

    /** As {@link #alone}, with no result. */
    public void runAlone(Runnable work) {
        alone(() -> {
            work.run();
            return true;
        });
    }

    /** As {@link #alone}, until {@link #leaveAlone}. */
    public void enterAlone() {
        threads.enter();
    }

    public void leaveAlone() {
        threads.leave();
    }

    private void checkThread() {
        if (!threads.isInside()) {
            threads.enter();
            threads.leave();
        }
    }

    @Override
    public void run(AtWork rule, Runnable call) {
        if (enter(rule)) {
            try {
                call.run();
            } finally {
                leave();
            }
        }
    }

    /** Says how many things one change could reach. If they all react, that is many calls but no runaway. */
    public void measureBreadthBy(IntSupplier things) {
        breadth = things;
    }

    /** The allowance is fixed at a cause's first nested call, so that a runaway cannot raise it by what it makes. */
    private boolean isOneCallTooMany() {
        if (nested == 0) {
            allowedCalls = mostCalls * (1L + breadth.getAsInt() / BREADTH_OF_ONE_ALLOWANCE);
        }
        return ++nested > allowedCalls;
    }

    public void setFollower(@Nullable Follower newFollower) {
        follower = newFollower;
    }

    /** Called where code that may act has just run, and the world is consistent. */
    public void catchUp(boolean causeIsOver) {
        if (follower != null) {
            catchUp(follower, causeIsOver);
        }
    }

    private void catchUp(Follower behind, boolean causeIsOver) {
        if (!isReading()) {
            boolean wasAtRest = atRest;
            atRest = false;
            try {
                behind.catchUp(causeIsOver);
            } finally {
                atRest = wasAtRest;
            }
        }
    }

    private void beginOutermost(AtWork rule) {
        depth = 1;
        cause = rule;
        nested = 0;
        runaway = null;
        if (stopping) {
            stopping = false;
            stopReason = null;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void push(AtWork rule) {
        if (depth == causes.length) {
            causes = Arrays.copyOf(causes, depth * 2);
        }
        causes[depth++] = cause;
        if (rule != AtWork.NOTHING) {
            cause = rule;
        }
    }

    @Override
    public void leave() {
        if (hasNothingToFinish()) {
            pop();
        } else {
            finishAndPop();
        }
    }

    private void finishAndPop() {
        boolean isOutermost = depth <= 1;
        try {
            catchUp(isOutermost);
            deliverErrors();
            CantripException first = isOutermost ? failures.takeUnhandled() : null;
            if (first != null) {
                // If the call is being stopped, throw that and not the earlier failure.
                checkNotStopped();
                throw first;
            }
        } finally {
            pop();
        }
    }

    private void pop() {
        if (depth > 1) {
            cause = causes[--depth];
        } else {
            depth = 0;
            cause = AtWork.NOTHING;
            threads.leave();
        }
    }

    @Override
    public String cause() {
        return cause.rule();
    }

    /** The event for a change of a current value, with the rule that is at work. */
    public AttributeEvent changed(Entity entity, String attribute, double from, double to) {
        AtWork by = cause.effectOrAbility();
        return new AttributeEvent(entity, attribute, from, to, by.rule(), by.source());
    }

    @Override
    public AtWork atWork() {
        return cause;
    }

    /** Begins a call that cannot be made inside another, such as a step of time. End it with {@link #leave}. */
    void enterIdle(String what) {
        threads.enter();
        try {
            checkIdle(what);
        } catch (RuntimeException | Error e) {
            threads.leave();
            throw e;
        }
        beginOutermost(AtWork.NOTHING);
    }

    @Override
    public AtWork blame(AtWork rule) {
        AtWork before = cause;
        cause = rule;
        return before;
    }

    /** Reports that a rule's code failed, and returns that as a reason. */
    public Reason fail(CantripException failure) {
        // An error listener can cause failures just by asking, so those count as calls.
        if (failures.undelivered.isDelivering() && isOneCallTooMany()) {
            cutOff("");
        } else if (!isFromCutOff(failure)) {
            failures.raise(failure);
        }
        return new Reason(Reason.Kind.ERROR, String.valueOf(failure.getMessage()));
    }

    /** Is the failure only the cut-off, thrown through a rule's code? That has been reported already. */
    private boolean isFromCutOff(CantripException failure) {
        return runaway != null && failure.isSameAs(runaway);
    }

    @Override
    public List<Reason> cutOffReasons() {
        if (mirror) {
            return List.of(NO_AUTHORITY);
        }
        return List.of(
                new Reason(Reason.Kind.ERROR, Objects.requireNonNull(runaway).sentence()));
    }

    @Override
    public CantripException cutOffMistake() {
        return new CantripException(cutOffReasons().get(0).message(), Origin.UNKNOWN, runaway);
    }

    @Override
    public void beginReading() {
        reading++;
    }

    @Override
    public void endReading() {
        reading--;
    }

    @Override
    public boolean isBusy() {
        checkThread();
        return depth > 0;
    }

    /** With 1 a guard begins, and with -1 it ends. It may only read, and may not draw. */
    public void guarding(int change) {
        reading += change;
        guarding += change;
    }

    public void checkWritable() {
        checkThread();
        checkNotReading();
        beforeChange();
    }

    /** Throws in code that may only read. A client's other code passes. */
    public void checkMayAct() {
        if (isReading()) {
            throw onlyReads();
        }
    }

    private static CantripException onlyReads() {
        return new CantripException(
                "Calculations, executions, guards and 'pre' hooks only read: change the world through 'out', or from a listener or 'postExecute'.");
    }

    private void checkNotReading() {
        if (reading > 0) {
            checkAuthority();
            throw onlyReads();
        }
    }

    @Override
    public void checkMayRequest() {
        checkThread();
        if (isReading()) {
            throw new CantripException("A calculation only reads: it cannot press a key or activate an ability.");
        }
    }

    public void checkAuthority() {
        if (mirror) {
            throw new CantripException(NO_AUTHORITY.message());
        }
    }

    public boolean isMirror() {
        return mirror;
    }

    public void loseAuthority() {
        reading += mirror ? 0 : 1;
        mirror = true;
    }

    public void regainAuthority() {
        reading -= mirror ? 1 : 0;
        mirror = false;
    }

    /** Is code running that may only read? */
    public boolean isReading() {
        return reading > (mirror ? 1 : 0);
    }

    public void checkMayDraw() {
        checkThread();
        if (guarding > 0) {
            throw new CantripException(
                    "A guard cannot draw a random number: give the effect a 'chance', or roll in an execution.");
        }
        beforeChange();
    }

    public void checkIdle(String what) {
        checkAuthority();
        checkNotNested(what);
        beforeChange();
    }

    /** Says whether the running code is a line that was typed at a live game. */
    public void setLive(boolean isLive) {
        live = isLive;
    }

    public boolean isLive() {
        return live;
    }

    /** For what moves the clock or turns the world back, even for a moment. */
    public void checkNotLive(String what) {
        if (live) {
            throw new CantripException(what
                    + " is not possible on a live game: it would rewind or fast-forward a world that is being played.");
        }
    }

    public void checkNotNested(String what) {
        if (isBusy()) {
            throw new CantripException(what + " is not possible inside a hook, a handler or a listener.");
        }
    }

    /** Runs listeners. If no other call is in progress around this one, they may do what {@link #betweenCalls} guards. */
    public void runAtRest(Runnable listeners) {
        boolean wasAtRest = atRest;
        atRest = depth == 1;
        try {
            listeners.run();
        } finally {
            atRest = wasAtRest;
        }
    }

    /**
     * Runs work that needs a world with nothing half done: outside any call, or straight from a listener of
     * {@link #runAtRest}. There it runs as if no call were in progress, so it throws its own failures and no others.
     */
    public <T> T betweenCalls(String what, Supplier<T> work) {
        checkAuthority();
        if (!isBusy()) {
            return alone(work);
        }
        if (!atRest || depth > 1 || isReading()) {
            throw new CantripException(
                    what + " is not possible inside a hook, a handler or a listener. The exception is "
                            + "a listener for 'player', unless another rule made that player join or leave.");
        }
        CantripException earlier = failures.takeUnhandled();
        AtWork outer = cause;
        depth = 0;
        atRest = false;
        try {
            return work.get();
        } finally {
            depth = 1;
            atRest = true;
            cause = outer;
            failures.unhandled = earlier;
        }
    }

    /** Runs the action once, just before the next change. Returns the action that it replaces. */
    public @Nullable Runnable onFirstChange(@Nullable Runnable action) {
        Runnable before = firstChange;
        firstChange = action;
        return before;
    }

    private void beforeChange() {
        if (firstChange != null && depth == 0) {
            Runnable action = firstChange;
            firstChange = null;
            action.run();
        }
    }

    @Override
    public void nextCause() {
        catchUp(true);
        deliverErrors();
        nested = 0;
        runaway = null;
        cause = AtWork.NOTHING;
    }

    void checkNotStopped() {
        if (stopping) {
            failures.unhandled = null;
            throw stopReason == null ? new StoppedException() : stopReason;
        }
    }

    public void stop() {
        interrupts.incrementAndGet();
        stopping = true;
    }

    /** How often it has been stopped from outside. Work that spans several calls watches this. */
    public int interrupts() {
        return interrupts.get();
    }

    /** Ends the outermost call, if there is one, with a failure that every further step would only repeat. */
    public void stopWith(CantripException failure) {
        if (isBusy()) {
            stopReason = failure;
            stopping = true;
        }
    }

    public void limit(Limits limits) {
        mostLevels = limits.levels();
        mostCalls = limits.calls();
    }

    /** Takes back the failure that the outermost call would have thrown. */
    @Nullable
    public CantripException takeUnhandled() {
        deliverErrors();
        return failures.takeUnhandled();
    }

    private void deliverErrors() {
        if (!isReading()) {
            failures.undelivered.deliver();
        }
    }

    private void cutOff(String rule) {
        if (runaway == null) {
            cutOff(rule, depth > mostLevels ? mostLevels + " levels" : allowedCalls + " nested calls");
        }
    }

    /** Fails every further call of this cause, and says so once. */
    public void cutOff(String rule, String limit) {
        if (runaway == null) {
            Stream<String> outer = Arrays.stream(causes, 1, Math.max(1, depth)).map(AtWork::rule);
            runaway = CutOff.at(limit, Stream.concat(outer, Stream.of(cause(), rule)));
            failures.raise(runaway);
        }
    }
}
