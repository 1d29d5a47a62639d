package dev.cantrip.script.module;

import java.util.Locale;

/** Whose a module is, which decides whether it is frozen once it has loaded. */
public enum ModuleKind {
    /** It is frozen, unless only tests import it. */
    PROJECT,
    TEST,
    PACKAGE;

    /** @param name as {@link ModuleFiles#nameOf} gives it */
    static ModuleKind of(String name) {
        if (("/" + name).contains("/node_modules/")) {
            return PACKAGE;
        }
        return isTest(name) ? TEST : PROJECT;
    }

    public static boolean isTest(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.endsWith(".test.js") || name.endsWith(".test.ts");
    }
}
