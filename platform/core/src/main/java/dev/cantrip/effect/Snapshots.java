package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.world.References;
import java.util.List;
import java.util.stream.Stream;

/** The attributes that a piece of code reads as they once stood. Every other read is live. */
record Snapshots(List<Attribute> source, List<Attribute> target, boolean isEmpty) {
    static final Snapshots NONE = new Snapshots(List.of(), List.of());

    Snapshots(List<Attribute> source, List<Attribute> target) {
        this(source, target, source.isEmpty() && target.isEmpty());
    }

    Snapshots with(Snapshots more) {
        return new Snapshots(union(source, more.source), union(target, more.target));
    }

    void references(References references) {
        source.forEach(references::attribute);
        target.forEach(references::attribute);
    }

    private static List<Attribute> union(List<Attribute> a, List<Attribute> b) {
        return Stream.concat(a.stream(), b.stream()).distinct().toList();
    }
}
