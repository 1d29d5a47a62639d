package dev.cantrip.repl.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code console} block: shell commands, lines typed at the prompts that they open, and the output shown for each. */
final class Transcript {
    private static final Pattern TYPED = Pattern.compile("(?:(?:live )?\\d[\\w.]*s| *\\.\\.\\.| *… ?)>(?: (.*))?");
    private static final Pattern OPENS_PROMPT =
            Pattern.compile("(.*&& |\\w+=\\S+ )?\\S*cantrip( (repl|connect|attach)\\b.*| --.*)?");
    private static final String END = "@@ exit ";

    private record Command(String line, List<String> typed, List<String> shown) {
        Command(String line) {
            this(line, new ArrayList<>(), new ArrayList<>());
        }

        String script() {
            return "{ %s\n} 2>&1 <<'TYPED'\n%sTYPED\necho \"%s$?\"\n"
                    .formatted(line, typed.stream().map(each -> each + "\n").collect(joining()), END);
        }
    }

    private final List<Command> commands = new ArrayList<>();

    Transcript(String block) {
        for (String line : block.lines().toList()) {
            Matcher typed = TYPED.matcher(line);
            if (line.startsWith("$ ")) {
                commands.add(new Command(line.substring(2)));
            } else if (typed.matches()) {
                if (commands.isEmpty() || !OPENS_PROMPT.matcher(last().line()).matches()) {
                    commands.add(new Command("cantrip"));
                }
                last().typed().add(typed.group(1) == null ? "" : typed.group(1));
                last().shown().add("…");
            } else {
                assertThat(commands).as("a command before '%s'", line).isNotEmpty();
                last().shown().add(line);
            }
        }
    }

    private Command last() {
        return commands.get(commands.size() - 1);
    }

    void replay(Shell shell) throws IOException, InterruptedException {
        Result result = shell.run(commands.stream().map(Command::script).collect(joining()))
                .exited(0);
        Matcher ended = Pattern.compile("(?s)(.*?)" + END + "(\\d+)\n").matcher(result.out());
        for (Command command : commands) {
            assertThat(ended.find()).as("the end of: %s", command.line()).isTrue();
            String shown = String.join("\n", command.shown());
            // Piped input's errors are numbered, and a terminal's, which the pages show, are not.
            assertShows(
                    shown,
                    command.typed().isEmpty() ? ended.group(1) : ended.group(1).replaceAll("(?m)^ *line \\d+  ", ""));
            if (shown.replace("…", "").isBlank()) {
                new Result(Integer.parseInt(ended.group(2)), ended.group(1), "").exited(0);
            }
        }
    }

    /**
     * The shown lines must be printed one straight after another. A line of just "…" skips any number of lines, and "…"
     * within a line any text. Blank lines and the width of spaces do not count.
     */
    static void assertShows(String shown, String printed) {
        List<String> lines = squeezed(printed);
        int from = 0;
        for (String passage : shown.split("(?m)^\\s*…\\s*$", -1)) {
            List<String> wanted = squeezed(passage);
            while (from + wanted.size() <= lines.size() && !matchesAt(lines, from, wanted)) {
                from++;
            }
            from += wanted.size();
            if (from > lines.size()) {
                throw new AssertionError(
                        "The page shows:\n" + passage.strip() + "\n\nbut what was printed is:\n" + printed);
            }
        }
    }

    private static boolean matchesAt(List<String> lines, int from, List<String> wanted) {
        for (int i = 0; i < wanted.size(); i++) {
            String pattern = Arrays.stream(wanted.get(i).split(" ?… ?", -1))
                    .map(Pattern::quote)
                    .collect(joining(".*"));
            if (!lines.get(from + i).matches(pattern)) {
                return false;
            }
        }
        return true;
    }

    private static List<String> squeezed(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .toList();
    }
}
