package dev.cantrip.script.failure;

import dev.cantrip.error.Origin;
import dev.cantrip.error.ScriptFrame;
import dev.cantrip.feature.prompt.SafeText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** Reads the user's call stack out of GraalJS's, which also has the engine's JavaScript and Java. */
public final class CallStacks {
    private static final Pattern ASYNC = Pattern.compile("async\\b");

    private final Supplier<Stream<Places>> contexts;
    private final Supplier<List<ScriptFrame>> running;
    private @Nullable Runnable thrower;

    /**
     * @param contexts the places of every context of one game, since a call can pass through several
     * @param running gives {@link #now} of whichever of them is running
     */
    public CallStacks(Supplier<Stream<Places>> contexts, Supplier<List<ScriptFrame>> running) {
        this.running = running;
        this.contexts = contexts;
    }

    /** Innermost first. */
    public List<ScriptFrame> of(PolyglotException thrown) {
        Map<SourceSection, Origin> placed = new HashMap<>();
        List<ScriptFrame> stack = new ArrayList<>();
        SourceSection inner = null;
        for (PolyglotException.StackFrame frame : thrown.getPolyglotStackTrace()) {
            SourceSection call = frame.isGuestFrame() ? frame.getSourceLocation() : null;
            if (call != null && call.isAvailable() && !isTypedLine(frame.getRootName(), call)) {
                if (inner != null && isAsyncShell(frame.getRootName(), call, inner)) {
                    continue;
                }
                inner = call;
                Origin origin = placed.computeIfAbsent(call, this::originOf);
                if (origin.isKnown()) {
                    stack.add(new ScriptFrame(functionName(frame.getRootName()), origin));
                }
            }
        }
        return stack;
    }

    /** For an exception that has just left a script's function, which other scripts may have led to. */
    List<ScriptFrame> ofCaught(PolyglotException thrown) {
        return joined(of(thrown), running.get());
    }

    /**
     * Puts back the frame of a function that called the engine. GraalJS leaves it out of a stack that is taken inside
     * that call.
     *
     * @param outer the stack as that function sees it
     */
    static List<ScriptFrame> joined(List<ScriptFrame> inner, List<ScriptFrame> outer) {
        if (endsWith(inner, outer) || !endsWith(inner, outer.subList(1, outer.size()))) {
            return inner.isEmpty() ? outer : inner;
        }
        return Stream.concat(inner.stream().limit(inner.size() - outer.size() + 1L), outer.stream())
                .toList();
    }

    private static boolean endsWith(List<ScriptFrame> stack, List<ScriptFrame> end) {
        return stack.size() >= end.size()
                && stack.subList(stack.size() - end.size(), stack.size()).equals(end);
    }

    /** Says how to raise the exception that {@link Places#probe} needs. */
    public void probeWith(Runnable thrower) {
        this.thrower = thrower;
    }

    /** The calls that are in progress. It does not fail, since the engine asks while it deals with a failure. */
    public List<ScriptFrame> now() {
        try {
            return thrower == null ? List.of() : of(Places.probe(thrower));
        } catch (PolyglotException | StackOverflowError stoppedOrTooDeep) {
            return List.of();
        }
    }

    /** Empty for the names that GraalJS makes up, such as {@code :=>}. */
    public static String functionName(@Nullable String root) {
        return root == null || root.startsWith(":") ? "" : SafeText.of(root.replace('\n', ' '));
    }

    /** The one line that the user has just typed needs no pointing out. */
    private static boolean isTypedLine(@Nullable String root, SourceSection call) {
        return ":program".equals(root) && call.getSource().getLineCount() == 1;
    }

    /** An async function, or a module that awaits, has a second frame that spans all of it. */
    public static boolean isAsyncShell(@Nullable String root, SourceSection frame, SourceSection inner) {
        return frame.getSource().equals(inner.getSource())
                && frame.getCharIndex() <= inner.getCharIndex()
                && frame.getCharEndIndex() >= inner.getCharEndIndex()
                && (":module:eval".equals(root)
                        ? frame.getCharLength() == frame.getSource().getLength()
                        : ASYNC.matcher(frame.getCharacters()).lookingAt());
    }

    private Origin originOf(SourceSection call) {
        return contexts.get()
                .filter(places -> places.hasRun(call.getSource()))
                .max(Comparator.comparing(places -> places.hasEditedLine(call.getSource())))
                .map(places -> places.startOf(call))
                .orElse(Origin.UNKNOWN);
    }
}
