package dev.cantrip.attribute;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.util.Arrays;

/** What a modifier does with its magnitude. */
public enum Op {
    ADD("add"),
    SUBTRACT("subtract"),
    /** Lasting ones sum: two of 1.5 give ×2. */
    MULTIPLY("multiply"),
    DIVIDE("divide"),
    /** Lasting ones multiply: two of 1.5 give ×2.25. */
    COMPOUND("compound"),
    ADD_FINAL("addFinal"),
    OVERRIDE("override");

    private final String word;

    Op(String word) {
        this.word = word;
    }

    @Internal
    public static Op named(String word) {
        return Arrays.stream(values())
                .filter(op -> op.word.equals(word))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "There is no op",
                        word,
                        Arrays.stream(values()).map(Op::word).toList()));
    }

    /** As scripts spell it. */
    public String word() {
        return word;
    }

    /** One executed change. */
    public double apply(double value, double magnitude) {
        // The two usual ops are spared the switch, which reads a table.
        return this == SUBTRACT ? value - magnitude : this == ADD ? value + magnitude : applyAny(value, magnitude);
    }

    private double applyAny(double value, double magnitude) {
        return switch (this) {
            case ADD, ADD_FINAL -> value + magnitude;
            case SUBTRACT -> value - magnitude;
            case MULTIPLY, COMPOUND -> value * magnitude;
            case DIVIDE -> value / magnitude;
            case OVERRIDE -> magnitude;
        };
    }

    /** What a magnitude counts as with that many stacks. */
    @Internal
    public double scale(double magnitude, int stacks) {
        return stacks == 1 ? magnitude : scaleUp(magnitude, stacks);
    }

    private double scaleUp(double magnitude, int stacks) {
        return switch (this) {
            case ADD, SUBTRACT, ADD_FINAL -> magnitude * stacks;
            case MULTIPLY, DIVIDE -> 1 + (magnitude - 1) * stacks;
            case COMPOUND -> StrictMath.pow(magnitude, stacks);
            case OVERRIDE -> magnitude;
        };
    }

    /** {@code +10}, {@code ×1.5}, {@code =0}. */
    @Internal
    public String describe(double magnitude) {
        String size = Numbers.format(Math.abs(magnitude));
        return switch (this) {
            case ADD -> (magnitude < 0 ? "−" : "+") + size;
            case SUBTRACT -> (magnitude < 0 ? "+" : "−") + size;
            case ADD_FINAL -> ADD.describe(magnitude) + " final";
            case MULTIPLY -> "×" + Numbers.format(magnitude);
            case COMPOUND -> "×" + Numbers.format(magnitude) + " compound";
            case DIVIDE -> "÷" + Numbers.format(magnitude);
            case OVERRIDE -> "=" + Numbers.format(magnitude);
        };
    }

    /** Does it add its magnitude, or take it away? */
    public boolean isSum() {
        return this == ADD || this == SUBTRACT || this == ADD_FINAL;
    }
}
