package dev.cantrip.lab.worker;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.Column;
import dev.cantrip.world.Trial;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@link Trial} of each run of a batch in turn. It writes their results straight into columns. */
final class BatchTrial implements Trial {
    private static final int LONGEST_WORD = 200;

    /** Squares of results, and their sums, must not overflow. */
    private static final double LARGEST = 1e100;

    private final World world;
    private final Batch batch;
    private final Map<String, Column> columns = new LinkedHashMap<>();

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
        column(name, Column.Type.NUMBER).values()[done] = value + 0.0;
    }

    @Override
    public void result(String name, boolean value) {
        column(name, Column.Type.BOOLEAN).values()[done] = value ? 1 : 0;
    }

    @Override
    public void result(String name, String value) {
        if (value.length() > LONGEST_WORD) {
            throw new CantripException("its result " + Names.quote(name) + " is longer than the limit of "
                    + LONGEST_WORD + " characters.");
        }
        Column column = column(name, Column.Type.STRING);
        if (!column.words().contains(value)) {
            if (column.words().size() == Column.MOST_WORDS) {
                throw new CantripException(Column.tooManyWords(name));
            }
            column.words().add(value);
        }
        column.values()[done] = column.words().indexOf(value);
    }

    private Column column(String name, Column.Type type) {
        Column column = columns.get(name);
        if (column == null) {
            if (columns.size() == Column.MOST_NAMES) {
                throw new CantripException(Column.tooManyNames());
            }
            column = new Column(Names.check("a result", name), type, new double[batch.runs()], new ArrayList<>());
            Arrays.fill(column.values(), Double.NaN);
            columns.put(name, column);
        } else if (column.type() != type) {
            throw new CantripException(Column.changedType(name, column.type(), type));
        }
        return column;
    }

    /** Without what an unfinished run had given. */
    List<Column> columns() {
        return columns.values().stream()
                .map(column -> done == batch.runs()
                        ? column
                        : new Column(
                                column.name(), column.type(), Arrays.copyOf(column.values(), done), column.words()))
                .toList();
    }
}
