package dev.cantrip.script.testing;

import dev.cantrip.clock.streams.DrawWatcher;
import dev.cantrip.clock.streams.Streams;
import dev.cantrip.error.CantripException;
import dev.cantrip.script.context.OpenMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.prompt.PromptScope;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One run of a test and its hooks, in a fresh world. It is also the mode that their code runs in. */
final class TestRun extends OpenMode {
    /** Null at the prompt. */
    final Snapshots.@Nullable OfTest snapshots;

    private final TestCase test;
    private final ScriptContext context;
    private final List<CantripException> mistakes = new ArrayList<>();
    private String expected = "";
    private String received = "";
    private String explanation = "";
    private boolean likePrompt;

    TestRun(TestCase test, Snapshots.@Nullable OfTest snapshots) {
        super(test.context.game());
        this.test = test;
        this.context = test.context;
        this.snapshots = snapshots;
    }

    /** Runs it, and then puts the game back. */
    Optional<TestCase.Failure> failure() {
        Game game = context.game();
        Checkpoint before = game.checkpoint();
        var forced = new ForcedStreams(context);
        Streams streams = game.world().random().streams();
        DrawWatcher outer = streams.watch(forced);
        try {
            game.world().setAside();
            runWithHooks();
        } catch (CantripException failure) {
            mistakes.add(failure);
        } finally {
            streams.watch(outer);
            before.restore();
            if (likePrompt) {
                PromptScope.of(context).leave();
            }
        }
        // A misspelt stream is the likely cause, so it comes first.
        forced.misspelt().ifPresent(mistake -> mistakes.add(0, mistake));
        if (mistakes.isEmpty()) {
            return Optional.empty();
        }
        mistakes.replaceAll(mistake -> mistake.at(test.origin()));
        return Optional.of(new TestCase.Failure(CantripException.of(mistakes), expected, received, explanation));
    }

    /** In Vitest's order. What tidies up runs whatever has failed. */
    private void runWithHooks() {
        Deque<Value> afterwards = new ArrayDeque<>();
        Deque<Value> cleanUps = new ArrayDeque<>();
        for (TestNode node : test.node.path()) {
            node.afterEach.forEach(afterwards::push);
            for (Value hook : node.beforeEach) {
                if (mistakes.isEmpty()) {
                    call(hook, List.of()).filter(Value::canExecute).ifPresent(cleanUps::push);
                }
            }
        }
        if (mistakes.isEmpty()) {
            call(Objects.requireNonNull(test.body), test.values);
        }
        afterwards.addAll(cleanUps);
        afterwards.forEach(hook -> call(hook, List.of()));
    }

    /** Gives its result, unless it fails. */
    private Optional<Value> call(Value function, List<Object> values) {
        List<Object> arguments = new ArrayList<>(List.of(function));
        arguments.addAll(values);
        try {
            return Optional.of(context.run(this, Budget.UNLIMITED, () -> {
                // GraalJS runs every pending job of a promise before its outermost call returns.
                Value call = Libraries.of(context).testing().invokeMember("start", arguments.toArray());
                if (!call.getMember("settled").asBoolean()) {
                    throw new CantripException("The test awaits a promise that never settles.");
                }
                return call.invokeMember("result");
            }));
        } catch (CantripException failure) {
            if (mistakes.isEmpty()) {
                explanation = context.game().trace().last().map(Step::render).orElse("");
                noteComparison(failure);
            }
            mistakes.add(failure);
            return Optional.empty();
        }
    }

    private void noteComparison(CantripException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof PolyglotException thrown && thrown.getGuestObject() != null) {
                Value sides = context.run(
                        this,
                        Budget.UNLIMITED,
                        () -> Libraries.of(context).expect().invokeMember("comparisonOf", thrown.getGuestObject()));
                if (!sides.isNull()) {
                    expected = sides.getMember("expected").asString();
                    received = sides.getMember("received").asString();
                }
            }
        }
    }

    @Override
    public boolean isLikePrompt() {
        return likePrompt;
    }

    @Override
    public void takePromptScope() {
        if (!likePrompt) {
            PromptScope.of(context).enter();
            likePrompt = true;
        }
    }
}
