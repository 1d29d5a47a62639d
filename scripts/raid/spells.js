import { ability, effect, execution, guard } from 'cantrip';

/** @import { AbilityOptions } from 'cantrip' */

export const WITHER_SECONDS = 18;
export const WITHER_CARRY = 0.25;

// Power is the share of the caster's SpellPower that one hit deals.
const spellDamage = execution('spellDamage', ({ source, params, random, note, out }) => {
  let amount = note('before crit', source.SpellPower * params.Power);
  if (random.chance(source.Crit, 'crit')) {
    amount *= 2;
    out.tag('Hit.Critical');
  }
  out.subtract('Health', amount);
});

export const Starbolt = effect('Starbolt', {
  tags: ['Spell.Starbolt'],
  params: { Power: 2 },
  executions: [spellDamage],
});

export const Flare = effect('Flare', { tags: ['Spell.Flare'], params: { Power: 1.5 }, executions: [spellDamage] });

export const Comet = effect('Comet', { tags: ['Spell.Comet'], params: { Power: 3 }, executions: [spellDamage] });

// Haste brings the ticks closer together and leaves the duration alone, so the last tick is often a part of one.
// A renewal carries over what was left, so casting it a little early wastes nothing.
export const Wither = effect('Wither', {
  tags: ['Spell.Wither'],
  duration: WITHER_SECONDS,
  period: ({ source }) => 3 / source.Haste,
  partialTick: true,
  stacking: { by: 'source', limit: 1, duration: { carry: WITHER_CARRY } },
  params: { Power: 0.5 },
  executions: [spellDamage],
});

// Each stack pays for one Comet, and runs out in its own time.
export const Omen = effect('Omen', { duration: 10, stacking: { limit: 2, expiry: 'each' }, grants: ['State.Omen'] });

const hasTarget = guard('hasTarget', ({ other }) => other !== undefined);

/**
 * What all the spells share: each needs a target, waits for a cast in progress, and starts the global cooldown.
 * @type {AbilityOptions}
 */
const spell = {
  tags: ['Spell'],
  blocks: 'Spell',
  guard: hasTarget,
  sharedCooldowns: { 'Cooldown.Global': ({ source }) => Math.max(1, 1.5 / source.Haste) },
};

export const CastStarbolt = ability('CastStarbolt', {
  ...spell,
  speed: { source: 'Haste' },
  timeline: { 3: ({ self, target }) => target?.apply(Starbolt, { source: self }) },
});

export const CastWither = ability('CastWither', {
  ...spell,
  activate: ({ self, target }) => target?.apply(Wither, { source: self }),
});

export const CastFlare = ability('CastFlare', {
  ...spell,
  cooldown: 30,
  charges: 2,
  activate: ({ self, target }) => target?.apply(Flare, { source: self }),
});

export const CastComet = ability('CastComet', {
  ...spell,
  requires: 'State.Omen',
  activate({ self, target }) {
    self.effect(Omen)?.remove(1);
    // It takes a second to fall, and the caster need not wait for it.
    target?.apply(Comet, { source: self, delay: 1 });
  },
});
