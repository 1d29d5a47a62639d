import { effect } from 'cantrip';

// An item is an effect that lasts until it is removed. The armor that it adds is bonus armor.
export const Plate = effect('Plate', {
  duration: Infinity,
  params: { Armor: 40 },
  modifiers: [{ attribute: 'Armor', add: { param: 'Armor' } }],
});

export const Longbow = effect('Longbow', {
  duration: Infinity,
  modifiers: [{ attribute: 'BonusPenetration', add: 0.45 }],
});

export const Dagger = effect('Dagger', {
  duration: Infinity,
  modifiers: [{ attribute: 'FlatPenetration', add: 10 }],
});

// Five stacks take away 30% of the target's armor.
export const Shred = effect('Shred', {
  duration: 6,
  stacking: { limit: 5 },
  modifiers: [{ attribute: 'PercentReduction', add: 0.06 }],
});

export const Corrode = effect('Corrode', {
  duration: 4,
  params: { Armor: 30 },
  modifiers: [{ attribute: 'FlatReduction', add: { param: 'Armor' } }],
});
