// Dice and other draws, forced lists, and exact odds.
import {
  attributeSet,
  effect,
  expect,
  inputAction,
  inputContext,
  odds,
  on,
  scenario,
  simulate,
  spawn,
  test,
  world,
} from 'cantrip';
import { rig } from './input-support.js';

const Life = attributeSet('Life', { Health: 100 });
const Sting = effect('Sting', {
  modifiers: [
    {
      attribute: 'Health',
      subtract: ({ random }) => random.roll('d2', 'dice') * (random.chance(0.25, 'crit') ? 2 : 1),
    },
  ],
});
const Venom = effect('Venom', {
  duration: 2,
  period: 1,
  chance: 0.5,
  modifiers: [{ attribute: 'Health', subtract: ({ random }) => random.int(1, 2, 'venom') }],
});

test('dice are rolled from left to right, and a forced list runs out', () => {
  const { random } = world;
  world.seed(0);
  const usual = random.int(1, 1000, 'dice');
  world.seed(0);
  world.force('dice', [4, 5, 2, 6, 1, 3, 17, 9, 2]);
  expect(['2d6+3', '4d6kh3', '2d20kl1-d4'].map((dice) => random.roll(dice, 'dice'))).toEqual([12, 11, 7]);
  expect(random.roll('d1000', 'dice')).toBe(usual);
  world.force('dice', 2);
  expect(random.roll('-3d6+1', 'dice')).toBe(-5);
});

test('pick, weighted and shuffle follow their draws', () => {
  const { random } = world;
  const items = ['a', 'b', 'c'];
  world.force('loot', [2, 0.74, 0.75, 0, 0]);
  expect([
    random.pick(items, 'loot'),
    random.weighted({ a: 3, b: 1 }, 'loot'),
    random.weighted({ a: 3, b: 1 }, 'loot'),
  ]).toEqual(['c', 'a', 'b']);
  expect(random.shuffle(items, 'loot')).toEqual(['b', 'c', 'a']);
  expect(items).toEqual(['a', 'b', 'c']);
});

test('items come back as they are, in an array that can be changed', () => {
  const item = { name: 'sword' };
  expect(world.random.pick([item])).toBe(item);
  expect([world.random.pick([null]), world.random.pick([undefined]), world.random.shuffle([])]).toEqual([
    null,
    undefined,
    [],
  ]);
  const deck = world.random.shuffle([item, item]);
  expect(deck.pop()).toBe(item);
  expect(deck.length).toBe(1);
});

test('bad input is a mistake, and draws nothing', () => {
  const { random } = world;
  const hash = world.hash();
  expect(() => random.roll(6)).toThrow('must be a string');
  expect(() => random.pick([])).toThrow('empty list');
  expect(() => random.pick('abc')).toThrow('must be an array');
  expect(() => random.shuffle()).toThrow('must be an array');
  expect(() => random.weighted([1, 2])).toThrow('an object of weights');
  expect(() => random.weighted({ a: 0 })).toThrow('at least one weight above 0');
  expect(() => random.weighted({ a: 1, b: -1 })).toThrow("The weight of 'b'");
  expect(() => world.force('s', [1, 'two'])).toThrow('must be a number, true or false');
  expect(() => world.force('s', [Number.NaN])).toThrow('finite');
  expect(() => odds(() => {})).toThrow('not undefined');
  expect(() => odds(() => Number.NaN)).toThrow('not NaN');
  expect(world.hash()).toBe(hash);
});

test('odds lists every outcome and puts the world back', () => {
  const rat = spawn({ sets: [Life] });
  const hash = world.hash();
  const result = odds(() => {
    rat.apply(Sting);
    return 100 - rat.Health;
  });
  expect(result.outcomes).toEqual([
    { value: 1, probability: 0.375 },
    { value: 2, probability: 0.5 },
    { value: 4, probability: 0.125 },
  ]);
  expect([result.mean, result.min, result.max, result.exact, rat.Health, world.hash()]).toEqual([
    1.875,
    1,
    4,
    true,
    100,
    hash,
  ]);
});

test('the function may advance time, define and listen, and none of it stays', () => {
  const rat = spawn({ sets: [Life] });
  const result = odds(() => {
    let ticks = 0;
    effect('Passing', { duration: 1 });
    on('attribute', () => ticks++);
    rat.apply(Venom);
    world.advance(5);
    return `${ticks} for ${100 - rat.Health}`;
  });
  expect(result.outcomes.map(({ value, probability }) => [value, probability])).toEqual([
    ['0 for 0', 0.5],
    ['2 for 2', 0.125],
    ['2 for 3', 0.25],
    ['2 for 4', 0.125],
  ]);
  expect([result.mean, result.min, result.max, world.time]).toEqual([undefined, undefined, undefined, 0]);
});

test('odds slices a range, and leaves forced streams forced', () => {
  const sliced = odds(() => world.random.range(0, 100, 'spread'));
  expect([sliced.exact, sliced.outcomes.length, sliced.min, sliced.max]).toEqual([false, 100, 0.5, 99.5]);
  world.force('crit', [true]);
  const twice = odds(() => world.random.chance(0.1, 'crit') && world.random.chance(0.25, 'crit'));
  expect([twice.mean, twice.min, twice.max]).toEqual([0.25, 0, 1]);
  expect(world.random.chance(0, 'crit')).toBe(true);
});

test('too many branches are a mistake, even if a listener takes the failure', () => {
  const Huge = effect('Huge', { modifiers: [{ attribute: 'Health', subtract: ({ random }) => random.int(1, 1e7) }] });
  const rat = spawn({ sets: [Life] });
  on('error', () => {});
  expect(() => odds(() => rat.apply(Huge).ok)).toThrow('sim');
});

test('a simulation cannot run inside odds', () => {
  const coin = scenario('coin', () => ({ heads: Math.random() < 0.5 }));
  expect(() => odds(() => simulate(coin).runs)).toThrow('cannot be called inside one run of odds()');
});

test('an axis can follow the latest key', () => {
  const action = inputAction('Strafe', { type: 'axis1d', accumulate: 'latest' });
  const { player, frame } = rig(
    inputContext('Walk', [
      { key: 'D', action },
      { key: 'A', action, modifiers: ['negate'] },
    ]),
  );
  const after = (change, key) => {
    player[change](key);
    frame();
    return player.value(action);
  };
  expect([after('press', 'A'), after('press', 'D'), after('release', 'D'), after('release', 'A')]).toEqual([
    -1, 1, -1, 0,
  ]);
});
