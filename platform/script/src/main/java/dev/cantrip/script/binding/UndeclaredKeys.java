package dev.cantrip.script.binding;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.View;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers what a prototype does not: the keys of a table, an attribute by its full name, a member that a plugin has added
 * since, every assignment, and typos.
 */
final class UndeclaredKeys {
    /** The entity's method that uses each kind of rule. */
    private static final Map<String, String> VERBS = Map.of("ability", "activate", "effect", "apply");

    private final Binding binding;

    /** A property that is being given a value. */
    private record Assigned(String name, Supplier<String> subject) implements ScriptCall.Callee {
        @Override
        public String subjectOf(String parameter) {
            return subject.get();
        }
    }

    UndeclaredKeys(Binding binding) {
        this.binding = binding;
    }

    /** Writes the value as the call's result. */
    void get(Handle handle, String key, ScriptCall call) {
        if (handle.type.table != null) {
            handle.type.table.get(handle.target, key, call);
            return;
        }
        Member member = memberOf(handle, key);
        if (member != null) {
            call.put(binding.objects.valueOf(member, handle));
        } else if (handle.type.attributes == null || isMisspeltMember(handle, key)) {
            throw unknown(handle, key);
        } else {
            call.number(attribute((View) handle.target, handle.type.attributes, key));
        }
    }

    /** In {@code ann.Eat()}, the name of a rule is taken for an attribute's. */
    private static double attribute(View view, ObjectType.AttributeValues which, String key) {
        try {
            return Layouts.read(view, which, Attribute.of(key));
        } catch (CantripException e) {
            throw view.entity().world().registry().withName(key).stream()
                    .filter(rule -> e.unknownName().isPresent()
                            && VERBS.containsKey(rule.kind().id()))
                    .map(rule -> e.explainedBy("For the " + rule + ", write " + view.name() + "."
                            + VERBS.get(rule.kind().id()) + "(" + Names.quote(key) + ")."))
                    .findFirst()
                    .orElse(e);
        }
    }

    void set(Handle handle, String key, Object value, ScriptCall call) {
        Supplier<String> subject = () -> Names.quote(key) + " of " + handle.type.subjectOf(handle.target);
        ScriptValue given = new ScriptValue(binding, value, subject, "");
        Member member = handle.type.table != null ? null : memberOf(handle, key);
        Member.Body setter = member == null ? null : member.setter();
        if (member != null && setter != null) {
            call.assign(new Assigned(key, subject), member, setter, handle.target, value);
        } else if (member != null) {
            throw new CantripException(subject.get() + " is read-only.");
        } else if (handle.type.attributes != null) {
            setAttribute((View) handle.target, handle.type.attributes, key, given);
        } else if (handle.type.table != null) {
            handle.type.table.set(handle.target, key, given);
        } else {
            throw unknown(handle, key);
        }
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
        return new CantripException(handle.type.subjectOf(handle.target) + " has no member " + Names.quote(key) + "."
                + Names.hint(key, names));
    }
}
