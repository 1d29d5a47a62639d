package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.syntax.Snippet;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.prompt.Session.Printed;
import java.util.List;
import java.util.function.Supplier;

/** Runs a line of JavaScript, and prints what it defined, what it changed and its value. */
public final class Evaluator {
    private final Workbench bench;
    private final Project project;
    private final Output output;

    public Evaluator(Workbench bench) {
        this.bench = bench;
        project = bench.project();
        output = bench.output();
    }

    /** A pasted script's scene is a line of its own, so that its definitions outlast a failed scene. */
    public void evaluate(String typed) {
        Snippet snippet = Snippet.of(typed);
        bench.imports().loadNewScripts(snippet.imports());
        var line = new Line(typed, snippet.script());
        Supplier<List<Text>> definitions = bench.typedRules().notice(line);
        Printed printed = bench.transactions().attempt(result -> line, () -> {
            bench.imports().run(snippet.imports());
            return project.session().eval(snippet.code());
        });
        List<Text> defined = definitions.get();
        boolean reported = output.finishLogAfter(defined);
        if (bench.isLive() && !defined.isEmpty()) {
            output.note("That lasts until the game stops. :forget takes back a rule.");
        }
        boolean saysNothingNew = switch (printed.kind()) {
            case VALUE -> false;
            case DEFINITION -> !defined.isEmpty();
            default -> reported;
        };
        if (!saysNothingNew) {
            output.print(Text.lines(printed.kind() == Printed.Kind.REFUSAL ? Style.BAD : Style.PLAIN, printed.text()));
        }
        if (snippet.scene().isPresent()) {
            String call = snippet.scene().get() + "()";
            try {
                evaluate(call);
            } catch (CantripException e) {
                bench.transactions()
                        .setAftermath("The script's definitions stand, but its scene was not set. To try again, call "
                                + call + ".");
                throw e;
            }
        }
    }
}
