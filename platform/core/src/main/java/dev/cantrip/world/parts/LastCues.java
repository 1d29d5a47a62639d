package dev.cantrip.world.parts;

import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;

/** Removes the cues of a world that is about to be emptied, so that nothing goes on showing them. */
public final class LastCues {
    private LastCues() {}

    /** To listeners every entity is being destroyed: it reads as it stands, and changing it does nothing. */
    public static void remove(World world) {
        if (!world.announcements().cues.isHeard()) {
            return;
        }
        List<Entity> waiting = new ArrayList<>(world.entities());
        Subscription spawns = world.game().observe(EntityEvent.class, event -> waiting.add(event.entity()));
        try (spawns) {
            world.callStack().run("", () -> {
                for (Entity entity : retire(waiting)) {
                    world.callStack().nextCause();
                    removeFrom(entity);
                }
                // What listeners spawn shares one allowance of calls, which ends a listener that always spawns more.
                while (!waiting.isEmpty()) {
                    retire(waiting).forEach(LastCues::removeFrom);
                }
            });
        }
    }

    private static void removeFrom(Entity entity) {
        entity.tagState().cue(entity.world().parts().cues(entity), CueEvent.Change.REMOVED);
    }

    /** Empties the list, and gives those of it that were still alive. */
    private static List<Entity> retire(List<Entity> waiting) {
        List<Entity> living = waiting.stream().filter(Entity::exists).toList();
        waiting.clear();
        living.forEach(entity -> entity.setLife(Life.BEING_DESTROYED));
        return living;
    }
}
