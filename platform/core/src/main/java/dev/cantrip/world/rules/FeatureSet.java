package dev.cantrip.world.rules;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.EventType;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Source;
import dev.cantrip.world.parts.StateHooks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The features in force in a game: the built-in ones, then those of its sources. It never changes, so games share it. */
public final class FeatureSet {
    public static final FeatureSet BUILT_IN = loadBuiltIn();

    private static final List<NameKind> CORE_NAMES = List.of(
            NameKind.ATTRIBUTE,
            NameKind.TAG,
            NameKind.SUBSYSTEM,
            NameKind.PLUGIN,
            NameKind.PARAM,
            NameKind.LINK,
            NameKind.STREAM);

    private final List<Declared> features;
    private final Map<Class<?>, List<?>> first = new ConcurrentHashMap<>();
    private final Map<Class<?>, List<?>> all = new ConcurrentHashMap<>();
    private volatile @Nullable OptionsType spawnOptions;
    private volatile @Nullable List<RuleType<?, ?>> rules;

    private FeatureSet(List<Declared> features) {
        this.features = features;
    }

    private static FeatureSet loadBuiltIn() {
        List<Declared> features = new ArrayList<>();
        Source source = Source.named(Declared.BUILT_IN);
        for (Feature feature : ServiceLoader.load(Feature.class, Feature.class.getClassLoader())) {
            features.add(Declared.of(feature, source, Declared.BUILT_IN));
        }
        if (features.isEmpty()) {
            throw new IllegalStateException(
                    "No feature was found: were cantrip-core's META-INF/services dropped in repackaging?");
        }
        return new FeatureSet(features);
    }

    /** The built-in features and those of the sources. Throws for every name that two of them claim. */
    public static FeatureSet of(Collection<Source> sources) {
        List<Declared> more =
                sources.stream().flatMap(source -> source.features().stream()).toList();
        if (more.isEmpty()) {
            return BUILT_IN;
        }
        FeatureSet set = BUILT_IN.plus(more);
        set.checkClaims();
        more.stream().flatMap(feature -> feature.all(AddedOption.class)).forEach(set::checkFits);
        return set;
    }

    /** These and some more, whose claims are not checked. */
    public FeatureSet plus(List<Declared> more) {
        return new FeatureSet(Stream.concat(features.stream(), more.stream()).toList());
    }

    private void checkClaims() {
        Map<String, Declared.Claim> firsts = new HashMap<>();

        List<CantripException> mistakes = new ArrayList<>();
        for (Declared feature : features) {
            for (Declared.Claim claim : feature.claims()) {
                Declared.Claim earlier = firsts.putIfAbsent(claim.what(), claim);

                // Cantrip gives an entity its own version of a few of its view's members.
                if (earlier != null && !feature.isBuiltIn()) {
                    mistakes.add(new CantripException(
                            "Both " + earlier.by() + " and " + claim.by() + " declare " + claim.what() + "."));
                }
            }
        }
        if (!mistakes.isEmpty()) {
            throw CantripException.of(mistakes);
        }
    }

    /** Looking its kind up adds it, which throws if that kind cannot take it. */
    private void checkFits(AddedOption added) {
        String kind = added.kind().id();
        if (rule(kind).isEmpty()) {
            throw new CantripException(
                    "The option " + Names.quote(added.option().name()) + " is for the kind of rule " + Names.quote(kind)
                            + ", which no feature declares.");
        }
    }

    public List<Declared> features() {
        return features;
    }

    /** Holds the tags, rules and listeners of the built-in features. */
    public static Source builtInSource() {
        return BUILT_IN.features.get(0).source();
    }

    /** The declarations of one category that the engine itself needs, and that are never put off. */
    @SuppressWarnings("unchecked") // The map pairs each class with a list of its instances.
    public <T> List<T> first(Class<T> category) {
        return (List<T>) first.computeIfAbsent(
                category,
                key -> features.stream()
                        .flatMap(feature -> feature.first(category))
                        .toList());
    }

    /** All the declarations of one category, in the order of their features. */
    @SuppressWarnings("unchecked") // The map pairs each class with a list of its instances.
    public <T> List<T> all(Class<T> category) {
        List<T> known = (List<T>) all.get(category);
        if (known == null) {
            known = features.stream().flatMap(feature -> feature.all(category)).toList();
            all.put(category, known);
        }
        return known;
    }

