package dev.cantrip.world.parts;

import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.util.List;

/** Removes the cues of a world that is about to be emptied, so that nothing goes on showing them. */
public final class LastCues {
    private LastCues() {}

    /** To listeners every entity is being destroyed: it reads as it stands, and changing it does nothing. */
    public static void remove(World world) {
        if (!world.announcements().cues.isHeard()) {
            return;
        }
        world.callStack().run("", () -> {
            for (Entity entity : retireAll(world)) {
                world.callStack().nextCause();
                removeFrom(entity);
            }
            // What listeners spawn shares one allowance of calls, which ends a listener that always spawns more.
            for (List<Entity> spawned = retireAll(world); !spawned.isEmpty(); spawned = retireAll(world)) {
                spawned.forEach(LastCues::removeFrom);
            }
        });
    }

    private static void removeFrom(Entity entity) {
        entity.tagState().cue(entity.world().parts().cues(entity), CueEvent.Change.REMOVED);
    }

    private static List<Entity> retireAll(World world) {
        List<Entity> living = world.entities().stream().filter(Entity::exists).toList();
        living.forEach(entity -> entity.setLife(Life.BEING_DESTROYED));
        return living;
    }
}
