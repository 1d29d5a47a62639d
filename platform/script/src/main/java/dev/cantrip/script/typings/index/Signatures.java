package dev.cantrip.script.typings.index;

import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes members and options in TypeScript. */
public final class Signatures {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_$][\\w$]*");

    private Signatures() {}

    static Topic of(Member member, String module) {
        ObjectType<?> owner = member.owner();
        return new Topic(
                owner == null ? "" : owner.name(),
                member.name(),
                kindOf(member),
                overloads(member, owner == null ? member.name() : key(member.name())),
                member.sentence(),
                member.example(),
                module,
                member.parameters(),
                member.result());
    }

    private static List<String> overloads(Member member, String name) {
        if (!member.typings().isEmpty()) {
            return member.typings().stream().map(typing -> name + typing).toList();
        }
        ValueType<?> type = member.result();
        if (member.form() == Member.Form.METHOD) {
            return List.of(name + parameters(member.parameters()) + ": " + written(type));
        }
        boolean isWritable = member.setter() != null && member.owner() != null;
        if (isWritable && type != null && !type.typing().equals(type.writtenTyping())) {
            String taken = orUndefined(givenOrWritten(type), type.isOptional());
            return List.of("get " + name + "(): " + written(type), "set " + name + "(value: " + taken + ")");
        }
        return List.of(name + ": " + written(type));
    }

    private static Topic.Kind kindOf(Member member) {
        if (member.form() == Member.Form.METHOD) {
            return Topic.Kind.FUNCTION;
        }
        ObjectType<?> owner = member.owner();
        // An event is the listener's own copy.
        boolean ofEvent = owner != null
                && owner.style() == ObjectType.Style.PLAIN
                && owner.name().isEmpty();
        return member.setter() != null || ofEvent ? Topic.Kind.FIELD : Topic.Kind.READ_ONLY;
    }

    static Topic of(String owner, Option<?> option, String module) {
        String signature = key(option.name())
                + (option.isRequired() ? ": " : "?: ")
                + option.type().typing();
        return Topic.plain(owner, option.name(), Topic.Kind.FIELD, signature, option.sentence(), module, option.type());
    }

    /** A parameter can be left out only if all that follow it can. */
    private static String parameters(List<Member.Parameter> parameters) {
        Deque<String> texts = new ArrayDeque<>();
        boolean mayEnd = true;
        for (int i = parameters.size() - 1; i >= 0; i--) {
            Member.Parameter parameter = parameters.get(i);
            ValueType<?> type = parameter.type();
            boolean isRest = parameter.name().startsWith("...");
            mayEnd &= isRest || type.isOptional();
            texts.addFirst(
                    mayEnd && !isRest
                            ? parameter.name() + "?: " + type.typing()
                            : parameter.name() + ": " + orUndefined(type.typing(), type.isOptional()));
        }
        return "(" + String.join(", ", texts) + ")";
    }

    /** The type of a value that a script is given. */
    static String written(@Nullable ValueType<?> type) {
        return type == null ? "void" : orUndefined(type.writtenTyping(), type.isOptional());
    }

    /** What a script was given can go back where it came from, such as a rule's name as any string. */
    static String givenOrWritten(ValueType<?> type) {
        return type.typing().equals(type.writtenTyping())
                ? type.typing()
                : inUnion(type.typing()) + " | " + type.writtenTyping();
    }

    private static String orUndefined(String typing, boolean optional) {
        return optional ? inUnion(typing) + " | undefined" : typing;
    }

    /** A function's result would take in the rest of a union. */
    private static String inUnion(String typing) {
        return typing.contains("=>") ? "(" + typing + ")" : typing;
    }

    /** A member's name, in quotes if it needs them. A bare {@code new} would declare a constructor. */
    public static String key(String name) {
        return IDENTIFIER.matcher(name).matches() && !name.equals("new") ? name : Types.union(List.of(name));
    }

    /** Every word of a signature that could be a type's name. */
    public static Stream<String> identifiers(String signature) {
        return IDENTIFIER.matcher(signature).results().map(MatchResult::group);
    }
}
