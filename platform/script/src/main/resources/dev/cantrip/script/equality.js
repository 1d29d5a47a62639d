// Deep equality as Vitest has it, and the patterns, such as `expect.any(Number)`, that can stand for a value in it.

/**
 * @typedef {'equal' | 'strict' | 'subset'} Mode that of toEqual, toStrictEqual or toMatchObject
 */

/**
 * A pattern stands for every value that it returns true for. Being a function, it is printed by its name, at any depth.
 * @type {WeakSet<object>}
 */
const patterns = new WeakSet();

/** @type {(value: any) => boolean} */
const isPattern = (value) => patterns.has(value);

/** @type {Map<unknown, string>} */
const PRIMITIVES = new Map(
  /** @type {[unknown, string][]} */ ([
    [Number, 'number'],
    [String, 'string'],
    [Boolean, 'boolean'],
    [Symbol, 'symbol'],
    [Function, 'function'],
    [Object, 'object'],
  ]),
);

/** Deeper than this, a diff compares values as they are. */
const DEEPEST_ALIGNED = 20;

/** How much of a wrong argument its message quotes. */
const LONGEST_SHOWN = 200;

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * An arrow function has no prototype, so nothing is an instance of it.
 * @type {(value: unknown) => boolean}
 */
const isClass = (value) => typeof value === 'function' && value.prototype !== undefined;

/**
 * A sparse array can claim billions of items, and is then not to be copied or printed.
 * @type {(value: unknown) => boolean}
 */
const isHuge = (value) => Array.isArray(value) && value.length > 10_000_000;

/** @type {(value: unknown) => string} */
const tagOf = (value) => Object.prototype.toString.call(value);

/** @type {(value: unknown) => boolean} */
const isRecord = (value) => tagOf(value) === '[object Object]';

/** @type {(actual: number, expected: number, digits: number) => boolean} */
const isClose = (actual, expected, digits) =>
  // biome-ignore lint/style/useExponentiationOperator: only a user's script has its ** corrected
  actual === expected || Math.abs(actual - expected) < Math.pow(10, -digits) / 2;

/**
 * @param {(value: unknown) => string} show
 * @param {(value: unknown) => boolean} isApi
 * @param {(value: unknown) => boolean} hasIdentity true for such API objects as entities, which equal only themselves
 * @param {(sentence: string) => never} refuse
 */
