package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.world.rules.PatchStep;
import dev.cantrip.world.rules.RuleEntry;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A change to a rule that any source has defined, in force for as long as the patch's own source is loaded.
 *
 * <p>Patches apply in a fixed order: those of a plugin's dependencies first, then by rising priority, then by plugin id,
 * with the project's after the plugins'. Wrappers come after all other patches, in the same order, so a later one is
 * further out.
 */
public final class Patch {
    /**
     * A patch that is in force.
     *
     * @param source the name of the source that it came from
     * @param options the names of those that it set or took away; none for a wrapper
     */
    public record Applied(String source, Origin origin, boolean wraps, List<String> options) {}

    private final String kind;
    private final String name;
    private final boolean wraps;
    private final PatchStep step;
    private final Origin origin;
    private final double priority;
    private final boolean optional;

    private Patch(
            String kind, String name, boolean wraps, PatchStep step, Origin origin, double priority, boolean optional) {
        this.kind = kind;
        this.name = Names.check("a rule", name);
        this.wraps = wraps;
        this.step = step;
        this.origin = origin;
        this.priority = Numbers.finite("'priority'", priority);
        this.optional = optional;
    }

    /** The function makes the new rule from the old one. It runs again whenever the rules change. */
    public static <T extends Definition> Patch of(Kind<T> kind, String name, UnaryOperator<T> change) {
        Callbacks.given("A patch's change", change);
        return of(kind.id(), name, (old, place) -> {
            T before = kind.type().cast(old.definition());
            T after = change.apply(before);
            if (after == null || !after.toString().equals(before.toString())) {
                throw new CantripException("It must return " + before + ", not " + after + ".");
            }
            return new PatchStep.Result(
                    new RuleEntry(after, old.replaces(), change), differences(before.parts(), after.parts()));
        });
    }

    @Internal
    public static Patch of(String kind, String name, PatchStep step) {
        return new Patch(kind, name, false, step, Origin.caller(), 0, false);
    }

    /**
     * For a kind of rule whose code can be wrapped. See {@link Guard#around}.
     *
     * @param wrap makes a rule like the given one, whose code calls {@link Wrapper#run}
     */
    public static <T extends Definition> Patch around(Kind<T> kind, String name, BiFunction<T, Wrapper, T> wrap) {
        return around(kind, name, wrap, wrap);
    }

    /** The same, with a fingerprint that is equal for two wrappers which were written the same. */
    @Internal
    public static <T extends Definition> Patch around(
            Kind<T> kind, String name, BiFunction<T, Wrapper, T> wrap, Object fingerprint) {
        PatchStep step = (old, place) -> {
            T wrapped = wrap.apply(kind.type().cast(old.definition()), place.wrapper());
            return new PatchStep.Result(new RuleEntry(wrapped, old.replaces(), fingerprint), List.of());
        };
        return new Patch(kind.id(), name, true, step, Origin.caller(), 0, false);
    }

    private static List<String> differences(Map<String, Object> before, Map<String, Object> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(option -> !Objects.equals(before.get(option), after.get(option)))
                .toList();
    }

    /** A higher one applies later. The default is 0. */
    public Patch priority(double value) {
        return new Patch(kind, name, wraps, step, origin, value, optional);
    }

    /** It does nothing while there is no such rule, which would otherwise be a mistake. */
    public Patch optional() {
        return new Patch(kind, name, wraps, step, origin, priority, true);
    }

    /** Where it is written. The default is the Java line that made it. */
    public Patch at(Origin place) {
        return new Patch(kind, name, wraps, step, place, priority, optional);
    }

    /** The id of its rule's kind. */
    public String kind() {
        return kind;
    }

    /** The name of its rule. */
    public String name() {
        return name;
    }

    public boolean wraps() {
        return wraps;
    }

    public Origin origin() {
        return origin;
    }

    public double priority() {
        return priority;
    }

    public boolean isOptional() {
        return optional;
    }

    @Internal
    public PatchStep step() {
        return step;
    }
}
