package dev.cantrip.repl.prompt.chart;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Applied;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads what an expression gives as a number, a boolean or a string. An outcome counts as its change, or as whether it was ok. */
public final class Results {
    private final List<Attribute> declared;
    private final boolean deferred;

    /** The attributes that hits have moved, where the function gives a hit's outcome. */
    private final Set<Attribute> moved = new LinkedHashSet<>();

    private boolean gaveHit;
    private boolean gaveOutcome;

    /** @param deferred whether each result comes as a function that gives it, as it does where the expression awaits */
    public Results(World world, boolean deferred) {
        this.deferred = deferred;
        declared = world.registry().all(AttributeSet.KIND).stream()
                .flatMap(set -> set.attributes().keySet().stream().map(set::attribute))
                .toList();
    }

    /** Throws if the hits that were read could mean several things. */
    public void checkOneAttribute() {
        if (moved.size() > 1) {
            throw new CantripException("The hit moves more than one attribute. Choose one, by adding "
                    + moved.stream().map(Results::change).collect(Collectors.joining(" or ")) + ".");
        }
    }

    public Object read(Argument result) {
        return deferred ? result.function().call(none -> {}, this::valueOf) : valueOf(result);
    }

    private Object valueOf(Argument result) {
        if (result.isBoolean()) {
            return result.bool();
        }
        if (result.isString()) {
            return result.string();
        }
        if (result.isNumber() && !Double.isNaN(result.number())) {
            return result.number();
        }
        Outcome outcome = result.as(Outcome.class)
                .orElseThrow(() -> new CantripException("The expression gives " + result.shown() + ", not a number."));
        if (outcome instanceof Applied hit) {
            gaveHit = true;
            return changeBy(hit);
        }
        gaveOutcome = true;
        return outcome.ok();
    }

    /** How far it moved the one attribute that it moves. */
    private double changeBy(Applied hit) {
        double change = 0;
        for (Attribute attribute : declared) {
            if (hit.change(attribute) != 0) {
                moved.add(attribute);
                change = hit.change(attribute);
            }
        }
        return change;
    }

    private static String change(Attribute attribute) {
        return ".change(" + Names.quote(attribute.shortName()) + ")";
    }

    /** Say what the numbers are, where that is not plain. */
    public List<String> notes() {
        var notes = new ArrayList<String>();
        moved.forEach(attribute -> notes.add("The value is how far the hit moved " + attribute.shortName() + ", as "
                + change(attribute) + " gives it."));
        if (gaveHit && moved.isEmpty()) {
            notes.add("No hit moved an attribute of its target, so the value is 0.");
        }
        if (gaveOutcome) {
            notes.add("The value is whether the outcome was ok.");
        }
        return notes;
    }
}
