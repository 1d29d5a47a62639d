/**
 * Abilities: what an entity can choose to do, with costs, cooldowns and timelines. Start at
 * {@link dev.cantrip.ability.Ability} and {@link dev.cantrip.ability.Abilities}. It depends on {@code effect} and the
 * packages below it.
 */
@NullMarked
package dev.cantrip.ability;

import org.jspecify.annotations.NullMarked;
