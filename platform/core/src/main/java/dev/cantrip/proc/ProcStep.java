package dev.cantrip.proc;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Hit;
import dev.cantrip.world.Entity;

/**
 * What a proc is given when it fires. It may act.
 *
 * @param self the effect's owner
 * @param other the hit's other party
 */
public record ProcStep(Entity self, Entity other, Hit hit, ActiveEffect active) {}
