// Unreal ignores letter case in the names of rows and columns, so a script finds them in any case too.

// JavaScript itself looks for these on any object that it serializes or resolves a promise with.
const PROBES = ['toJSON', 'then'];

export default function anyCase() {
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
          const lower = key.toLowerCase();
          const own = Object.keys(object).find((name) => name.toLowerCase() === lower);
          if (own !== undefined) return object[own];
          if (describeMissing && !PROBES.includes(key)) throw new Error(describeMissing(key));
          return undefined;
        },
      },
    );
  const lenient = fallback();
  return (/** @type {object} */ object, /** @type {((name: string) => string) | undefined} */ describeMissing) =>
    Object.setPrototypeOf(object, describeMissing ? fallback(describeMissing) : lenient);
}
