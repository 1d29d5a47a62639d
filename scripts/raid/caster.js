import { attributeSet, effect, spawn } from 'cantrip';
import { equip } from './gear.js';
import { CastComet, CastFlare, CastStarbolt, CastWither, Omen } from './spells.js';

// Haste is a speed: at 1.25 a cast takes four fifths of its time. Crit is the share of the hits that are doubled.
export const Caster = attributeSet('Caster', {
  SpellPower: 100,
  Haste: { base: 1, min: 0.1 },
  Crit: { base: 0.1, min: 0, max: 1 },
});

export const Target = attributeSet('Target', { Health: { base: 1_000_000, min: 0 } });

// A talent is an effect that never ends. Its proc rolls on a stream of its own, here 'Stargazer.proc'.
const Stargazer = effect('Stargazer', {
  duration: Infinity,
  procs: [{ when: 'dealt', tags: 'Spell.Wither', chance: 0.2, run: ({ self }) => self.apply(Omen) }],
});

const Kindling = effect('Kindling', {
  duration: Infinity,
  procs: [
    {
      when: 'dealt',
      tags: { all: ['Spell.Starbolt', 'Hit.Critical'] },
      run: ({ self }) => self.reduceCooldown(CastFlare, 5),
    },
  ],
});

export const Warsong = effect('Warsong', { duration: 40, modifiers: [{ attribute: 'Haste', multiply: 1.6 }] });

/**
 * Spawns a caster, and a boss for her to aim at.
 * @param {string[]} gear Rows of the table.
 */
export function spawnPair(gear = []) {
  const caster = spawn('caster', {
    sets: [Caster],
    effects: [Stargazer, Kindling],
    abilities: [CastStarbolt, CastWither, CastFlare, CastComet],
  });
  for (const item of gear) equip(caster, item);
  const boss = spawn('boss', { sets: [Target] });
  caster.links.target = boss;
  return { caster, boss };
}
