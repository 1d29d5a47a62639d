package dev.cantrip.script.typescript;

import com.caoccao.javet.swc4j.enums.Swc4jMediaType;
import com.caoccao.javet.swc4j.enums.Swc4jModuleKind;
import com.caoccao.javet.swc4j.enums.Swc4jParseMode;
import com.caoccao.javet.swc4j.enums.Swc4jSourceMapOption;
import com.caoccao.javet.swc4j.exceptions.Swc4jCoreException;
import com.caoccao.javet.swc4j.options.Swc4jParseOptions;
import com.caoccao.javet.swc4j.options.Swc4jTranspileOptions;
import com.caoccao.javet.swc4j.outputs.Swc4jTranspileOutput;
import com.caoccao.javet.swc4j.tokens.Swc4jToken;
import com.caoccao.javet.swc4j.tokens.Swc4jTokenType;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles one module by itself, as {@code tsc} does with {@code isolatedModules}. It checks no types. */
public final class TypeScript {
    private static final int MOST_CHARACTERS = 4_000_000;

    /** swc's time grows with the square of the depth, and it cannot be interrupted. */
    private static final int DEEPEST = 500;

    /** swc recurses with no limit, and native code that runs out of stack ends the process. Unused stack costs no memory. */
    private static final long STACK_BYTES = 1L << 30;

    private static final Pattern MISTAKE = Pattern.compile("(?s)(.*?)\\.? at file:///main\\.js:(\\d+):(\\d+)");
    private static final Pattern LONE_CARRIAGE_RETURN = Pattern.compile("\r(?!\n)");

    private TypeScript() {}

    /**
     * Gives a module's JavaScript.
     *
     * @param file its name, for a mistake
     * @throws CantripException at its first syntax error
     */
    public static Compiled compile(String written, String file) {
        // swc ends lines only at a line feed.
        String text = LONE_CARRIAGE_RETURN.matcher(written).replaceAll("\n");
        checkLimits(text, file);
        try {
            return CompletableFuture.supplyAsync(
                            () -> transpile(text, file, false),
                            work -> new Thread(null, work, "cantrip-typescript", STACK_BYTES).start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof CantripException mistake ? mistake : e;
        }
    }

    private static void checkLimits(String text, String file) {
        if (text.length() > MOST_CHARACTERS) {
            throw new CantripException(
                    "This is longer than the limit of 4,000,000 characters for a TypeScript file."
                            + " Keep data in a JSON or CSV file.",
                    Origin.of(file, 0));
        }
        // Those in strings and comments count too, but they are about as often closed as opened.
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            depth = switch (text.charAt(i)) {
                case '(', '[', '{' -> depth + 1;
                case ')', ']', '}' -> Math.max(0, depth - 1);
                default -> depth;
            };
            if (depth > DEEPEST) {
                throw new CantripException(
                        "Brackets nest deeper than the limit of " + DEEPEST + " for a TypeScript file.",
                        originOf(i, text, file));
            }
        }
    }

    /** @param decorators is tried only if there are some, since it rewrites classes that have none too */
    private static Compiled transpile(String text, String file, boolean decorators) {
        try {
            Swc4jTranspileOutput output = Swc.transpile(
                    text,
                    new Swc4jTranspileOptions()
                            .setMediaType(Swc4jMediaType.TypeScript)
                            .setParseMode(Swc4jParseMode.Module)
                            .setModuleKind(Swc4jModuleKind.Esm)
                            .setUseDecoratorsProposal(decorators)
                            .setSourceMap(Swc4jSourceMapOption.Separate)
                            .setInlineSources(false));
            String code = output.getCode();
            List<Swc4jToken> tokens =
                    Swc.parse(code, asModule().setCaptureTokens(true)).getTokens();
            if (!decorators && tokens.stream().anyMatch(token -> token.getType() == Swc4jTokenType.At)) {
                return transpile(text, file, true);
            }
            Compiled compiled =
                    TokenLayout.of(text, code, tokens, SourceMap.writtenOffsets(output.getSourceMap(), text, code));
            checkNoOpenComment(text, compiled.writtenOffset(compiled.code().length()), file);
            return compiled;
        } catch (Swc4jCoreException e) {
            throw mistake(String.valueOf(e.getMessage()), text, file);
        }
    }

    private static Swc4jParseOptions asModule() {
        return new Swc4jParseOptions().setParseMode(Swc4jParseMode.Module);
    }

    /** swc silently drops all that follows a comment that is never closed. Only such a text still parses once it is. */
    private static void checkNoOpenComment(String text, int endOfCode, String file) {
        int start = text.indexOf("/*", Math.max(endOfCode, text.lastIndexOf("*/") + 1));
        if (start < 0) {
            return;
        }
        try {
            Swc.parse(text + "\n*/", asModule());
        } catch (Swc4jCoreException noneWasOpen) {
            return;
        }
        throw new CantripException("Syntax error: This comment is never closed.", originOf(start, text, file));
    }

    private static Origin originOf(int offset, String text, String file) {
        int[] starts = SourceMap.lineStarts(text);
        int line = TokenLayout.indexAtOrBefore(starts, offset);
        return new Origin(
                file,
                line + 1,
                offset - starts[line] + 1,
                text.substring(starts[line]).lines().findFirst().orElse(""));
    }

    private static CantripException mistake(String message, String text, String file) {
        Matcher parts = MISTAKE.matcher(message);
        if (!parts.lookingAt()) {
            return new CantripException(reword(message), Origin.of(file, 0));
        }
        int number = Integer.parseInt(parts.group(2));
        String line = text.lines().skip(number - 1L).findFirst().orElse("");
        // swc counts code points, and a tab as two.
        int index = 0;
        for (int left = Integer.parseInt(parts.group(3)) - 1; left > 0 && index < line.length(); ) {
            left -= line.charAt(index) == '\t' ? 2 : 1;
            index = line.offsetByCodePoints(index, 1);
        }
        return new CantripException(reword(parts.group(1)), new Origin(file, number, index + 1, line));
    }

    /** Leaves out swc's long lists of what could have come. */
    private static String reword(String fault) {
        return "Syntax error: "
                + fault.lines()
                        .findFirst()
                        .orElse("")
                        .replaceFirst("\\. Expected an identifier, void, yield, .*", ". Expected a type")
                        .replaceFirst("\\. Expected (?:[^,]*+,){4}.*", "")
                        .replaceFirst("(?:token )?['`]?<eof>['`]?|\\beof$", "the end of the input")
                        .replace("Unexpected the end", "Unexpected end")
                        .replaceAll("`([^`]++)`", "'$1'")
                        .replaceAll("\\p{Cc}", "?")
                + ".";
    }
}
