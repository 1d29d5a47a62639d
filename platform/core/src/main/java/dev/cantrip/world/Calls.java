package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.StoppedException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The error rules, for subsystems to follow. Every call that changes the world is bracketed by {@link #enter} and
 * {@link #leave}, after its arguments are checked. That one bracket refuses changes from code that may only read, cuts
 * off a cause that runs away, delivers {@code error} events where the world is consistent, and lets the outermost call
 * finish its work before it throws. It also keeps a second thread out.
 */
@Internal
public final class Calls {
    private static final Reason NO_AUTHORITY = new Reason(
            Reason.Kind.AUTHORITY,
            "Only the server has the authority to change the world: a client can press keys, and activate its own entity's abilities.");

    private final ThreadGuard threads = new ThreadGuard();
    private final Channel<ErrorEvent> errors;
    private final InTurn<ErrorEvent> undelivered;
    /** For each call but the outermost, the rule that was at work when it began. */
    private String[] causes = new String[16];

    private String cause = "";
    private int depth;
    private int nested;
    private int mostLevels = Limits.DEFAULT.levels();
    private int mostCalls = Limits.DEFAULT.calls();
    private int reading;
    private int guarding;
    /** A mirror counts as reading for good, so that refusing its changes costs the authority nothing. */
    private boolean mirror;

    private @Nullable CantripException runaway;
    private @Nullable CantripException unhandled;
    private @Nullable Runnable firstChange;
    private volatile boolean stopping;
    private @Nullable CantripException stopReason;

    @SuppressWarnings("NullAway") // The channel only stores this.
    Calls(Listeners listeners) {
        errors = listeners.channel(ErrorEvent.class, this);
        undelivered = new InTurn<>(errors::emit);
    }

    /**
     * Begins a call that changes the world.
     *
     * @param rule the effect or ability at work, or empty to leave that as it is
     * @return false if the cause has run away: then do nothing, and do not call {@link #leave}
     */
    public boolean enter(String rule) {
        if (!isNested()) {
            enterOutermost(rule);
            return true;
        }
        checkNotReading();
        if (runaway != null || depth > mostLevels || ++nested > mostCalls) {
            cutOff(rule);
            return false;
        }
        push(rule);
        return true;
    }

    private boolean isNested() {
        return depth > 0 && threads.isInside();
    }

    private void enterOutermost(String rule) {
        threads.enter();
        try {
            checkNotReading();
            touch();
        } catch (RuntimeException | Error e) {
            threads.leave();
            throw e;
        }
        beginOutermost(rule);
    }

    /** Like {@link #enter}, for a call that has an outcome to give: a mirror refuses it, rather than throwing. */
    public boolean enterOrRefuse(String rule) {
        return !mirror && enter(rule);
    }

    /** Begins a call that only asks, but runs rules' code to do so. End it with {@link #leave}. */
    public void enterQuery() {
        if (isNested()) {
            push("");
        } else {
            threads.enter();
            beginOutermost("");
        }
    }

    /** Keeps other threads out of work that is not one call, such as a snapshot or a script. Throws if one is in. */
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
        threads.enter();
        try {
            work.run();
        } finally {
            threads.leave();
        }
    }

    private void checkThread() {
        if (!threads.isInside()) {
            threads.enter();
            threads.leave();
        }
    }

    /** Runs a call that has no result to give. */
    public void run(String rule, Runnable call) {
        if (enter(rule)) {
            try {
                call.run();
            } finally {
                leave();
            }
        }
    }

    private void beginOutermost(String rule) {
        depth = 1;
        cause = rule;
        nested = 0;
        runaway = null;
        if (stopping) {
            stopping = false;
            stopReason = null;
        }
    }

    private void push(String rule) {
        if (depth == causes.length) {
            causes = Arrays.copyOf(causes, depth * 2);
        }
        causes[depth++] = cause;
        if (!rule.isEmpty()) {
            cause = rule;
        }
    }

    /** Ends a call. The outermost throws the first failure that nothing listened for. */
    public void leave() {
        if (depth > 1) {
            try {
                deliverErrors();
            } finally {
                cause = causes[--depth];
            }
            return;
        }
        try {
            deliverErrors();
            if (unhandled != null) {
                CantripException first = unhandled;
                unhandled = null;
                // A stop that is unwinding must not be taken for the failure that came before it.
                checkNotStopped();
                throw first;
            }
        } finally {
            depth = 0;
            cause = "";
            threads.leave();
        }
    }

    /** The effect or ability at work, or empty. */
    public String cause() {
        return cause;
    }

    /** Names the rule at work within a call, and returns the one before, to be named again afterwards. */
    public String blame(String rule) {
        String before = cause;
        cause = rule;
        return before;
    }

    /** Reports that a rule's code failed, and returns that as a reason. */
    public Reason fail(CantripException failure) {
        // An error listener can cause failures just by asking, so those count as calls.
        if (undelivered.isDelivering() && ++nested > mostCalls) {
            cutOff("");
        } else if (!isFromCutOff(failure)) {
            raise(failure);
        }
        return new Reason(Reason.Kind.ERROR, String.valueOf(failure.getMessage()));
    }

    private void raise(CantripException failure) {
        if (!errors.isHandled()) {
            throwLater(failure);
        }
        report(failure);
    }

    /** Did code fail only because a call that has no way to refuse threw the cut-off, which is reported already? */
    private boolean isFromCutOff(CantripException failure) {
        return runaway != null && failure.sentence().endsWith(runaway.sentence());
    }

    /** Reports a failure that no call should throw. Listeners hear of it when the next call ends. */
    void report(CantripException failure) {
        if (errors.isHeard()) {
            undelivered.add(new ErrorEvent(failure));
        }
    }

    /** Why {@link #enter} has just refused. */
    public List<Reason> cutOffReasons() {
        if (mirror) {
            return List.of(NO_AUTHORITY);
        }
        return List.of(
                new Reason(Reason.Kind.ERROR, Objects.requireNonNull(runaway).sentence()));
    }

    /** Until {@link #endReading}, changing the world is a failure. */
    public void beginReading() {
        reading++;
    }

    public void endReading() {
        reading--;
    }

    /** Is a call in progress? Code that runs then is a rule's code or a listener. */
    public boolean isBusy() {
        checkThread();
        return depth > 0;
    }

    void guarding(int change) {
        reading += change;
        guarding += change;
    }

    void checkWritable() {
        checkThread();
        checkNotReading();
        touch();
    }

    private void checkNotReading() {
        if (reading > 0) {
            checkAuthority();
            throw new CantripException(
                    "Calculations, executions, guards and 'pre' hooks only read: change the world through 'out', or from a listener or 'postExecute'.");
        }
    }

    /** On a mirror: a request to the server is refused wherever a change would be on the authority. */
    public void checkMayRequest() {
        checkThread();
        if (isReading()) {
            throw new CantripException("A calculation only reads: it cannot press a key or activate an ability.");
        }
    }

    void checkAuthority() {
        if (mirror) {
            throw new CantripException(NO_AUTHORITY.message());
        }
    }

    boolean isMirror() {
        return mirror;
    }

    void loseAuthority() {
        reading += mirror ? 0 : 1;
        mirror = true;
    }

    private boolean isReading() {
        return reading > (mirror ? 1 : 0);
    }

    void checkMayDraw() {
        checkThread();
        if (guarding > 0) {
            throw new CantripException(
                    "A guard cannot draw a random number: give the effect a 'chance', or roll in an execution.");
        }
        touch();
    }

    void checkIdle(String what) {
        checkAuthority();
        checkNotNested(what);
        touch();
    }

    void checkNotNested(String what) {
        if (isBusy()) {
            throw new CantripException(what + " is not possible inside a hook, a handler or a listener.");
        }
    }

    void onFirstChange(@Nullable Runnable action) {
        firstChange = action;
    }

    private void touch() {
        if (firstChange != null && depth == 0) {
            Runnable action = firstChange;
            firstChange = null;
            action.run();
        }
    }

    /** Begins another cause within a step of time, such as a timer's turn, with its own allowance of calls. */
    public void nextCause() {
        deliverErrors();
        nested = 0;
        runaway = null;
        cause = "";
    }

    void checkNotStopped() {
        if (stopping) {
            unhandled = null;
            throw stopReason == null ? new StoppedException() : stopReason;
        }
    }

    void stop() {
        stopping = true;
    }

    /** Ends the outermost call, if there is one, with a failure that every further step would only repeat. */
    void stopWith(CantripException failure) {
        if (isBusy()) {
            stopReason = failure;
            stop();
        }
    }

    void limit(Limits limits) {
        mostLevels = limits.levels();
        mostCalls = limits.calls();
    }

    void throwLater(CantripException failure) {
        if (unhandled == null) {
            unhandled = failure;
        }
    }

    /** Takes back the failure that the outermost call would have thrown. */
    @Nullable
    CantripException takeUnhandled() {
        deliverErrors();
        CantripException taken = unhandled;
        unhandled = null;
        return taken;
    }

    private void deliverErrors() {
        if (!isReading()) {
            undelivered.deliver();
        }
    }

    private void cutOff(String rule) {
        if (runaway == null) {
            cutOff(rule, depth > mostLevels ? mostLevels + " levels" : mostCalls + " nested calls");
        }
    }

    /** Fails every further call of this cause, and says so once. */
    void cutOff(String rule, String limit) {
        if (runaway == null) {
            List<String> chain = Stream.concat(Arrays.stream(causes, 1, Math.max(1, depth)), Stream.of(cause, rule))
                    .filter(each -> !each.isEmpty())
                    .toList();
            String shown = chain.isEmpty()
                    ? "listeners or hooks keep setting each other off"
                    : String.join(" → ", chain.subList(0, Math.min(8, chain.size())))
                            + (chain.size() > 8 ? " → …" : "");

            CantripException failure =
                    new CantripException("A chain of calls was cut off at the limit of " + limit + ": " + shown + ".");
            runaway = failure;
            raise(failure);
        }
    }
}
