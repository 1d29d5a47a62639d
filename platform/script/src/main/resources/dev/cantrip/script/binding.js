// The little of the binding that is written in JavaScript: what catches typos, and what Java cannot do without running code.

// Taken now, because the user may replace them.
const { assign, create, getPrototypeOf, keys } = Object;
const { defineProperty } = Reflect;
const PLAIN = Object.prototype;

/**
 * See Port.java.
 * @typedef {object} Port
 * @property {(value: unknown) => boolean} isApi
 * @property {(target: object, key: string | symbol, object?: unknown) => unknown} get
 * @property {(object: unknown, key: string, value?: unknown) => boolean} set
 * @property {(table: object, key: string | symbol) => boolean} has
 * @property {(table: object) => string[]} keys
 * @property {() => string} string
 * @property {(sentence: string) => never} refuse
 * @property {object} tableHandler
 * @property {(module: string) => object} exportsOf
 */

/** @param {Port} port */
export default function binding(port) {
  const { isApi, get, set, has, string } = port;

  // The last of an API object's prototypes. Only what the others lack gets as far as this.
  const last = new Proxy(
    {},
    {
      get,
      set: (_, key, value, object) => set(object, String(key), value) || Reflect.set({}, key, value, object),
    },
  );

  /** @this {{ mistake: string }} */
  function refuse() {
    return port.refuse(this.mistake);
  }

  return {
    isApi,
    liveBase: create(last, { toString: { value: string }, [Symbol.toPrimitive]: { value: string } }),

    tableHandler: assign(
      port.tableHandler,
      /** @type {ProxyHandler<object>} */ ({
        get,
        set: (table, key, value) => set(table, String(key), value),
        deleteProperty: (table, key) => set(table, String(key)),
        has,
        ownKeys: port.keys,
        getOwnPropertyDescriptor: (table, key) =>
          has(table, key)
            ? { value: get(table, key), enumerable: true, configurable: true, writable: true }
            : undefined,
        defineProperty: () => false,
        preventExtensions: () => false,
        setPrototypeOf: () => false,
      }),
    ),

    // See FrozenValues.java. A definition that changes nothing passes, so that a value can be frozen again.
    frozenTraps: assign(create(null), {
      set: refuse,
      deleteProperty: refuse,
      setPrototypeOf: refuse,
      /** @type {(this: { mistake: string }, target: object, key: string, how: PropertyDescriptor) => boolean} */
      defineProperty(target, key, how) {
        return defineProperty(target, key, how) || port.refuse(this.mistake);
      },
    }),

    /** @param {object} value */
    isOfNoClass(value) {
      const prototype = getPrototypeOf(value);
      return prototype === null || prototype === PLAIN;
    },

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
