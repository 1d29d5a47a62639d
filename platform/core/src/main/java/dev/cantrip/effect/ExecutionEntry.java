package dev.cantrip.effect;

import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One use of an execution by an effect, with what is passed to it and what follows from it. Each method returns a copy. */
public final class ExecutionEntry {
    record Conditional(String effect, @Nullable TagQuery source) {}

    private final @Nullable String name;
    private final @Nullable Execution inPlace;
    List<Tag> tags = List.of();
    List<Modifier> scopedSource = List.of();
    List<Modifier> scopedTarget = List.of();
    List<Conditional> conditionals = List.of();

    private ExecutionEntry(@Nullable String name, @Nullable Execution inPlace) {
        this.name = name;
        this.inPlace = inPlace;
    }

    public static ExecutionEntry of(String execution) {
        return new ExecutionEntry(execution, null);
    }

    /** With no execution: its conditional effects always apply. */
    public static ExecutionEntry bare() {
        return new ExecutionEntry(null, null);
    }

    static ExecutionEntry inPlace(Execution execution) {
        return new ExecutionEntry(null, execution);
    }

    private ExecutionEntry with(Consumer<ExecutionEntry> change) {
        ExecutionEntry copy = new ExecutionEntry(name, inPlace);
        copy.tags = tags;
        copy.scopedSource = scopedSource;
        copy.scopedTarget = scopedTarget;
        copy.conditionals = conditionals;
        change.accept(copy);
        return copy;
    }

    /** Unreal's passed-in tags. */
    public ExecutionEntry tags(String... passed) {
        return with(copy -> copy.tags = plus(tags, Tag.all(passed)));
    }

    /** Unreal's calculation modifiers: seen by this execution's reads of the source alone. */
    public ExecutionEntry scopedSource(Modifier... modifiers) {
        return with(copy -> copy.scopedSource = plus(scopedSource, List.of(modifiers)));
    }

    public ExecutionEntry scopedTarget(Modifier... modifiers) {
        return with(copy -> copy.scopedTarget = plus(scopedTarget, List.of(modifiers)));
    }

    /** Applied if the execution calls {@link Outputs#succeed}. */
    public ExecutionEntry conditional(String effect) {
        return conditional(effect, null);
    }

    /** Applied if the execution succeeds and the source's tags match. */
    public ExecutionEntry conditional(String effect, @Nullable TagQuery source) {
        return with(copy -> copy.conditionals = plus(conditionals, List.of(new Conditional(effect, source))));
    }

    @Nullable
    Execution execution(Registry registry) {
        return name != null ? registry.get(Execution.KIND, name) : inPlace;
    }

    boolean isBare() {
        return name == null && inPlace == null;
    }

    List<Modifier> scoped() {
        return plus(scopedSource, scopedTarget);
    }

    void references(References references) {
        if (name != null) {
            references.rule(Execution.KIND, name);
        } else if (inPlace != null) {
            references.inPlace(inPlace);
        }
        references.tags(tags);
        scoped().forEach(modifier -> modifier.references(references));
        for (Conditional conditional : conditionals) {
            references.rule(Effect.KIND, conditional.effect);
            references.query(conditional.source);
        }
    }

    private static <T> List<T> plus(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    @Override
    public String toString() {
        return (name != null
                        ? name
                        : inPlace != null ? "code at " + inPlace.origin().brief() : "nothing")
                + (tags.isEmpty() ? "" : " with " + tags)
                + (scoped().isEmpty() ? "" : " scoped " + scoped())
                + (conditionals.isEmpty()
                        ? ""
                        : " then "
                                + conditionals.stream().map(Conditional::effect).toList());
    }
}
