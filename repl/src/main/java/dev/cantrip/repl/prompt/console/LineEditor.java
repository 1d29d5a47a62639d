package dev.cantrip.repl.prompt.console;

import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.repl.prompt.view.Coloring;
import dev.cantrip.repl.terminal.Palette;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** Teaches JLine, which expects a shell's syntax, to edit JavaScript and commands. It runs on the reader's thread. */
final class LineEditor implements Parser {
    private static final int HISTORY_SIZE = 2000;
    private static final int MIN_LABEL = 20;
    private static final int ROWS_IN_USE = 3;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1f&&[^\\n\\t]]");

    private final Assistant assistant;
    private final Inbox inbox;
    private final Palette palette;
    private volatile Set<String> names = Set.of();

    LineEditor(Assistant assistant, Inbox inbox, Palette palette) {
        this.assistant = assistant;
        this.inbox = inbox;
        this.palette = palette;
    }

    /** On the game's thread: takes the names to colour, so that a keystroke never has to wait for that thread. */
    void refreshNames() {
        names = assistant.names();
    }

    SharedReader reader(Terminal terminal) {
        var reader = new SharedReader(terminal);
        reader.setParser(this);
        reader.setCompleter(this::offer);
        reader.setHighlighter((unused, buffer) -> highlight(buffer));
        reader.option(Option.DISABLE_EVENT_EXPANSION, true)
                .option(Option.HISTORY_REDUCE_BLANKS, false)
                .option(Option.HISTORY_IGNORE_SPACE, false)
                .option(Option.CASE_INSENSITIVE, true)
                .option(Option.COMPLETE_IN_WORD, true)
                .option(Option.INSERT_TAB, false)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P … ")
                .variable(LineReader.INDENTATION, Keys.INDENT.length())
                .variable(LineReader.FEATURES_MAX_BUFFER_SIZE, 20_000)
                .variable(LineReader.HISTORY_SIZE, HISTORY_SIZE)
                .variable(LineReader.HISTORY_FILE_SIZE, HISTORY_SIZE)
                .variable(LineReader.COMPLETION_STYLE_STARTING, palette == Palette.COLOR ? "fg:cyan" : "bold");
        Keys.bind(reader);
        return reader;
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !ask(() -> assistant.isComplete(line))) {
            throw new EOFError(-1, -1, "the input is not complete", "", indentation(line), null);
        }
        Completions completions = new Completions("", List.of());
        if (context == ParseContext.COMPLETE) {
            // JLine's cursor counts code points.
            String before = line.substring(0, line.offsetByCodePoints(0, cursor));
            completions = ask(() -> assistant.complete(before));
        }
        return new Line(line, cursor, completions);
    }

    @Override
    public boolean isEscapeChar(char c) {
        return false;
    }

    private <T> T ask(Callable<T> question) {
        try {
            return inbox.ask(question);
        } catch (InterruptedException e) {
            throw new UserInterruptException("");
        }
    }

    /** One level for each line that left a bracket open, and none inside a template, where spaces are text. */
    static int indentation(String code) {
        var openedOnLine = new ArrayDeque<Integer>();
        for (Token token : Tokenizer.tokens(code)) {
            if (token.kind() == Token.Kind.TEMPLATE && token.unfinished()) {
                return 0;
            } else if (token.is("(") || token.is("[") || token.is("{")) {
                openedOnLine.push(code.lastIndexOf('\n', token.start()));
            } else if (token.is(")") || token.is("]") || token.is("}")) {
                openedOnLine.poll();
            }
        }
        return Set.copyOf(openedOnLine).size();
    }

    private AttributedString highlight(String buffer) {
        var painted = new StringBuilder();
        String shown = showingControls(buffer);
        if (shown.startsWith(":")) {
            String command = shown.split("\\s", 2)[0];
            painted.append(palette.paint(Style.STRONG, command));
            painted.append(palette.paint(Style.PLAIN, shown.substring(command.length())));
        } else {
            Coloring.split(shown, names::contains, (style, piece) -> painted.append(palette.paint(style, piece)));
        }
        return AttributedString.fromAnsi(painted.toString());
    }

    /** JLine places the cursor as if each control character were shown in caret notation. */
    private static String showingControls(String buffer) {
        return CONTROL.matcher(buffer)
                .replaceAll(control ->
                        Matcher.quoteReplacement("^" + (char) (control.group().charAt(0) + '@')));
    }

    /** The description goes in the label, since JLine would put its own in brackets against the right margin. */
    private void offer(LineReader reader, ParsedLine parsed, List<Candidate> candidates) {
        List<Suggestion> suggestions = ((Line) parsed)
                .completions.suggestions().stream()
                        .filter(one -> SafeText.line(one.text()).equals(one.text()))
                        .toList();
        var table = new Table();
        // Names alone fit many to a row, where described ones would run off the screen.
        boolean described = suggestions.size() <= reader.getTerminal().getRows() - ROWS_IN_USE;
        suggestions.forEach(
                one -> table.row(Text.of(one.text()), Text.of(Style.FAINT, described ? one.description() : "")));
        List<Text> labels = table.lines();
        int room = Math.max(MIN_LABEL, reader.getTerminal().getColumns() - 4);
        for (int i = 0; i < labels.size(); i++) {
            AttributedString label = AttributedString.fromAnsi(palette.paint(labels.get(i)));
            String shown = label.columnLength() > room
                    ? label.columnSubSequence(0, room - 1).toAnsi() + "…"
                    : label.toAnsi();
            Suggestion one = suggestions.get(i);
            candidates.add(new Candidate(one.text(), shown, null, null, null, null, one.finished()));
        }
    }

    private record Line(String line, int cursor, Completions completions) implements CompletingParsedLine {
        @Override
        public String word() {
            return completions.word();
        }

        @Override
        public int wordCursor() {
            return word().length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word());
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return rawWordLength();
        }

        @Override
        public int rawWordLength() {
            return word().codePointCount(0, word().length());
        }
    }
}
