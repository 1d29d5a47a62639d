package dev.cantrip.error;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mistake in a call or a definition, or a failure of a rule's code, as one sentence and the place it is about. */
public final class CantripException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String sentence;
    private final transient Origin origin;
    private final transient List<CantripException> others;

    public CantripException(String sentence) {
        this(sentence, Origin.UNKNOWN);
    }

    public CantripException(String sentence, Origin origin) {
        this(sentence, origin, null);
    }

    public CantripException(String sentence, Origin origin, @Nullable Throwable cause) {
        this(sentence, origin, cause, List.of());
    }

    private CantripException(String sentence, Origin origin, @Nullable Throwable cause, List<CantripException> others) {
        super(origin.isKnown() ? origin + "  " + sentence : sentence, cause);
        this.sentence = sentence;
        this.origin = origin;
        this.others = others;
    }

    /** Several mistakes found together. The message is the first one's. */
    @Internal
    public static CantripException of(List<CantripException> mistakes) {
        List<CantripException> all =
                mistakes.stream().flatMap(each -> each.mistakes().stream()).toList();
        CantripException first = all.get(0);
        return new CantripException(first.sentence, first.origin, first.getCause(), all.subList(1, all.size()));
    }

    /**
     * Words what a rule's code threw.
     *
     * @param code what was running, such as {@code execution 'damage'}
     * @param defined where that code is, for a failure that has no place of its own
     * @throws StoppedException if that is what was thrown, since a stop is not the code's failure
     */
    public static CantripException failure(String code, Origin defined, Throwable thrown) {
        if (thrown instanceof StoppedException stopped) {
            throw stopped;
        }
        if (thrown instanceof CantripException known) {
            return new CantripException(
                    code + " failed: " + known.sentence, known.origin.isKnown() ? known.origin : defined, known);
        }
        if (thrown instanceof StackOverflowError) {
            return new CantripException(code + " failed: it recursed too deeply.", defined, thrown);
        }
        Origin thrower = Origin.thrower(thrown);
        String what =
                thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        return new CantripException(code + " failed: " + what, thrower.isKnown() ? thrower : defined, thrown);
    }

    /** The message without its place. */
    public String sentence() {
        return sentence;
    }

    public Origin origin() {
        return origin;
    }

    /** This mistake, placed there unless it has a place already. */
    public CantripException at(Origin place) {
        return origin.isKnown() ? this : new CantripException(sentence, place, this, others);
    }

    /** This mistake, with what it happened in put before the sentence. */
    public CantripException within(String context) {
        return new CantripException(context + ": " + sentence, origin, this, others);
    }

    /** This mistake and any found with it, each on its own. */
    public List<CantripException> mistakes() {
        if (others.isEmpty()) {
            return List.of(this);
        }
        return Stream.concat(Stream.of(new CantripException(sentence, origin, getCause())), others.stream())
                .toList();
    }

    /** Every mistake as a user should see it: the place, the sentence and the line. */
    public String report() {
        return mistakes().stream()
                .map(each -> (each.getMessage() + "\n" + each.origin.excerpt()).stripTrailing())
                .collect(Collectors.joining("\n"));
    }
}
