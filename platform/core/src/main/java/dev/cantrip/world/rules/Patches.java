package dev.cantrip.world.rules;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.RuleType;
import dev.cantrip.store.Name;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import dev.cantrip.world.Wrapper;
import dev.cantrip.world.calls.SourceOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The patches of one registry: it applies them in their order, and remembers who changed what. */
public final class Patches {
    private record Target(String kind, String name) {
        static Target of(Definition rule) {
            return new Target(rule.kind().id(), rule.name());
        }
    }

    private record Given(Patch patch, String source, boolean ofPlugin) {
        String describe(Definition rule) {
            return "The patch of " + rule + (ofPlugin ? " by " + source : "");
        }
    }

    /** One patch that was applied, with the rule as it was before and after. */
    private record Done(Given given, Definition before, Definition after, List<String> options) {}

    private final Map<Target, List<Given>> given = new LinkedHashMap<>();
    private final Map<Target, List<Done>> done = new LinkedHashMap<>();

    /** Null if there are no patches. */
    private final @Nullable SourceOrder order;

    /** @param outside those that were given to a running game, oldest first */
    public Patches(Collection<Source> sources, List<Patch> outside) {
        List<Source> patching = new ArrayList<>(sources);
        patching.removeIf(source -> source.patches().isEmpty());
        if (patching.size() > 1) {
            // An embedder's sources have no id, so they come first, as they were loaded.
            patching.sort(Comparator.comparing((Source source) -> source.name().equals(Source.SCRIPTS))
                    .thenComparing(Source::plugin));
        }
        for (Source source : patching) {
            source.patches()
                    .forEach(patch ->
                            add(new Given(patch, source.name(), !source.plugin().isEmpty())));
        }
        outside.forEach(patch -> add(new Given(patch, Registry.DEFINED, false)));
        order = given.isEmpty() ? null : new SourceOrder(sources);
    }

    private SourceOrder order() {
        return Objects.requireNonNull(order);
    }

    private void add(Given each) {
        given.computeIfAbsent(new Target(each.patch.kind(), each.patch.name()), target -> new ArrayList<>())
                .add(each);
    }

    public boolean isEmpty() {
        return given.isEmpty();
    }

    /** Does any patch name that rule? */
    public boolean concern(Definition rule) {
        return !given.isEmpty() && given.containsKey(Target.of(rule));
    }

    /** The rule with all its patches. One that fails is added to the mistakes, and left out. */
    public RuleEntry apply(RuleEntry original, FeatureSet features, List<CantripException> mistakes) {
        Target target = Target.of(original.definition());
        List<Given> all = given.getOrDefault(target, List.of());
        List<Done> steps = new ArrayList<>();
        RuleEntry entry = original;
        for (boolean wrapping : new boolean[] {false, true}) {
            List<Given> some =
                    all.stream().filter(each -> each.patch.wraps() == wrapping).toList();
            Definition innermost = entry.definition();
            for (Given each : order().sort(some, Given::source, one -> one.patch.priority())) {
                Definition before = entry.definition();
                var wrapper = new Wrapper(each.source, each.patch.origin(), before.equals(innermost) ? before : null);
                try {
                    PatchStep.Result result = each.patch.step().apply(entry, new PatchStep.Place(features, wrapper));
                    RuleEntry next = result.entry();
                    entry = next.withFingerprint(List.of(entry.fingerprint(), each.source, next.fingerprint()));
                    steps.add(new Done(each, before, next.definition(), result.options()));
                } catch (RuntimeException | LinkageError | StackOverflowError e) {
                    mistakes.add(blame(each, before, e));
                }
            }
        }
        done.put(target, steps);
        return entry;
    }

    /** A mistake that points at the rule's own definition is moved to the patch, which caused it. */
    private static CantripException blame(Given each, Definition rule, Throwable thrown) {
        Origin origin = each.patch.origin();
        CantripException failure = CantripException.failure(each.describe(rule), origin, thrown);
        return failure.origin().equals(rule.origin()) ? failure.movedTo(origin) : failure;
    }

    /**
     * The mistakes in a rule, each placed at the patch that brought it in, if one did.
     *
     * @param validation finds those of the rule at any stage
     */
    public List<CantripException> validate(Definition rule, Function<Definition, List<CantripException>> validation) {
        List<CantripException> found = validation.apply(rule);
        return found.isEmpty()
                ? found
                : found.stream()
                        .map(mistake -> traceBack(mistake, rule, validation))
                        .toList();
    }

