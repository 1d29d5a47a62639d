package dev.cantrip.script.typings.index;

import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.world.rules.Declared;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One export, type or member.
 *
 * @param owner the name of the type that has it; empty for an export or a type
 * @param signatures one line for each overload: {@code addTag(tag: Tag): void}, {@code interface Curve}
 * @param example lines that run at the prompt; only a function has them
 * @param module what scripts import from the feature that declared it
 * @param type a property's type or a function's result; for a type, the type itself
 */
public record Topic(
        String owner,
        String name,
        Topic.Kind kind,
        List<String> signatures,
        String sentence,
        String example,
        String module,
        List<Member.Parameter> parameters,
        @Nullable ValueType<?> type) {
    /** What a topic is about. */
    public enum Kind {
        TYPE,
        /** Or a method. */
        FUNCTION,
        /** A property that cannot be written, or an exported value. */
        READ_ONLY,
        /** A property that can be written, or an option. */
        FIELD
    }

    /** One that has no parameters and no example. */
    static Topic plain(
            String owner,
            String name,
            Kind kind,
            String signature,
            String sentence,
            String module,
            @Nullable ValueType<?> type) {
        return new Topic(owner, name, kind, List.of(signature), sentence, "", module, List.of(), type);
    }

    public boolean isFunction() {
        return kind == Kind.FUNCTION;
    }

    /** Does a plugin or the host declare it? */
    public boolean isAdded() {
        return !module.equals(Declared.BUILT_IN);
    }

    /** Its name, after that of its owner if it has one. */
    public String path() {
        return owner.isEmpty() ? name : owner + "." + name;
    }

    /** Its sentence on one line. */
    public String summary() {
        return sentence.strip().replaceAll("\\s+", " ");
    }
}
