package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Trial;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@link Trial} of each run of a batch in turn. It writes their results straight into columns. */
final class BatchTrial implements Trial {
    static final int MOST_METRICS = 1_000;

    /** Squares of results, and their sums, must not overflow. */
    private static final double LARGEST = 1e100;

    private final World world;
    private final Batch batch;
    private final Map<String, BatchResult.Column> columns = new LinkedHashMap<>();

    /** How many runs have finished. */
    int done;

    BatchTrial(World world, Batch batch) {
        this.world = world;
        this.batch = batch;
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public Map<String, Object> params() {
        return batch.params();
    }

    @Override
    public Duration timeLimit() {
        return batch.timeLimit();
    }

    @Override
    public void result(String name, double value) {
        if (!(Math.abs(value) <= LARGEST)) {
            throw new CantripException("its result " + Names.quote(name) + " must be a finite number"
                    + (Double.isFinite(value) ? " within ±1e100" : "") + ", not " + Numbers.format(value) + ".");
        }
        // Adding 0 turns -0 into 0, which would otherwise sort and print apart from it.
        column(name, false)[done] = value + 0.0;
    }

    @Override
    public void result(String name, boolean value) {
        column(name, true)[done] = value ? 1 : 0;
    }

    private double[] column(String name, boolean isBoolean) {
        BatchResult.Column column = columns.get(name);
        if (column == null) {
            if (columns.size() == MOST_METRICS) {
                throw new CantripException(tooMany());
            }
            column = new BatchResult.Column(Names.check("a result", name), isBoolean, new double[batch.runs()]);
            Arrays.fill(column.values(), Double.NaN);
            columns.put(name, column);
        } else if (column.isBoolean() != isBoolean) {
            throw new CantripException(changedType(name, isBoolean));
        }
        return column.values();
    }

    static String tooMany() {
        return "the runs' results have more than the limit of " + Figures.count(MOST_METRICS) + " names.";
    }

    static String changedType(String name, boolean isBoolean) {
        return "its result " + Names.quote(name)
                + (isBoolean ? " is a boolean, but was a number" : " is a number, but was a boolean") + " before.";
    }

    /** Without what an unfinished run had given. */
    List<BatchResult.Column> columns() {
        return columns.values().stream()
                .map(column -> done == batch.runs()
                        ? column
                        : new BatchResult.Column(
                                column.name(), column.isBoolean(), Arrays.copyOf(column.values(), done)))
                .toList();
    }
}
