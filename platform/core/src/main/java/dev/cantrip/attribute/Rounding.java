package dev.cantrip.attribute;

/** How an attribute's values are made whole. */
public enum Rounding {
    DOWN,
    UP,
    /** A half goes up, so 2.5 is 3 and −2.5 is −2. */
    NEAREST;

    private static final double TOLERANCE = 1e-12;

    /** From here up every double is whole. */
    private static final double ALL_WHOLE = 0x1p52;

    /**
     * A value within a trillionth (relative, above 1) of a whole number or a half counts as that number. So 45 × 1.4, which
     * comes to 62.99999999999999, rounds down to 63.
     */
    public double apply(double value) {
        if (!(Math.abs(value) < ALL_WHOLE)) {
            return value;
        }
        double half = Math.rint(2 * value) / 2;
        double meant = Math.abs(value - half) <= TOLERANCE * Math.max(1, Math.abs(value)) ? half : value;
        double whole = switch (this) {
            case DOWN -> Math.floor(meant);
            case UP -> Math.ceil(meant);
            case NEAREST -> Math.floor(meant + 0.5);
        };
        return whole + 0.0;
    }
}