export default function equality(show, isApi, hasIdentity, refuse) {
  /**
   * @param {any} a the actual value
   * @param {any} b the expected one
   * @param {Mode} mode
   * @param {[unknown, unknown][]} open the pairs being compared further out, so that cycles end
   * @returns {boolean}
   */
  function equal(a, b, mode = 'equal', open = []) {
    if (isPattern(b)) return b(a);
    if (isPattern(a)) return a(b);
    if (a === b || Object.is(a, b)) return true;
    if (!isObject(a) || !isObject(b) || hasIdentity(b)) return false;
    if (open.some(([x, y]) => x === a && y === b)) return true;
    /** @type {(x: unknown, y: unknown) => boolean} */
    const inner = (x, y) => equal(x, y, mode, [...open, [a, b]]);
    if (mode === 'subset' && isRecord(b)) return Object.keys(b).every((key) => key in a && inner(a[key], b[key]));
    if (hasIdentity(a) || tagOf(a) !== tagOf(b)) return false;
    if (mode === 'strict' && classOf(a) !== classOf(b)) return false;
    if (a instanceof Date || a instanceof Number || a instanceof Boolean) return Object.is(Number(a), Number(b));
    if (a instanceof RegExp || a instanceof Error) return String(a) === String(b);
    if (a instanceof Set || a instanceof Map) {
      const rest = Array.from(b);
      for (const item of a) {
        const match = rest.findIndex((other) => inner(item, other));
        if (match < 0) return false;
        rest.splice(match, 1);
      }
      return rest.length === 0;
    }
    if (Array.isArray(a) && a.length !== b.length) return false;
    /** @param {Record<string, unknown>} object */
    const keysOf = (object) => Object.keys(object).filter((key) => mode === 'strict' || object[key] !== undefined);
    const [ofA, ofB] = [keysOf(a), keysOf(b)];
    const inA = new Set(ofA);
    if (mode === 'strict' && (ofA.length !== ofB.length || !ofB.every((key) => inA.has(key)))) return false;
    const inB = new Set(ofB);
    return ofA.every((key) => inB.has(key)) && ofB.every((key) => inner(inA.has(key) ? a[key] : undefined, b[key]));
  }

  /**
   * An API object has no class that a test could write.
   * @param {object} value
   */
  const classOf = (value) => (isApi(value) && isRecord(value) ? Object.prototype : Object.getPrototypeOf(value));

  /**
   * Both values as a diff should show them: what a pattern or a subset accepts is the same on each side.
   * @param {any} a
   * @param {any} b
   * @param {Mode} mode
   * @returns {[unknown, unknown]}
   */
  function aligned(a, b, mode, depth = 0) {
    if (isPattern(b)) return [a, b(a) ? a : b];
    const lists = [a, b].every((value) => Array.isArray(value) && !isHuge(value));
    const records = isRecord(a) && isRecord(b) && !hasIdentity(b) && (mode === 'subset' || !hasIdentity(a));
    const classesDiffer = records && mode === 'strict' && classOf(a) !== classOf(b);
    if (!(lists || records) || classesDiffer || depth > DEEPEST_ALIGNED) return [a, b];
    if (mode !== 'subset' && equal(a, b, mode)) return [a, a];
    const left = lists ? a.slice() : mode === 'subset' ? {} : { ...a };
    const right = lists ? b.slice() : { ...b };
    for (const key of Object.keys(b)) {
      if (key in a) [left[key], right[key]] = aligned(a[key], b[key], mode, depth + 1);
    }
    return [left, right];
  }

  /** @type {(holds: boolean, name: string, what: string, given: unknown) => void} */
  function need(holds, name, what, given) {
    if (!holds) refuse(`expect.${name}() takes ${what}, not ${show(given).slice(0, LONGEST_SHOWN)}.`);
  }

  /** @type {Record<string, (...given: any[]) => (actual: any) => boolean>} */
  const tests = {
    anything: () => (actual) => actual !== undefined && actual !== null,
    any(type) {
      need(isClass(type), 'any', 'a class, such as Number', type);
      return (actual) => typeof actual === PRIMITIVES.get(type) || actual instanceof type;
    },
    closeTo(expected, digits = 2) {
      need(typeof expected === 'number', 'closeTo', 'a number', expected);
      need(typeof digits === 'number', 'closeTo', 'a number of digits', digits);
      return (actual) => typeof actual === 'number' && isClose(actual, expected, digits);
    },
    objectContaining(part) {
      need(isObject(part), 'objectContaining', 'an object', part);
      return (actual) =>
        isObject(actual) && Object.keys(part).every((key) => key in actual && equal(actual[key], part[key]));
    },
    arrayContaining(items) {
      need(Array.isArray(items), 'arrayContaining', 'an array', items);
      return (actual) =>
        Array.isArray(actual) && items.every((/** @type {unknown} */ item) => actual.some((each) => equal(each, item)));
    },
    stringContaining(part) {
      need(typeof part === 'string', 'stringContaining', 'a string', part);
      return (actual) => typeof actual === 'string' && actual.includes(part);
    },
    stringMatching(pattern) {
      need(typeof pattern === 'string' || pattern instanceof RegExp, 'stringMatching', 'a pattern', pattern);
      return (actual) => typeof actual === 'string' && actual.search(pattern) >= 0;
    },
  };

  return {
    equal,
    aligned,
    isClass,
    isClose,
    isHuge,
    isPattern,
    /** @type {(name: string, ...given: any[]) => unknown} */
    pattern(name, ...given) {
      const test = tests[name](...given);
      const shown = name === 'any' ? given[0].name : given.map((value) => show(value)).join(', ');
      patterns.add(test);
      return Object.defineProperty(test, 'name', { value: `expect.${name}(${shown})` });
    },
  };
}
