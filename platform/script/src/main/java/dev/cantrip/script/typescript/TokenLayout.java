package dev.cantrip.script.typescript;

import com.caoccao.javet.swc4j.tokens.Swc4jToken;
import com.caoccao.javet.swc4j.tokens.Swc4jTokenType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Puts the tokens that swc printed back on the lines where they were written, so that a breakpoint or an error's {@code stack}
 * needs no source map. swc ends every statement with a semicolon, so any line break between its tokens can be dropped.
 */
final class TokenLayout {
    /** A line break after one of these, or before one of the next, would change the meaning. */
    private static final Set<String> BINDS_NEXT =
            Set.of("return", "throw", "yield", "break", "continue", "async", "using", "await", "accessor");

    private static final Set<String> BINDS_PREVIOUS = Set.of("=>", "++", "--");

    /** With no space after it, any other token may be part of a template, or half of a {@code ?.} or a {@code #name}. */
    private static final Set<Swc4jTokenType> ALWAYS_ENDS = EnumSet.of(
            Swc4jTokenType.LParen,
            Swc4jTokenType.LBracket,
            Swc4jTokenType.DollarLBrace,
            Swc4jTokenType.Dot,
            Swc4jTokenType.Arrow);

    /** Columns are kept as far as this. A file that is all one line would grow for nothing. */
    private static final int WIDEST = 200;

    /** @param written its offset, or {@link SourceMap#UNMAPPED} */
    private record Token(String text, Swc4jTokenType type, boolean isSpaced, int written) {}

    private TokenLayout() {}

    /** @param writtenOffsets see {@link SourceMap#writtenOffsets} */
    static Compiled of(String written, String printed, List<Swc4jToken> parsed, int[] writtenOffsets) {
        List<Token> tokens = tokens(printed, parsed, writtenOffsets);
        BitSet inOrder = longestInOrder(tokens);
        int[] lineStarts = SourceMap.lineStarts(written);
        var code = new StringBuilder();
        IntStream.Builder from = IntStream.builder();
        IntStream.Builder to = IntStream.builder();
        int line = 0;
        int lineStart = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (inOrder.get(i) && (i == 0 || mayPart(tokens.get(i - 1), token))) {
                int wanted = indexAtOrBefore(lineStarts, token.written);
                for (; line < wanted; line++) {
                    lineStart = code.append('\n').length();
                }
                int column = Math.min(token.written - lineStarts[wanted], WIDEST);
                code.append(" ".repeat(Math.max(0, lineStart + column - code.length())));
            }
            if (token.isSpaced && code.length() > lineStart && code.charAt(code.length() - 1) != ' ') {
                code.append(' ');
            }
            if (token.written != SourceMap.UNMAPPED) {
                from.add(code.length());
                to.add(token.written);
            }
            for (char each : token.text.toCharArray()) {
                code.append(each);
                if (each == '\n') {
                    line++;
                    lineStart = code.length();
                }
            }
        }
        return new Compiled(
                written, code.toString(), from.build().toArray(), to.build().toArray());
    }

    /** swc counts in code points. */
    private static List<Token> tokens(String printed, List<Swc4jToken> parsed, int[] writtenOffsets) {
        List<Token> tokens = new ArrayList<>();
        int end = 0;
        int codePoints = 0;
        for (Swc4jToken token : parsed) {
            int gap = token.getSpan().getStart() - codePoints;
            int start = printed.offsetByCodePoints(end, gap);
            codePoints = token.getSpan().getEnd();
            end = printed.offsetByCodePoints(start, codePoints - token.getSpan().getStart());
            if (end > start && token.getType() != Swc4jTokenType.Shebang) {
                tokens.add(new Token(printed.substring(start, end), token.getType(), gap > 0, writtenOffsets[start]));
            }
        }
        return tokens;
    }

    private static boolean mayPart(Token previous, Token next) {
        if (previous.type == Swc4jTokenType.Semi || previous.type == Swc4jTokenType.LBrace) {
            return true;
        }
        return (next.isSpaced || ALWAYS_ENDS.contains(previous.type))
                && !BINDS_NEXT.contains(previous.text)
                && !BINDS_PREVIOUS.contains(next.text);
    }

    /**
     * The most tokens that are in the order in which they were written. The rest have been moved, as a parameter property's
     * field is, and stay beside their new neighbours.
     */
    private static BitSet longestInOrder(List<Token> tokens) {
        // For each length, the token that ends the best run of that length; and for each token, the one before it.
        int[] ends = new int[tokens.size()];
        int[] endOffsets = new int[tokens.size()];
        int[] before = new int[tokens.size()];
        int longest = 0;
        for (int i = 0; i < tokens.size(); i++) {
            int written = tokens.get(i).written;
            int found = Arrays.binarySearch(endOffsets, 0, longest, written);
            if (written != SourceMap.UNMAPPED && found < 0) {
                int length = -found - 1;
                ends[length] = i;
                endOffsets[length] = written;
                before[i] = length == 0 ? -1 : ends[length - 1];
                longest = Math.max(longest, length + 1);
            }
        }
        var run = new BitSet();
        for (int i = longest == 0 ? -1 : ends[longest - 1]; i >= 0; i = before[i]) {
            run.set(i);
        }
        return run;
    }

    /** -1 if all are later. */
    static int indexAtOrBefore(int[] ascending, int offset) {
        int found = Arrays.binarySearch(ascending, offset);
        return found >= 0 ? found : -found - 2;
    }
}
