package dev.cantrip.script;

import dev.cantrip.error.Origin;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import java.util.function.Consumer;

/** A test's body or a prompt's line: code that both defines and acts, straight on the game. */
abstract class OpenStage implements Stage {
    private final Game game;

    OpenStage(Game game) {
        this.game = game;
    }

    @Override
    public void declare(String function, TagList tags) {
        game.declare(tags);
    }

    @Override
    public void define(Source.Entry entry) {
        if (isLikePrompt()) {
            game.redefine(entry.definition());
        } else {
            game.define(entry.definition());
        }
    }

    @Override
    public <E extends Event> void listen(Class<E> type, Origin origin, Consumer<E> listener, Consumer<Registry> check) {
        check.accept(game.registry());
        game.on(type, origin, listener);
    }
}
