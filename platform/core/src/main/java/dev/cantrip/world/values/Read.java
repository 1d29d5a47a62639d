package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;

/**
 * Something that a lasting modifier's magnitude read, and so follows.
 *
 * @param key the attribute's full name, the tag, the param's name, or which subsystem
 * @param detail the last channel read ({@link #BASE} for none), or the active effect whose param it is
 */
public record Read(Entity entity, Kind kind, Object key, long detail) {
    /** As a last channel: the base alone. */
    public static final int BASE = -1;

    /** What was read. */
    public enum Kind {
        ATTRIBUTE,
        TAG,
        SETS,
        PARAM,
        SUBSYSTEM
    }

    public static Read attribute(Entity entity, Attribute fullName, int upTo) {
        return new Read(entity, Kind.ATTRIBUTE, fullName, upTo);
    }

    public static Read tag(Entity entity, Tag tag) {
        return new Read(entity, Kind.TAG, tag, 0);
    }

    /** Which sets, and so which attributes, the entity has. */
    public static Read sets(Entity entity) {
        return new Read(entity, Kind.SETS, "", 0);
    }

    public static Read param(Entity entity, long effect, String name) {
        return new Read(entity, Kind.PARAM, name, effect);
    }

    /** A feature's state, which keeps its own readers. */
    public interface Followed {
        ReaderRing readers(World world);
    }

    /** The entity is the state's owner, or else the one whose modifier read it. */
    public static Read subsystem(Entity entity, Followed key) {
        return new Read(entity, Kind.SUBSYSTEM, key, 0);
    }

    public boolean isOfSubsystem() {
        return kind == Kind.SUBSYSTEM;
    }

    /** What the reads that one change concerns have in common: a tag, or the age of the effect that has a param. */
    Object subject() {
        return kind == Kind.PARAM ? (Object) detail : key;
    }
}
