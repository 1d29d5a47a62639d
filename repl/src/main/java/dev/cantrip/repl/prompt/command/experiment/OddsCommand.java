package dev.cantrip.repl.prompt.command.experiment;

import dev.cantrip.chance.Odds;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.repl.prompt.chart.Results;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.ScriptCompleter;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.view.OddsChart;
import dev.cantrip.world.Dice;
import dev.cantrip.world.Game;
import dev.cantrip.world.Rehearsal;
import dev.cantrip.world.World;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code :odds}: every result that an expression can have, as a chart. */
public final class OddsCommand {
    /** Text that could be a roll, and the first dice in it. */
    private static final Pattern DICE = Pattern.compile("[-+\\d\\s]*?(\\d*+d\\d++\\w*+)[-+\\d\\sdkhl]*+");

    private final Workbench bench;

    public OddsCommand(Workbench bench) {
        this.bench = bench;
    }

    public Command command() {
        return Command.named("odds", "EXPRESSION", "Draw the odds of each result of an expression.", this::draw)
                .explained(
                        bench.isLive()
                                ? "On a live game it takes only dice, such as 4d6kh3."
                                : "It runs the expression once for every way that its draws can fall, and leaves the world as it"
                                        + " was. The expression gives a number, a boolean, a string or a hit's outcome. Dice such as"
                                        + " 4d6kh3 can stand alone.",
                        bench.isLive() ? ":odds 2d6+3" : ":odds world.random.roll('2d6+3', 'damage')")
                .completing(typed -> new ScriptCompleter(bench.project()).complete(typed.text()));
    }

    private void draw(Arguments typed) {
        String text = typed.text().strip().replaceFirst(";$", "");
        if (text.isBlank()) {
            throw typed.misuse();
        }
        var expression = new Expression(text);
        Results results = expression.results(bench.world());
        Odds odds = isDice(text)
                ? ofDice(Dice.of(text))
                : expression.asFunction(bench, "", "", code -> ofCode(code, results));
        results.checkOneAttribute();
        bench.output().print(OddsChart.draw(odds, bench.output().width()));
        results.notes().forEach(bench.output()::note);
    }

    private Odds ofCode(ScriptFunction code, Results results) {
        try (Rehearsal rehearsal = Rehearsal.of(bench.world(), "Working out odds")) {
            return Odds.ofScript(rehearsal, code, none -> {}, results::read);
        }
    }

    /** A variable or an entity that is called {@code d20} comes first. */
    private boolean isDice(String expression) {
        Matcher dice = DICE.matcher(expression);
        return dice.matches()
                && bench.project().session().globals().stream()
                        .noneMatch(each -> each.name().equals(dice.group(1)));
    }

    private Odds ofDice(Dice dice) {
        if (!bench.isLive()) {
            return ofDice(dice, bench.world());
        }
        try (Game empty = Game.with()) {
            return ofDice(dice, empty.world());
        }
    }

    private static Odds ofDice(Dice dice, World world) {
        return Odds.of(world, () -> world.random().roll(dice, ""));
    }
}
