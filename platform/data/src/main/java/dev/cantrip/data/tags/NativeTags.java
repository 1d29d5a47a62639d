package dev.cantrip.data.tags;

import dev.cantrip.data.tags.CppTokens.Kind;
import dev.cantrip.data.tags.CppTokens.Token;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.data.text.Nesting;
import dev.cantrip.data.text.Text;
import dev.cantrip.error.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the tags that a C++ file declares. */
final class NativeTags {
    /** Which argument of each is the tag's name. A comment may follow it. */
    private static final Map<String, Integer> NAME_ARGUMENT = Map.of(
            "UE_DEFINE_GAMEPLAY_TAG", 1,
            "UE_DEFINE_GAMEPLAY_TAG_COMMENT", 1,
            "UE_DEFINE_GAMEPLAY_TAG_STATIC", 1,
            "AddNativeGameplayTag", 0);

    /** What may stand around a literal and leave it one. */
    private static final Set<String> WRAPPERS = Set.of("TEXT", "_T", "FName", "FString", "(", ")", "{", "}");

    private final Text file;
    private final CppTokens tokens;
    private final TagReader into;

    private NativeTags(Text file, TagReader into) {
        this.file = file;
        this.into = into;
        tokens = new CppTokens(file);
    }

    static void read(Text file, TagReader into) {
        if (NAME_ARGUMENT.keySet().stream().anyMatch(file.content::contains)) {
            new NativeTags(file, into).read();
        }
    }

    private void read() {
        var mistakes = new Mistakes();
        Stream<Token> calls = Stream.generate(tokens::next)
                .takeWhile(token -> token.kind() != Kind.END)
                .filter(token -> token.kind() == Kind.WORD && NAME_ARGUMENT.containsKey(token.text()));
        mistakes.tryEach(calls, call -> {
            if (tokens.next().is("(")) {
                declare(call, arguments(call));
            }
        });
        mistakes.throwIfAny();
    }

    private List<List<Token>> arguments(Token call) {
        List<List<Token>> arguments = new ArrayList<>();
        List<Token> argument = new ArrayList<>();
        int depth = 0;
        for (Token token = tokens.next(); token.kind() != Kind.END && !token.is(";"); token = tokens.next()) {
            if (depth == 0 && (token.is(",") || token.is(")"))) {
                arguments.add(argument);
                argument = new ArrayList<>();
                if (token.is(")")) {
                    return arguments;
                }
                continue;
            }
            depth += token.is("(") || token.is("{") ? 1 : token.is(")") || token.is("}") ? -1 : 0;
            if (depth > Nesting.DEEPEST) {
                throw file.mistake(
                        "These brackets nest deeper than the limit of " + Nesting.DEEPEST + " levels.", token.offset());
            }
            argument.add(token);
        }
        throw file.mistake("This " + call.text() + " lacks a closing bracket or quote.", call.offset());
    }

    private void declare(Token call, List<List<Token>> arguments) {
        int index = NAME_ARGUMENT.getOrDefault(call.text(), 0);
        if (index >= arguments.size() || arguments.get(index).isEmpty()) {
            throw file.mistake("This " + call.text() + " gives no name for its tag.", call.offset());
        }
        List<Token> name = arguments.get(index);
        int start = name.get(0).offset();
        Optional<String> literal = literal(name);
        if (literal.isEmpty()) {
            Token last = name.get(name.size() - 1);
            int end = last.offset() + last.text().length() + (last.kind() == Kind.STRING ? 2 : 0);
            String written = file.content.substring(start, end).replaceAll("\\s+", " ");
            into.skip(
                    new Cell(written, file, start),
                    "the tag's name " + Names.quote(written) + " is not a literal. Declare such tags with tags().");
            return;
        }
        var cell = new Cell(literal.get(), file, start);
        if (cell.text().contains("\ufffd")) {
            throw cell.mistake(Text.DAMAGED);
        }
        into.add(
                cell,
                index + 1 < arguments.size() ? literal(arguments.get(index + 1)).orElse("") : "");
    }

    /** Strings that stand side by side are joined, as a compiler joins them. */
    private static Optional<String> literal(List<Token> argument) {
        List<Token> rest = argument.stream()
                .filter(token -> token.kind() == Kind.STRING || !WRAPPERS.contains(token.text()))
                .toList();
        return !rest.isEmpty() && rest.stream().allMatch(token -> token.kind() == Kind.STRING)
                ? Optional.of(rest.stream().map(Token::text).collect(Collectors.joining()))
                : Optional.empty();
    }
}
