package dev.cantrip.repl.prompt;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.view.Coloring;
import dev.cantrip.runtime.Project;
import java.util.ArrayList;
import java.util.List;

/** The first lines on a terminal, with things to try. */
public final class Banner {
    private final Text heading;
    private final Table tips = new Table();

    private Banner(Text heading) {
        this.heading = heading.and(". Try:");
    }

    static List<Text> ofProject(Project project, String version, boolean example) {
        var banner = new Banner(Text.of(Style.STRONG, ("Cantrip " + version).strip())
                .and(" on " + (example ? "the bundled " : ""))
                .and(Style.NAME, project.name()));
        if (example) {
            banner.tip("goblin.apply(Fireball, { source: hero })", "hit the goblin")
                    .tip(":why", "see how each number came about")
                    .tip(":advance 4", "let it burn");
        } else {
            banner.tip(":show", "see who is in the world")
                    .tip(":list", "see the rules")
                    .tip(":help api", "see what a line of JavaScript can do");
        }
        return banner.lines("Tab completes. Saving a script reloads it. :help lists the commands.");
    }

    static List<Text> ofClient(Project project, String player) {
        return new Banner(Text.of("Joined ").and(Style.NAME, project.name()).and(" as " + player))
                .tip(":show", "see who is in the world")
                .tip("me", "your entity")
                .tip(":play", "use the keyboard")
                .lines("");
    }

    public static List<Text> ofLiveGame(Project project) {
        return new Banner(Text.of("Attached to ")
                        .and(Style.NAME, project.name())
                        .and(", live in process " + ProcessHandle.current().pid()))
                .tip(":show", "see who is in the world")
                .tip(":log", "see what has happened since you came")
                .tip(":metrics", "see frame times and failures")
                .lines("What a line changes is real, and cannot be undone. Ctrl-D leaves the game running.");
    }

    private Banner tip(String line, String why) {
        tips.row(
                line.startsWith(":")
                        ? Text.of(Style.STRONG, line)
                        : Coloring.lines(line).get(0),
                Text.of(Style.FAINT, why));
        return this;
    }

    private List<Text> lines(String footnote) {
        var lines = new ArrayList<>(List.of(heading, Text.EMPTY));
        tips.lines().forEach(line -> lines.add(line.indented()));
        lines.add(Text.EMPTY);
        lines.addAll(Text.lines(Style.FAINT, footnote));
        return lines;
    }
}
