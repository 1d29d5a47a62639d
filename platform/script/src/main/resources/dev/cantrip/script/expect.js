// The assertions of `expect`. Their names and defaults are Vitest's. ExpectExports.java declares them.

/** Its name tells the host to report the line of the test, and not that of a shared function. */
class AssertionError extends Error {
  name = 'AssertionError';
}

/** A value that a diff shows in full is cut to this in the sentence. */
const WIDEST = 80;

const TYPES = ['bigint', 'boolean', 'function', 'number', 'object', 'string', 'symbol', 'undefined'];

/**
 * What a matcher found.
 * @typedef {object} Verdict
 * @property {boolean} holds
 * @property {(to: string) => string} says the sentence for a failure, given 'to' or 'not to'
 * @property {() => { expected: string, received: string }} [comparison] the two sides of a diff
 */

/**
 * @typedef {object} Host
 * @property {(value: unknown) => string} show
 * @property {(key: string, names: string[]) => never} unknown fails, naming the nearest matcher
 * @property {(message: string) => string} reword what the user is shown for a change to a frozen object; otherwise empty
 * @property {(text: string, hint: string) => { sentence: string, expected: string, received: string } | null} snapshot
 *   gives the mismatch, if there is one
 */

/**
 * @param {Host} host
 * @param {ReturnType<typeof import('./equality.js').default>} equality
 * @param {(value: unknown) => string} outline
 */
