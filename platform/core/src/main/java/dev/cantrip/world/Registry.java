package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.PluginNames;
import dev.cantrip.rename.Renames;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.store.recent.RecentNames;
import dev.cantrip.tag.TagList;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.rules.Addition;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.Patches;
import dev.cantrip.world.rules.RuleEntry;
import dev.cantrip.world.rules.Validation;
import dev.cantrip.world.values.Layout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules in force in one game, by kind and name. Ask the game for it again after a reload, which makes a new one. */
public final class Registry {
    /** The source that {@link Game#define} and {@link Game#redefine} add to. */
    @Internal
    public static final String DEFINED = "defined";

    private record Held(RuleEntry entry, String source) {}

    private final TagTable tags = new TagTable();
    private final List<String> plugins = new ArrayList<>();
    private final Map<String, Map<String, Held>> byKind = new LinkedHashMap<>();
    private final RecentNames<Definition> lookedUp = new RecentNames<>();
    private final Map<String, List<AttributeSet>> setsByAttribute = new LinkedHashMap<>();
    private final Map<List<AttributeSet>, Layout> layouts = new HashMap<>();

    /** What each plugin defines, by its id, as snapshots record it. */
    @Internal
    public final Data pluginNames = new Data();

    Renames renames = Renames.NONE;

    @Internal
    public boolean hasScripts;

    private final FeatureSet features;

    private final List<Source> sources;

    @Internal
    public final Patches patches;

    private Registry(Collection<Source> loaded, @Nullable Addition newest) {
        sources = List.copyOf(loaded);
        features = FeatureSet.of(sources);
        patches = new Patches(sources, Addition.patches(newest));
    }

    /** Throws every mistake that it finds, together. */
    static Registry of(Collection<Source> loaded, @Nullable Addition newest) {
        Registry registry = new Registry(loaded, newest);
        List<Source> sources = Stream.concat(Stream.of(FeatureSet.builtInSource()), loaded.stream())
                .toList();
        List<CantripException> mistakes = new ArrayList<>();
        sources.forEach(source -> source.tags.forEach(list -> registry.declare(list, false, mistakes)));
        List<Definition> unmatched = new ArrayList<>();
        for (boolean replacing : new boolean[] {false, true}) {
            for (Source source : sources) {
                for (RuleEntry entry : source.entries) {
                    if (entry.replaces() == replacing) {
                        if (replacing
                                && !registry.has(
                                        entry.definition().kind().id(),
                                        entry.definition().name())) {
                            unmatched.add(entry.definition());
                        }
                        registry.admitUnderFeatures(entry, source.name(), mistakes);
                    }
                }
            }
        }
        for (Addition addition : Addition.oldestFirst(newest)) {
            addition.tags.forEach(list -> registry.declare(list, true, mistakes));
            if (addition.entry != null) {
                registry.admitUnderFeatures(addition.entry, DEFINED, mistakes);
                String rule = addition.entry.definition().toString();
                unmatched.removeIf(each -> each.toString().equals(rule));
            }
        }
        unmatched.forEach(definition -> mistakes.add(registry.nothingToReplace(definition)));
        if (!registry.patches.isEmpty()) {
            registry.applyPatches(mistakes);
        }
        registry.all(AttributeSet.KIND).forEach(registry::index);
        registry.held()
                .forEach(held -> mistakes.addAll(registry.patches.validate(
                        held.entry.definition(), rule -> Validation.of(rule, registry, held.source.equals(DEFINED)))));
        registry.takeNames(sources, newest, mistakes);
        for (Consumer<Registry> check :
                sources.stream().flatMap(source -> source.requirements.stream()).toList()) {
            try {
                check.accept(registry);
            } catch (CantripException e) {
                mistakes.add(e);
            }
        }
        if (!mistakes.isEmpty()) {
            throw CantripException.of(
                    mistakes.stream().map(registry.patches::explained).toList());
        }
        return registry;
    }

    private void applyPatches(List<CantripException> mistakes) {
        for (Map<String, Held> named : byKind.values()) {
            named.replaceAll((name, held) -> patches.concern(held.entry.definition())
                    ? new Held(patches.apply(held.entry, features, mistakes), held.source)
                    : held);
        }
        lookedUp.clear();
        mistakes.addAll(patches.withoutRules(this));
    }

    private void takeNames(Collection<Source> sources, @Nullable Addition newest, List<CantripException> mistakes) {
        hasScripts = sources.stream().anyMatch(source -> source.name().equals(Source.SCRIPTS));
        sources.stream().filter(source -> !source.plugin.isEmpty()).forEach(source -> {
            plugins.add(source.plugin);
            pluginNames.putAny(
                    source.plugin,
                    PluginNames.write(
                            source.storedNames()
                                    .filter(name -> features.nameKinds().contains(name.kind()))
                                    .toList(),
                            patches.namesAddedBy(source)));
        });
        try {
            renames = Renames.of(Stream.concat(
                            sources.stream().flatMap(source -> source.nameChanges.stream()),
                            Addition.oldestFirst(newest).stream().flatMap(each -> each.nameChanges.stream()))
                    .map(change -> change.resolved(features::nameKind))
                    .toList());
            mistakes.addAll(renameMistakes());
        } catch (CantripException e) {
            mistakes.add(e);
        }
    }

