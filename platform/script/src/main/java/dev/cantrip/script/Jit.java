package dev.cantrip.script;

import dev.cantrip.script.engine.SharedEngine;

/** Whether scripts are compiled to machine code or interpreted. The options that started the JVM decide it. */
public final class Jit {
    private Jit() {}

    /** Asks GraalJS, which loads it if nothing has yet. */
    public static boolean isOn() {
        return SharedEngine.compiles();
    }
}
