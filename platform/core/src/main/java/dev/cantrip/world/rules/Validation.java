package dev.cantrip.world.rules;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Checks one definition's references against a registry. */
public final class Validation implements References {
    private final Registry registry;

    /** The rule is being added alone, so the rules that it may name ahead of their definition need not exist yet. */
    private final boolean oneAtATime;

    /** Each unknown name, by the words for its fault. */
    private final Map<String, String> faults = new LinkedHashMap<>();

    private final List<Consumer<Registry>> requirements = new ArrayList<>();

    private Validation(Registry registry, boolean oneAtATime) {
        this.registry = registry;
        this.oneAtATime = oneAtATime;
    }

    public static List<CantripException> of(Definition definition, Registry registry, boolean oneAtATime) {
        Validation validation = new Validation(registry, oneAtATime);
        definition.tellReferences(validation);
        if (!validation.faults.isEmpty()) {
            return validation.faults.entrySet().stream()
                    .map(fault -> definition.mistakeIn(fault.getKey()).aboutUnknown(fault.getValue()))
                    .toList();
        }
        try {
            validation.requirements.forEach(check -> check.accept(registry));
            return List.of();
        } catch (CantripException e) {
            return List.of(e.at(definition.origin()));
        }
    }

    @Override
    public void tag(Tag tag) {
        if (!registry.tags().contains(tag)) {
            unknown("tag", tag.name(), registry.tags().hint(tag));
        }
    }

    @Override
    public void attribute(Attribute attribute) {
        if (!registry.declares(attribute)) {
            unknown("attribute", attribute.name(), registry.hint(attribute));
        }
    }

    @Override
    public void rule(Kind<?> kind, String name) {
        if (registry.find(kind, name).isEmpty()) {
            unknown(kind.label(), name, Names.hint(name, registry.names(kind)));
        }
    }

    @Override
    public void laterRule(Kind<?> kind, String name) {
        if (!oneAtATime) {
            rule(kind, name);
        }
    }

    @Override
    public void require(Consumer<Registry> check) {
        requirements.add(check);
    }

    private void unknown(String what, String name, String hint) {
        faults.put("names an unknown " + what + " " + Names.quote(name) + "." + hint, name);
    }
}
