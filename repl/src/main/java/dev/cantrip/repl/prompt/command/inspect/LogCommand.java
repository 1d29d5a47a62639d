package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.log.LogText;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code :log}: the latest entries of the combat log, or some of them. */
public final class LogCommand {
    private static final int SHOWN = 40;
    private static final String ALL = "--all";
    private static final Pattern NUMBER = Pattern.compile("#?0*([1-9]\\d{0,17})");
    private static final Pattern RANGE = Pattern.compile("(#?\\d+)\\.\\.(#?\\d+)");
    private static final Pattern COUNT = Pattern.compile("[1-9]\\d{0,17}");

    private final Workbench bench;

    public LogCommand(Workbench bench) {
        this.bench = bench;
    }

    public Command command() {
        return Command.named("log", "[ENTITY] [COUNT|FROM..TO|--all]", "List what has happened, by number.", this::list)
                .explained(
                        "It lists the latest " + SHOWN
                                + " hits, ticks, abilities and other changes, or those that involve an entity."
                                + " :why N explains any of them. Give a count, a range of numbers or --all for others.",
                        ":log goblin")
                .completing(
                        typed -> typed.offerWords(new Vocabulary(bench.world().game()).entities()));
    }

    /** As the log prints it, or with a {@code #} before it. */
    static long entryNumber(String word) {
        Matcher number = NUMBER.matcher(word);
        if (!number.matches()) {
            throw new CantripException(
                    Names.quote(word) + " is not the number of an entry. They count from 1, and :log lists them.");
        }
        return Long.parseLong(number.group(1));
    }

    private void list(Arguments typed) {
        var text = new LogText(bench.timeline().log());
        Set<String> names = text.names();
        bench.world().entities().stream().map(Entity::name).forEach(names::add);
        String entity = "";
        long first = 1;
        long last = Long.MAX_VALUE;
        long count = SHOWN;
        for (String word : typed.words(0, 2)) {
            Matcher range = RANGE.matcher(word);
            if (entity.isEmpty() && names.contains(bench.resolve(word))) {
                entity = bench.resolve(word);
            } else if (word.equals(ALL)) {
                count = Long.MAX_VALUE;
            } else if (COUNT.matcher(word).matches()) {
                count = Long.parseLong(word);
            } else if (range.matches()) {
                long one = entryNumber(range.group(1));
                long other = entryNumber(range.group(2));
                first = Math.min(one, other);
                last = Math.max(one, other);
                count = Long.MAX_VALUE;
            } else if (word.startsWith("--")) {
                throw Names.unknown(":log has no option", word, List.of(ALL));
            } else {
                throw entity.isEmpty() && !word.matches("[-#.\\d]+")
                        ? Names.unknown("There is no entity", word, names)
                        : typed.misuse();
            }
        }
        bench.output()
                .print(text.list(
                        new LogText.Selection(entity, first, last, count),
                        bench.output().width()));
    }
}