    /** Each with the options that features have added to it. */
    public List<RuleType<?, ?>> rules() {
        List<RuleType<?, ?>> known = rules;
        if (known == null) {
            known = all(RuleType.class).stream()
                    .<RuleType<?, ?>>map(this::withAddedOptions)
                    .toList();
            rules = known;
        }
        return known;
    }

    /** Those that one feature declares. */
    public Stream<RuleType<?, ?>> rulesOf(Declared feature) {
        return feature.all(RuleType.class).map(rule -> rule(rule.kind().id()).orElseThrow());
    }

    private RuleType<?, ?> withAddedOptions(RuleType<?, ?> rule) {
        List<Option<?>> added = all(AddedOption.class).stream()
                .filter(each -> each.kind().id().equals(rule.kind().id()))
                .<Option<?>>map(AddedOption::option)
                .toList();
        return added.isEmpty() ? rule : rule.withOptions(added);
    }

    public Optional<RuleType<?, ?>> rule(String kind) {
        return rules().stream().filter(rule -> rule.kind().id().equals(kind)).findFirst();
    }

    public List<EventType<?>> events() {
        return all(EventType.class).stream().<EventType<?>>map(event -> event).toList();
    }

    public Optional<EventType<?>> event(Class<?> type) {
        return events().stream().filter(event -> event.javaClass() == type).findFirst();
    }

    public List<StateHooks<?, ?>> states() {
        return first(StateHooks.class).stream()
                .<StateHooks<?, ?>>map(state -> state)
                .toList();
    }

    /** The members that were declared for that very type. */
    public List<Member> membersOf(ObjectType<?> type) {
        return all(Member.class).stream()
                .filter(member -> type.equals(member.owner()))
                .toList();
    }

    /** The feature that gives every entity a member of that name, if one does. */
    public Optional<String> claimantOfEntityMember(String name) {
        String what = "the member " + Names.quote(name) + " of " + WorldTypes.ENTITY_OBJECT.name();
        return features.stream()
                .flatMap(feature -> feature.claims().stream())
                .filter(claim -> claim.what().equals(what))
                .map(Declared.Claim::by)
                .findFirst();
    }

    /** The second argument of {@code spawn}. */
    public OptionsType spawnOptions() {
        OptionsType known = spawnOptions;
        if (known == null) {
            known = OptionsType.of(
                    "SpawnOptions",
                    "The options of `spawn`: what a new entity starts with.",
                    all(SpawnOptions.class).stream()
                            .flatMap(each -> each.options().stream())
                            .toList());
            spawnOptions = known;
        }
        return known;
    }

    /** The words for every kind of refusal. */
    public List<String> refusals() {
        return Stream.concat(
                        Stream.of(Reason.Kind.values())
                                .filter(kind -> kind != Reason.Kind.OTHER)
                                .map(Names::word),
                        all(RefusalKind.class).stream().map(RefusalKind::word))
                .toList();
    }

    /** The kinds of name that state can hold. */
    public List<NameKind> nameKinds() {
        Stream<NameKind> ofRules = rules().stream()
                .filter(RuleType::isStored)
                .map(rule -> rule.kind().nameKind());
        return Stream.of(ofRules, all(NameKind.class).stream(), CORE_NAMES.stream())
                .flatMap(kinds -> kinds)
                .toList();
    }

    public NameKind nameKind(String id) {
        return nameKinds().stream()
                .filter(kind -> kind.id().equals(id))
                .findFirst()
                .orElseThrow(() -> {
                    List<String> ids = nameKinds().stream().map(NameKind::id).toList();
                    return new CantripException("State holds no names of the kind " + Names.quote(id) + "."
                                    + (Names.nearest(id, ids).isPresent()
                                            ? Names.hint(id, ids)
                                            : " The kinds are " + String.join(", ", ids) + "."))
                            .aboutUnknown(id);
                });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FeatureSet set && features.equals(set.features);
    }

    @Override
    public int hashCode() {
        return features.hashCode();
    }
}
