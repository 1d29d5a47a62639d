package dev.cantrip.plugin.weaving;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.plugin.weaving.ThreadCalls.Call;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The watchdog's notes on one thread. A call is charged for CPU time and for waiting, but not for being kept off the
 * processor, so a busy machine stops nothing.
 */
final class ThreadInspector {
    /** In turns since a stop. */
    private static final int TURNS_TO_CLEAN_UP = 4;

    private static final int TURNS_UNTIL_STUCK = 16;

    /** The JVM cuts a stack trace at about this depth. */
    private static final int DEEPEST_TRACE = 1000;

    private final ThreadCalls calls;
    private final Watchdog.Terms terms;
    private final Map<Call, Account> accounts = new HashMap<>();
    private int interrupts;
    private long cpuBefore = -1;
    private @Nullable Stopping stopping;

    private static final class Account {
        Duration used = Duration.ZERO;
        Duration waited = Duration.ZERO;
        boolean excused;
        boolean exempt;
    }

    private static final class Stopping {
        final Call call;
        final Supplier<RuntimeException> failure;
        int turns;

        Stopping(Call call, Supplier<RuntimeException> failure) {
            this.call = call;
            this.failure = failure;
        }
    }

    ThreadInspector(ThreadCalls calls, Watchdog.Terms terms) {
        this.calls = calls;
        this.terms = terms;
        interrupts = terms.interrupts().getAsInt();
    }

    boolean isOver() {
        return !calls.thread.isAlive();
    }

    void forget(WatchedCode code) {
        accounts.keySet().removeIf(call -> call.code().equals(code));
        if (stopping != null && !stopping.call.isRunning()) {
            stopping = null;
        }
    }

    /** Returns whether a call is being stopped. */
    boolean takeTurn() {
        List<Call> running = calls.running();
        accounts.keySet().retainAll(running);
        if (stopping != null && !stopping.call.isRunning()) {
            stopping = null;
        }
        Account outermost = running.isEmpty() ? null : accounts.get(running.get(0));
        if (outermost == null) {
            interrupts = terms.interrupts().getAsInt();
            cpuBefore = -1;
        } else if (!outermost.exempt) {
            List<StackTraceElement> stack = List.of(calls.thread.getStackTrace());
            outermost.exempt = isOwnWork(running.get(0), stack);
            if (!outermost.exempt) {
                inspect(running, stack);
            }
        }
        running.forEach(call -> accounts.computeIfAbsent(call, seen -> new Account()));
        return stopping != null;
    }

    /** Work that Cantrip did not call, such as a thread that the plugin started, holds up no game. */
    private static boolean isOwnWork(Call call, List<StackTraceElement> stack) {
        for (int i = stack.size() - 1; i >= 0 && stack.size() < DEEPEST_TRACE; i--) {
            if (call.code().owns(stack.get(i))) {
                return true;
            }
            if (stack.get(i).getClassName().startsWith("dev.cantrip.")) {
                return false;
            }
        }
        return false;
    }

    private void inspect(List<Call> running, List<StackTraceElement> stack) {
        boolean inScript = stack.stream()
                .takeWhile(
                        frame -> running.stream().noneMatch(call -> call.code().owns(frame)))
                .anyMatch(frame -> frame.getClassName().startsWith("com.oracle.truffle."));
        long cpu = ManagementFactory.getThreadMXBean().getThreadCpuTime(calls.thread.getId());
        boolean inNativeCode = !stack.isEmpty() && stack.get(0).isNativeMethod();
        // A script that waits is paused in a debugger.
        boolean waits =
                !inScript && (calls.thread.getState() != Thread.State.RUNNABLE || (inNativeCode && cpu == cpuBefore));
        // The JVM keeps no CPU time for a virtual thread.
        Duration spent = waits || cpu < 0 ? Watchdog.PERIOD : Duration.ofNanos(cpuBefore < 0 ? 0 : cpu - cpuBefore);
        cpuBefore = cpu;
        accounts.values().forEach(account -> {
            account.used = account.used.plus(spent);
            account.waited = waits ? account.waited.plus(spent) : account.waited;
        });
        if (stopping == null) {
            stopping = interrupts == terms.interrupts().getAsInt()
                    ? findOverrun(running, stack, inScript)
                    : new Stopping(running.get(0), StoppedException::new);
        }
        if (stopping != null) {
            calls.stop(stopping.call, stopping.failure, stopping.turns >= TURNS_TO_CLEAN_UP, waits);
            if (++stopping.turns == TURNS_UNTIL_STUCK) {
                WatchedCode code = running.get(running.size() - 1).code();
                terms.stuck().accept(stuck(code, stack));
            }
        }
    }

    /**
     * The first time that an inner call runs away, the outer call's count starts again. Otherwise the outer call, which
     * is older, would always be blamed.
     */
    private @Nullable Stopping findOverrun(List<Call> running, List<StackTraceElement> stack, boolean inScript) {
        for (int i = 0; i < running.size(); i++) {
            Call call = running.get(i);
            Account account = accounts.get(call);
            Duration limit = call.patient() ? terms.startTime() : terms.callTime();
            if (account == null || account.used.compareTo(limit) <= 0) {
                continue;
            }
            Account inner = i + 1 < running.size() ? accounts.get(running.get(i + 1)) : null;
            if (account.excused || !(inScript || (inner != null && isMostOf(inner.used, limit)))) {
                boolean waited = isMostOf(account.waited, account.used);
                String plugin = call.code().plugin;
                String sentence = "The " + plugin + " was stopped after " + (waited ? "waiting" : "running") + " for "
                        + Numbers.format(limit.toMillis() / 1000.0) + " s, the limit for "
                        + (call.patient() ? "starting or stopping" : "one call")
                        + (waited ? ". Do slow work on a thread of its own." : ". Is there an endless loop?");
                Origin line = call.code().lineIn(stack);
                return new Stopping(call, () -> new CantripException(sentence, line).concerning(plugin));
            }
            account.excused = true;
            account.used = Duration.ZERO;
            account.waited = Duration.ZERO;
        }
        return null;
    }

    private static boolean isMostOf(Duration part, Duration whole) {
        return part.compareTo(whole.dividedBy(2)) > 0;
    }

    private static CantripException stuck(WatchedCode code, List<StackTraceElement> stack) {
        return new CantripException(
                "The " + code.plugin + " does not return, and cannot be stopped: it waits for something that ignores"
                        + " interrupts, or loops inside Java's own code.",
                code.lineIn(stack));
    }
}
