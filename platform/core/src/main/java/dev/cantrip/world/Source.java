package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.tag.TagList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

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

    private final String name;
    final List<TagList> tags = new ArrayList<>();
    final List<Entry> entries = new ArrayList<>();
    final List<Listeners.Listener<?>> listeners = new ArrayList<>();

    final List<Consumer<Registry>> requirements = new ArrayList<>();

    private Source(String name) {
        this.name = Names.check("a source", name);
    }

    public static Source named(String name) {
        return new Source(name);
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

    Source copy() {
        Source copy = new Source(name);
        copy.requirements.addAll(requirements);
        copy.tags.addAll(tags);
        copy.entries.addAll(entries);
        copy.listeners.addAll(listeners);
        return copy;
    }
}
