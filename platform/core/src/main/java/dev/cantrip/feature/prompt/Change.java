package dev.cantrip.feature.prompt;

/** One thing that happened to an entity. */
public sealed interface Change {
    double time();

    String entity();

    /** The rule that did it, or an empty string. */
    String cause();

    /** Who and what, without the time or the cause. */
    Text text();

    /** An attribute's current value moved. */
    record Moved(double time, String entity, String attribute, double from, double to, String cause) implements Change {
        @Override
        public Text text() {
            Style direction = to < from ? Style.BAD : Style.GOOD;
            return Text.of(Style.NAME, entity)
                    .and("." + attribute + "  " + Figures.number(from) + " → ")
                    .and(to == from ? Style.PLAIN : direction, Figures.number(to));
        }
    }

    /** Anything else, in a few words: {@code +State.Burning}, {@code Fireball refused}. */
    record Happened(double time, String entity, Style style, String what, String cause) implements Change {
        @Override
        public Text text() {
            return Text.of(Style.NAME, entity).and("  ").and(style, what);
        }
    }
}
