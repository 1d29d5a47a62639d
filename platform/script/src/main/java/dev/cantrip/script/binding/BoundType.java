package dev.cantrip.script.binding;

import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A type of object as one context has it: its members, the inherited ones too, and the id of its class. */
final class BoundType {
    final int id;
    final ObjectType<?> declared;
    final ObjectType.@Nullable AttributeValues attributes;

    /** Those that have a name, the inherited ones first. */
    List<Member> members;

    /** For a type whose objects need not stay the same: the last that was made, which is often wanted again. */
    @Nullable
    Handle last;

    BoundType(int id, ObjectType<?> declared, Collection<Member> members) {
        this.id = id;
        this.declared = declared;
        this.attributes = declared.attributes().orElse(null);
        this.members =
                members.stream().filter(member -> !member.name().isEmpty()).toList();
    }

    boolean isCopied() {
        return declared.style() == ObjectType.Style.RECORD || declared.style() == ObjectType.Style.PLAIN;
    }

    @SuppressWarnings("unchecked") // A type is given only targets of its own class.
    String subjectOf(Object target) {
        return ((ObjectType<Object>) declared).subjectOf(target);
    }

    @SuppressWarnings("unchecked") // A type is given only targets of its own class.
    Optional<ObjectType.Table<Object>> table() {
        return ((ObjectType<Object>) declared).table();
    }
}
