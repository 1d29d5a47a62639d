package dev.cantrip.attribute;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import org.jspecify.annotations.Nullable;

/**
 * The name of an attribute: {@code Health}, or {@code Vitals.Health} where two of an entity's sets share one. It belongs
 * to no game, so it can be a constant. Make it once: reading by it is then a probe of a small table.
 */
public final class Attribute {
    private final String set;
    private final String shortName;
    private final String name;
    private final int hash;

    private Attribute(String name) {
        int dot = name.lastIndexOf('.');
        this.name = name.intern();
        this.set = name.substring(0, Math.max(0, dot));
        this.shortName = name.substring(dot + 1).intern();
        this.hash = (name.hashCode() * 0x9E3779B9) >>> 8;
    }

    public static Attribute of(String name) {
        return new Attribute(Names.check("an attribute", name));
    }

    /** As it was given, with or without the set. */
    public String name() {
        return name;
    }

    /** The set that declares it, or empty if the name does not say. */
    public String set() {
        return set;
    }

    public String shortName() {
        return shortName;
    }

    /** Could both names mean the same attribute? */
    @Internal
    @SuppressWarnings("ReferenceEquality") // Names are interned.
    public boolean overlaps(Attribute other) {
        return shortName == other.shortName && (set.isEmpty() || other.set.isEmpty() || set.equals(other.set));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Names are interned.
    public boolean equals(@Nullable Object other) {
        return other instanceof Attribute attribute && name == attribute.name;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name;
    }
}
