package dev.cantrip.plugins.threat;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import java.util.Optional;

/** The top of an entity's table has changed. An empty side stands for an empty table. */
public record AggroChanged(Entity entity, Optional<Entity> from, Optional<Entity> to) implements Event {}
