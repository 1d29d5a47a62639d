package dev.cantrip.script.failure;

import dev.cantrip.error.Names;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a script is told when it changes a module that has loaded. */
public final class FrozenWording {
    private static final String ADVICE = " Keep what changes in world.data, or in an entity's data.";

    /** GraalJS has a message for each way to change a frozen object. Some name the property. */
    private static final Pattern REFUSAL = Pattern.compile(
            "TypeError: (?:"
                    + String.join(
                            "|",
                            "Cannot assign to read only property '(.*?)'(?: of .*)?",
                            "Cannot add new property \"(.*?)\" to non-extensible .*",
                            "Cannot define property (.*?), object is not extensible",
                            "Cannot redefine property: (.*)",
                            "\"(.*?)\" is not a configurable property",
                            "Cannot delete property \"(.*?)\" of (?:sealed array|\\[.*)",
                            "Cannot add property of frozen array",
                            "cannot set length of a frozen array",
                            "setPrototype failed",
                            "Cannot set __proto__ of non-extensible .*")
                    + ")",
            Pattern.DOTALL);

    private FrozenWording() {}

    public static String ofVariable(String name) {
        return "Cannot assign " + Names.quote(name) + ": a module's top-level variables are frozen once it has loaded."
                + ADVICE;
    }

    public static String ofProperty(String key) {
        return ofObject(Names.quote(key) + " of a frozen object");
    }

    /** For a thing such as "this Map". */
    public static String ofObject(String what) {
        return "Cannot change " + what + ": what a module's top-level variables hold is frozen once it has loaded."
                + ADVICE;
    }

    /** Empty unless it is GraalJS's refusal to change a frozen object. */
    public static Optional<String> ofRefusal(String message) {
        Matcher refusal = REFUSAL.matcher(message);
        if (!refusal.matches()) {
            return Optional.empty();
        }
        for (int group = 1; group <= refusal.groupCount(); group++) {
            if (refusal.group(group) != null) {
                return Optional.of(ofProperty(refusal.group(group)));
            }
        }
        return Optional.of(ofObject("a frozen object"));
    }
}
