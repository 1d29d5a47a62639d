package dev.cantrip.error;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mistake in a call or a definition, or a failure of a rule's code. The sentence is for people. Code reads the data
 * beside it: the place, the script's call stack, the subject, and the user's words that are at fault.
 */
public final class CantripException extends RuntimeException {

    private static final long serialVersionUID = 1;

    private record Facts(
            String subject, List<String> words, @Nullable String unknownName, List<ScriptFrame> stack) {}

    private final String sentence;
    private final transient Origin origin;
    private final transient Facts facts;
    private final transient List<CantripException> others;

    /** Shared by a mistake and all that are made from it. */
    private final transient Object identity;

    public CantripException(String sentence) {
        this(sentence, Origin.UNKNOWN);
    }

    public CantripException(String sentence, Origin origin) {
        this(sentence, origin, null);
    }

    public CantripException(String sentence, Origin origin, @Nullable Throwable cause) {
        this(
                sentence,
                origin,
                cause,
                new Facts("", List.of(), null, cause instanceof CantripException known ? known.stack() : List.of()),
                List.of(),
                cause instanceof CantripException known ? known.identity : new Object());
    }

    private CantripException(
            String sentence,
            Origin origin,
            @Nullable Throwable cause,
            Facts facts,
            List<CantripException> others,
            Object identity) {
        super(origin.isKnown() ? origin + "  " + sentence : sentence, cause);
        this.sentence = sentence;
        this.origin = origin;
        this.facts = facts;
        this.others = others;
        this.identity = identity;
    }

    /** Several mistakes found together. The message is the first one's. */
    public static CantripException of(List<CantripException> mistakes) {
        List<CantripException> all =
                mistakes.stream().flatMap(each -> each.mistakes().stream()).toList();
        return all.get(0).withOthers(all.subList(1, all.size()));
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
                    code + " failed: " + known.sentence,
                    known.origin.isKnown() ? known.origin : defined,
                    known,
                    known.facts,
                    List.of(),
                    known.identity);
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

    /** What the sentence says the mistake is in, such as {@code effect 'Burn'}. It is empty if the sentence does not say. */
    public String subject() {
        return facts.subject;
    }

    /** The user's words that it is about, the most telling first. A script's error points at the first that it finds. */
    public List<String> words() {
        return facts.words;
    }

    /** The name that was looked for in vain, if that is the mistake. */
    public Optional<String> unknownName() {
        return Optional.ofNullable(facts.unknownName);
    }

    /** The calls of scripts that were in progress, innermost first. None of the engine's are among them. */
    public List<ScriptFrame> stack() {
        return facts.stack;
    }

    /** The {@link #stack} as indented lines, with recursion folded. It is empty if it would only repeat the place. */
    public String stackReport() {
        boolean isRepeat =
                facts.stack.size() == 1 && facts.stack.get(0).origin().brief().equals(origin.brief());
        return isRepeat
                ? ""
                : FoldedStack.of(facts.stack).stream()
                        .map(line -> "    " + line)
                        .collect(Collectors.joining("\n"));
    }

    /** This mistake, with that {@link #stack} in place of its own. */
    @Internal
    public CantripException withStack(List<ScriptFrame> stack) {
        return with(new Facts(facts.subject, facts.words, facts.unknownName, List.copyOf(stack)));
    }

    /** Are both the same mistake, however each has since been placed or reworded? */
    public boolean isSameAs(CantripException other) {
        return identity.equals(other.identity);
    }

    /** This mistake, about these {@link #words} after any that it has. */
    public CantripException about(String... words) {
        List<String> all = Stream.concat(facts.words.stream(), Stream.of(words)).toList();
        return with(new Facts(facts.subject, all, facts.unknownName, facts.stack));
    }

    /** This mistake, as one about a name that nothing has. */
    public CantripException aboutUnknown(String name) {
        return with(new Facts(facts.subject, facts.words, name, facts.stack)).about(name);
    }

    /** This mistake, whose sentence names that {@link #subject} already. */
    public CantripException concerning(String subject) {
        return with(new Facts(subject, facts.words, facts.unknownName, facts.stack));
    }

    /** This mistake, with what it happened in put before the sentence. That becomes its subject. */
    public CantripException within(String context) {
        var inContext = new Facts(context, facts.words, facts.unknownName, facts.stack);
        return new CantripException(context + ": " + sentence, origin, this, inContext, others, identity);
    }

    /** This mistake, with a sentence added that accounts for its {@link #unknownName}, which it then no longer has. */
    public CantripException explainedBy(String why) {
        var explained = new Facts(facts.subject, facts.words, null, facts.stack);
        return new CantripException(sentence + " " + why, origin, this, explained, others, identity);
    }

    /** This mistake, placed there unless it has a place already. */
    public CantripException at(Origin place) {
        return origin.isKnown() ? this : movedTo(place);
    }

    /** This mistake, placed there whether or not it has a place. */
    public CantripException movedTo(Origin place) {
        return new CantripException(sentence, place, this, facts, others, identity);
    }

    /** This mistake and any found with it, each on its own. */
    public List<CantripException> mistakes() {
        if (others.isEmpty()) {
            return List.of(this);
        }
        return Stream.concat(Stream.of(withOthers(List.of())), others.stream()).toList();
    }

    private CantripException with(Facts changed) {
        return new CantripException(sentence, origin, getCause(), changed, others, identity);
    }

    private CantripException withOthers(List<CantripException> found) {
        return new CantripException(sentence, origin, getCause(), facts, found, identity);
    }

    /** Every mistake as a user should see it: the place, the sentence, the line and the call stack. */
    public String report() {
        return mistakes().stream()
                .flatMap(
                        each -> Stream.of(String.valueOf(each.getMessage()), each.origin.excerpt(), each.stackReport()))
                .map(String::stripTrailing)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
