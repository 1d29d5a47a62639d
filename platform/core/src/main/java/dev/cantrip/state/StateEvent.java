package dev.cantrip.state;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;

/** A machine moved from one innermost state to another, or entered the same one again. */
public record StateEvent(Entity entity, String machine, String from, String to) implements Event {}
