package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.References;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One op on one attribute. On an instant or periodic effect it is executed on the base; otherwise it counts in the current
 * value until the effect ends.
 *
 * @param when counts only while the attribute's owner matches
 * @param against counts only in a calculation whose other party, with the effect's tags, matches
 * @param channel 0 to 9; each channel's result is the next one's input
 */
public record Modifier(
        Attribute attribute,
        Op op,
        Magnitude magnitude,
        @Nullable TagQuery when,
        @Nullable TagQuery against,
        int channel) {
    public Modifier {
        checkChannel("'channel'", channel);
        Numbers.finite("A modifier's magnitude", magnitude.constant().orElse(0));
    }

    public static Modifier of(Attribute attribute, Op op, Magnitude magnitude) {
        return new Modifier(attribute, op, magnitude, null, null, 0);
    }

    public static Modifier of(Attribute attribute, Op op, double magnitude) {
        return of(attribute, op, Magnitude.of(magnitude));
    }

    public static Modifier add(Attribute attribute, double magnitude) {
        return of(attribute, Op.ADD, magnitude);
    }

    public static Modifier add(Attribute attribute, Magnitude magnitude) {
        return of(attribute, Op.ADD, magnitude);
    }

    public static Modifier subtract(Attribute attribute, double magnitude) {
        return of(attribute, Op.SUBTRACT, magnitude);
    }

    public static Modifier subtract(Attribute attribute, Magnitude magnitude) {
        return of(attribute, Op.SUBTRACT, magnitude);
    }

    public static Modifier multiply(Attribute attribute, double magnitude) {
        return of(attribute, Op.MULTIPLY, magnitude);
    }

    public static Modifier multiply(Attribute attribute, Magnitude magnitude) {
        return of(attribute, Op.MULTIPLY, magnitude);
    }

    public Modifier when(TagQuery query) {
        return new Modifier(attribute, op, magnitude, query, against, channel);
    }

    /** Tests the other party's tags together with the effect's. It replaces any earlier test of either. */
    public Modifier against(TagQuery query) {
        return new Modifier(attribute, op, magnitude, when, query, channel);
    }

    /** Adds a test of the other party's tags alone. */
    public Modifier againstOther(TagQuery query) {
        return alsoAgainst(query.ofOther());
    }

    /** Adds a test of the tags of the effect and its execution entry alone. */
    public Modifier againstEffect(TagQuery query) {
        return alsoAgainst(query.ofEffect());
    }

    private Modifier alsoAgainst(TagQuery query) {
        return against(against == null ? query : TagQuery.all(against, query));
    }

    public Modifier channel(int number) {
        return new Modifier(attribute, op, magnitude, when, against, number);
    }

    static int checkChannel(String what, int channel) {
        if (channel < 0 || channel > Formula.LAST_CHANNEL) {
            throw Numbers.mistake(what, "must be from 0 to " + Formula.LAST_CHANNEL + ", not " + channel + ".");
        }
        return channel;
    }

    void references(References references) {
        references.attribute(attribute);
        references.query(when);
        references.query(against);
        magnitude.references(references);
    }

    /** {@code Armor +10 when State.Braced}. */
    @Override
    public String toString() {
        OptionalDouble constant = magnitude.constant();
        return attribute + " "
                + (constant.isPresent() ? op.describe(constant.getAsDouble()) : op.word() + " " + magnitude)
                + (when == null ? "" : " when " + when) + (against == null ? "" : " against " + against)
                + (channel == 0 ? "" : " in channel " + channel);
    }
}
