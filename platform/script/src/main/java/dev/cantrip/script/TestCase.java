package dev.cantrip.script;

import dev.cantrip.clock.DrawWatcher;
import dev.cantrip.clock.Streams;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import java.util.List;
import org.graalvm.polyglot.Value;

/** A test's body, and the fresh world that each run of it gets. */
record TestCase(Realm realm, String name, Origin origin, Value body) implements ScriptTest {
    @Override
    public void run() {
        Game game = realm.game();
        Checkpoint before = game.checkpoint();
        var stage = new Body(realm);
        var forced = new ForcedStreams(realm);
        Streams streams = game.world().random().streams();
        DrawWatcher outer = streams.watch(forced);
        try {
            game.world().setAside();
            realm.run(stage, Budget.UNLIMITED, body::execute);
        } catch (CantripException failure) {
            // A misspelt stream is the likely cause, so it comes first.
            throw forced.misspelt()
                    .map(cause -> CantripException.of(List.of(cause.at(origin), failure.at(origin))))
                    .orElseGet(() -> failure.at(origin));
        } finally {
            streams.watch(outer);
            before.restore();
            if (stage.isLikePrompt()) {
                realm.scope().leave();
            }
        }
        forced.misspelt().ifPresent(mistake -> {
            throw mistake.at(origin);
        });
    }

    private static final class Body extends OpenStage {
        private final Realm realm;
        private boolean likePrompt;

        Body(Realm realm) {
            super(realm.game());
            this.realm = realm;
        }

        @Override
        public boolean isLikePrompt() {
            return likePrompt;
        }

        @Override
        public void takePromptScope() {
            if (!likePrompt) {
                realm.scope().enter();
                likePrompt = true;
            }
        }

        @Override
        public String test(ScriptTest test) {
            throw new CantripException("test() cannot be called inside another test. Move it to the top level.");
        }
    }
}
