package dev.cantrip.repl.prompt.command;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What follows a command's name. Quotes keep a name with spaces together; a file's name needs none.
 *
 * @param usage for the message when they do not fit
 */
public record Arguments(String text, String usage) {
    private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|\\S)++");
    private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1");

    private static final Pattern FORCE = Pattern.compile("^\\s*--force(?!\\S)|\\s--force\\s*$");

    public List<String> words() {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(word -> QUOTED.matcher(word).replaceAll("$2"))
                .toList();
    }

    public List<String> words(int least, int most) {
        List<String> words = words();
        if (words.size() < least || words.size() > most) {
            throw misuse();
        }
        return words;
    }

    /** All of it as one name. */
    public String whole() {
        return text.strip().replaceFirst("^(['\"])(.*)\\1$", "$2");
    }

    /** Relative to the current folder, with {@code ~} for the home folder. */
    public Path path() {
        String name = whole();
        if (name.isEmpty()) {
            throw misuse();
        }
        try {
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new CantripException(Names.quote(name) + " cannot be the name of a file.");
        }
    }

    /** Is {@code --force} the first word or the last? */
    public boolean isForced() {
        return FORCE.matcher(text).find();
    }

    public Arguments withoutForce() {
        return new Arguments(FORCE.matcher(text).replaceAll(""), usage);
    }

    /** What follows the first word. */
    public Arguments rest() {
        return new Arguments(text.replaceFirst("^\\s*\\S*\\s*", ""), usage);
    }

    public CantripException misuse() {
        return new CantripException("Usage: " + usage);
    }

    /** For completion: the part of a word that ends the text. */
    public String unfinished() {
        return text.substring(text.lastIndexOf(' ') + 1);
    }

    /** For completion: the words before the unfinished one. */
    public List<String> finished() {
        return new Arguments(text.substring(0, text.lastIndexOf(' ') + 1), usage).words();
    }

    public Completions offer(Stream<Suggestion> suggestions) {
        return new Completions(unfinished(), suggestions.toList());
    }

    /** As {@link #offer}, for a word that another follows. */
    public Completions offerWords(Stream<Suggestion> suggestions) {
        return offer(suggestions.map(one -> new Suggestion(one.text(), one.description(), true)));
    }
}
