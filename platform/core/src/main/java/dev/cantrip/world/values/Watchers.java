package dev.cantrip.world.values;

import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.util.function.Predicate;

/** Has the magnitudes that follow an entity's tags, its sets or its effects' params recomputed, at {@link World#settle}. */
public final class Watchers {
    private Watchers() {}

    /** For those that read this param of an active effect. */
    public static void paramChanged(Entity entity, long effect, String name) {
        if (entity.attributes().isWatched()) {
            invalidate(entity, effect, read -> read.key().equals(name));
        }
    }

    /** For those that read any param of an active effect. */
    public static void paramsChanged(Entity entity, long effect) {
        if (entity.attributes().isWatched()) {
            invalidate(entity, effect, read -> true);
        }
    }

    /** For those that read this tag, or an ancestor of it. */
    public static void tagCounted(Entity entity, Tag tag) {
        for (Tag each = tag; each != null; each = each.parent()) {
            invalidate(entity, each, read -> true);
        }
    }

    /** For those that read which sets it has. This visits them all. */
    static void setsChanged(Entity entity) {
        entity.attributes()
                .watchers()
                .keySet()
                .forEach(subject -> invalidate(entity, subject, read -> read.kind() == Read.Kind.SETS));
    }

    private static void invalidate(Entity entity, Object subject, Predicate<Read> which) {
        ReaderRing ring = entity.attributes().watchers().get(subject);
        if (ring != null) {
            ring.forEach(which, entity.world().recomputation()::root);
        }
    }
}
