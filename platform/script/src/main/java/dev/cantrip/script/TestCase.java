package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import org.graalvm.polyglot.Value;

/** A test's body, and the fresh world that each run of it gets. */
record TestCase(Realm realm, String name, Origin origin, Value body) implements ScriptTest {
    @Override
    public void run() {
        Game game = realm.game();
        Checkpoint before = game.checkpoint();
        var stage = new Body(realm);
        try {
            game.world().reset();
            realm.run(stage, Budget.UNLIMITED, body::execute);
        } catch (CantripException failure) {
            throw failure.at(origin);
        } finally {
            before.restore();
            if (stage.isLikePrompt()) {
                realm.scope().leave();
            }
        }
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
