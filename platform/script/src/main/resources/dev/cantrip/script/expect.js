// The assertions of `expect`. Their names and defaults are Jest's.

/** Its name tells the host to report the line of the test, and not that of a shared function. */
class AssertionError extends Error {
  name = 'AssertionError';
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * @param {(value: unknown) => string} show
 * @param {(value: unknown) => boolean} hasIdentity true for such API objects as entities, which equal only themselves
 * @param {(key: string, names: string[]) => never} unknown fails, naming the nearest matcher
 * @param {(message: string) => string} reword what the user is shown for a change to a frozen object; otherwise empty
 */
export default function assertions(show, hasIdentity, unknown, reword) {
  /**
   * @param {unknown} a
   * @param {unknown} b
   * @param {[unknown, unknown][]} open the pairs being compared further out, so that cycles end
   * @returns {boolean}
   */
  function equal(a, b, open = []) {
    if (a === b || Object.is(a, b)) return true;
    if (!isObject(a) || !isObject(b) || hasIdentity(a) || hasIdentity(b)) return false;
    if (Object.prototype.toString.call(a) !== Object.prototype.toString.call(b)) return false;
    if (open.some(([x, y]) => x === a && y === b)) return true;
    /** @type {(x: unknown, y: unknown) => boolean} */
    const inner = (x, y) => equal(x, y, [...open, [a, b]]);
    if (a instanceof Date) return Object.is(Number(a), Number(b));
    if (a instanceof RegExp || a instanceof Error) return String(a) === String(b);
    if (a instanceof Set || a instanceof Map) {
      const rest = Array.from(/** @type {any} */ (b));
      for (const item of a) {
        const match = rest.findIndex((other) => inner(item, other));
        if (match < 0) return false;
        rest.splice(match, 1);
      }
      return rest.length === 0;
    }
    if (Array.isArray(a) && a.length !== b.length) return false;
    /** @param {Record<string, unknown>} object */
    const defined = (object) => Object.keys(object).filter((key) => object[key] !== undefined);
    const keys = defined(a);
    return keys.length === defined(b).length && keys.every((key) => key in b && inner(a[key], b[key]));
  }

  /** @param {...unknown} values */
  function requireNumbers(...values) {
    for (const value of values) {
      if (typeof value !== 'number') throw new AssertionError(`expected a number, but got ${show(value)}`);
    }
  }

  /**
   * @param {any} actual
   * @param {boolean} wanted false after `.not`
   */
  function matchers(actual, wanted) {
    const to = wanted ? 'to' : 'not to';
    /** @type {(holds: boolean, relation: string, expected: unknown, hint?: string) => void} */
    const check = (holds, relation, expected, hint = '') => {
      if (holds !== wanted)
        throw new AssertionError(`expected ${show(actual)} ${to} ${relation} ${show(expected)}${hint}`);
    };
    return {
      /** @param {unknown} expected */
      toBe(expected) {
        const same = actual === expected || Object.is(actual, expected);
        check(same, 'be', expected, !same && equal(actual, expected) ? ' (they are equal: use toEqual)' : '');
      },
      /** @param {unknown} expected */
      toEqual: (expected) => check(equal(actual, expected), 'equal', expected),
      /** @param {number} expected */
      toBeCloseTo(expected, digits = 2) {
        requireNumbers(actual, expected, digits);
        // biome-ignore lint/style/useExponentiationOperator: only a user's script has its ** corrected
        const close = actual === expected || Math.abs(actual - expected) < Math.pow(10, -digits) / 2;
        check(close, 'be close to', expected, ` (${digits} digits)`);
      },
      /** @param {number} bound */
      toBeLessThan(bound) {
        requireNumbers(actual, bound);
        check(actual < bound, 'be less than', bound);
      },
      /** @param {number} bound */
      toBeGreaterThan(bound) {
        requireNumbers(actual, bound);
        check(actual > bound, 'be greater than', bound);
      },
      /** @param {unknown} part */
      toContain(part) {
        if (typeof actual?.[Symbol.iterator] !== 'function') {
          throw new AssertionError(`expected a string or a collection, but got ${show(actual)}`);
        }
        check(typeof actual === 'string' ? actual.includes(String(part)) : [...actual].includes(part), 'contain', part);
      },
      /** @param {string | RegExp} [pattern] */
      toThrow(pattern) {
        if (typeof actual !== 'function') throw new AssertionError(`expected a function, but got ${show(actual)}`);
        if (pattern !== undefined && typeof pattern !== 'string' && !(pattern instanceof RegExp)) {
          throw new AssertionError(`toThrow takes a string or a regular expression, not ${show(pattern)}`);
        }
        const thrown = messageThrownBy(actual);
        const message = thrown && (reword(String(thrown)) || thrown);
        const matches = [message, thrown].some((text) =>
          pattern instanceof RegExp ? text?.match(pattern) : text?.includes(pattern ?? ''),
        );
        if (matches === wanted) return;
        const what = pattern === undefined ? '' : ` ${show(pattern)}`;
        const outcome = message === undefined ? 'did not throw' : `threw ${show(message)}`;
        throw new AssertionError(`expected the function ${to} throw${what}, but it ${outcome}`);
      },
    };
  }

  /** @type {ProxyHandler<any>} */
  const strict = {
    get: (target, key) =>
      typeof key === 'symbol' || key in target || key === 'then' ? target[key] : unknown(key, Object.keys(target)),
  };

  return {
    /** @param {unknown} actual */
    expect: (actual) =>
      new Proxy({ ...matchers(actual, true), not: new Proxy(matchers(actual, false), strict) }, strict),
  };
}

/** @param {() => unknown} run */
function messageThrownBy(run) {
  try {
    run();
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
