package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** coefficient × (value + preAdd) + postAdd, of one attribute of the source or the target. Each method returns a copy. */
public final class AttributeMagnitude extends Magnitude {
    /** Which value is read. The bonus is current less base. */
    public enum Part {
        CURRENT,
        BASE,
        BONUS
    }

    private final boolean ofSource;
    private final Attribute attribute;
    private Part part = Part.CURRENT;
    private int upTo = Formula.LAST_CHANNEL;
    private Snapshots snapshots = Snapshots.NONE;
    private Curve coefficient = Curve.constant(1);
    private Curve preAdd = Curve.constant(0);
    private Curve postAdd = Curve.constant(0);

    AttributeMagnitude(boolean ofSource, Attribute attribute) {
        this.ofSource = ofSource;
        this.attribute = attribute;
    }

    private AttributeMagnitude with(Consumer<AttributeMagnitude> change) {
        AttributeMagnitude copy = new AttributeMagnitude(ofSource, attribute);
        copy.part = part;
        copy.upTo = upTo;
        copy.snapshots = snapshots;
        copy.coefficient = coefficient;
        copy.preAdd = preAdd;
        copy.postAdd = postAdd;
        change.accept(copy);
        return copy;
    }

    public AttributeMagnitude of(Part which) {
        return with(copy -> copy.part = which);
    }

    /** Reads the value as it stands after this channel. */
    public AttributeMagnitude upTo(int channel) {
        return with(copy -> copy.upTo = Modifier.checkChannel("'upTo'", channel));
    }

    public AttributeMagnitude snapshot() {
        List<Attribute> only = List.of(attribute);
        return with(
                copy -> copy.snapshots = ofSource ? new Snapshots(only, List.of()) : new Snapshots(List.of(), only));
    }

    public AttributeMagnitude coefficient(Curve byLevel) {
        return with(copy -> copy.coefficient = byLevel);
    }

    public AttributeMagnitude coefficient(double value) {
        return coefficient(Curve.constant(Numbers.finite("'coefficient'", value)));
    }

    public AttributeMagnitude preAdd(Curve byLevel) {
        return with(copy -> copy.preAdd = byLevel);
    }

    public AttributeMagnitude preAdd(double value) {
        return preAdd(Curve.constant(Numbers.finite("'preAdd'", value)));
    }

    public AttributeMagnitude postAdd(Curve byLevel) {
        return with(copy -> copy.postAdd = byLevel);
    }

    public AttributeMagnitude postAdd(double value) {
        return postAdd(Curve.constant(Numbers.finite("'postAdd'", value)));
    }

    @Override
    public void references(References references) {
        references.attribute(attribute);
    }

    @Override
    double compute(Computation frame) {
        frame.snapshots = snapshots;
        CapturingView party = ofSource ? frame.source : frame.target;
        double value = switch (part) {
            case CURRENT -> party.read(attribute, upTo);
            case BASE -> party.base(attribute);
            case BONUS -> party.read(attribute, upTo) - party.base(attribute);
        };
        double level = frame.level();
        double result = coefficient.at(level, frame.trace) * (value + preAdd.at(level, frame.trace))
                + postAdd.at(level, frame.trace);
        if (result != value && frame.trace.isRecording()) {
            frame.trace.add(Step.Kind.NOTE, "scaled", Numbers.format(result), formula(Numbers.format(value), level));
        }
        return result;
    }

    @Override
    List<Curve> curves() {
        return List.of(coefficient, preAdd, postAdd);
    }

    @Override
    Snapshots snapshots(Registry registry) {
        return snapshots;
    }

    private String formula(String value, double level) {
        String sum = preAdd.at(level) == 0 ? value : "(" + value + " + " + Numbers.format(preAdd.at(level)) + ")";
        return (coefficient.at(level) == 1 ? "" : Numbers.format(coefficient.at(level)) + " × ")
                + sum
                + (postAdd.at(level) == 0 ? "" : " + " + Numbers.format(postAdd.at(level)));
    }

    /** Its formula at level 1. */
    @Override
    public String toString() {
        return formula(
                (ofSource ? "source." : "target.")
                        + (part == Part.CURRENT ? "" : part.name().toLowerCase(Locale.ROOT) + ".")
                        + attribute,
                1);
    }
}
