package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.syntax.Snippet;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import dev.cantrip.world.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The expressions whose values are shown after each line and reload. Working one out leaves no mark on the game. */
public final class Watches {
    private static final int MOST = 20;
    private static final int MOST_LINES = 12;

    private final Workbench bench;
    private final List<Watch> all = new ArrayList<>();
    private int lastNumber;

    private static final class Watch {
        final int number;
        final String expression;

        /** The last value, which outlasts a failure. */
        String value;

        /** Whether the value is from the line that added it, and has yet to be shown. */
        boolean isNew = true;

        Watch(int number, String expression, String value) {
            this.number = number;
            this.expression = expression;
            this.value = value;
        }
    }

    public Watches(Workbench bench) {
        this.bench = bench;
    }

    /** Throws if the expression fails now, since that is most often a slip. */
    public void add(String expression) {
        Snippet snippet = Snippet.of(expression);
        if (!snippet.declared().isEmpty() || !snippet.imports().isEmpty()) {
            throw new CantripException("A watch cannot declare or import a name. Do that on a line of its own.");
        }
        if (expressions().contains(expression)) {
            return;
        }
        if (all.size() == MOST) {
            throw new CantripException("There can be at most " + MOST + " watches. :unwatch removes one.");
        }
        try {
            all.add(new Watch(lastNumber + 1, expression, valueOf(expression)));
            lastNumber++;
        } catch (CantripException mistake) {
            // It would be quoted as code that was typed earlier.
            throw mistake.origin().text().equals(expression)
                    ? new CantripException(mistake.sentence(), Origin.UNKNOWN, mistake)
                    : mistake;
        }
    }

    public List<String> expressions() {
        return all.stream().map(watch -> watch.expression).toList();
    }

    /** Removes the watch with that number or expression, and returns its expression. */
    public String remove(String which) {
        Watch found = all.stream()
                .filter(watch -> Integer.toString(watch.number).equals(which) || watch.expression.equals(which))
                .findFirst()
                .orElseThrow(() -> new CantripException(
                        "There is no watch " + Names.quote(which) + "." + Names.hint(which, expressions())));
        all.remove(found);
        return found.expression;
    }

    public void clear() {
        all.clear();
        lastNumber = 0;
    }

    /** A watch that fails has its mistake in place of a value. One that Ctrl-C stops is removed, or it would hold up every line. */
    public void show() {
        for (Watch watch : List.copyOf(all)) {
            Text label = Text.of(Style.FAINT, "watch " + watch.number + "  ")
                    .and(watch.expression)
                    .and("  ");
            try {
                String before = watch.value;
                watch.value = watch.isNew ? before : valueOf(watch.expression);
                watch.isNew = false;
                bench.output().print(lines(label, before, watch.value));
            } catch (CantripException mistake) {
                String sentence = mistake.mistakes().get(0).sentence();
                bench.output()
                        .print(label.and(Style.BAD, sentence.lines().findFirst().orElse("")));
            } catch (StoppedException stopped) {
                all.remove(watch);
                bench.output().print(label.and(Style.WARNING, "was stopped, and is no longer watched."));
            }
        }
    }

    private static List<Text> lines(Text label, String before, String value) {
        boolean changed = !value.equals(before);
        List<Text> shown = Text.lines(changed ? Style.STRONG : Style.PLAIN, value);
        if (shown.size() == 1) {
            Text line = label.and(shown.get(0));
            return List.of(changed && !before.contains("\n") ? line.and(Style.FAINT, "  was " + before) : line);
        }
        var lines = new ArrayList<>(List.of(label));
        shown.stream().limit(MOST_LINES).map(Text::indented).forEach(lines::add);
        if (shown.size() > MOST_LINES) {
            lines.add(Text.of(Style.FAINT, "… and " + (shown.size() - MOST_LINES) + " more")
                    .indented());
        }
        return lines;
    }

    private void refuseChange() {
        // The expression may catch this, and try again.
        bench.world().onFirstChange(this::refuseChange);
        throw new CantripException("On a live game a watch can only read: it cannot change the world, or roll.");
    }

    /**
     * As in a {@code Rehearsal}, but the world is put back only if it changed. Most watches only read, and a restore costs a
     * large world time, and bodies their contacts.
     */
    private String valueOf(String expression) {
        Game game = bench.project().game();
        var before = new AtomicReference<@Nullable Checkpoint>();
        boolean traced = game.trace().isOn();
        Subscription unobserved = game.suspendObservers();
        game.trace().enable(false);
        game.world().onFirstChange(bench.isLive() ? this::refuseChange : () -> before.set(game.checkpoint()));
        bench.output().muteScripts(true);
        try {
            String text = bench.project().session().eval(expression).text();
            return text.isEmpty() ? "undefined" : text;
        } finally {
            bench.output().muteScripts(false);
            game.world().onFirstChange(null);
            try (unobserved) {
                Optional.ofNullable(before.get()).ifPresent(Checkpoint::restore);
            } finally {
                game.trace().enable(traced);
            }
        }
    }
}
