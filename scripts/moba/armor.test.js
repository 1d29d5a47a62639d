import { expect, spawn, test, world } from 'cantrip';
import { BasicAttack, Champion } from './armor.js';
import { Corrode, Dagger, Longbow, Plate, Shred } from './items.js';

const champion = (attributes, ...effects) => spawn({ sets: [Champion], attributes, effects });

/** What an attack for 100 takes from the defender. */
const damage = (attacker, defender) => -defender.apply(BasicAttack, { source: attacker }).change('Health');

test('30% penetration against 20 + 40 armor leaves 42', () => {
  expect(damage(champion({ PercentPenetration: 0.3 }), champion({ Armor: 20 }, Plate))).toBeCloseTo(70.4225, 4);
});

test('reduction and bonus penetration against 100 + 200 armor leave 122.3', () => {
  const tank = champion({ Armor: 100 }, Corrode);
  tank.apply(Plate, { params: { Armor: 200 } });
  tank.apply(Shred, { stacks: 5 });
  expect(damage(champion({}, Longbow, Dagger), tank)).toBeCloseTo(44.9843, 4);
});

test('flat reduction takes 10 armor to −15, and the other steps do nothing', () => {
  const victim = champion({ Armor: 10 });
  victim.apply(Corrode, { params: { Armor: 25 } });
  victim.apply(Shred, { stacks: 5 });
  expect(damage(champion({ PercentPenetration: 0.3 }, Dagger), victim)).toBeCloseTo(113.0435, 4);
});

test('penetration stops at 0 armor', () => {
  expect(damage(champion({}, Dagger), champion({ Armor: 4 }))).toBe(100);
});

test('armor returns when the debuffs run out', () => {
  const tank = champion({ Armor: 100 }, Corrode, Shred);
  world.advance(6);
  expect(damage(champion({}), tank)).toBe(50);
});