    private List<CantripException> renameMistakes() {
        return renames.isEmpty() ? List.of() : renames.mistakes(storedNames());
    }

    /** Every name that the rules define and that state can hold. */
    @Internal
    public Set<Name> storedNames() {
        Set<Name> names = new LinkedHashSet<>();
        tags.all().forEach(tag -> names.add(Name.of(NameKind.TAG, tag.name())));
        all().stream().flatMap(Definition::storedNames).forEach(names::add);
        features.states().stream()
                .filter(state -> state.storage != null)
                .forEach(state -> names.add(Name.of(NameKind.SUBSYSTEM, state.key.name())));
        plugins.forEach(id -> names.add(Name.of(NameKind.PLUGIN, id)));
        return names;
    }

    /** Adds a rule of a new name, or throws and adds nothing. No other rule needs a second look. */
    void add(RuleEntry entry) {
        Definition definition = entry.definition();
        List<CantripException> mistakes = new ArrayList<>();
        admit(entry, DEFINED, mistakes);
        if (!mistakes.isEmpty()) {
            throw mistakes.get(0);
        }
        if (definition instanceof AttributeSet set) {
            index(set);
        }
        mistakes.addAll(Validation.of(definition, this, true));
        mistakes.addAll(renameMistakes());
        if (!mistakes.isEmpty()) {
            named(definition.kind()).remove(definition.name());
            lookedUp.clear();
            setsByAttribute.values().forEach(sets -> sets.removeIf(definition::equals));
            setsByAttribute.values().removeIf(List::isEmpty);
            throw CantripException.of(mistakes);
        }
    }

    private void declare(TagList list, boolean replacing, List<CantripException> mistakes) {
        try {
            tags.declare(list, replacing);
        } catch (CantripException e) {
            mistakes.add(e);
        }
    }

    /** A rule that was defined outside any source goes with the feature that declared its kind. */
    private void admitUnderFeatures(RuleEntry entry, String source, List<CantripException> mistakes) {
        try {
            Optional<RuleEntry> current = entry.under(features);
            current.ifPresent(each -> admit(each, source, mistakes));
            if (current.isEmpty() && !source.equals(DEFINED)) {
                mistakes.add(entry.definition().mistake("is of a kind that no feature declares."));
            }
        } catch (CantripException e) {
            mistakes.add(e.at(entry.definition().origin()));
        }
    }

    private void admit(RuleEntry entry, String source, List<CantripException> mistakes) {
        Definition definition = entry.definition();
        Held first = named(definition.kind()).get(definition.name());
        if (first == null || (entry.replaces() && (!first.entry.replaces() || source.equals(DEFINED)))) {
            named(definition.kind()).put(definition.name(), new Held(entry, source));
            if (first != null) {
                lookedUp.clear();
            }
            return;
        }
        Origin origin = first.entry.definition().origin();
        String place = (origin.isKnown() ? " at " + origin.brief() : "")
                + (first.source.equals(source) || first.source.equals(DEFINED) ? "" : " in " + first.source);
        mistakes.add(definition.mistake((entry.replaces() ? "is replaced twice" : "is defined twice")
                + (place.isEmpty() ? "." : ": here, and" + place + ".")));
    }

    boolean has(String kind, String name) {
        return byKind.getOrDefault(kind, Map.of()).containsKey(name);
    }

    private CantripException nothingToReplace(Definition definition) {
        List<String> others = names(definition.kind()).stream()
                .filter(name -> !name.equals(definition.name()))
                .toList();
        return definition.mistake("is meant to replace a rule, but the game has no "
                + definition.kind().label() + " of that name." + Names.hint(definition.name(), others));
    }

    private void index(AttributeSet set) {
        set.attributes()
                .keySet()
                .forEach(name -> setsByAttribute
                        .computeIfAbsent(name, key -> new ArrayList<>())
                        .add(set));
    }

    private Map<String, Held> named(Kind<?> kind) {
        return byKind.computeIfAbsent(kind.id(), id -> new LinkedHashMap<>());
    }

    private Stream<Held> held() {
        return byKind.values().stream().flatMap(named -> named.values().stream()).toList().stream();
    }

    /** Those that were loaded, in their order. */
    @Internal
    public List<Source> sources() {
        return sources;
    }

    @Internal
    public FeatureSet features() {
        return features;
    }

    /** For {@code world.parts}, which may not use {@code world.rules}. */
    @Internal
    public List<StateHooks<?, ?>> declaredStates() {
        return features.states();
    }

    /** What features have offered under that interface, in their order. */
    public <T> List<T> provided(Class<T> type) {
        return features.first(type);
    }

    /** Every kind of refusal, as scripts spell it. */
    public List<String> kindsOfRefusal() {
        return features.refusals();
    }

