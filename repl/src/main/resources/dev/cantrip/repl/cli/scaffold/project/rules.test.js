import { expect, spawn, test, world } from 'cantrip';
import { Fighter, Stab, Strike } from './rules.js';

test('100 armor halves a hit', () => {
  world.force('crit', false);
  const knight = spawn('knight', { sets: [Fighter], attributes: { Armor: 100 } });
  knight.apply(Strike, { source: spawn('thief', { sets: [Fighter] }) });
  expect(knight.Health).toBe(90);
});

test('a stab costs stamina, and poisons for three seconds', () => {
  world.force('crit', false);
  const thief = spawn('thief', { sets: [Fighter], abilities: [Stab] });
  const rat = spawn('rat', { sets: [Fighter] });
  thief.activate(Stab, { target: rat });
  expect([thief.Stamina, rat.Health, rat.has('State.Poisoned')]).toEqual([20, 80, true]);
  world.advance(3);
  expect([rat.Health, rat.has('State.Poisoned')]).toEqual([74, false]);
});
