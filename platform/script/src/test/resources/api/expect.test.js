// Every matcher must be able to fail. These use none of them to say so.
import { expect, spawn, test } from 'cantrip';

function fails(assertion, message) {
  try {
    assertion();
  } catch (error) {
    if (error.message === message) return;
    throw error;
  }
  throw new Error(`passed, but should have failed with: ${message}`);
}

test('toBe', () => {
  expect(NaN).toBe(NaN);
  expect(-0).toBe(0);
  fails(() => expect(1).toBe('1'), "expected 1 to be '1'");
  fails(() => expect([1]).toBe([1]), 'expected [1] to be [1] (they are equal: use toEqual)');
  fails(() => expect(1).not.toBe(1), 'expected 1 not to be 1');
});

test('toEqual', () => {
  const loop = () => {
    const list = [];
    list.push(list);
    return list;
  };
  expect({ a: [1, { b: NaN }], c: undefined }).toEqual({ a: [1, { b: NaN }] });
  expect([new Set([1, [2]]), new Map([[1, {}]]), loop()]).toEqual([new Set([[2], 1]), new Map([[1, {}]]), loop()]);
  fails(() => expect([1]).toEqual([1, undefined]), 'expected [1] to equal [1, undefined]');
  fails(() => expect({ a: 1 }).toEqual({ a: 1, b: 2 }), 'expected { a: 1 } to equal { a: 1, b: 2 }');
  fails(() => expect([]).toEqual({}), 'expected [] to equal {}');
  fails(() => expect(new Set([1])).toEqual(new Set([2])), 'expected Set { 1 } to equal Set { 2 }');
  fails(() => expect(/a/).toEqual(/b/), 'expected /a/ to equal /b/');
  fails(() => expect([spawn('a')]).toEqual([spawn('b')]), 'expected [a] to equal [b]');
});

test('the matchers of numbers', () => {
  expect(1.004).toBeCloseTo(1);
  expect(Infinity).toBeCloseTo(Infinity);
  fails(() => expect(1.006).toBeCloseTo(1), 'expected 1.006 to be close to 1 (2 digits)');
  fails(() => expect(NaN).toBeCloseTo(NaN), 'expected NaN to be close to NaN (2 digits)');
  fails(() => expect(1).toBeLessThan(1), 'expected 1 to be less than 1');
  fails(() => expect(1).toBeGreaterThan(1), 'expected 1 to be greater than 1');
  fails(() => expect(undefined).not.toBeLessThan(1), 'expected a number, but got undefined');
});

test('toContain', () => {
  expect('fireball').toContain('reb');
  expect(new Set([1])).toContain(1);
  fails(() => expect([1]).toContain('1'), "expected [1] to contain '1'");
  fails(() => expect(5).not.toContain(5), 'expected a string or a collection, but got 5');
});

test('toThrow', () => {
  const boom = () => {
    throw new Error('boom');
  };
  expect(boom).toThrow(/^bo+m$/);
  fails(() => expect(() => {}).toThrow(), 'expected the function to throw, but it did not throw');
  fails(() => expect(boom).toThrow('bang'), "expected the function to throw 'bang', but it threw 'boom'");
  fails(() => expect(boom).not.toThrow(), "expected the function not to throw, but it threw 'boom'");
  fails(() => expect(1).toThrow(), 'expected a function, but got 1');
});

test('a matcher that does not exist is an error', () => {
  expect(() => expect(1).toEqaul(1)).toThrow("Did you mean 'toEqual'?");
  expect(() => expect(1).not.toBeTruthy()).toThrow('toBeTruthy');
});
