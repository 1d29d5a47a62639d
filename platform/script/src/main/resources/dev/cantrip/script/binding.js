// The little of the binding that is written in JavaScript: what catches typos, and what Java cannot do without running code.

// Taken now, because the user may replace them.
const { create, keys } = Object;
const { defineProperty } = Reflect;
const PLAIN = Object.prototype;

/**
 * See Port.java.
 * @typedef {object} Port
 * @property {(value: unknown) => boolean} isApi
 * @property {(object: unknown, key: string | symbol) => unknown} get
 * @property {(object: unknown, key: string, value?: unknown) => boolean} set
 * @property {(table: object, key: string | symbol) => boolean} has
 * @property {(table: object) => string[]} keys
 * @property {() => string} string
 * @property {(value: unknown) => void} give
 * @property {(module: string) => object} exportsOf
 */

/**
 * The language and its libraries ask every object for these, and must not hear of a typo.
 * @type {(key: string | symbol) => boolean}
 */
const isProbe = (key) => typeof key === 'symbol' || key in PLAIN || key === 'then' || key === 'toJSON';

/** @param {Port} port */
export default function binding(port) {
  const { isApi, get, set, has, string, give } = port;

  // The last of an API object's prototypes. Only what the others lack gets as far as this.
  const last = new Proxy(
    {},
    {
      get: (target, key, object) => (isProbe(key) ? Reflect.get(target, key, object) : get(object, key)),
      set: (_, key, value, object) => set(object, String(key), value) || Reflect.set({}, key, value, object),
    },
  );

  return {
    port,
    isApi,
    liveBase: create(last, { toString: { value: string }, [Symbol.toPrimitive]: { value: string } }),
    recordBase: create(last),

    /** @type {ProxyHandler<object>} */
    tableHandler: {
      get: (table, key) =>
        !isProbe(key)
          ? get(table, key)
          : key === Symbol.toPrimitive || key === 'toString'
            ? string
            : Reflect.get(PLAIN, key),
      set: (table, key, value) => set(table, String(key), value),
      deleteProperty: (table, key) => set(table, String(key)),
      has,
      ownKeys: port.keys,
      getOwnPropertyDescriptor: (table, key) =>
        has(table, key) ? { value: get(table, key), enumerable: true, configurable: true, writable: true } : undefined,
      defineProperty: () => false,
      preventExtensions: () => false,
      setPrototypeOf: () => false,
    },

    /** @type {(code: (given: unknown) => unknown) => (given: unknown) => void} */
    giving: (code) => (given) => give(code(given)),

    /** @type {(code: () => unknown) => void} */
    call: (code) => give(code()),

    /** @type {(code: (...all: unknown[]) => unknown, ...all: unknown[]) => void} */
    apply: (code, ...all) => give(code(...all)),

    /** @param {any} value */
    isRecord: (value) => PLAIN.toString.call(value) === '[object Object]',

    /** @param {unknown} value */
    isOtherThanError: (value) => typeof value === 'object' && value !== null && !(value instanceof Error),

    /** @param {any} object */
    entries(object) {
      const flat = [];
      for (const key of keys(object)) flat.push(key, object[key]);
      return flat;
    },

    /** @param {...unknown} values equal text for definitions that were written the same */
    fingerprint: (...values) =>
      JSON.stringify(values, (_, value) => (typeof value === 'object' && !isApi(value) ? value : String(value))),

    /** Lets the code of the API's modules take their exports. */
    publish: () => defineProperty(globalThis, Symbol.for('cantrip'), { value: port.exportsOf }),

    /** Java catches this to learn where the script is. */
    probe() {
      throw new Error();
    },
  };
}
