package dev.cantrip.world.rules;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.PromptDeclarations;
import dev.cantrip.feature.prompt.CommandLine;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Explainer;
import dev.cantrip.feature.prompt.Narrator;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Event;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** What features have declared for the prompt. {@link PromptDeclarations} says what each part is for. */
public final class PromptItems {
    /** The commands that the prompt has of itself, and their other names. */
    public static final List<String> OWN_COMMANDS = List.of(
            "help", "show", "list", "why", "advance", "play", "undo", "plot", "view", "odds", "sim", "load", "reload",
            "reset", "save", "restore", "export", "plugin", "quit", "exit", "log", "chart", "table", "edit", "keep",
            "watch", "unwatch", "profile");

    /** A command. */
    public record Command(
            String name,
            String sentence,
            String example,
            List<CommandParameter<?>> parameters,
            Function<CommandLine, List<Text>> code,
            Origin origin) {}

    /** A part of what {@code :show} prints for an entity, a player or the world. */
    public record Section<O>(Class<O> owner, String title, Function<O, List<Text>> lines, Origin origin) {}

    /** What {@code :show} prints for a rule of one kind. */
    public record RuleSheet<T extends Definition>(
            Kind<T> kind, BiFunction<T, World, List<Text>> lines, Origin origin) {}

    /** What {@code :list} calls a kind, and says of each rule. */
    public record RuleList<T extends Definition>(
            Kind<T> kind, String plural, Function<T, String> note, Origin origin) {}

    /** How one type of event is worded. */
    public record Wording<E extends Event>(Class<E> type, Supplier<? extends Narrator<E>> narrator, Origin origin) {}

    /** One sort of name that {@code :why ENTITY NAME} explains. */
    public record WhyName(String noun, String sentence, Explainer explainer, Origin origin) {}

    /** A part of what {@code :why PLAYER} prints. */
    public record WhyPlayer(String sentence, Function<Player, List<Text>> lines, Origin origin) {}

    private PromptItems() {}
}
