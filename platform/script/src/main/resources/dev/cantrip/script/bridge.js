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
  class Given {
    /** @param {object} object */
    constructor(object) {
      // biome-ignore lint/correctness/noConstructorReturn: this is what puts a subclass's private field on any object
      return object;
    }
  }

  // A private field ties an object to its handle as a WeakMap would, at a fraction of the cost.
  class Adopted extends Given {
    #handle;

    /**
     * @param {object} object
     * @param {Handle | undefined} handle
     */
    constructor(object, handle) {
      super(object);
      this.#handle = handle;
    }

    /** @param {unknown} value */
    static handleOf = (value) =>
      typeof value === 'object' && value !== null && #handle in value ? value.#handle : undefined;
  }
  const { handleOf } = Adopted;

  // The language and its libraries probe every object for these and for what it inherits, and must not hear of a typo.
  /** @type {object} */
  // biome-ignore lint/suspicious/noThenProperty: it is undefined, which tells a promise that this is not one
  const probed = { then: undefined, toJSON: undefined };

  /** @type {(handle: Handle, key: string | symbol) => unknown} */
  const builtIn = (handle, key) =>
    key === Symbol.toPrimitive || key === 'toString' ? () => handle.text() : Reflect.get(Object.prototype, key);

  /** @type {ProxyHandler<{ handle: Handle }>} */
  const handler = {
    get: (target, key) =>
      typeof key === 'symbol' || key in probed ? builtIn(target.handle, key) : target.handle.get(key),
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

  /** @type {(value: unknown) => boolean} */
  const isApi = (value) => handleOf(value) !== undefined;

  return {
    /** @type {(front: object, behind: object) => object} */
    standFor: (front, behind) => new Adopted(front, handleOf(behind)),
    /** @param {Handle} handle */
    wrap: (handle) => new Adopted(new Proxy({ handle }, handler), handle),
    handleOf,
    isApi,
    /** @param {...unknown} items */
    array: (...items) => items,
    /** @param {...any} flat keys and values in turn */
    object(...flat) {
      /** @type {Record<string, unknown>} */
      let object = {};
      for (let i = 0; i < flat.length; i += 2) {
        // Assigning is much the faster, but would take a key such as __proto__ for the inherited setter.
        if (flat[i] in object) object = { ...object, [flat[i]]: flat[i + 1] };
        else object[flat[i]] = flat[i + 1];
      }
      return object;
    },
    /** @param {any} value */
    isRecord: (value) => Object.prototype.toString.call(value) === '[object Object]',
    /** @param {unknown} value */
    isOtherThanError: (value) => typeof value === 'object' && value !== null && !(value instanceof Error),
    /** @param {any} object */
    entries(object) {
      const keys = Object.keys(object);
      const flat = [];
      for (let i = 0; i < keys.length; i++) flat.push(keys[i], object[keys[i]]);
      return flat;
    },
    /** @param {...unknown} values equal text for definitions that were written the same */
    fingerprint: (...values) =>
      JSON.stringify(values, (_, value) => (typeof value === 'object' && !isApi(value) ? value : String(value))),
    /** @param {object} api */
    publish: (api) => Object.defineProperty(globalThis, Symbol.for('cantrip'), { value: api }),
    /** The host catches this to learn where the script is. */
    probe() {
      throw new Error();
    },
  };
}
