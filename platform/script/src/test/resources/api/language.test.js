// JavaScript means what it should around the syntax that loading edits. The odd forms are text, so that no formatter
// tidies them, and run in a function of their own.
import { expect, test } from 'cantrip';

/** @param {string} body */
const run = (body) => new Function(body)();

test('patterns, holes and spreads are left as they are', () => {
  expect(run('let a, b, c; [a = 2 * 3, [b = 1 + 1] = [], ...c] = [undefined, undefined, 7]; return [a, b, c]')).toEqual(
    [6, 2, [7]],
  );
  expect(run('return (([a = 2 ** 3, b = () => {}]) => [a, b.name])([])')).toEqual([8, 'b']);
  expect(run('const out = []; for (const [a = 1 + 1] of [[], [5]]) out.push(a); return out')).toEqual([2, 5]);
  expect(run('const o = {}; [o.a, o[1 + 1]] = [1 + 2, -4]; return o')).toEqual({ a: 3, 2: -4 });
  expect(run('const a = [1 + 1, , ...[2 * 2], -1]; return [a.length, 1 in a, a[2]]')).toEqual([4, false, 4]);
});

test('a default is left alone wherever a pattern can stand', () => {
  const patterns = [
    '[a = 1]',
    '[[a = 1] = []]',
    '[...[a = 1]]',
    '{ length: b, x: [a = 1] = [] }',
    '[{ 0: [a = 1] = [] } = []]',
  ];
  const places = [
    'const # = []; return a',
    'var # = []; return a',
    'let a, b; (# = []); return a',
    'let a, b; for (# of [[]]); return a',
    'for (var # of [[]]); return a',
    'for (let # of [[]]) return a',
    'for (const # in { "": 0 }) return a',
    'for (let # = []; ; ) return a',
    'try { throw []; } catch (#) { return a; }',
    'return (function (#) { return a; })([])',
    'return ((# = []) => a)()',
    'return ((...[#]) => a)([])',
    'return new (class { set x(#) { this.a = a; } constructor() { this.x = []; } })().a',
    'async (#) => { for await (const # of []); for await (# of []); }; return 1',
  ];
  for (const place of places) {
    for (const pattern of patterns) expect(run(place.replaceAll('#', pattern))).toBe(1);
  }
  expect(run('const { x: [a = 1] } = { x: [] }, [{ y: [b = 2] }] = [{ y: [] }]; return a + b')).toBe(3);
});

test('an assignment in an array literal keeps its value', () => {
  expect(run('return [1, 0.25, 3].map((i, j) => [j = i, 0.5][0])')).toEqual([1, 0.25, 3]);
});

test('a power keeps its precedence', () => {
  expect(run('return[2**3**2,(2**3)**2,2*3**2,(-2)**2,-(2**2),2**-1,"2"**"3"]')).toEqual([512, 64, 18, 4, -4, 0.5, 8]);
  expect(run('return(3)**/* ** */(1,2)')).toBe(9);
  expect(run('let i = 2; return [i++ ** 2, ++i ** 2, 2 ** i--, i]')).toEqual([4, 16, 16, 3]);
  expect(run('let i = 2, a = 3 ** i++\n[a] = [a + i]\nreturn a')).toBe(12);
  expect(run("return '2 ** 3' + /2*[1+1]/.source")).toBe('2 ** 32*[1+1]');
});

test('a tagged template can be either side of a power', () => {
  const tag = 'const t = () => 3, o = { t };';
  const forms = ['2**t`a`', '2**-t``', '2 ** o.t`a$' + '{1}b`', 't`a` ** 2', '2**t`$' + '{2**t`a`}`', '2**`3`'];
  expect(forms.map((form) => run(`${tag} return ${form}`))).toEqual([8, 0.125, 8, 9, 8, 8]);
  expect(run(`${tag} let n = 2; n **= 1 + t\`a\`; return n`)).toBe(16);
});

test('raising a member evaluates each part once, in order', () => {
  const steps = run(`
    const steps = [];
    const step = (name, value) => (steps.push(name), value);
    const object = { get n() { return step('read', 3); }, set n(value) { step('write ' + value); } };
    steps.push((step('object', object)[0, step('key', 'n')]) **= step('power', 2));
    return steps;`);
  expect(steps).toEqual(['object', 'key', 'read', 'power', 'write 9', 9]);
});

test('private fields, super, yield and chains can be raised', () => {
  expect(run('return new (class { #n = 3; f() { this.#n **= 2; return this.#n; } })().f()')).toBe(9);
  expect(run("return { __proto__: { n: 3 }, f() { return [super.n **= 2, super['n'] **= 3]; } }.f()")).toEqual([9, 27]);
  expect(run('const o = { n: 2 }, g = (function* () { o.n **= yield; })(); g.next(); g.next(5); return o.n')).toBe(32);
  expect(run('let k = 2, v = 1; const o = { n: 2 }; (k) **= o.n **= v + 1; return [k, o.n]')).toEqual([16, 4]);
  expect(() => run("'use strict'; Object.freeze({ n: 2 }).n **= 2")).toThrow('read only');
});

test('a direct eval sees its caller, and any other does not', () => {
  expect(run("const x = 3; return [eval('x ** 2'), (0, eval)('typeof x'), eval(5), eval()]")).toEqual([
    9,
    'undefined',
    5,
    undefined,
  ]);
  expect(run("eval('var declared = 2 ** 2'); return declared")).toBe(4);
  expect(run("const eval = (a, b) => a + b; return eval('2 ** ', 3)")).toBe('2 ** 3');
  expect(() => run("eval('2 **')")).toThrow('Expected an operand');
});

test('a function shows the text that was written', () => {
  expect(String((/** @type {number} */ x) => [2 * x, x ** 2])).toBe('(/** @type {number} */ x) => [2 * x, x ** 2]');
  expect(String(new Function('x', 'return x ** 2'))).toBe('function anonymous(x\n) {\nreturn x ** 2\n}');
  expect(run('return [(() => {}) instanceof Function, (() => {}).constructor === Function]')).toEqual([true, true]);
});
