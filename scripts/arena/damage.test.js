import { expect, test, world } from 'cantrip';
import { Fireball, Strike } from './damage.js';
import { spawnMonster } from './fighters.js';

/** Pins the two rolls that a hit makes. */
function rolls({ block = false, crit = false } = {}) {
  world.force('block', block);
  world.force('crit', crit);
}

test('resistance, then armor less penetration', () => {
  rolls();
  const attacker = spawnMonster('attacker', { Attack: 100, ArmorPenetration: 20 });
  const victim = spawnMonster('victim', { PhysicalResistance: 25, Armor: 30 });
  victim.apply(Strike, { source: attacker });
  // 75 × (1 − 30 × 0.95 × 0.333 / 100)
  expect(100 - victim.Health).toBeCloseTo(67.882125, 6);
});

test('a blocked critical hit of two damage types, at higher levels', () => {
  rolls({ block: true, crit: true });
  const attacker = spawnMonster('attacker', { Level: 10, Attack: 100, ArmorPenetration: 30, CritBonus: 15 });
  const victim = spawnMonster('victim', { Level: 20, FireResistance: 50, PhysicalResistance: 10, Armor: 40 });
  const hit = victim.apply(Strike, { source: attacker, params: { Fire: 0.6, Physical: 0.4 } });
  // 2 × (30 + 36) / 2 × (1 − 40 × 0.955 × 0.15 / 100) + 15
  expect(100 - victim.Health).toBeCloseTo(77.2182, 6);
  expect(hit.tags.has({ all: ['Hit.Blocked', 'Hit.Critical'] })).toBe(true);
});

test('crit resistance lowers the chance of a critical hit', () => {
  const attacker = spawnMonster('attacker', { Attack: 0, CritChance: 15 });
  const crits = (victim) =>
    Array.from({ length: 1000 }, () => victim.apply(Strike, { source: attacker })).filter((hit) =>
      hit.tags.has('Hit.Critical'),
    ).length;
  // 150 are expected, give or take 11. Resistance takes away 100 × 0.15, which is all of the chance.
  expect(Math.abs(crits(spawnMonster('plain')) - 150)).toBeLessThan(45);
  expect(crits(spawnMonster('resilient', { CritResistance: 100 }))).toBe(0);
});

test('no amount of armor or resistance turns a hit into healing', () => {
  const attacker = spawnMonster('attacker', { Attack: 100 });
  const armored = spawnMonster('armored', { Health: 50, Armor: 1000 });
  const resistant = spawnMonster('resistant', { Health: 50, PhysicalResistance: 250 });
  armored.apply(Strike, { source: attacker });
  resistant.apply(Strike, { source: attacker });
  expect([armored.Health, resistant.Health]).toEqual([50, 50]);
});

test('a missile keeps the Attack that it was launched with', () => {
  const attacker = spawnMonster('attacker', { Attack: 30 });
  const victim = spawnMonster('victim');
  const missile = Fireball.spec({ source: attacker });
  attacker.base.Attack = 90;
  victim.apply(missile);
  expect(victim.Health).toBe(70);
});

test('a blocked Fireball does not burn', () => {
  rolls({ block: true });
  const victim = spawnMonster('victim');
  victim.apply(Fireball, { source: spawnMonster('attacker', { Attack: 30 }) });
  expect([victim.Health, victim.has('State.Burning')]).toEqual([85, false]);
});

test('a hit that empties Health kills, and the dead cannot be hit', () => {
  const attacker = spawnMonster('attacker', { Attack: 250 });
  const victim = spawnMonster('victim');
  victim.apply(Strike, { source: attacker });
  expect([victim.Health, victim.has('State.Dead')]).toEqual([0, true]);
  expect(victim.apply(Strike, { source: attacker }).ok).toBe(false);
});
