import { calculation, effect } from 'cantrip';

/** @type {import('cantrip').TagQuery} */
export const alive = { none: ['State.Dead'] };

export const burnTick = calculation('burnTick', ({ target }) => 5 * (1 - target.FireResistance / 100));

// Each stack adds its own damage to every tick, and a new stack restarts the four seconds.
export const Burn = effect('Burn', {
  tags: ['Damage.Fire'],
  duration: 4,
  period: 1,
  stacking: { limit: 3 },
  grants: ['State.Burning'],
  removedWhen: 'State.Dead',
  modifiers: [{ attribute: 'IncomingDamage', add: burnTick }],
});

// Absorb is what is left of this one shield. attributes.js spends it.
export const Shield = effect('Shield', {
  duration: 10,
  stacking: { limit: 1 },
  params: { Absorb: 40 },
  grants: ['State.Shielded'],
  removedWhen: 'State.Dead',
});

// A moment of immunity follows each stun, so that nobody is kept stunned for ever.
export const Unstoppable = effect('Unstoppable', { duration: 3, immuneTo: 'State.Stunned' });

export const Stun = effect('Stun', {
  duration: 2,
  stacking: { limit: 1, duration: 'keep' },
  grants: ['State.Stunned'],
  removedWhen: 'State.Dead',
  followUps: { expired: [Unstoppable] },
});

export const Heal = effect('Heal', {
  requires: alive,
  params: { Amount: 25 },
  modifiers: [{ attribute: 'Health', add: { param: 'Amount' } }],
});
