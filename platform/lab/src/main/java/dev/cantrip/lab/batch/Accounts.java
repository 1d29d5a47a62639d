package dev.cantrip.lab.batch;

import dev.cantrip.lab.Breakdown;
import dev.cantrip.world.Reason;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sums behind a {@link Breakdown}, as plain data. */
@SuppressWarnings("serial") // Its collections are the JDK's own, which serialize.
public final class Accounts implements Serializable {
    /** Entities may have a new name in every run. */
    public static final int MOST_ROWS = 10_000;

    /** What an account counts. Each says what its columns hold. */
    public enum Book {
        /** Changes, gained, lost, changes after time 0. The detail is the cause. */
        ATTRIBUTE,
        /** Applications, seconds in force. */
        EFFECT,
        /** Uses, cancelled, refusals. */
        ABILITY,
        /** Refusals. The detail is the kind of reason. */
        REFUSAL,
        /** Hits. The entity is their source. */
        HIT,
        /** Hits that carried a tag, which is the detail. */
        HIT_TAG,
        /** The net change that a source's effect made to others, and to that source. The detail is the attribute. */
        DEALT
    }

    /** Its methods are written out, since a record's own are slow until the JVM has warmed up. */
    public record Row(Book book, String entity, String name, String detail) implements Serializable {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Row row
                    && book == row.book
                    && entity.equals(row.entity)
                    && name.equals(row.name)
                    && detail.equals(row.detail);
        }

        @Override
        public int hashCode() {
            return (entity.hashCode() * 31 + name.hashCode()) * 31 + detail.hashCode();
        }
    }

    private final Map<Row, double[]> rows = new LinkedHashMap<>();
    private int runs;
    private double seconds;
    private boolean full;

    /** A run restored or reset its world, so the clock does not tell how long anything lasted. */
    public boolean rewound;

    /** The sums of a row, to be added to. */
    public double[] row(Row key) {
        double[] row = rows.get(key);
        if (row == null) {
            row = new double[4];
            if (!full && rows.size() < MOST_ROWS) {
                rows.put(key, row);
            } else {
                full = true;
            }
        }
        return row;
    }

    public void countRun(double length) {
        runs++;
        seconds += length;
    }

    public void add(Accounts more) {
        runs += more.runs;
        seconds += more.seconds;
        if (more.full) {
            // What it had no room for is lost, so a row that it lacks would come out too low.
            rows.keySet().retainAll(more.rows.keySet());
        }
        rewound |= more.rewound;
        more.rows.forEach((key, sums) -> {
            double[] row = row(key);
            Arrays.setAll(row, i -> row[i] + sums[i]);
        });
        full |= more.full;
    }

    public Set<String> entities() {
        return rows.keySet().stream().map(Row::entity).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public boolean isFull() {
        return full;
    }

    public Breakdown breakdown() {
        List<Breakdown.AttributeRow> attributes = new ArrayList<>();
        List<Breakdown.EffectRow> effects = new ArrayList<>();
        List<Breakdown.AbilityRow> abilities = new ArrayList<>();
        rows.forEach((key, sums) -> {
            double[] means = Arrays.stream(sums).map(sum -> sum / runs).toArray();
            switch (key.book) {
                case ATTRIBUTE ->
                    attributes.add(new Breakdown.AttributeRow(
                            key.entity,
                            key.name,
                            key.detail,
                            means[0],
                            means[1],
                            means[2],
                            seconds > 0 && !rewound && sums[3] == 0));
                case EFFECT ->
                    effects.add(new Breakdown.EffectRow(
                            key.entity, key.name, means[0], means[1], seconds > 0 ? sums[1] / seconds : Double.NaN));
                case ABILITY ->
                    abilities.add(
                            new Breakdown.AbilityRow(key.entity, key.name, means[0], means[1], means[2], reasons(key)));
                case REFUSAL, HIT, HIT_TAG, DEALT -> {}
            }
        });
        attributes.sort(Comparator.comparing(Breakdown.AttributeRow::opening)
                .thenComparing(Breakdown.AttributeRow::entity)
                .thenComparing(Breakdown.AttributeRow::attribute)
                .thenComparingDouble(row -> -row.gained() - row.lost()));
        effects.sort(Comparator.comparing(Breakdown.EffectRow::entity).thenComparingDouble(row -> -row.seconds()));
        abilities.sort(Comparator.comparing(Breakdown.AbilityRow::entity).thenComparingDouble(row -> -row.uses()));
        return new Breakdown(
                runs,
                List.copyOf(attributes),
                rewound ? List.of() : List.copyOf(effects),
                List.copyOf(abilities),
                new Meter(rows, runs, rewound ? 0 : seconds).rows());
    }

    private Map<String, Double> reasons(Row ability) {
        Map<String, Double> reasons = new LinkedHashMap<>();
        for (Reason.Kind kind : Reason.Kind.values()) {
            double[] sums = rows.get(new Row(Book.REFUSAL, ability.entity, ability.name, kind.name()));
            if (sums != null) {
                reasons.put(kind.name().toLowerCase(Locale.ROOT), sums[0] / runs);
            }
        }
        return Collections.unmodifiableMap(reasons);
    }
}
