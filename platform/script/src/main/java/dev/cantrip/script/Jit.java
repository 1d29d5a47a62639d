package dev.cantrip.script;

import dev.cantrip.script.engine.SharedEngine;
import org.graalvm.polyglot.Engine;

/** Whether scripts are compiled to machine code or interpreted. The options that started the JVM decide it. */
public final class Jit {
    private Jit() {}

    /** Asks GraalJS, which loads it if nothing has yet. */
    public static boolean isOn() {
        try (Engine engine = SharedEngine.builder().build()) {
            return !engine.getImplementationName().equals("Interpreted");
        }
    }
}
