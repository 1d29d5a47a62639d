// The mage against the warrior, for the balance lab: cantrip sim scripts/arena duel
import { scenario, world } from 'cantrip';
import { Bash, CastFireball, CastShield, Slash } from './abilities.js';
import { spawnMage, spawnWarrior } from './fighters.js';

/** @import { Ability, Entity } from 'cantrip' */

const LONGEST = 60;

export const duel = scenario(
  'duel',
  ({ intellect, strength, vitality }) => {
    const mage = train(spawnMage('mage'), { Intellect: intellect, Vitality: vitality });
    const warrior = train(spawnWarrior('warrior'), { Strength: strength });
    const isOver = () => mage.has('State.Dead') || warrior.has('State.Dead');

    while (!isOver() && world.time < LONGEST) {
      useFirst(mage, [CastShield, CastFireball], warrior);
      useFirst(warrior, [Bash, Slash], mage);
      // A stream of its own keeps the two runs of a comparison in step, whatever else they roll.
      world.advanceUntil(isOver, world.random.range(0.4, 1.2, 'reaction'));
    }
    return {
      mageWins: warrior.has('State.Dead'),
      seconds: world.time,
      healthLeft: Math.max(mage.Health, warrior.Health),
    };
  },
  { intellect: 40, strength: 15, vitality: 10 },
);

/**
 * @param {Entity} fighter
 * @param {Record<string, number>} stats
 */
function train(fighter, stats) {
  Object.assign(fighter.base, stats);
  fighter.base.Health = fighter.MaxHealth;
  fighter.base.Mana = fighter.MaxMana;
  return fighter;
}

/**
 * Tries each ability in turn, until one is not refused.
 * @param {Entity} fighter
 * @param {Ability[]} abilities
 * @param {Entity} target
 */
function useFirst(fighter, abilities, target) {
  abilities.some((ability) => fighter.activate(ability, { target }).ok);
}
