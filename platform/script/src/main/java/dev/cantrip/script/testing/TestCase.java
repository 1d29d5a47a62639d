package dev.cantrip.script.testing;

import dev.cantrip.clock.streams.DrawWatcher;
import dev.cantrip.clock.streams.Streams;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.script.ScriptTest;
import dev.cantrip.script.context.OpenMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.prompt.PromptScope;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import java.util.List;
import org.graalvm.polyglot.Value;

/** A test's body, and the fresh world that each run of it gets. */
record TestCase(ScriptContext context, String name, Origin origin, Value body) implements ScriptTest {
    @Override
    public void run() {
        Game game = context.game();
        Checkpoint before = game.checkpoint();
        var mode = new Body(context);
        var forced = new ForcedStreams(context);
        Streams streams = game.world().random().streams();
        DrawWatcher outer = streams.watch(forced);
        try {
            game.world().setAside();
            context.run(mode, Budget.UNLIMITED, body::execute);
        } catch (CantripException failure) {
            // A misspelt stream is the likely cause, so it comes first.
            throw forced.misspelt()
                    .map(cause -> CantripException.of(List.of(cause.at(origin), failure.at(origin))))
                    .orElseGet(() -> failure.at(origin));
        } finally {
            streams.watch(outer);
            before.restore();
            if (mode.isLikePrompt()) {
                PromptScope.of(context).leave();
            }
        }
        forced.misspelt().ifPresent(mistake -> {
            throw mistake.at(origin);
        });
    }

    private static final class Body extends OpenMode {
        private final ScriptContext context;
        private boolean likePrompt;

        Body(ScriptContext context) {
            super(context.game());
            this.context = context;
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

        @Override
        public String test(ScriptTest test) {
            throw new CantripException("test() cannot be called inside another test. Move it to the top level.");
        }
    }
}
