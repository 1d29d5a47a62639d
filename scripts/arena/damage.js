import { curve, effect, execution } from 'cantrip';
import { alive, Burn } from './statuses.js';

// What one point of each rating is worth, by level. Higher levels need more points for the same result.
const penetrationWorth = curve({ 1: 0.25, 10: 0.15, 20: 0.085, 40: 0.035 }, { interpolation: 'step' });
const armorWorth = curve({ 1: 0.333, 10: 0.25, 20: 0.15, 40: 0.085 }, { interpolation: 'step' });
const critResistanceWorth = curve({ 1: 0.15, 10: 0.1, 20: 0.08, 40: 0.06 }, { interpolation: 'step' });

// One hit: resistances, block, armor, then a critical roll.
// The params Fire and Physical say what share of the source's Attack is dealt as each type.
export const damage = execution(
  'damage',
  ({ source, target, params, random, note, out }) => {
    const attack = source.Attack;
    const fire = 'Fire' in params ? params.Fire * (1 - target.FireResistance / 100) : 0;
    const physical = 'Physical' in params ? params.Physical * (1 - target.PhysicalResistance / 100) : 0;
    let amount = note('after resistances', attack * (fire + physical));

    if (random.chance(target.BlockChance / 100, 'block')) {
      amount = note('after block', amount / 2);
      out.tag('Hit.Blocked');
    } else {
      // Lets an effect's `conditional` effects follow: a blocked Fireball does not burn.
      out.succeed();
    }

    const armor = target.Armor * (1 - (source.ArmorPenetration * penetrationWorth.at(source.Level)) / 100);
    const level = target.Level;
    amount = note('after armor', Math.max(0, amount * (1 - (armor * armorWorth.at(level)) / 100)));

    const critChance = source.CritChance - target.CritResistance * critResistanceWorth.at(level);
    if (random.chance(Math.max(0, critChance) / 100, 'crit')) {
      amount = note('after crit', 2 * amount + source.CritBonus);
      out.tag('Hit.Critical');
    }

    out.add('IncomingDamage', amount);
  },
  // A missile in flight keeps the Attack that it was launched with.
  { snapshot: { source: ['Attack'] } },
);

export const Strike = effect('Strike', {
  tags: ['Damage.Physical'],
  requires: alive,
  params: { Physical: 1 },
  executions: [damage],
});

export const Fireball = effect('Fireball', {
  tags: ['Damage.Fire'],
  requires: alive,
  params: { Fire: 1 },
  executions: [{ execution: damage, conditional: [Burn] }],
});
