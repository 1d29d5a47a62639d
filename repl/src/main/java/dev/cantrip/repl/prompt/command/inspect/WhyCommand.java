package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Explainer;
import dev.cantrip.feature.prompt.StepText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.log.LogText;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.FeatureCode;
import dev.cantrip.world.rules.PromptItems;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code :why}: the last application, an entry of the log, or whatever a feature can explain of an entity or a player. */
public final class WhyCommand {
    private static final Pattern NUMBER = Pattern.compile("[-+#]?[\\d.,]+");

    private final Workbench bench;
    private final World world;

    public WhyCommand(Workbench bench) {
        this.bench = bench;
        this.world = bench.world();
    }

    public Command command() {
        String nouns = subjects().stream()
                .map(subject -> subject.noun().toUpperCase(Locale.ROOT))
                .collect(Collectors.joining("|"));
        String sentences = Stream.concat(
                        subjects().stream().map(PromptItems.WhyName::sentence),
                        ofPlayers().stream().map(PromptItems.WhyPlayer::sentence))
                .collect(Collectors.joining(" "));
        return Command.named(
                        "why",
                        "[N|ENTITY " + nouns + "]",
                        "Explain a hit, a value or an ability.",
                        typed -> bench.transactions().runCommand(":why " + typed.text(), () -> explain(typed)))
                .explained(
                        "Alone, it gives every read, roll and change of the last application or tick, even one that was rolled"
                                + " back. With a number, it does the same for that entry of :log. " + sentences,
                        ":why goblin Armor")
                .completing(this::complete);
    }

    private List<PromptItems.WhyName> subjects() {
        return world.registry().features().all(PromptItems.WhyName.class);
    }

    private List<PromptItems.WhyPlayer> ofPlayers() {
        return world.registry().features().all(PromptItems.WhyPlayer.class);
    }

    private Completions complete(Arguments typed) {
        List<String> before = typed.finished();
        if (before.isEmpty()) {
            var vocabulary = new Vocabulary(world.game());
            return typed.offerWords(Stream.concat(vocabulary.entities(), vocabulary.players()));
        }
        return typed.offer(world.entity(before.get(0)).filter(entity -> before.size() == 1).stream()
                .flatMap(entity -> names(entity).values().stream().flatMap(List::stream)));
    }

    /** The names that can be explained of an entity, under the noun for each sort. A sort whose code fails is left out. */
    private Map<String, List<Suggestion>> names(Entity entity) {
        var byNoun = new LinkedHashMap<String, List<Suggestion>>();
        for (PromptItems.WhyName subject : subjects()) {
            try {
                if (ask(subject, explainer -> explainer.appliesTo(entity))) {
                    byNoun.put(
                            subject.noun(),
                            ask(
                                    subject,
                                    explainer -> explainer.names(entity).entrySet().stream()
                                            .map(name -> new Suggestion(name.getKey(), name.getValue()))
                                            .toList()));
                }
            } catch (CantripException e) {
                byNoun.remove(subject.noun());
            }
        }
        return byNoun;
    }

    private <T> T ask(PromptItems.WhyName subject, Function<Explainer, T> question) {
        return FeatureCode.read(
                world, explaining(subject), subject.origin(), () -> question.apply(subject.explainer()));
    }

    private static String explaining(PromptItems.WhyName subject) {
        return "Explaining " + Names.withArticle(subject.noun());
    }

    private List<Text> explain(Arguments typed) {
        List<String> words = typed.words(0, 2);
        if (words.size() == 1
                && NUMBER.matcher(words.get(0)).matches()
                && world.players().named(words.get(0)).isEmpty()) {
            return logText().explain(LogCommand.entryNumber(words.get(0)));
        }
        if (words.size() < 2 && !world.isAuthority() && !typed.whole().contains(".")) {
            throw new CantripException(
                    "Hits and keys are worked out on the server. A client can explain a value or an ability, as in :why me Health.");
        }
        if (words.isEmpty()) {
            return bench.lastExplanation()
                    .map(StepText::lines)
                    .orElseGet(() -> Text.lines(Style.FAINT, Explanations.explain(world)));
        }
        Optional<Player> player = world.players().named(words.get(0));
        if (words.size() == 1 && player.isPresent()) {
            return explain(player.get());
        }
        if (words.size() == 1) {
            words = List.of(words.get(0).split("\\.", 2));
        }
        if (words.size() == 1) {
            throw typed.misuse();
        }
        Entity entity = CommandParameter.entity("ENTITY").read(world, bench.resolve(words.get(0)));
        var lines = new ArrayList<>(explain(entity, words.get(1)));
        lines.addAll(logText().baseHistory(entity, words.get(1)));
        return lines;
    }

    private LogText logText() {
        return new LogText(bench.timeline().log());
    }

    private List<Text> explain(Player player) {
        var lines = new ArrayList<Text>();
        for (PromptItems.WhyPlayer part : ofPlayers()) {
            lines.addAll(FeatureCode.read(
                    world,
                    "Explaining a player",
                    part.origin(),
                    () -> List.copyOf(part.lines().apply(player))));
        }
        return lines;
    }

    private List<Text> explain(Entity entity, String name) {
        var mistakes = new ArrayList<CantripException>();
        for (PromptItems.WhyName subject : subjects()) {
            try {
                // Not as code that only reads, since a client cannot ask there what it would predict.
                List<Text> lines = FeatureCode.run(
                        explaining(subject),
                        subject.origin(),
                        () -> List.copyOf(subject.explainer().explain(entity, name)));
                if (!lines.isEmpty()) {
                    return lines;
                }
            } catch (CantripException e) {
                mistakes.add(e);
            }
        }
        throw mistakes.isEmpty() ? unknown(entity, name) : mistakes.get(0);
    }

    private CantripException unknown(Entity entity, String name) {
        Map<String, List<Suggestion>> known = names(entity);
        String nouns = String.join(", ", known.keySet()).replaceFirst(", ([^,]*)$", " or $1");
        List<String> names = known.values().stream()
                .flatMap(List::stream)
                .map(Suggestion::text)
                .toList();
        return new CantripException(
                entity.name() + " has no " + nouns + " " + Names.quote(name) + "." + Names.hint(name, names));
    }
}
