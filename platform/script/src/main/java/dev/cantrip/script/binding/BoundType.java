package dev.cantrip.script.binding;

import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type of object as one context has it: its members, the inherited ones too, and what its objects are made from. */
final class BoundType {
    final ObjectType<?> declared;
    final ObjectType.@Nullable AttributeValues attributes;
    final ObjectType.@Nullable Table<Object> table;

    /** Those that have a name, the inherited ones first. */
    List<Member> members;

    /** Its members have changed with a plugin, and another has taken its place. */
    boolean isOutdated;

    /** The object that was last given to a script, which is often wanted again. */
    @Nullable
    Handle last;

    /** Made with its first object, as the three below are. */
    @Nullable
    JSObject prototype;

    /** How many of its members an object keeps once they are read. */
    int kept;

    /** The members that each object has as its own, which are its keys. */
    final List<ApiObjects.Property> listed = new ArrayList<>();

    /** For a type with attributes: the prototype of its objects that have each layout. */
    final IdentityHashMap<Layouts.Layout, JSObject> byLayout = new IdentityHashMap<>();

    @SuppressWarnings("unchecked") // A type is given only targets of its own class.
    BoundType(ObjectType<?> declared, Collection<Member> members) {
        this.declared = declared;
        this.attributes = declared.attributes().orElse(null);
        this.table = ((ObjectType<Object>) declared).table().orElse(null);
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
}
