package dev.cantrip.script.typings;

import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.world.Game;

/**
 * Describes all that a game's scripts can use: Cantrip's own API, and that of the game's plugins and host. Each method
 * throws if two different types have one name.
 */
public final class Typings {
    private Typings() {}

    /** The text of {@code cantrip.d.ts}. It allows only this game's tags, attributes and rules, so that an editor flags a misspelt one. */
    public static String of(Game game) {
        return new DeclarationFile(index(game), game.registry()).text();
    }

    /** The text of {@code cantrip.d.ts} in which any string is a tag, an attribute or a rule's name. */
    public static String withAnyName(Game game) {
        return new DeclarationFile(index(game), null).text();
    }

    /** A reference page, in Markdown. */
    public static String reference(Game game) {
        return new ReferencePage(index(game)).text();
    }

    private static ApiIndex index(Game game) {
        return ApiIndex.of(game.registry().features()).checked();
    }
}
