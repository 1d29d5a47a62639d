// Unreal ignores letter case in the names of rows and columns, so a script finds them in any case too.

export default function anyCase() {
  // As a prototype it is asked only for a name that the object lacks, so an exact name costs nothing.
  const fallback = new Proxy(
    {},
    {
      get(plain, key, object) {
        if (typeof key === 'symbol' || key in plain) return Reflect.get(plain, key, object);
        const lower = key.toLowerCase();
        const own = Object.keys(object).find((name) => name.toLowerCase() === lower);
        return own === undefined ? undefined : object[own];
      },
    },
  );
  return (/** @type {object} */ object) => Object.setPrototypeOf(object, fallback);
}
