package dev.cantrip.script.exports;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The functions of JavaScript's {@code Math} whose last bit the language leaves open. GraalJS's own differ between
 * JDKs, and once compiled; these are built on {@link StrictMath}, so one seed gives the same bits everywhere.
 */
enum StrictFunction {
    ACOS,
    ACOSH,
    ASIN,
    ASINH,
    ATAN,
    ATAN2,
    ATANH,
    CBRT,
    COS,
    COSH,
    EXP,
    EXPM1,
    HYPOT,
    LOG,
    LOG10,
    LOG1P,
    LOG2,
    POW,
    SIN,
    SINH,
    TAN,
    TANH;

    static final List<StrictFunction> ALL = List.of(values());
    private static final double LN2 = StrictMath.log(2);
    /** Beyond this, x² ± 1 rounds to x², and may overflow. */
    private static final double HUGE = 0x1p28;

    /** JavaScript's names for them, in order, with spaces between. */
    static String names() {
        return ALL.stream().map(Enum::name).collect(Collectors.joining(" ")).toLowerCase(Locale.ROOT);
    }

    /** @param y ignored by a function of one argument */
    double apply(double x, double y) {
        return switch (this) {
            case ACOS -> StrictMath.acos(x);
            case ACOSH -> x < 1 ? Double.NaN : acosh(x);
            case ASIN -> StrictMath.asin(x);
            case ASINH -> Math.copySign(asinh(Math.abs(x)), x);
            case ATAN -> StrictMath.atan(x);
            case ATAN2 -> StrictMath.atan2(x, y);
            case ATANH -> Math.copySign(StrictMath.log1p(2 * Math.abs(x) / (1 - Math.abs(x))) / 2, x);
            case CBRT -> StrictMath.cbrt(x);
            case COS -> StrictMath.cos(x);
            case COSH -> StrictMath.cosh(x);
            case EXP -> StrictMath.exp(x);
            case EXPM1 -> StrictMath.expm1(x);
            case HYPOT -> StrictMath.hypot(x, y);
            case LOG -> StrictMath.log(x);
            case LOG10 -> StrictMath.log10(x);
            case LOG1P -> StrictMath.log1p(x);
            case LOG2 -> log2(x);
            case POW -> StrictMath.pow(x, y);
            case SIN -> StrictMath.sin(x);
            case SINH -> StrictMath.sinh(x);
            case TAN -> StrictMath.tan(x);
            case TANH -> StrictMath.tanh(x);
        };
    }

    private static double acosh(double x) {
        double above = x - 1;
        return x > HUGE ? StrictMath.log(x) + LN2 : StrictMath.log1p(above + Math.sqrt(above * (x + 1)));
    }

    private static double asinh(double x) {
        return x > HUGE ? StrictMath.log(x) + LN2 : StrictMath.log1p(x + x * x / (1 + Math.sqrt(1 + x * x)));
    }

    /** Exact for powers of two, which dividing logarithms is not. */
    private static double log2(double x) {
        double estimate = StrictMath.log(x) / LN2;
        double whole = Math.rint(estimate);
        return Math.scalb(1.0, (int) whole) == x ? whole : estimate;
    }
}
