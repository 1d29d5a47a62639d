// Unreal ignores letter case in the names of rows and columns, so a script finds them in any case too.

// JavaScript itself looks for these on any object that it serializes or resolves a promise with.
const PROBES = ['toJSON', 'then'];

export default function anyCase() {
  /** @type {WeakMap<object, Map<string, string>>} */
  const indexes = new WeakMap();

  /**
   * An object's keys by their lower case. It is made at the first lookup that needs it.
   * @param {object} object
   */
  function indexOf(object) {
    let index = indexes.get(object);
    if (!index) {
      index = new Map(Object.keys(object).map((name) => [name.toLowerCase(), name]));
      indexes.set(object, index);
    }
    return index;
  }

  /**
   * As a prototype it is asked only for a name that the object lacks, so an exact name costs nothing.
   * @param {(name: string) => string} [describeMissing] Makes a missing name an error, with this message.
   */
  const fallback = (describeMissing) =>
    new Proxy(
      {},
      {
        get(plain, key, object) {
          if (typeof key === 'symbol' || key in plain) return Reflect.get(plain, key, object);
          const own = indexOf(object).get(key.toLowerCase());
          if (own !== undefined && Object.hasOwn(object, own)) return object[own];
          if (describeMissing && !PROBES.includes(key)) throw new Error(describeMissing(key));
          return undefined;
        },
        set(plain, key, value, object) {
          // This throws what any frozen object does. To return false would give a message about proxies.
          if (!Object.isExtensible(object)) Object.defineProperty(object, key, { value });
          if (typeof key === 'string') indexes.get(object)?.set(key.toLowerCase(), key);
          return Reflect.set(plain, key, value, object);
        },
      },
    );
  const lenient = fallback();
  return (/** @type {object} */ object, /** @type {((name: string) => string) | undefined} */ describeMissing) =>
    Object.setPrototypeOf(object, describeMissing ? fallback(describeMissing) : lenient);
}