    private CantripException traceBack(
            CantripException mistake, Definition rule, Function<Definition, List<CantripException>> validation) {
        List<Done> steps = stepsOf(rule);
        for (int i = steps.size() - 1; i >= 0; i--) {
            Done step = steps.get(i);
            if (validation.apply(step.before).stream()
                    .noneMatch(each -> each.sentence().equals(mistake.sentence()))) {
                return blame(step.given, rule, mistake.movedTo(rule.origin()));
            }
        }
        return mistake;
    }

    /** A mistake for each patch whose rule does not exist, and that is not optional. */
    public List<CantripException> withoutRules(Registry registry) {
        return given.entrySet().stream()
                .filter(each -> !done.containsKey(each.getKey()))
                .flatMap(each -> each.getValue().stream())
                .filter(each -> !each.patch.isOptional())
                .map(each -> noRuleFor(each.patch, registry))
                .toList();
    }

    public static CantripException noRuleFor(Patch patch, Registry registry) {
        var kind = registry.features().rule(patch.kind()).map(RuleType::kind);
        String label = kind.map(known -> known.label()).orElse(patch.kind());
        List<String> names = kind.map(registry::names).orElse(List.of());
        return new CantripException(
                        "There is no " + label + " " + Names.quote(patch.name()) + " to "
                                + (patch.wraps() ? "wrap." : "patch.") + Names.hint(patch.name(), names),
                        patch.origin())
                .concerning((patch.wraps() ? "a wrapper of " : "a patch of ") + label + " " + Names.quote(patch.name()))
                .aboutUnknown(patch.name());
    }

    private List<Done> stepsOf(Definition rule) {
        return done.getOrDefault(Target.of(rule), List.of());
    }

    public List<Patch.Applied> appliedTo(Definition rule) {
        return stepsOf(rule).stream()
                .map(step -> new Patch.Applied(
                        step.given.source, step.given.patch.origin(), step.given.patch.wraps(), step.options))
                .toList();
    }

    /** The names that one source's patches added to rules, such as attributes and states. */
    public List<Name> namesAddedBy(Source source) {
        return steps().filter(step -> step.given.source.equals(source.name()))
                .flatMap(step -> namesOnlyIn(step.after, step.before))
                .toList();
    }

    /** A sentence that names the patch which took that name out of its rule, if one did. */
    public Optional<String> removal(@Nullable Name missing) {
        return removalOfAny(name -> name.equals(missing));
    }

    /** The mistake, with such a sentence added if it is about a name that a patch took out. */
    public CantripException explained(CantripException mistake) {
        return mistake.unknownName()
                .flatMap(missing -> removalOfAny(
                        name -> name.text().equals(missing) || name.qualified().equals(missing)))
                .map(mistake::explainedBy)
                .orElse(mistake);
    }

    private Optional<String> removalOfAny(Predicate<Name> isMissing) {
        return steps().flatMap(step -> namesOnlyIn(step.before, step.after)
                        .filter(isMissing)
                        .map(name -> step.given.describe(step.before) + place(step.given) + " removes the "
                                + name.kind().label() + " " + Names.quote(name.text()) + "."))
                .reduce((earlier, later) -> later);
    }

    private Stream<Done> steps() {
        return done.values().stream().flatMap(List::stream);
    }

    private static Stream<Name> namesOnlyIn(Definition rule, Definition other) {
        Set<Name> shared = other.storedNames().collect(Collectors.toSet());
        return rule.storedNames().filter(name -> !shared.contains(name));
    }

    /** The rule before any patch. */
    public Definition original(Definition rule) {
        return stepsOf(rule).stream().findFirst().map(Done::before).orElse(rule);
    }

    /** A sentence for each option that two plugins set, of which neither depends on the other. */
    public List<String> conflicts() {
        List<String> sentences = new ArrayList<>();
        for (List<Done> steps : done.values()) {
            List<Done> ofPlugins =
                    steps.stream().filter(step -> step.given.ofPlugin).toList();
            for (int i = 0; i < ofPlugins.size(); i++) {
                Done later = ofPlugins.get(i);
                ofPlugins.subList(0, i).stream()
                        .filter(earlier -> !earlier.given.source.equals(later.given.source)
                                && !order().dependsOn(later.given.source, earlier.given.source))
                        .flatMap(earlier -> conflicts(earlier, later))
                        .forEach(sentences::add);
            }
        }
        return sentences;
    }

    private static Stream<String> conflicts(Done earlier, Done later) {
        return later.options.stream()
                .filter(earlier.options::contains)
                .map(option -> "Both " + earlier.given.source + place(earlier.given) + " and " + later.given.source
                        + place(later.given) + " set "
                        + Names.quote(option) + " of " + later.before + ", and neither depends on the other. That of "
                        + later.given.source + " applies last.");
    }

    private static String place(Given each) {
        Origin origin = each.patch.origin();
        return origin.isKnown() ? " (" + origin.brief() + ")" : "";
    }
}
