package dev.cantrip.feature.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One word that a command takes. It is a constant, by which the command's code gets the value from its {@link CommandLine}.
 * The prompt reports a word that does not fit, with the nearest one that does, and completes it.
 */
public final class CommandParameter<T> {
    private final String name;
    private final boolean required;
    private final Function<World, List<String>> choices;
    private final BiFunction<World, String, T> reader;

    private CommandParameter(
            String name, boolean required, Function<World, List<String>> choices, BiFunction<World, String, T> reader) {
        this.name = Names.check("a command's parameter", name);
        this.required = required;
        this.choices = choices;
        this.reader = reader;
    }

    /**
     * A parameter of any type.
     *
     * @param name as the command's usage shows it, such as {@code AMOUNT}
     * @param choices what completion offers
     * @param reader throws a {@link CantripException} for a word that does not fit
     */
    public static <T> CommandParameter<T> of(
            String name, Function<World, List<String>> choices, BiFunction<World, String, T> reader) {
        return new CommandParameter<>(name, true, choices, reader);
    }

    /** A living entity. On a client, {@code me} is the player's. */
    public static CommandParameter<Entity> entity(String name) {
        return named(
                name,
                "entity",
                world -> world.entities().stream().map(Entity::name).toList(),
                World::entity);
    }

    public static CommandParameter<Player> player(String name) {
        return named(
                name,
                "player",
                world -> world.players().all().stream().map(Player::name).toList(),
                (world, word) -> world.players().named(word));
    }

    public static <T extends Definition> CommandParameter<T> rule(String name, Kind<T> kind) {
        return of(
                name,
                world -> world.registry().names(kind),
                (world, word) -> world.registry().get(kind, word));
    }

    /** A finite number. */
    public static CommandParameter<Double> number(String name) {
        return of(name, world -> List.of(), (world, word) -> {
            try {
                return Numbers.finite(name, new BigDecimal(word).doubleValue());
            } catch (NumberFormatException e) {
                throw new CantripException(name + " must be a number, not " + Names.quote(word) + ".");
            }
        });
    }

    private static <T> CommandParameter<T> named(
            String name,
            String noun,
            Function<World, List<String>> names,
            BiFunction<World, String, Optional<T>> find) {
        return of(
                name,
                names,
                (world, word) -> find.apply(world, word)
                        .orElseThrow(() -> new CantripException("There is no " + noun + " " + Names.quote(word) + "."
                                + Names.hint(word, names.apply(world)))));
    }

    /** One that may be left out. Only the last parameters of a command can be. */
    public CommandParameter<T> optional() {
        return new CommandParameter<>(name, false, choices, reader);
    }

    public boolean isRequired() {
        return required;
    }

    public List<String> choices(World world) {
        return choices.apply(world);
    }

    public T read(World world, String word) {
        return reader.apply(world, word);
    }

    /** As a command's usage shows it. */
    @Override
    public String toString() {
        return required ? name : "[" + name + "]";
    }
}
