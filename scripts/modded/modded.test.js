import { expect, explain, spawn, test, world } from 'cantrip';
import scene, { Mob, Sword } from './main.js';

test('all three plugins have their part in one hit', () => {
  scene();
  const zombie = world.entity('zombie');

  // enchantments makes the Damage 10 + 2. minecraft-armor counts 20 - 12 / (2 + 8 / 4) = 17 points, which leave
  // 12 × 8 / 25 = 3.84. enchantments smites for 3.84 × 1.5 = 5.76, and absorption takes 4 of that.
  expect(zombie.Health).toBeCloseTo(20 - 1.76, 9);
  expect(zombie.Absorption).toBe(0);
  expect(explain()).toMatch(
    /plugin 'absorption'.*plugin 'enchantments' = Health subtract 3.84 → Health subtract 5.76/s,
  );
});

test('the living are not smitten, and golden hearts that are left over stay', () => {
  const knight = spawn({ sets: [Mob, 'GoldenHearts'], attributes: { Armor: 20, Toughness: 8, Absorption: 10 } });
  knight.apply(Sword);

  expect(knight.Health).toBe(20);
  expect(knight.Absorption).toBeCloseTo(10 - 3.84, 9);
});

test('one with no armor and no golden hearts takes it all', () => {
  const pig = spawn({ sets: [Mob] });
  pig.apply(Sword);

  expect(pig.Health).toBe(8);
});
