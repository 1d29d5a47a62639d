import { spawn } from 'cantrip';
import { Bash, CastFireball, CastShield, Slash } from './abilities.js';
import { Combat, DerivedStats, Primary, Vitals } from './attributes.js';
import { Boss } from './boss.js';

/** @import { SpawnOptions } from 'cantrip' */

/** @param {string} name */
export function spawnMage(name) {
  return spawnAdventurer(name, {
    attributes: { Strength: 5, Intellect: 20, Vitality: 4, CritChance: 5 },
    abilities: [CastFireball, CastShield],
  });
}

/** @param {string} name */
export function spawnWarrior(name) {
  return spawnAdventurer(name, {
    attributes: { Strength: 15, Intellect: 4, Vitality: 16, ArmorPenetration: 20, BlockChance: 20, LifeSteal: 25 },
    abilities: [Slash, Bash],
  });
}

/**
 * A monster has no primary stats: it is given its numbers directly.
 * @param {string} name
 * @param {SpawnOptions['attributes']} [attributes]
 */
export function spawnMonster(name, attributes = {}) {
  return spawn(name, { sets: [Vitals, Combat], attributes, tags: ['Kind.Monster'], abilities: [Slash] });
}

/**
 * @param {string} name
 * @param {SpawnOptions['attributes']} attributes
 */
export function spawnBoss(name, attributes) {
  const boss = spawnMonster(name, attributes);
  boss.addTag('Kind.Monster.Boss');
  boss.addMachine(Boss);
  return boss;
}

/**
 * @param {string} name
 * @param {SpawnOptions} options
 */
function spawnAdventurer(name, options) {
  const adventurer = spawn(name, { sets: [Vitals, Combat, Primary], effects: [DerivedStats], ...options });
  adventurer.base.Health = adventurer.MaxHealth;
  adventurer.base.Mana = adventurer.MaxMana;
  return adventurer;
}
