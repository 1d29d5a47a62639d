package dev.cantrip.feature.member;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Game;
import java.util.function.Consumer;

/**
 * One call from a script, for a member whose arguments do not fit a {@link Signature}'s typed parameters. It is valid until the
 * member's code returns. Its arguments may be kept.
 */
public interface Call {
    /** How many arguments were given. Unless the method has typings of its own, that is at most its parameters. */
    int count();

    /** The argument at that place, which sentences call by the parameter's name. It is undefined if it was left out. */
    Argument argument(int index, String parameter);

    Game game();

    /** The script's line that made the call. Finding it is slow. */
    Origin origin();

    /** Builds a value that can be given to the script, and read again once the script has changed it. */
    Argument build(String subject, Consumer<ValueWriter> value);

    /** Where to write the one value that the call returns, once all else is done. */
    ValueWriter result();
}