    /** The tags that are declared. */
    public TagTable tags() {
        return tags;
    }

    public <T extends Definition> Optional<T> find(Kind<T> kind, String name) {
        return Optional.ofNullable(orNull(kind, name));
    }

    /** The rule of that name, or a mistake that names the nearest one. */
    public <T extends Definition> T get(Kind<T> kind, String name) {
        T rule = orNull(kind, name);
        if (rule == null) {
            throw Names.unknown("There is no " + kind.label(), name, names(kind));
        }
        return rule;
    }

    @SuppressWarnings("ReferenceEquality") // An equal kind is looked up afresh.
    private <T extends Definition> @Nullable T orNull(Kind<T> kind, String name) {
        Definition same = lookedUp.get(name);
        return kind.type().cast(same != null && same.kind() == kind ? same : lookUp(kind, name));
    }

    private @Nullable Definition lookUp(Kind<?> kind, String name) {
        Held held = byKind.getOrDefault(kind.id(), Map.of()).get(name);
        return held == null ? null : lookedUp.keep(name, held.entry.definition());
    }

    /** In order of definition. */
    public <T extends Definition> List<T> all(Kind<T> kind) {
        return named(kind).values().stream()
                .map(held -> kind.type().cast(held.entry.definition()))
                .toList();
    }

    public List<Definition> all() {
        return held().map(held -> held.entry.definition()).toList();
    }

    /** The rules of every kind that have this name. */
    public List<Definition> withName(String name) {
        return byKind.values().stream()
                .map(named -> named.get(name))
                .filter(Objects::nonNull)
                .map(held -> held.entry.definition())
                .toList();
    }

    public List<String> names(Kind<?> kind) {
        return List.copyOf(named(kind).keySet());
    }

    /** The name of the source whose definition of this rule is in force. */
    public Optional<String> sourceOf(Definition definition) {
        return Optional.ofNullable(named(definition.kind()).get(definition.name()))
                .map(Held::source);
    }

    /** The patches and wrappers of a rule, in the order that they apply. */
    public List<Patch.Applied> patchesOf(Definition definition) {
        return patches.appliedTo(definition);
    }

    /** A rule as its own source defined it, before any patch. */
    public Definition unpatched(Definition definition) {
        return patches.original(definition);
    }

    /** A sentence for each option of a rule that two plugins set, of which neither depends on the other. */
    public List<String> conflicts() {
        return patches.conflicts();
    }

    /** The options of every declared attribute that this name could mean. */
    public List<AttributeOptions> declarations(Attribute attribute) {
        return setsByAttribute.getOrDefault(attribute.shortName(), List.of()).stream()
                .filter(set -> attribute.set().isEmpty() || attribute.set().equals(set.name()))
                .map(set -> Objects.requireNonNull(set.attributes().get(attribute.shortName())))
                .toList();
    }

    /** Throws unless some set declares it. */
    @Internal
    public void checkDeclared(Attribute attribute) {
        if (!declares(attribute)) {
            throw patches.explained(
                    new CantripException("Unknown attribute " + Names.quote(attribute.name()) + "." + hint(attribute))
                            .aboutUnknown(attribute.name()));
        }
    }

    /** The mistake, with a sentence added if it is about a name that a patch took out of its rule. */
    @Internal
    public CantripException explained(CantripException mistake) {
        return patches.explained(mistake);
    }

    /** Does any set declare it? */
    @Internal
    public boolean declares(Attribute attribute) {
        return attribute.set().isEmpty()
                ? setsByAttribute.containsKey(attribute.shortName())
                : !declarations(attribute).isEmpty();
    }

    /** The words that suggest a declared attribute in place of one that is not. */
    @Internal
    public String hint(Attribute unknown) {
        return Names.hint(unknown.name(), attributeNames(!unknown.set().isEmpty()));
    }

    /** Every declared attribute, as {@code Vitals.Health} or as {@code Health}. */
    public List<String> attributeNames(boolean qualified) {
        return setsByAttribute.entrySet().stream()
                .flatMap(each -> qualified
                        ? each.getValue().stream().map(set -> set.name() + "." + each.getKey())
                        : Stream.of(each.getKey()))
                .toList();
    }

    @Internal
    public Layout layout(List<AttributeSet> sets) {
        return layouts.computeIfAbsent(sets, key -> new Layout(key, this));
    }

    /** What differs from an earlier registry. */
    Reload since(Registry earlier, List<String> ended) {
        List<String> added = new ArrayList<>();
        List<String> changed = new ArrayList<>();
        held().forEach(held -> {
            Definition definition = held.entry.definition();
            Held was = earlier.named(definition.kind()).get(definition.name());
            if (was == null || !was.entry.fingerprint().equals(held.entry.fingerprint())) {
                (was == null ? added : changed).add(definition.toString());
            }
        });
        List<String> removed = earlier.all().stream()
                .filter(each -> find(each.kind(), each.name()).isEmpty())
                .map(Definition::toString)
                .toList();
        return new Reload(List.copyOf(added), List.copyOf(changed), removed, ended);
    }
}
