package dev.cantrip.feature;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.CommandLine;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Explainer;
import dev.cantrip.feature.prompt.Narrator;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.PromptItems;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Takes what a feature adds to the prompt. Most need little of it: with no code, {@code :list} and {@code :show} cover each
 * kind of rule, {@code :show} prints each stored state, and the change log has each event.
 *
 * <p>Code other than a command must not change the world. A {@link CantripException} from any of this code is shown as it is worded.
 */
public final class PromptDeclarations {
    private final Declared declared;

    PromptDeclarations(Declared declared) {
        this.declared = declared;
    }

    /**
     * Declares a command, whose code gives the lines to print. One that changes the world is like any other line: its changes
     * are logged, a failure rolls them back, and {@code :undo} takes them back.
     *
     * @param name without the colon: lower-case letters, digits and hyphens
     * @param example a line for {@code :help}, such as {@code :threat goblin}
     */
    public void command(
            String name,
            String sentence,
            String example,
            List<CommandParameter<?>> parameters,
            Function<CommandLine, List<Text>> code) {
        String command = "the command " + Names.quote(":" + name);
        if (!name.matches("[a-z][a-z0-9-]*")) {
            throw mistake(
                    Names.quote(name)
                            + " cannot name a command: start with a lower-case letter, and use only those, digits and hyphens.");
        }
        if (PromptItems.OWN_COMMANDS.contains(name)) {
            throw mistake("Both the prompt and " + declared.source().name() + " declare " + command + ".");
        }
        if (parameters.stream().dropWhile(CommandParameter::isRequired).anyMatch(CommandParameter::isRequired)) {
            throw mistake("The optional parameters of " + command + " must come last.");
        }
        if (Set.copyOf(parameters).size() < parameters.size()) {
            throw mistake("Each parameter of " + command + " needs a constant of its own.");
        }
        declared.add(
                PromptItems.Command.class,
                command,
                new PromptItems.Command(name, sentence, example, List.copyOf(parameters), code, declared.origin()));
    }

    /**
     * Adds a section to {@code :show ENTITY}, in place of those that the feature's state for entities would get.
     *
     * @param title may be empty, for lines that have headings of their own
     * @param lines none leaves the section out
     */
    public void entitySection(String title, Function<Entity, List<Text>> lines) {
        section(Entity.class, title, lines);
    }

    /** The same for {@code :show PLAYER}. */
    public void playerSection(String title, Function<Player, List<Text>> lines) {
        section(Player.class, title, lines);
    }

    /** The same for {@code :show} alone, and the state of the world and the game. */
    public void worldSection(String title, Function<World, List<Text>> lines) {
        section(World.class, title, lines);
    }

    private <O> void section(Class<O> owner, String title, Function<O, List<Text>> lines) {
        declared.add(PromptItems.Section.class, "", new PromptItems.Section<>(owner, title, lines, declared.origin()));
    }

    /** Says what {@code :show RULE} prints for a kind, in place of the rule's source or options. */
    public <T extends Definition> void ruleSection(Kind<T> kind, BiFunction<T, World, List<Text>> lines) {
        declared.add(
                PromptItems.RuleSheet.class,
                "how to show " + Names.withArticle(kind.label()),
                new PromptItems.RuleSheet<>(kind, lines, declared.origin()));
    }

    /**
     * Says how {@code :list} has a kind.
     *
     * @param plural one word, in place of the plural of the kind's id
     * @param note a few words to stand beside a rule's name, or none
     */
    public <T extends Definition> void list(Kind<T> kind, String plural, Function<T, String> note) {
        declared.add(
                PromptItems.RuleList.class,
                "how to list " + Names.withArticle(kind.label()),
                new PromptItems.RuleList<>(kind, Names.check("a list", plural), note, declared.origin()));
    }

    /** Says how an event reads in the change log, in place of its name and fields. */
    public <E extends Event> void narrate(Class<E> type, Narrator<E> narrator) {
        narrateWithMemory(type, () -> narrator);
    }

    /** The same for a narrator that remembers what it has seen. Each log makes its own. */
    public <E extends Event> void narrateWithMemory(Class<E> type, Supplier<? extends Narrator<E>> narrator) {
        declared.add(
                PromptItems.Wording.class,
                "how to word " + type.getName(),
                new PromptItems.Wording<>(type, narrator, declared.origin()));
    }

    /**
     * Adds a sort of name to {@code :why ENTITY NAME}.
     *
     * @param noun what such a name is, such as {@code ability}
     * @param sentence for {@code :help :why}
     */
    public void why(String noun, String sentence, Explainer explainer) {
        declared.add(
                PromptItems.WhyName.class, "", new PromptItems.WhyName(noun, sentence, explainer, declared.origin()));
    }

    /** Adds lines to {@code :why PLAYER}. */
    public void whyPlayer(String sentence, Function<Player, List<Text>> lines) {
        declared.add(PromptItems.WhyPlayer.class, "", new PromptItems.WhyPlayer(sentence, lines, declared.origin()));
    }

    private CantripException mistake(String sentence) {
        return new CantripException(sentence, declared.origin());
    }
}
