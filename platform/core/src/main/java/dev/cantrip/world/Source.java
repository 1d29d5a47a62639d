package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.Feature;
import dev.cantrip.rename.NameChange;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.RuleEntry;
import dev.cantrip.world.rules.RulesVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tags, definitions and listeners that are loaded, replaced and removed together: a project's scripts, a plugin, or an
 * embedder's Java code. A game copies it on loading.
 */
public final class Source {

    /** The name of the source that a project's scripts are loaded as. */
    @Internal
    public static final String SCRIPTS = "scripts";

    private final String name;

    final String plugin;

    private final List<String> dependencies;
    private final List<Patch> patches = new ArrayList<>();

    final List<NameChange> nameChanges = new ArrayList<>();
    final List<TagList> tags = new ArrayList<>();
    final List<RuleEntry> entries = new ArrayList<>();

    @Internal
    public final List<Listeners.Listener<?>> listeners = new ArrayList<>();

    final List<Consumer<Registry>> requirements = new ArrayList<>();

    private final List<Declared> features = new ArrayList<>();
    private @Nullable RulesVersion version;
    private int checksum;

    private Source(String name, String plugin, List<String> dependencies) {
        this.plugin = plugin;
        this.dependencies = new ArrayList<>(dependencies);
        this.name = Names.check("a source", name);
    }

    public static Source named(String name) {
        return new Source(name, "", List.of());
    }

    /** Retiring that plugin retires every name which this source defines. */
    @Internal
    public static Source ofPlugin(String id, List<String> dependencies) {
        return new Source("plugin " + Names.quote(id), id, dependencies);
    }

    public String name() {
        return name;
    }

    /** How a sentence names whoever wrote the source of that name. */
    @Internal
    public static String authorOf(String source) {
        return switch (source) {
            case SCRIPTS -> "the project";
            case Registry.DEFINED -> "this run";
            default -> source;
        };
    }

    /** The id of the plugin that it belongs to, or empty. */
    @Internal
    public String plugin() {
        return plugin;
    }

    /** The ids of the plugins whose patches and listeners come before its own. */
    @Internal
    public List<String> dependencies() {
        return List.copyOf(dependencies);
    }

    @Internal
    public void dependOn(String id) {
        dependencies.add(id);
    }

    @Internal
    public List<Patch> patches() {
        return List.copyOf(patches);
    }

    /** Changes or wraps a rule, whichever source defines it. */
    public Source add(Patch patch) {
        patches.add(Callbacks.given("A patch", patch));
        return this;
    }

    /** Changes a rule, whichever source defines it. See {@link Patch#of}. */
    public <T extends Definition> Source patch(Kind<T> kind, String rule, UnaryOperator<T> change) {
        return add(Patch.of(kind, rule, change));
    }

    @Internal
    public List<RuleEntry> entries() {
        return List.copyOf(entries);
    }

    public Source tags(String... names) {
        return tags(TagList.of(names));
    }

    public Source tags(TagList list) {
        tags.add(list);
        return this;
    }

    public Source add(Definition... definitions) {
        for (Definition definition : definitions) {
            add(new RuleEntry(definition, false, definition));
        }
        return this;
    }

    /** Adds a feature, whose {@code declare} runs now. Scripts import its exports from {@code 'host'}. */
    public Source add(Feature feature) {
        features.add(Declared.of(
                Callbacks.given("A feature", feature), this, plugin.isEmpty() ? "host" : "plugin:" + plugin));
        return this;
    }

    @Internal
    public List<Declared> features() {
        return List.copyOf(features);
    }

    @Internal
    public Source on(Listeners.Listener<?> listener) {
        listeners.add(listener);
        return this;
    }

    /** Adds a rule that takes the place of another source's. Loading it is a mistake unless one has that name. */
    public Source replace(Definition definition) {
        return add(new RuleEntry(definition, true, definition));
    }

    @Internal
    public Source add(RuleEntry entry) {
        entries.add(entry);
        return this;
    }

