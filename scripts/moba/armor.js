import { attributeSet, calculation, effect } from 'cantrip';

const fraction = { min: 0, max: 1 };

export const Champion = attributeSet('Champion', {
  Health: { base: 1000, min: 0 },
  AttackDamage: 100,
  Armor: 0,
  // Reduction is a debuff on the defender, so it helps every attacker.
  FlatReduction: { min: 0 },
  PercentReduction: fraction,
  // Penetration belongs to one attacker.
  PercentPenetration: fraction,
  BonusPenetration: fraction,
  FlatPenetration: { min: 0 },
});

/**
 * The armor that one attacker faces, by the rules of League of Legends.
 * @param {import('cantrip').Inputs} inputs
 */
function effectiveArmor({ source, target, note }) {
  const total = target.Armor;
  let armor = note('after flat reduction', total - target.FlatReduction);
  // Only flat reduction can make armor negative, and the later steps leave negative armor alone.
  if (armor <= 0) return armor;

  // Reduction shrinks base and bonus armor alike, so the bonus keeps its share of what is left.
  const bonusShare = target.bonus.Armor / total;
  armor = note('after percent reduction', armor * (1 - target.PercentReduction));
  armor *= (1 - source.PercentPenetration) * (1 - bonusShare * source.BonusPenetration);
  note('after percent penetration', armor);
  return Math.max(0, armor - source.FlatPenetration);
}

export const physicalDamage = calculation('physicalDamage', (inputs) => {
  const armor = inputs.note('effective armor', effectiveArmor(inputs));
  const multiplier = armor >= 0 ? 100 / (100 + armor) : 2 - 100 / (100 - armor);
  return inputs.source.AttackDamage * multiplier;
});

export const BasicAttack = effect('BasicAttack', {
  modifiers: [{ attribute: 'Health', subtract: physicalDamage }],
});
