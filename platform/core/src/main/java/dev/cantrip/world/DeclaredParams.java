package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The params that some rules declare, with those of the rules that they pass their params on to. Any other name is
 * allowed too, since code may read it, unless it is so near a declared one that it is surely a slip.
 */
public final class DeclaredParams {

    private static final int MOST_REMEMBERED = 256;

    private final List<? extends Definition> rules;
    private final Kind<?> passedTo;
    private final Registry registry;
    private final Set<String> declared = new TreeSet<>();
    /** Names that have passed, so that a call need not measure them again. */
    private final Set<String> allowed = new HashSet<>();

    /** False while a rule that they are passed on to has yet to be defined. */
    private boolean complete;

    /** @param passedTo the kind of rule that gets the params of any rule which names it */
    public DeclaredParams(List<? extends Definition> rules, Kind<?> passedTo, Registry registry) {
        this.rules = rules;
        this.passedTo = passedTo;
        this.registry = registry;
    }

    /** Throws if any name is a near miss of a declared one that is not given too. */
    public void check(Params params) {
        List<String> names = params.names();
        for (int i = 0; i < names.size(); i++) {
            check(names.get(i), params);
        }
    }

    public void check(String name) {
        check(name, Params.none());
    }

    private void check(String name, Params given) {
        if (allowed.contains(name)) {
            return;
        }
        if (!complete) {
            collect();
        }
        Optional<String> meant = declared.contains(name) ? Optional.empty() : nearest(name);
        if (meant.isPresent() && !given.has(meant.get())) {
            throw new CantripException(rules.stream().map(Object::toString).collect(Collectors.joining(" or "))
                            + " has no param " + Names.quote(name) + "." + Names.didYouMean(meant.get()))
                    .aboutUnknown(name);
        }
        if (meant.isEmpty() && complete && allowed.size() < MOST_REMEMBERED) {
            allowed.add(name);
        }
    }

    private Optional<String> nearest(String name) {
        return declared.stream().filter(each -> Names.isSlip(name, each)).findFirst();
    }

    private void collect() {
        complete = true;
        Set<Definition> seen = new HashSet<>(rules);
        ArrayDeque<Definition> unvisited = new ArrayDeque<>(rules);
        References visitor = new References() {
            @Override
            public void param(String name) {
                declared.add(name);
            }

            @Override
            public void rule(Kind<?> kind, String name) {
                if (kind.equals(passedTo)) {
                    Optional<? extends Definition> next = registry.find(kind, name);
                    complete &= next.isPresent();
                    next.filter(seen::add).ifPresent(unvisited::add);
                }
            }

            @Override
            public void laterRule(Kind<?> kind, String name) {
                rule(kind, name);
            }

            @Override
            public void tag(Tag tag) {}

            @Override
            public void attribute(Attribute attribute) {}

            @Override
            public void require(Consumer<Registry> check) {}
        };
        while (!unvisited.isEmpty()) {
            unvisited.remove().references(visitor);
        }
    }
}
