package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.Name;
import dev.cantrip.rename.NameChange;
import dev.cantrip.rename.NameKind;
import dev.cantrip.tag.TagList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Tags, definitions and listeners that are loaded, replaced and removed together: a project's scripts, a plugin, or an
 * embedder's Java code. A game copies it on loading.
 */
public final class Source {
    /**
     * One definition.
     *
     * @param replaces it takes the place of another source's rule of that name, for as long as this source is loaded
     * @param fingerprint equal for two definitions that were written the same, so that a reload can say what changed
     */
    @Internal
    public record Entry(Definition definition, boolean replaces, Object fingerprint) {}

    /** The name of the source that a project's scripts are loaded as. */
    @Internal
    public static final String SCRIPTS = "scripts";

    private final String name;

    /** The id of the plugin that it belongs to, or empty. */
    final String plugin;

    final List<NameChange> nameChanges = new ArrayList<>();
    final List<TagList> tags = new ArrayList<>();
    final List<Entry> entries = new ArrayList<>();
    final List<Listeners.Listener<?>> listeners = new ArrayList<>();

    final List<Consumer<Registry>> requirements = new ArrayList<>();

    private Source(String name, String plugin) {
        this.plugin = plugin;
        this.name = Names.check("a source", name);
    }

    public static Source named(String name) {
        return new Source(name, "");
    }

    /** Retiring that plugin retires every name which this source defines. */
    @Internal
    public static Source ofPlugin(String id) {
        return new Source("plugin " + Names.quote(id), id);
    }

    public String name() {
        return name;
    }

    @Internal
    public List<Entry> entries() {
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
            add(new Entry(definition, false, definition));
        }
        return this;
    }

    /** Adds a rule that takes the place of another source's. Loading it is a mistake unless one has that name. */
    public Source replace(Definition definition) {
        return add(new Entry(definition, true, definition));
    }

    @Internal
    public Source add(Entry entry) {
        entries.add(entry);
        return this;
    }

    public <E extends Event> Source on(Class<E> type, Consumer<? super E> listener) {
        return on(type, Origin.caller(), listener);
    }

    public <E extends Event> Source on(Class<E> type, Origin origin, Consumer<? super E> listener) {
        listeners.add(new Listeners.Listener<>(type, listener, origin));
        return this;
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
        return add(new NameChange(NameKind.of(kind), from, Objects.requireNonNull(to), Origin.caller()));
    }

    /** Lets a reload or a restore drop what is held under these names, once the rules no longer have them. */
    public Source retired(String kind, String... names) {
        for (String each : names) {
            add(new NameChange(NameKind.of(kind), each, null, Origin.caller()));
        }
        return this;
    }

    @Internal
    public Source add(NameChange change) {
        nameChanges.add(change);
        return this;
    }

    /** The names that it defines and that state can hold. */
    Stream<Name> storedNames() {
        return Stream.concat(
                tags.stream().flatMap(list -> list.tags().stream()).map(tag -> Name.of(NameKind.TAG, tag.name())),
                entries.stream()
                        .filter(entry -> !entry.replaces())
                        .flatMap(entry -> entry.definition().storedNames()));
    }

    Source copy() {
        Source copy = new Source(name, plugin);
        copy.nameChanges.addAll(nameChanges);
        copy.requirements.addAll(requirements);
        copy.tags.addAll(tags);
        copy.entries.addAll(entries);
        copy.listeners.addAll(listeners);
        return copy;
    }
}