    public <E extends Event> Source on(Class<E> type, Consumer<? super E> listener) {
        return on(type, Origin.caller(), listener);
    }

    public <E extends Event> Source on(Class<E> type, Origin origin, Consumer<? super E> listener) {
        return on(new Listeners.Listener<>(type, listener, origin));
    }

    /** A listener of higher priority runs later, though never before those of its plugin's dependencies. The default is 0. */
    public <E extends Event> Source on(Class<E> type, double priority, Consumer<? super E> listener) {
        return on(new Listeners.Listener<>(type, listener, Origin.caller(), "", priority));
    }

    /** Something that must hold of the registry, such as that a listener's filter names a real rule. It throws if not. */
    public Source require(Consumer<Registry> check) {
        requirements.add(Callbacks.given("A requirement", check));
        return this;
    }

    /**
     * Moves what running worlds and saves hold under an old name to a new one.
     *
     * @param kind as scripts spell it, such as {@code attribute}, {@code effect} or {@code state}
     */
    public Source renamed(String kind, String from, String to) {
        return add(NameChange.of(kind, from, Objects.requireNonNull(to), Origin.caller()));
    }

    /** Lets a reload or a restore drop what is held under these names, once the rules no longer have them. */
    public Source retired(String kind, String... names) {
        for (String each : names) {
            add(NameChange.of(kind, each, null, Origin.caller()));
        }
        return this;
    }

    /**
     * Gives its rules a version, from 1 up. When a reload, a save or an import brings state from a lower one, the code is
     * called for each living entity, with no listener hearing. If it throws, nothing has changed.
     */
    public Source version(int number, Consumer<OldValues> migrate) {
        return version(number, migrate, (world, from) -> {});
    }

    /** The same, with code for the world. That runs first and is given the older version, except in an import. */
    public Source version(int number, Consumer<OldValues> migrate, ObjIntConsumer<World> ofWorld) {
        return add(new RulesVersion(
                number,
                Callbacks.given("A migration", migrate),
                Callbacks.given("A migration", ofWorld),
                Origin.caller()));
    }

    @Internal
    public Source add(RulesVersion given) {
        if (version != null) {
            throw new CantripException(
                    "The rules are given a version twice: here, and at "
                            + version.origin().brief() + ".",
                    given.origin());
        }
        version = given;
        return this;
    }

    @Internal
    public Optional<RulesVersion> version() {
        return Optional.ofNullable(version);
    }

    /** Notes the hash code of something that its rules were made from, such as a script's text. */
    @Internal
    public void madeFrom(int hash) {
        checksum = 31 * checksum + hash;
    }

    /** Tells a save that the rules have been edited. It is 0 if what they were made from is not known. */
    @Internal
    public int checksum() {
        return checksum;
    }

    @Internal
    public Source add(NameChange change) {
        nameChanges.add(change);
        return this;
    }

    /** The names that it defines and that state can hold. */
    Stream<Name> storedNames() {
        return Stream.of(
                        tags.stream()
                                .flatMap(list -> list.tags().stream())
                                .map(tag -> Name.of(NameKind.TAG, tag.name())),
                        entries.stream()
                                .filter(entry -> !entry.replaces())
                                .flatMap(entry -> entry.definition().storedNames()),
                        features.stream()
                                .flatMap(feature -> feature.first(StateHooks.class))
                                .map(state -> Name.of(NameKind.SUBSYSTEM, state.key.name())))
                .flatMap(names -> names);
    }

    @Internal
    public Source copy() {
        return new Source(name, plugin, dependencies).addAll(this);
    }

    /** Adds all that another source holds, as when a plugin has both classes and scripts. */
    @Internal
    public Source addAll(Source other) {
        nameChanges.addAll(other.nameChanges);
        requirements.addAll(other.requirements);
        tags.addAll(other.tags);
        features.addAll(other.features);
        entries.addAll(other.entries);
        patches.addAll(other.patches);
        other.version().ifPresent(this::add);
        listeners.addAll(other.listeners);
        madeFrom(other.checksum);
        return this;
    }
}
