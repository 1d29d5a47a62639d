package dev.cantrip.script.context;

import dev.cantrip.rename.NameChange;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Game;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Reload;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.rules.RuleEntry;
import java.util.List;
import java.util.function.Consumer;

/** A test's body or a prompt's line: code that both defines and acts, straight on the game. */
public abstract class OpenMode implements RunMode {
    private static final int MOST_LISTED = 10;

    private final Game game;

    protected OpenMode(Game game) {
        this.game = game;
    }

    @Override
    public void declare(String function, TagList tags) {
        game.declare(tags);
    }

    @Override
    public void define(RuleEntry entry) {
        if (isLikePrompt()) {
            tellEnded(game.redefine(entry));
        } else {
            game.define(entry);
        }
    }

    @Override
    public boolean mayExperiment() {
        return true;
    }

    @Override
    public void listen(Listeners.Listener<?> listener, Consumer<Registry> check) {
        check.accept(game.registry());
        game.on(listener);
    }

    @Override
    public void patch(Patch patch) {
        tellEnded(game.patch(patch));
    }

    @Override
    public void changeNames(String function, List<NameChange> changes) {
        tellEnded(game.declare(changes));
    }

    private void tellEnded(Reload reload) {
        List<String> ended = reload.ended();
        if (!ended.isEmpty()) {
            game.warn("That ended the " + String.join(", the ", ended.subList(0, Math.min(ended.size(), MOST_LISTED)))
                    + (ended.size() > MOST_LISTED ? " and " + (ended.size() - MOST_LISTED) + " more." : "."));
        }
    }
}
