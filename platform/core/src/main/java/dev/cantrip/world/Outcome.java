package dev.cantrip.world;

import java.util.List;
import java.util.stream.Collectors;

/** What became of a request. A refusal lists every reason; a request to an entity that is being destroyed has none. */
public class Outcome {
    public static final Outcome OK = new Outcome(true, List.of());

    private final boolean ok;
    private final List<Reason> reasons;

    protected Outcome(boolean ok, List<Reason> reasons) {
        this.ok = ok;
        this.reasons = reasons;
    }

    public static Outcome refused(List<Reason> reasons) {
        return new Outcome(false, List.copyOf(reasons));
    }

    public final boolean ok() {
        return ok;
    }

    public final List<Reason> reasons() {
        return reasons;
    }

    /** Takes back a request that was given a delay. Returns whether it was still waiting. */
    public boolean cancel() {
        return false;
    }

    @Override
    public String toString() {
        return ok ? "ok" : reasons.stream().map(Reason::message).collect(Collectors.joining(" ", "refused: ", ""));
    }
}
