package dev.cantrip.script.binding;

import com.oracle.truffle.js.runtime.objects.Accessor;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** The one before that, since a rule mostly deals with two entities in turn. */
    @Nullable
    Handle beforeLast;

    /** The getter and setter of each member. They are made with its first object, as the next two are. */
    final Map<String, Accessor> accessors = new LinkedHashMap<>();

    /** How many of its members an object keeps once they are read. */
    int kept;

    /** The members that each object has as its own, which are its keys. */
    final Map<String, Accessor> listed = new LinkedHashMap<>();

    /** For its objects that have each layout, or under null for all of them if it has no attributes. */
    final IdentityHashMap<Layouts.@Nullable Layout, Template> templates = new IdentityHashMap<>();

    /** For a record: what reads each of its properties. */
    final List<NativeFunction> getters = new ArrayList<>();

    /** For a plain object: its fields. */
    final List<ApiObjects.Field> copied = new ArrayList<>();

    @SuppressWarnings("unchecked") // A type is given only targets of its own class.
    BoundType(ObjectType<?> declared, Collection<Member> members) {
        this.declared = declared;
        this.attributes = declared.attributes().orElse(null);
        this.table = ((ObjectType<Object>) declared).table().orElse(null);
        this.members =
                members.stream().filter(member -> !member.name().isEmpty()).toList();
    }

    @SuppressWarnings("unchecked") // A type is given only targets of its own class.
    String subjectOf(Object target) {
        return ((ObjectType<Object>) declared).subjectOf(target);
    }
}
