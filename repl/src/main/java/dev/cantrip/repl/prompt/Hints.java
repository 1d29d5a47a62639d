package dev.cantrip.repl.prompt;

import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.complete.ScriptCompleter;
import dev.cantrip.repl.prompt.console.Assistant;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.live.ServerConnection;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Project;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers the console's questions about the line being typed, whether it is a command or JavaScript. */
public final class Hints implements Assistant {
    private static final int MOST_SUGGESTIONS = 1000;
    private static final int MOST_COLORED_ENTITIES = 10_000;

    private final Workbench bench;
    private final Project project;
    private final Commands commands;
    private final ScriptCompleter scripts;

    public Hints(Workbench bench, Commands commands) {
        this.bench = bench;
        this.project = bench.project();
        this.commands = commands;
        this.scripts = new ScriptCompleter(project);
    }

    @Override
    public boolean isComplete(String input) {
        List<Input> parts = PasteSplitter.split(new Input(input, 0), project);
        String last = parts.isEmpty() ? "" : parts.get(parts.size() - 1).text();
        return Commands.isCommand(last) || PasteSplitter.isComplete(last, project);
    }

    /** Letter case matters only if some suggestion matches it. */
    @Override
    public Completions complete(String beforeCursor) {
        boolean command = Commands.isCommand(beforeCursor) && !beforeCursor.contains("\n");
        Completions all = command ? commands.complete(beforeCursor) : scripts.complete(beforeCursor);
        String word = all.word();
        Predicate<Suggestion> exact = one -> one.text().startsWith(word);
        Predicate<Suggestion> loose = one -> one.text().regionMatches(true, 0, word, 0, word.length());
        return new Completions(
                word,
                all.suggestions().stream()
                        .filter(all.suggestions().stream().anyMatch(exact) ? exact : loose)
                        .limit(MOST_SUGGESTIONS)
                        .sorted(Comparator.comparing(Suggestion::text))
                        .toList());
    }

    @Override
    public Set<String> names() {
        Stream<String> rules = project.game().registry().all().stream().map(Definition::name);
        Stream<String> entities = project.game().world().entities().stream()
                .limit(MOST_COLORED_ENTITIES)
                .map(Entity::name);
        Stream<String> players = project.game().world().players().all().stream().map(Player::name);
        return Stream.of(rules, entities, players).flatMap(each -> each).collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public String rescue() {
        return bench.isClient() ? "The server has the world." : bench.rescue().save();
    }

    @Override
    public void interrupt() {
        commands.interrupt();
        project.interrupt();
        bench.server()
                .ifPresentOrElse(ServerConnection::interrupt, project.game().world()::interrupt);
    }
}
