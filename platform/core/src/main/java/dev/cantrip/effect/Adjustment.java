package dev.cantrip.effect;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.References;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Multiplies numbers of the effects that a lasting effect's owner applies or receives. Start from {@link #of}. In a factor,
 * the owner is the source and the other party the target.
 *
 * @param tags what those effects' tags and grants must match; null for all
 * @param params a factor for each param that is a number
 */
public record Adjustment(
        Side when,
        @Nullable TagQuery tags,
        @Nullable Magnitude duration,
        @Nullable Magnitude period,
        @Nullable Magnitude chance,
        Map<String, Magnitude> params) {
    public Adjustment {
        params = Collections.unmodifiableMap(new TreeMap<>(params));
        Stream.concat(Stream.of(duration, period, chance).filter(Objects::nonNull), params.values().stream())
                .mapToDouble(
                        factor -> Numbers.finite("A factor", factor.constant().orElse(0)))
                .filter(factor -> factor < 0)
                .forEach(factor -> {
                    throw Numbers.mistake("A factor", "must be at least 0, not " + Numbers.format(factor) + ".");
                });
    }

    public static Adjustment of(Side when) {
        return new Adjustment(when, null, null, null, null, Map.of());
    }

    public Adjustment tags(TagQuery query) {
        return new Adjustment(when, query, duration, period, chance, params);
    }

    public Adjustment duration(Magnitude factor) {
        return new Adjustment(when, tags, factor, period, chance, params);
    }

    public Adjustment period(Magnitude factor) {
        return new Adjustment(when, tags, duration, factor, chance, params);
    }

    public Adjustment chance(Magnitude factor) {
        return new Adjustment(when, tags, duration, period, factor, params);
    }

    public Adjustment param(String name, Magnitude factor) {
        Map<String, Magnitude> more = new TreeMap<>(params);
        more.put(name, factor);
        return new Adjustment(when, tags, duration, period, chance, more);
    }

    void references(References references) {
        references.query(tags);
        Stream.concat(Stream.of(duration, period, chance).filter(Objects::nonNull), params.values().stream())
                .forEach(factor -> factor.references(references));
    }

    /** {@code dealt Debuff: duration ×1.5}. */
    @Override
    public String toString() {
        var factors = new StringJoiner(", ", Names.word(when) + (tags == null ? "" : " " + tags) + ": ", "");
        Optional.ofNullable(duration).ifPresent(factor -> factors.add("duration ×" + factor));
        Optional.ofNullable(period).ifPresent(factor -> factors.add("period ×" + factor));
        Optional.ofNullable(chance).ifPresent(factor -> factors.add("chance ×" + factor));
        params.forEach((name, factor) -> factors.add(name + " ×" + factor));
        return factors.toString();
    }
}
