// The JavaScript side of every API object: a proxy that puts each question to a Java handle.

/**
 * @typedef {object} Handle
 * @property {(key: string) => unknown} get
 * @property {(key: string, value: unknown) => void} set
 * @property {(key: string) => boolean} has
 * @property {() => string[]} keys
 * @property {() => string} text
 */

export default function bridge() {
  /** @type {WeakMap<object, Handle>} */
  const handles = new WeakMap();

  /** @type {ProxyHandler<{ handle: Handle }>} */
  const handler = {
    get({ handle }, key) {
      if (key === Symbol.toPrimitive || key === 'toString') return () => handle.text();
      // The language and its libraries probe every object for these, and must not be told of a typo.
      if (typeof key === 'symbol' || key in Object.prototype) return Reflect.get(Object.prototype, key);
      return key === 'then' || key === 'toJSON' ? undefined : handle.get(key);
    },
    set({ handle }, key, value) {
      handle.set(String(key), value);
      return true;
    },
    deleteProperty({ handle }, key) {
      handle.set(String(key), undefined);
      return true;
    },
    has: ({ handle }, key) => typeof key === 'string' && handle.has(key),
    ownKeys: ({ handle }) => handle.keys(),
    getOwnPropertyDescriptor: ({ handle }, key) =>
      typeof key === 'string' && handle.has(key)
        ? { value: handle.get(key), enumerable: true, configurable: true, writable: true }
        : undefined,
    defineProperty: () => false,
    preventExtensions: () => false,
    setPrototypeOf: () => false,
  };

  /** @type {<T extends object>(object: T, handle: Handle) => T} */
  const adopt = (object, handle) => {
    handles.set(object, handle);
    return object;
  };

  return {
    /** @type {(front: object, behind: object) => object} */
    standFor: (front, behind) => adopt(front, /** @type {Handle} */ (handles.get(behind))),
    /** @param {Handle} handle */
    wrap: (handle) => adopt(new Proxy({ handle }, handler), handle),
    handleOf: handles.get.bind(handles),
    isApi: handles.has.bind(handles),
    /** @param {...unknown} items */
    array: (...items) => items,
    /** @param {...any} flat keys and values in turn */
    object(...flat) {
      const entries = [];
      for (let i = 0; i < flat.length; i += 2) entries.push([flat[i], flat[i + 1]]);
      return Object.fromEntries(entries);
    },
    /** @param {any} value */
    isRecord: (value) => Object.prototype.toString.call(value) === '[object Object]',
    /** @param {unknown} value */
    isOtherThanError: (value) => typeof value === 'object' && value !== null && !(value instanceof Error),
    /** @param {object} object */
    entries: (object) => Object.entries(object).flat(),
    /** @param {...unknown} values equal text for definitions that were written the same */
    fingerprint: (...values) =>
      JSON.stringify(values, (_, value) => (typeof value === 'object' && !handles.has(value) ? value : String(value))),
    /** @param {object} api */
    publish: (api) => Object.defineProperty(globalThis, Symbol.for('cantrip'), { value: api }),
    /** The host catches this to learn where the script is. */
    probe() {
      throw new Error();
    },
  };
}