export default function assertions(host, { equal, aligned, isClass, isClose, isHuge, isPattern }, outline) {
  const { show } = host;

  /** @param {unknown} value */
  function brief(value) {
    const line = show(value)
      .replace(/,?\n\s*([\]}])/g, ' $1')
      .replace(/\n\s*/g, ' ');
    return line.length > WIDEST ? `${line.slice(0, WIDEST).replace(/\p{Cs}/gu, '')}…` : line;
  }

  /** @type {WeakMap<object, { expected: string, received: string }>} */
  const comparisons = new WeakMap();

  /**
   * A matcher that is given the wrong kind of value fails even after `.not`.
   * @type {(holds: boolean, what: string, value: unknown) => void}
   */
  function need(holds, what, value) {
    if (!holds) throw new AssertionError(`expected ${what}, but got ${show(value)}`);
  }

  /** @param {...unknown} values */
  function needNumbers(...values) {
    for (const value of values) need(typeof value === 'number', 'a number', value);
  }

  /** @param {any} collection */
  function itemsOf(collection) {
    const isCollection = collection !== null && collection !== undefined && Symbol.iterator in Object(collection);
    need(isCollection, 'a string or a collection', collection);
    need(!isHuge(collection), 'a shorter array', collection);
    return [...collection];
  }

  /** @type {(holds: boolean, actual: unknown, claim: string | (() => string)) => Verdict} */
  const verdict = (holds, actual, claim) => ({
    holds,
    says: (to) => `expected ${show(actual)} ${to} ${typeof claim === 'string' ? claim : claim()}`,
  });

  /** @type {(actual: unknown, expected: unknown, mode: import('./equality.js').Mode) => Verdict['comparison']} */
  const sides = (actual, expected, mode) => () => {
    const [received, wanted] = aligned(actual, expected, mode);
    return { expected: outline(wanted), received: outline(received) };
  };

  /** @type {(relation: string, mode: import('./equality.js').Mode) => (actual: unknown, expected: unknown) => Verdict} */
  const deeply = (relation, mode) => (actual, expected) => ({
    holds: equal(actual, expected, mode),
    says: (to) => `expected ${brief(actual)} ${to} ${relation} ${brief(expected)}`,
    comparison: sides(actual, expected, mode),
  });

  /** @type {(relation: string, test: (a: number, b: number) => boolean) => (actual: number, bound: number) => Verdict} */
  const ordered = (relation, test) => (actual, bound) => {
    needNumbers(actual, bound);
    return verdict(test(actual, bound), actual, () => `be ${relation} ${show(bound)}`);
  };

  /** @type {(claim: string, test: (actual: unknown) => boolean) => (actual: unknown) => Verdict} */
  const being = (claim, test) => (actual) => verdict(test(actual), actual, `be ${claim}`);

  /**
   * What a function throws, in an array of one. The array is empty if it returns.
   * @param {any} run
   */
  function thrownBy(run) {
    need(typeof run === 'function', 'a function', run);
    try {
      run();
      return [];
    } catch (error) {
      return [error];
    }
  }

  /** @param {unknown} error */
  function messagesOf(error) {
    const thrown = error instanceof Error ? error.message : String(error);
    return [host.reword(String(thrown)) || thrown, thrown];
  }

  /** @type {(error: unknown, wanted: any) => boolean} */
  function isWanted(error, wanted) {
    if (isPattern(wanted)) return equal(error, wanted);
    if (typeof wanted === 'function') return error instanceof wanted;
    if (wanted instanceof Error) return error instanceof Error && equal(error, wanted);
    return messagesOf(error).some((text) =>
      wanted instanceof RegExp ? text.search(wanted) >= 0 : text.includes(wanted),
    );
  }

  /** @type {(run: unknown, wanted?: any) => Verdict} */
  function toThrow(run, wanted) {
    const isKnown = wanted instanceof RegExp || wanted instanceof Error || isClass(wanted) || isPattern(wanted);
    if (wanted !== undefined && typeof wanted !== 'string' && !isKnown) {
      throw new AssertionError(
        `toThrow takes a string, a regular expression, an error or a class, not ${show(wanted)}`,
      );
    }
    const thrown = thrownBy(run);
    return {
      holds: thrown.some((error) => isWanted(error, wanted ?? '')),
      says(to) {
        const what = wanted === undefined ? '' : ` ${typeof wanted === 'function' ? wanted.name : show(wanted)}`;
        const outcome = thrown.length === 0 ? 'did not throw' : `threw ${show(messagesOf(thrown[0])[0])}`;
        return `expected the function ${to} throw${what}, but it ${outcome}`;
      },
    };
  }

  /** @type {(actual: unknown, hint?: any) => Verdict} */
  function toMatchSnapshot(actual, hint = '') {
    need(typeof hint === 'string', "a string for the snapshot's hint", hint);
    const mismatch = host.snapshot(outline(actual), hint);
    return mismatch
      ? { holds: false, says: () => mismatch.sentence, comparison: () => mismatch }
      : { holds: true, says: () => '' };
  }

  /** @type {Record<string, (actual: any, ...given: any[]) => Verdict>} */
  const matchers = {
    toBe(actual, expected) {
      const holds = actual === expected || Object.is(actual, expected);
      const hint = () => (!holds && equal(actual, expected) ? ' (they are equal: use toEqual)' : '');
      return {
        holds,
        says: (to) => `expected ${brief(actual)} ${to} be ${brief(expected)}${hint()}`,
        comparison: sides(actual, expected, 'equal'),
      };
    },
    toEqual: deeply('equal', 'equal'),
    toStrictEqual: deeply('strictly equal', 'strict'),
    toMatchObject(actual, expected) {
      for (const value of [actual, expected]) need(Object(value) === value, 'an object', value);
      return deeply('match the object', 'subset')(actual, expected);
    },

    toBeCloseTo(actual, expected, digits = 2) {
      needNumbers(actual, expected, digits);
      return verdict(
        isClose(actual, expected, digits),
        actual,
        () => `be close to ${show(expected)} (${digits} digits)`,
      );
    },
    toBeLessThan: ordered('less than', (a, b) => a < b),
    toBeLessThanOrEqual: ordered('at most', (a, b) => a <= b),
    toBeGreaterThan: ordered('greater than', (a, b) => a > b),
    toBeGreaterThanOrEqual: ordered('at least', (a, b) => a >= b),

    toBeTruthy: being('truthy', (actual) => Boolean(actual)),
    toBeFalsy: being('falsy', (actual) => !actual),
    toBeNull: being('null', (actual) => actual === null),
    toBeUndefined: being('undefined', (actual) => actual === undefined),
    toBeDefined: being('defined', (actual) => actual !== undefined),
    toBeNaN: being('NaN', Number.isNaN),
    toBeTypeOf(actual, type) {
      need(TYPES.includes(type), `one of ${TYPES.join(', ')} as the type`, type);
      return verdict(typeof actual === type, actual, `be of type '${type}'`);
    },
    toBeInstanceOf(actual, type) {
      need(isClass(type), 'a class', type);
      return verdict(actual instanceof type, actual, `be an instance of ${type.name}`);
    },
    toBeOneOf(actual, choices) {
      need(Array.isArray(choices) || choices instanceof Set, 'an array or a set of choices', choices);
      const holds = itemsOf(choices).some((choice) => equal(actual, choice));
      return verdict(holds, actual, () => `be one of ${brief(choices)}`);
    },
    toSatisfy(actual, test, description) {
      need(typeof test === 'function' && !/^class\b/.test(String(test)), 'a function', test);
      return verdict(Boolean(test(actual)), actual, () => `satisfy ${description ?? show(test)}`);
    },

    toContain(actual, part) {
      const holds = typeof actual === 'string' ? actual.includes(String(part)) : itemsOf(actual).includes(part);
      return verdict(holds, actual, () => `contain ${show(part)}`);
    },
    toContainEqual(actual, part) {
      const holds = itemsOf(actual).some((item) => equal(item, part));
      return verdict(holds, actual, () => `contain an item equal to ${brief(part)}`);
    },
    toHaveLength(actual, expected) {
      needNumbers(expected);
      const isSized = actual instanceof Set || actual instanceof Map;
      const length = isSized ? actual.size : 'length' in Object(actual) ? actual.length : undefined;
      need(typeof length === 'number', 'something with a length', actual);
      const holds = length === expected;
      return verdict(holds, actual, `have length ${expected}${holds ? '' : `, but it has ${length}`}`);
    },
    toHaveProperty(actual, path, ...value) {
      need(actual !== null && actual !== undefined, 'an object', actual);
      need(['string', 'number'].includes(typeof path) || Array.isArray(path), "a property's path", path);
      const isOneKey = !Array.isArray(path) && path in Object(actual);
      const keys = Array.isArray(path)
        ? itemsOf(path)
        : isOneKey
          ? [path]
          : (String(path).match(/[^.[\]]+/g) ?? [path]);
      let found = actual;
      for (const key of keys) {
        if (found === null || found === undefined || !(key in Object(found))) {
          return verdict(false, actual, () => `have the property ${show(path)}`);
        }
        found = found[key];
      }
      if (value.length === 0) return verdict(true, actual, () => `have the property ${show(path)}`);
      return {
        holds: equal(found, value[0]),
        says: (to) => `expected the property ${show(path)} ${to} equal ${brief(value[0])}, but it is ${brief(found)}`,
        comparison: sides(found, value[0], 'equal'),
      };
    },
    toMatch(actual, pattern) {
      need(typeof actual === 'string', 'a string', actual);
      need(typeof pattern === 'string' || pattern instanceof RegExp, 'a string or a regular expression', pattern);
      const holds = typeof pattern === 'string' ? actual.includes(pattern) : actual.search(pattern) >= 0;
      return verdict(holds, actual, () => `match ${show(pattern)}`);
    },

    toThrow,
    toThrowError: toThrow,
    toMatchSnapshot,
  };
  const names = Object.keys(matchers);

  /** @type {(message: unknown, sentence: string) => AssertionError} */
  const failure = (message, sentence) => new AssertionError(message ? `${message}: ${sentence}` : sentence);

  /**
   * @param {string} name
   * @param {boolean} wanted false after `.not`
   * @param {unknown} message
   * @param {unknown} actual
   * @param {unknown[]} given
   */
  function assert(name, wanted, message, actual, given) {
    if (!wanted && name === 'toMatchSnapshot') throw new AssertionError('toMatchSnapshot cannot follow .not');
    const { holds, says, comparison } = matchers[name](actual, ...given);
    if (holds === wanted) return;
    const error = failure(message, says(wanted ? 'to' : 'not to'));
    if (wanted && comparison) comparisons.set(error, comparison());
    throw error;
  }

  /**
   * Asserts on how a promise ends.
   * @type {(ending: 'resolves' | 'rejects', ...rest: Parameters<typeof assert>) => Promise<void>}
   */
  function assertLater(ending, name, wanted, message, actual, given) {
    const promise = ending === 'rejects' && typeof actual === 'function' ? actual() : actual;
    need(promise instanceof Promise, 'a promise', promise);
    // An error is placed where it is first thrown, and the test's line is on the stack only now.
    const [placed] = /** @type {Error[]} */ (thrownBy(() => need(false, '', '')));
    const asserted = promise.then(
      (/** @type {unknown} */ value) => {
        if (ending === 'rejects') throw failure(message, `expected the promise to reject, but it gave ${show(value)}`);
        assert(name, wanted, message, value, given);
      },
      (/** @type {unknown} */ error) => {
        if (ending === 'resolves') {
          throw failure(message, `expected the promise to resolve, but it threw ${show(messagesOf(error)[0])}`);
        }
        const thrower = () => {
          throw error;
        };
        assert(name, wanted, message, matchers[name] === toThrow ? thrower : error, given);
      },
    );
    return asserted.catch((/** @type {unknown} */ error) => {
      if (!(error instanceof AssertionError)) throw error;
      const sides = comparisons.get(error);
      if (sides) comparisons.set(placed, sides);
      throw Object.assign(placed, { message: error.message });
    });
  }

  /**
   * @param {unknown} actual
   * @param {unknown} message
   * @param {boolean} wanted
   * @param {'resolves' | 'rejects'} [ending]
   * @returns {object}
   */
  const assertion = (actual, message, wanted, ending) =>
    new Proxy(
      {},
      {
        get(target, key) {
          if (typeof key === 'symbol' || key in target || key === 'then') return Reflect.get(target, key);
          if (key === 'not' && wanted) return assertion(actual, message, false, ending);
          if ((key === 'resolves' || key === 'rejects') && !ending) return assertion(actual, message, wanted, key);
          if (!Object.hasOwn(matchers, key)) host.unknown(key, names);
          return (/** @type {unknown[]} */ ...given) =>
            ending
              ? assertLater(ending, key, wanted, message, actual, given)
              : assert(key, wanted, message, actual, given);
        },
      },
    );

  return {
    /** @type {(actual: unknown, message: unknown) => object} */
    expect: (actual, message) => assertion(actual, message, true),
    /** @param {object} error */
    comparisonOf: (error) => comparisons.get(error),
  };
}
