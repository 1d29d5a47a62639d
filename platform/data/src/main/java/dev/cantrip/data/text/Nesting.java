package dev.cantrip.data.text;

/** The limit that the readers of structures, JSON, C++ and workbooks share. */
public final class Nesting {
    /** Levels of brackets, conditions or elements. */
    public static final int DEEPEST = 100;

    private Nesting() {}
}
