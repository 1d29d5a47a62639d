package dev.cantrip.repl.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param kind what follows the opening fence, such as {@code js unchecked}
 * @param prints the {@code text} block that comes straight after it, or empty
 */
public record Block(int line, String kind, String code, String prints) {
    private static final Pattern FENCED =
            Pattern.compile("(?ms)^ *```([^\\n]*)\\n(.*?)^ *```$(?:\\s*^ *```text\\n(.*?)^ *```$)?");
    private static final Pattern FILE_NAME = Pattern.compile("// ([\\w./-]+\\.(?:js|java))\\n");

    public static List<Block> in(String page) {
        var blocks = new ArrayList<Block>();
        for (Matcher found = FENCED.matcher(page); found.find(); ) {
            int line = (int) page.substring(0, found.start()).lines().count() + 1;
            String prints = found.group(3) == null ? "" : found.group(3);
            blocks.add(new Block(
                    line, found.group(1).strip(), found.group(2).stripTrailing().stripIndent() + "\n", prints));
        }
        return blocks;
    }

    /** The path that its first line gives, in a comment. */
    Optional<String> fileName() {
        Matcher name = FILE_NAME.matcher(code);
        return name.lookingAt() ? Optional.of(name.group(1)) : Optional.empty();
    }
}
