package dev.cantrip.world;

import java.util.List;

/** Removes the cues of a world that is about to be emptied, so that nothing goes on showing them. */
final class LastCues {
    private LastCues() {}

    /** To listeners every entity is being destroyed: it reads as it stands, and changing it does nothing. */
    static void remove(World world) {
        if (!world.announcements.cues.isHeard()) {
            return;
        }
        world.calls().run("", () -> {
            for (Entity entity : retireAll(world)) {
                world.calls().nextCause();
                removeFrom(entity);
            }
            // What listeners spawn shares one allowance of calls, which ends a listener that always spawns more.
            for (List<Entity> spawned = retireAll(world); !spawned.isEmpty(); spawned = retireAll(world)) {
                spawned.forEach(LastCues::removeFrom);
            }
        });
    }

    private static void removeFrom(Entity entity) {
        entity.tags.cue(Mirror.cues(entity), CueEvent.Change.REMOVED);
    }

    private static List<Entity> retireAll(World world) {
        List<Entity> living =
                world.entities.values().stream().filter(Entity::exists).toList();
        living.forEach(entity -> entity.life = Entity.Life.BEING_DESTROYED);
        return living;
    }
}
