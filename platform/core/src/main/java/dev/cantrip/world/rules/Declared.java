package dev.cantrip.world.rules;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.EventType;
import dev.cantrip.feature.Feature;
import dev.cantrip.world.Source;
import dev.cantrip.world.parts.StateHooks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one feature has declared, by category, with the names that it claims. */
public final class Declared {
    /** The module that built-in features export from. */
    public static final String BUILT_IN = "cantrip";

    record Claim(String what, String by) {}

    private record Item(Class<?> category, Object value) {}

    private final Source source;
    private final String module;
    private final String feature;
    private final Class<?> declarer;

    /** Those declared at once. Games read this list with no lock, so it does not grow afterwards. */
    private final List<Item> first = new ArrayList<>();

    private final List<Item> later = new ArrayList<>();
    private final List<Claim> claims = new ArrayList<>();
    private final ArrayDeque<Runnable> deferred = new ArrayDeque<>();
    private @Nullable List<Item> open = first;

    private Declared(Feature code, Source source, String module) {
        this.source = source;
        this.module = module;
        declarer = code.getClass();
        feature = isBuiltIn() ? "Cantrip (" + code.getClass().getSimpleName() + ")" : source.name();
    }

    /** Runs the feature's {@code declare}. */
    public static Declared of(Feature code, Source source, String module) {
        Declared declared = new Declared(code, source, module);
        code.declare(new Declarations(declared));
        declared.open = null;
        if (!declared.isBuiltIn()) {
            declared.first.stream().map(Item::value).forEach(item -> {
                if (item instanceof EventType<?> event) {
                    var unused = event.fields();
                } else if (item instanceof StateHooks<?, ?> state) {
                    state.check();
                }
            });
        }
        return declared;
    }

    public Source source() {
        return source;
    }

    /** The feature's own class. */
    public Class<?> declarer() {
        return declarer;
    }

    /** What scripts import its exports from. */
    public String module() {
        return module;
    }

    public boolean isBuiltIn() {
        return module.equals(BUILT_IN);
    }

    /** The Java line that is declaring something. A built-in feature has none. */
    public Origin origin() {
        return isBuiltIn() ? Origin.UNKNOWN : Origin.caller();
    }

    /**
     * Records one declaration.
     *
     * @param claim words for a name that no other may have, such as {@code the event 'aggro'}; or empty
     */
    public <T> T add(Class<? super T> category, String claim, T value) {
        if (open == null) {
            throw new CantripException("A feature can declare things only while its declare() runs.");
        }
        open.add(new Item(category, value));
        if (!claim.isEmpty()) {
            claim(claim);
        }
        return value;
    }

    public void claim(String what) {
        Origin origin = origin();
        claims.add(new Claim(what, feature + (origin.isKnown() ? " (" + origin.brief() + ")" : "")));
    }

    public void defer(Runnable more) {
        if (isBuiltIn()) {
            deferred.add(more);
        } else {
            more.run();
        }
    }

    /** Those that were not put off. */
    public <T> Stream<T> first(Class<T> category) {
        return select(first, category);
    }

    public <T> Stream<T> all(Class<T> category) {
        finish();
        return Stream.concat(select(first, category), select(later, category));
    }

    List<Claim> claims() {
        finish();
        return claims;
    }

    private synchronized void finish() {
        if (!deferred.isEmpty()) {
            open = later;
            while (!deferred.isEmpty()) {
                deferred.remove().run();
            }
            open = null;
        }
    }

    private static <T> Stream<T> select(List<Item> items, Class<T> category) {
        return items.stream().filter(item -> item.category == category).map(item -> category.cast(item.value));
    }
}
