// One side of Crossing.java: it describes this context's values, and makes stand-ins for the other's.

export default function crossing() {
  // What both contexts have, by name. With the prototypes here, instanceof and printing work on a stand-in.
  /** @type {Map<string, unknown>} */
  const builtIns = new Map([
    ['undefined', undefined],
    ['null', null],
  ]);
  for (const type of [Object, Function, Map, Set, Date, RegExp, Error, Promise]) {
    builtIns.set(`${type.name}.prototype`, type.prototype);
  }
  for (const name of Object.getOwnPropertyNames(Symbol)) {
    const symbol = Reflect.get(Symbol, name);
    if (typeof symbol === 'symbol') builtIns.set(`Symbol.${name}`, symbol);
  }
  const names = new Map([...builtIns].map(([name, value]) => [value, name]));

  /** @type {WeakMap<object, unknown>} */
  const links = new WeakMap();

  /** @type {(value: any) => string} */
  function kindOf(value) {
    if (typeof value === 'symbol') return names.get(value) ?? value.toString();
    return names.get(value) ?? (Array.isArray(value) ? 'array' : typeof value);
  }

  return {
    kindOf,
    /** @type {(name: string) => unknown} A script's own symbol crosses as one that reads the same. */
    builtIn(name) {
      if (!builtIns.has(name)) builtIns.set(name, Symbol(name.slice('Symbol('.length, -1)));
      return builtIns.get(name);
    },
    /** @type {(value: any) => unknown} */
    linkOf: (value) => links.get(value),
    /** @type {(value: object, link: unknown) => unknown} */
    remember: (value, link) => links.set(value, link),

    /** @type {Record<string, (original: any, ...args: any[]) => unknown>} */
    operations: {
      get: (original, key) => original[key],
      // These two throw where Reflect's return false, which a prompt's line would ignore.
      set(original, key, value) {
        original[key] = value;
        return true;
      },
      deleteProperty: (original, key) => delete original[key],
      remove: (original, index) => void original.splice(index, 1),
      has: Reflect.has,
      getPrototypeOf: Reflect.getPrototypeOf,
      keys: Object.keys,
      isKey: (original, key) => Object.prototype.propertyIsEnumerable.call(original, key),
      call: (original, self, ...args) => Reflect.apply(original, self, args),
      construct: (original, ...args) => new original(...args),
    },

    /** @type {(kind: string, ask: (operation: string, ...args: unknown[]) => any, link: unknown) => object} */
    standIn(kind, ask, link) {
      // A bound function can be called and constructed, and has no property that a proxy would have to report.
      const standIn = new Proxy(kind === 'function' ? class {}.bind(null) : {}, {
        get: (_, key) => ask('get', key),
        set: (_, key, value) => ask('set', key, value),
        has: (_, key) => ask('has', key),
        deleteProperty: (_, key) => ask('deleteProperty', key),
        getPrototypeOf: () => ask('getPrototypeOf'),
        ownKeys: () => [...ask('keys')],
        getOwnPropertyDescriptor: (_, key) =>
          ask('isKey', key)
            ? { value: ask('get', key), enumerable: true, configurable: true, writable: true }
            : undefined,
        apply: (_, self, args) => ask('call', self, ...args),
        construct: (_, args) => ask('construct', ...args),
        defineProperty: () => false,
        preventExtensions: () => false,
        setPrototypeOf: () => false,
      });
      links.set(standIn, link);
      return standIn;
    },
  };
}
