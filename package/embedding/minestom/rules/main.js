// The server's combat. Save this file while it runs, and the next blow follows the new rules.
import { attributeSet, effect, on, spawn } from 'cantrip';
import { showHealth, tell } from 'host';

/** @typedef {import('cantrip').Entity} Entity */

const FIST = 4;

const Fighter = attributeSet('Fighter', { Health: { base: 20, min: 0, max: 20 }, Power: 0 });
const Punch = effect('Punch', { modifiers: [{ attribute: 'Health', subtract: ({ source }) => FIST + source.Power }] });
const Fury = effect('Fury', { duration: 300, stacking: { limit: 1 }, modifiers: [{ attribute: 'Power', add: 3 }] });

// Whoever falls gets up again at once, so clients are never shown a death.
on('attribute', { attribute: 'Health' }, ({ entity, to }) => {
  if (to > 0) showHealth(entity, to);
});

export const spawnMob = () => spawn({ sets: [Fighter] });

/** @param {string} id */
export const spawnPlayer = (id) => spawn(id, { sets: [Fighter] });

/** @param {Entity} player */
export function greet(player) {
  showHealth(player, player.Health);
  const buffs = player.effects.map((buff) => `${buff.effect} for ${Math.ceil(buff.remaining)} s`);
  tell(player, `Welcome. You have ${buffs.join(', ') || 'no buffs'}.`);
}

/**
 * @param {Entity} attacker
 * @param {Entity} target
 */
export function attack(attacker, target) {
  const blow = target.apply(Punch, { source: attacker });
  tell(attacker, `You hit for ${-blow.amount('Health')}.`);
  if (target.Health === 0) {
    target.base.Health = 20;
    attacker.apply(Fury);
    tell(attacker, 'The kill fills you with Fury.');
  }
}
