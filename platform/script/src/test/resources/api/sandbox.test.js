// What scripts cannot reach, and the built-ins that follow the world.
import { expect, spawn, test, world } from 'cantrip';

test('there is no way to files, the network, processes, Java or timers', () => {
  const names = `Java java Packages Polyglot Graal load loadWithNewGlobal print printErr read readline quit arguments require
    process fetch setTimeout performance Intl Temporal Atomics SharedArrayBuffer WeakRef FinalizationRegistry Worker BigInt`;
  expect(names.split(/\s+/).filter((name) => name in globalThis)).toEqual([]);
});

test('neither an API object nor its error shows its Java side', () => {
  const entity = spawn('e');
  expect(() => entity.getClass).toThrow('getClass');
  expect(spawn.getClass).toBe(undefined);
  let caught;
  try {
    spawn('e');
  } catch (error) {
    caught = error;
  }
  expect([caught instanceof Error, caught.getClass, caught.origin]).toEqual([true, undefined, undefined]);
  expect([caught.name, `${caught}`]).toEqual(['Error', `Error: ${caught.message}`]);
});

test('Date follows the world, in UTC', () => {
  world.advance(61.001);
  expect([Date.now(), new Date().toISOString(), new Date().getHours()]).toEqual([61001, '1970-01-01T00:01:01.001Z', 0]);
  expect(Date()).toContain('1970 00:01:01');
  expect(new new Date(5).constructor().getTime()).toBe(61001);
  expect([new Date(5).getTime(), new Date() instanceof Date]).toEqual([5, true]);
});

test('Math.random is the unnamed stream', () => {
  world.seed(3);
  const drawn = [Math.random(), Math.random()];
  world.seed(3);
  expect([world.random.next(), world.random.next()]).toEqual(drawn);
});

test('Math keeps the meaning that the language gives it', () => {
  expect([2 ** 10, '3' ** 2, 1 ** Infinity, Math.sin()]).toEqual([1024, 9, NaN, NaN]);
  expect([Math.hypot(), Math.hypot(-3), Math.hypot(3, 4, 12), Math.hypot(NaN, Infinity)]).toEqual([0, 3, 13, Infinity]);
  expect([2 ** 29, 2 ** -1074, 0, -1, Infinity].map(Math.log2)).toEqual([29, -1074, -Infinity, NaN, Infinity]);
  expect([Math.acosh(1), Math.acosh(0), Math.atanh(-1), Math.atanh(2)]).toEqual([0, NaN, -Infinity, NaN]);
  expect([1 / Math.asinh(-0), Math.asinh(-Infinity)]).toEqual([-Infinity, -Infinity]);
  for (const x of [1e-9, 0.3, 2, 400]) {
    expect(Math.asinh(Math.sinh(x)) / x).toBeCloseTo(1, 14);
    expect(Math.acosh(Math.cosh(x + 1)) / (x + 1)).toBeCloseTo(1, 14);
    expect(Math.tanh(Math.atanh(x / 500)) / (x / 500)).toBeCloseTo(1, 14);
  }
});
