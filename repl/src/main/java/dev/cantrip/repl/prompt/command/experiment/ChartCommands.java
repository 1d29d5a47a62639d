package dev.cantrip.repl.prompt.command.experiment;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.output.OutputFile;
import dev.cantrip.repl.prompt.chart.Chart;
import dev.cantrip.repl.prompt.chart.SampleCsv;
import dev.cantrip.repl.prompt.chart.SampleTable;
import dev.cantrip.repl.prompt.chart.Samples;
import dev.cantrip.repl.prompt.chart.Sampling;
import dev.cantrip.repl.prompt.chart.Variable;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.FileNames;
import dev.cantrip.repl.prompt.complete.ScriptCompleter;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code :chart} and {@code :table}: an expression's value over the ranges of one or two variables. */
public final class ChartCommands {
    private static final String PARAMETERS = "EXPRESSION over NAME=FROM..TO";
    private static final String CSV = "--csv";
    private static final String FORCE = "--force";
    private static final Pattern OPTIONS = Pattern.compile("(?<!\\S)--");
    private static final String DETAILS =
            "The world is put back after each point. Where the expression rolls, it gives the exact mean and range."
                    + " NAME is a variable of the expression, or an attribute whose base is set, such as goblin.Armor."
                    + " Add a step as in armor=0..100:10, or list values as in armor=0,25,100."
                    + " --csv FILE writes the points too, and --force lets it replace any file.";

    private final Workbench bench;

    public ChartCommands(Workbench bench) {
        this.bench = bench;
    }

    public Command chart() {
        return Command.named("chart", PARAMETERS, "Draw a formula against a variable.", typed -> run(typed, true))
                .explained(
                        DETAILS + " A second variable gets a line for each of up to four values.",
                        ":chart 100 / (100 + armor) over armor=0..200")
                .completing(this::complete);
    }

    public Command table() {
        return Command.named("table", PARAMETERS, "List a formula's values.", typed -> run(typed, false))
                .explained(
                        DETAILS + " A second variable gets a column for each value.",
                        ":table attack - armor over armor=0..30:10, attack=40..60:10")
                .completing(this::complete);
    }

    private void run(Arguments typed, boolean drawn) {
        String text = typed.text();
        Token over = over(text).orElseThrow(typed::misuse);
        var expression = new Expression(text.substring(0, over.start()).strip());
        String[] rest = OPTIONS.split(text.substring(over.end()), 2);
        List<Variable> variables = Variable.parse(rest[0], drawn);
        if (drawn) {
            Chart.check(variables);
        }
        var options = new Arguments(rest.length > 1 ? "--" + rest[1] : "", typed.usage());
        Optional<Arguments> csv = csv(options.withoutForce());
        Optional<OutputFile> file = csv.filter(name -> !name.whole().isEmpty())
                .map(name -> OutputFile.of(name.path(), SampleCsv.KIND).forced(options.isForced()));
        file.ifPresent(OutputFile::check);

        Samples samples = sample(expression, variables);
        Output output = bench.output();
        if (csv.isPresent() && file.isEmpty()) {
            output.print(Text.lines(Style.PLAIN, SampleCsv.of(samples)));
        } else {
            output.print(drawn ? Chart.draw(samples, output.width()) : SampleTable.lines(samples, output.width()));
            samples.notes().forEach(output::note);
        }
        samples.warnings().forEach(output::warn);
        variables.stream()
                .filter(variable -> variable.base().isEmpty() && !expression.mentions(variable.name()))
                .forEach(unused -> output.warn("The expression does not use " + Names.quote(unused.name())
                        + ". To vary an attribute, name it with its entity, as in over goblin.Armor=0..100."));
        file.ifPresent(written -> {
            written.write(SampleCsv.of(samples));
            output.print(Text.of(Style.GOOD, "Wrote").and(" " + written.path()));
        });
    }

    /** The word that ends the expression, which may have a variable or a string with that word in it too. */
    private static Optional<Token> over(String text) {
        List<Token> tokens = Tokenizer.tokens(text);
        for (int i = 1; i + 2 < tokens.size(); i++) {
            boolean beforeName = tokens.get(i + 1).text().matches("[\\p{L}_$].*")
                    && !tokens.get(i + 1).is("over");
            if (tokens.get(i).is("over") && !tokens.get(i - 1).is(".") && beforeName) {
                return Optional.of(tokens.get(i));
            }
        }
        return Optional.empty();
    }

    /** What follows {@code --csv}, if that is given. */
    private static Optional<Arguments> csv(Arguments options) {
        List<String> words = new Arguments(options.text().replaceFirst("=", " "), "").words();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (i == 0 ? !word.equals(CSV) : word.startsWith("--")) {
                throw word.equals(CSV)
                        ? new CantripException("Give --csv only once.")
                        : Names.unknown("There is no option", word, List.of(CSV, FORCE));
            }
        }
        return words.isEmpty()
                ? Optional.empty()
                : Optional.of(new Arguments(options.text().replaceFirst("^\\s*--csv=?", ""), options.usage()));
    }

    private Samples sample(Expression expression, List<Variable> variables) {
        var parameters = new ArrayList<String>();
        var writes = new StringBuilder();
        for (Variable variable : variables) {
            String parameter = variable.base().isEmpty() ? variable.name() : "$base" + parameters.size();
            parameters.add(parameter);
            variable.base().ifPresent(base -> writes.append(base + " = " + parameter + "; "));
        }
        return expression.asFunction(
                bench,
                String.join(", ", parameters),
                writes.toString(),
                function -> Sampling.of(bench.world(), function, expression.results(bench.world()), variables));
    }

    private Completions complete(Arguments typed) {
        List<String> before = typed.finished();
        if (!before.isEmpty() && before.get(before.size() - 1).equals(CSV)) {
            return FileNames.endingIn(bench, ".csv", new Arguments(typed.unfinished(), ""));
        }
        if (before.contains("over") && typed.unfinished().startsWith("-")) {
            return typed.offerWords(Stream.of(new Suggestion(CSV, "FILE"), new Suggestion(FORCE, "replace any file")));
        }
        return new ScriptCompleter(bench.project())
                .complete(before.contains("over") ? typed.unfinished() : typed.text());
    }
}
