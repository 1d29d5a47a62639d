package dev.cantrip.script.binding;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Answers what a generated class does not: the keys of a table, an attribute by its full name, a member that a plugin has added
 * since, every assignment, and typos.
 */
final class UndeclaredKeys {
    private final Binding binding;

    UndeclaredKeys(Binding binding) {
        this.binding = binding;
    }

    /** Returns the entry of a method, or -1 if it has written a value. */
    int get(Handle handle, String key) {
        Optional<ObjectType.Table<Object>> table = handle.type.table();
        if (table.isPresent()) {
            table.get().get(handle.target, key, binding.outgoing.begin());
            return -1;
        }
        Member member = memberOf(handle, key);
        if (member != null && member.form() == Member.Form.METHOD) {
            return binding.catalogue.numberOf(member, "");
        }
        if (member != null) {
            binding.invoke(member, member.body(), handle.target, new ScriptCall(binding, key, ScriptCall.NO_ARGUMENTS));
        } else if (handle.type.attributes != null && !isMisspeltMember(handle, key)) {
            double value = Layouts.read((View) handle.target, handle.type.attributes, Attribute.of(key));
            binding.outgoing.begin().number(value);
        } else {
            throw unknown(handle, key);
        }
        return -1;
    }

    void set(Handle handle, String key, Value value) {
        Supplier<String> subject = () -> Names.quote(key) + " of " + handle.type.subjectOf(handle.target);
        ScriptValue given = ScriptValue.of(binding, value).called(subject);
        Member member = memberOf(handle, key);
        Member.Body setter = member == null ? null : member.setter();
        if (member != null && setter != null) {
            binding.invoke(member, setter, handle.target, new ScriptCall(binding, key, new ScriptValue[] {given}) {
                @Override
                String subjectOf(String parameter) {
                    return subject.get();
                }
            });
        } else if (member != null) {
            throw new CantripException(subject.get() + " is read-only.");
        } else if (handle.type.attributes != null) {
            setAttribute((View) handle.target, handle.type.attributes, key, given);
        } else {
            handle.type.table().orElseThrow(() -> unknown(handle, key)).set(handle.target, key, given);
        }
        binding.beforeScript();
    }

    private static void setAttribute(View view, ObjectType.AttributeValues which, String key, Argument value) {
        Attribute attribute = Attribute.of(key);
        if (which == ObjectType.AttributeValues.BASE) {
            view.entity().setBase(attribute, value.number());
            return;
        }
        // An attribute that it lacks is the more useful thing to hear of.
        view.entity().get(attribute);
        throw new CantripException(Names.quote(key) + " of " + view.name() + " is read-only, since modifiers decide it."
                + " Write " + view.name() + ".base." + key + ", or apply an effect.");
    }

    private @Nullable Member memberOf(Handle handle, String key) {
        return key.startsWith(" ")
                ? null
                : binding.catalogue.membersOf(handle.type.declared).get(key);
    }

    /** Tells a misspelt member from a misspelt attribute, which by custom has a capital. */
    private boolean isMisspeltMember(Handle handle, String key) {
        return !key.isEmpty()
                && Character.isLowerCase(key.charAt(0))
                && Names.nearest(
                                key,
                                binding.catalogue
                                        .membersOf(handle.type.declared)
                                        .keySet())
                        .isPresent()
                && !((View) handle.target).hasAttribute(Attribute.of(key));
    }

    private CantripException unknown(Handle handle, String key) {
        List<String> names =
                binding.keysOf(handle).stream().map(Binding.Key::name).toList();
        return unknown(handle.type.subjectOf(handle.target), key, names);
    }

    private static CantripException unknown(String subject, String key, List<String> names) {
        return new CantripException(subject + " has no member " + Names.quote(key) + "." + Names.hint(key, names));
    }

    /** A record is a copy, so no Java object is left to word its subject from. */
    CantripException ofRecord(BoundType type, String key) {
        List<String> names = type.members.stream().map(Member::name).toList();
        return names.contains(key)
                ? new CantripException(Names.quote(key) + " of " + type.declared.subject() + " is read-only.")
                : unknown(type.declared.subject(), key, names);
    }
}
