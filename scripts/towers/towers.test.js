import { expect, simulate, test, world } from 'cantrip';
import { release } from './creeps.js';
import { build, Shot, Slowed } from './towers.js';

// Out of range of the road, so that a tower acts only when a test says so.
const FAR = 100;

test('a cannon ignores half of the armor, and a critical hit doubles', () => {
  const brute = release('brute');
  world.force('crit', false);
  brute.apply(Shot, { source: build('cannon', FAR) });
  expect(brute.Health).toBe(150 - 60 / 1.25);
  world.force('crit', true);
  brute.apply(Shot, { source: build('archer', FAR) });
  expect(brute.Health).toBe(102 - (2 * 15) / 1.5);
});

test('only the strongest slow counts, and a weaker one takes over', () => {
  const runner = release('runner');
  runner.apply(Slowed, { source: build('frost', FAR) });
  world.advance(1);
  runner.apply(Slowed, { source: build('tar', FAR) });
  expect(runner.Speed).toBe(4 * 0.5);
  world.advance(1);
  expect(runner.Speed).toBe(4 * 0.75);
  world.advance(1);
  expect([runner.Speed, runner.Position]).toEqual([4, 2 * 2 + 3]);
});

test('a drum helps the towers in range, old and new, until it is destroyed', () => {
  const old = build('archer', 10);
  const drum = build('drum', 12);
  const towers = [old, build('cannon', 17), build('archer', 18)];
  expect(towers.map((tower) => tower.Damage)).toEqual([18, 72, 15]);
  drum.destroy();
  expect(towers.map((tower) => tower.Damage)).toEqual([15, 60, 15]);
});

test('a tower shoots the leading creep, and the dead leave the road', () => {
  world.force('crit', false);
  build('archer', 8);
  const [brute, runner] = [release('brute'), release('runner')];
  world.advance(3);
  expect([brute.Health, runner.Health]).toEqual([150, 60 - 3 * 15]);
  world.advance(1);
  expect([runner.exists, runner.Health]).toEqual([false, 0]);
});

test('a wounded warlord shields itself, and then charges through slows', () => {
  const [warlord, frost] = [release('warlord'), build('frost', FAR)];
  warlord.base.Health = 199;
  world.advance(1);
  expect([warlord.state('Warlord'), warlord.Armor, warlord.Speed]).toEqual(['Shielded', 100, 0]);
  warlord.apply(Slowed, { source: frost });
  world.advance(1.5);
  expect([warlord.state('Warlord'), warlord.Armor, warlord.Speed]).toEqual(['Charging', 25, 3]);
  expect(warlord.apply(Slowed, { source: frost }).ok).toBe(false);
});

// An archer adds 15 × 1.2 = 18 a second. A drum adds a fifth of 18 + 18 + 20, which is 11.2.
test('beside three towers, a fourth that shoots is better than a drum', () => {
  const { differences } = simulate('wave', { runs: 10, compare: { fourth: 'drum' } });
  expect(differences.healthLeaked.low).toBeGreaterThan(0);
});
