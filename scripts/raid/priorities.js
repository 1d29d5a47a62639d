// How the caster plays: whenever she is free, she casts the first spell in the list that is wanted and not refused.
import { effect } from 'cantrip';
import { CastComet, CastFlare, CastStarbolt, CastWither, WITHER_CARRY, WITHER_SECONDS, Wither } from './spells.js';

/** @import { Ability, Entity } from 'cantrip' */

const IDLE_SECONDS = 0.5;

/**
 * Whether a renewal would carry over all that is left of her Wither.
 * @param {Entity} caster
 */
const witherIsDue = (caster) =>
  (caster.links.target?.effect(Wither, caster)?.remaining ?? 0) <= WITHER_CARRY * WITHER_SECONDS;

/** @type {{ spell: Ability, wanted?: (caster: Entity) => boolean }[]} */
const priorities = [
  { spell: CastWither, wanted: witherIsDue },
  { spell: CastComet },
  { spell: CastFlare },
  { spell: CastStarbolt },
];

/**
 * Casts one spell if she can, and returns the seconds until she should choose again.
 * @param {Entity} caster
 */
function castNext(caster) {
  const next = priorities.find(({ spell, wanted }) => (wanted?.(caster) ?? true) && caster.canActivate(spell).ok);
  if (!next) return IDLE_SECONDS;
  caster.activate(next.spell);
  return Math.max(caster.cooldown('Cooldown.Global'), caster.run(next.spell)?.remaining ?? 0);
}

// She wakes herself with a delayed event. Nothing polls, and the fight goes on however the world is advanced.
export const Fighting = effect('Fighting', {
  duration: Infinity,
  stacking: { limit: 1 },
  start: ({ self }) => self.send('Event.Ready'),
  on: { 'Event.Ready': ({ self }) => self.send('Event.Ready', { delay: castNext(self) }) },
});
