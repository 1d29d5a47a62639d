package dev.cantrip.feature.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A command as it was typed, with its words read. */
public final class CommandLine {
    private final World world;
    private final Map<CommandParameter<?>, Object> values = new HashMap<>();

    /** Reads a word for each parameter, until the words run out. It throws for one that does not fit. */
    public CommandLine(World world, List<CommandParameter<?>> parameters, List<String> words) {
        this.world = world;
        for (int i = 0; i < Math.min(parameters.size(), words.size()); i++) {
            values.put(parameters.get(i), parameters.get(i).read(world, words.get(i)));
        }
    }

    public World world() {
        return world;
    }

    public <T> T get(CommandParameter<T> parameter) {
        return find(parameter).orElseThrow(() -> new CantripException("The command was given no " + parameter + "."));
    }

    /** Empty for an optional parameter that was left out. */
    @SuppressWarnings("unchecked") // Each value was read by its own parameter.
    public <T> Optional<T> find(CommandParameter<T> parameter) {
        return Optional.ofNullable((T) values.get(parameter));
    }
}
