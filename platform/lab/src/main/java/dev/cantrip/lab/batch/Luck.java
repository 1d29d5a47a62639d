package dev.cantrip.lab.batch;

import dev.cantrip.clock.streams.DrawWatcher;
import dev.cantrip.error.Names;
import dev.cantrip.lab.report.Figures;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the random draws of some runs, to find outcomes that have been seen too seldom. It is plain data of a bounded
 * size.
 */
@SuppressWarnings("serial") // Its collections are the JDK's own, which serialize.
public final class Luck implements DrawWatcher, Serializable {
    /** Streams may have a new name in every run. Those past this many are counted as one. */
    private static final int MOST_STREAMS = 1_000;

    /** What a rule does with a number is unknown. It may test for one face of a die, or for 1 in 200 of a range. */
    private static final int FACES_OF_A_RANGE = 200;

    /** A die with more faces than this is taken for a range. */
    private static final int MOST_FACES = 10_000;

    /** A face then fails to show less than once in a hundred simulations. */
    private static final int RUNS_FOR_EACH_FACE = 5;

    private final Map<String, Chances> streams = new LinkedHashMap<>();
    private final Chances others = new Chances();
    private int mostFaces;

    /** A hash of each draw's stream and odds, in order. It is not merged. */
    private long trail;

    @Override
    public void rolled(String stream, double probability, boolean succeeded) {
        follow(stream, probability);
        if (probability > 0 && probability < 1) {
            chances(stream).count(probability, succeeded);
        }
    }

    @Override
    public void drew(String stream, double faces) {
        follow(stream, faces);
        mostFaces = Math.max(mostFaces, faces > MOST_FACES ? FACES_OF_A_RANGE : (int) faces);
    }

    /** Each item is a chance, since a rare one may matter. Equal chances are counted as one, so it is a die as well. */
    @Override
    public void chose(String stream, List<Double> shares, int index) {
        int possible = 0;
        for (int i = 0; i < shares.size(); i++) {
            rolled(stream, shares.get(i), i == index);
            possible += shares.get(i) > 0 ? 1 : 0;
        }
        drew(stream, possible);
    }

    private void follow(String stream, double odds) {
        trail = (trail * 31 + stream.hashCode()) * 31 + Double.hashCode(odds);
    }

    private Chances chances(String stream) {
        Chances chances = streams.get(stream);
        if (chances == null) {
            return streams.size() < MOST_STREAMS ? streams.computeIfAbsent(stream, name -> new Chances()) : others;
        }
        return chances;
    }

    public void add(Luck more) {
        more.streams.forEach((stream, chances) -> chances(stream).add(chances));
        others.add(more.others);
        mostFaces = Math.max(mostFaces, more.mostFaces);
    }

    /** Of two batches: whether they drew from the same streams, at the same odds and in the same order. */
    public boolean rolledAs(Luck other) {
        return trail == other.trail;
    }

    /** How many runs it takes to show an outcome that hangs on a drawn number. */
    public int fewestRuns() {
        return RUNS_FOR_EACH_FACE * mostFaces;
    }

    /** The chances that have not fallen both ways often enough. */
    public List<Shortfall> shortfalls() {
        List<Shortfall> found = new ArrayList<>();
        streams.forEach((stream, chances) -> found.addAll(chances.shortfalls(describe(stream))));
        found.addAll(others.shortfalls("the streams past the first " + Figures.count(MOST_STREAMS)));
        return found;
    }

    /** The chances that are so close in two arms that paired rolls have seldom fallen differently. */
    public List<Shortfall> shortfallsAgainst(Luck other) {
        List<Shortfall> found = new ArrayList<>();
        streams.forEach((stream, chances) -> {
            Chances theirs = other.streams.get(stream);
            if (theirs != null) {
                chances.shortfallAgainst(theirs, describe(stream)).ifPresent(found::add);
            }
        });
        return found;
    }

    private static String describe(String stream) {
        return stream.isEmpty() ? "the unnamed stream" : Names.quote(stream);
    }
}
