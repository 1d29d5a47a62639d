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
  expect(() => expect(1).not.toHaveLenght(1)).toThrow("Did you mean 'toHaveLength'?");
});

class Loot {
  gold = 1;
}

const passes = (assertion) => {
  try {
    assertion();
    return true;
  } catch (error) {
    if (error.name === 'AssertionError') return false;
    throw error;
  }
};

const boom = () => {
  throw new RangeError('boom');
};

// The matcher, a value that passes, one that does not, and what the matcher is given.
test.each([
  ['toStrictEqual', { gold: 1 }, { gold: 1, gems: undefined }, { gold: 1 }],
  ['toStrictEqual', new Loot(), { gold: 1 }, new Loot()],
  ['toStrictEqual', [undefined], new Array(1), [undefined]],
  ['toMatchObject', { a: { b: 1, c: 2 }, d: 3 }, { a: { c: 2 } }, { a: { b: 1 } }],
  ['toMatchObject', [{ a: 1, b: 2 }], [{ a: 1 }, { a: 1 }], [{ a: 1 }]],
  ['toMatchObject', { a: undefined }, {}, { a: undefined }],
  ['toHaveLength', 'ab', [1], 2],
  ['toHaveLength', new Set([1]), new Map(), 1],
  ['toHaveProperty', { a: [{ b: undefined }] }, { a: [] }, 'a[0].b'],
  ['toHaveProperty', { 'a.b': [1] }, { a: { b: [2] } }, 'a.b', [1]],
  ['toHaveProperty', { a: undefined }, { a: 1 }, ['a'], undefined],
  ['toBeTruthy', 'a', 0],
  ['toBeFalsy', '', []],
  ['toBeNull', null, undefined],
  ['toBeUndefined', undefined, null],
  ['toBeDefined', null, undefined],
  ['toBeNaN', NaN, 'a'],
  ['toBeTypeOf', null, 'a', 'object'],
  ['toBeInstanceOf', new Loot(), { gold: 1 }, Loot],
  ['toBeOneOf', [1], 1, [[1], 2]],
  ['toBeLessThanOrEqual', 1, 1.5, 1],
  ['toBeGreaterThanOrEqual', 1, NaN, 1],
  ['toContainEqual', new Set([[1]]), [[2]], [1]],
  ['toMatch', 'a.b', 'axb', 'a.b'],
  ['toMatch', 'abc', 'cab', /^a/g],
  ['toSatisfy', 2, 2.5, Number.isInteger],
  ['toThrowError', boom, () => null.x, RangeError],
  ['toThrow', boom, () => {}, new RangeError('boom')],
  ['toEqual', [0], [null], [expect.anything()]],
  ['toEqual', { a: 1 }, {}, { a: expect.any(Number) }],
  ['toEqual', 1.004, 1.006, expect.closeTo(1)],
  ['toEqual', { a: 1, b: 2 }, { a: 2 }, expect.objectContaining({ a: 1 })],
  ['toEqual', [3, [2], 1], [1], expect.arrayContaining([1, [2]])],
  ['toEqual', 'abc', ['b'], expect.stringContaining('b')],
  ['toStrictEqual', 'abc', 'cab', expect.stringMatching('^a')],
])('%s can pass and fail (row %#)', (matcher, good, bad, ...given) => {
  const verdicts = [expect(good), expect(good).not, expect(bad), expect(bad).not].map((assertion) =>
    passes(() => assertion[matcher](...given)),
  );
  if (String(verdicts) !== 'true,false,false,true') throw new Error(`the verdicts were ${verdicts}`);
});

test('an entity can be matched by its fields, though it refuses names that it lacks', () => {
  const crate = spawn('crate');
  expect(crate).toMatchObject({ name: 'crate' });
  expect([crate]).toContainEqual(expect.objectContaining({ exists: true }));
  fails(() => expect(crate).toHaveProperty('Mana'), "expected crate to have the property 'Mana'");
  fails(() => expect(crate).toHaveLength(1), 'expected something with a length, but got crate');
});

test('a message comes first, and a pattern is shown as it was written', () => {
  fails(() => expect([1], 'loot').toEqual([expect.any(String)]), 'loot: expected [1] to equal [expect.any(String)]');
  expect(() => expect.any('number')).toThrow("expect.any() takes a class, such as Number, not 'number'.");
});

test('resolves and rejects', async () => {
  await expect(Promise.resolve(1)).resolves.not.toBe(2);
  await expect(async () => boom()).rejects.toThrow('boom');
  const wrongEnding = expect(Promise.resolve(1)).rejects.toThrow();
  await expect(wrongEnding).rejects.toThrow('expected the promise to reject, but it gave 1');
});

test('an arrow function is no class, and a huge sparse array is not gone through', () => {
  const arrow = () => {};
  const fail = () => {
    throw new Error('on purpose');
  };
  expect(() => expect(fail).toThrow(arrow)).toThrow('toThrow takes a string');
  expect(() => expect({}).toBeInstanceOf(arrow)).toThrow('expected a class');
  expect(() => expect.any(arrow)).toThrow('takes a class');

  const huge = new Array(2 ** 32 - 1);
  expect(() => expect(1).toBeOneOf(huge)).toThrow('a shorter array');
  expect(() => expect([1]).toEqual(huge)).toThrow('expected [1] to equal');
});
