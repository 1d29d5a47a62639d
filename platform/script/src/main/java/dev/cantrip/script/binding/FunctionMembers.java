package dev.cantrip.script.binding;

import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;

/** The functions that one of Cantrip's own functions has as properties, as {@code test} has {@code test.each}. */
public final class FunctionMembers {
    private static final FunctionMembers SELF = new FunctionMembers();

    private FunctionMembers() {}

    /** The type to declare them on, for the function at a path such as {@code test} or {@code test.only}. */
    public static ObjectType<FunctionMembers> of(String path, String sentence) {
        return ObjectType.of(path, FunctionMembers.class, ObjectType.Style.VALUE, sentence);
    }

    static void addTo(JSObject function, String path, Binding binding) {
        for (Member member : binding.catalogue.membersOfFunction(path)) {
            JSObject inner = binding.js.function(binding.catalogue.functionOf(member, ""), SELF);
            addTo(inner, path + "." + member.name(), binding);
            JsObjects.put(function, binding.texts.toScript(member.name()), inner);
        }
    }
}
