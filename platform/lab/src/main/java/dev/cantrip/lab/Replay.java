package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.lab.report.Csv;
import dev.cantrip.lab.report.Json;
import dev.cantrip.lab.report.ReportData;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One run, with all that happened in it.
 *
 * @param seconds the world's time when it ended
 * @param leftOut how many entries came after the log was full
 * @param results what the scenario returned, each a {@code Double}, a {@code Boolean} or a {@code String}
 * @param failure why it did not finish, if it did not
 */
public record Replay(
        int run,
        double seconds,
        List<Entry> log,
        long leftOut,
        Map<String, Object> results,
        Optional<CantripException> failure) {
    /** What an entry is about. */
    public enum Kind {
        ENTITY,
        ATTRIBUTE,
        TAG,
        EFFECT,
        ABILITY,
        STATE,
        EVENT,
        CUE,
        CONSOLE,
        /** Any other event that a feature declares. */
        OTHER
    }

    /**
     * One thing that happened.
     *
     * @param name of the attribute, tag, effect, ability, machine or other event
     * @param what in words: {@code 100 → 64}, {@code applied}
     * @param why its cause, source or reasons, or empty
     * @param from an attribute's value before. It is 1 for an effect that lasts, else 0
     * @param to an attribute's value after. It is 1 for an effect that is now in force or an ability that starts, else 0
     */
    public record Entry(
            double time, Kind kind, String entity, String name, String what, String why, double from, double to) {}

    public String json() {
        return Json.write(ReportData.of(this));
    }

    /** A row for each entry of the log. */
    public String csv() {
        return Csv.of(this);
    }
}
