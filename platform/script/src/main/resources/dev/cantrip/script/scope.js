// The prompt's scope: names that need no import, and a listing of members that runs none of the user's code.

// Taken now, because the user may replace them.
const { defineProperty, getOwnPropertyDescriptor, getOwnPropertyNames, getPrototypeOf, setPrototypeOf } = Object;

/**
 * @param {(name: string) => unknown} lookUp the export, entity or rule of that name, or undefined
 * @param {(name: string) => boolean} exists
 * @param {(value: unknown) => boolean} isApi
 */
export default function scope(lookUp, exists, isApi) {
  const global = /** @type {any} */ (globalThis);
  const builtIn = new Set(getOwnPropertyNames(global));
  const ordinary = getPrototypeOf(global);
  /** @type {(key: string | symbol) => unknown} */
  const named = (key) => (typeof key === 'string' ? lookUp(key) : undefined);
  const names = new Proxy(ordinary, {
    has: (target, key) => key in target || (typeof key === 'string' && exists(key)),
    get: (target, key, receiver) => (key in target ? Reflect.get(target, key, receiver) : named(key)),
  });

  // Any question put to a proxy runs its code, and the language has no way to tell one: so note each as it is made.
  const proxies = new WeakSet([names]);
  const isProxy = proxies.has.bind(proxies);
  const revocable = Proxy.revocable;
  Proxy.revocable = (target, handler) => {
    const made = revocable(target, handler);
    proxies.add(made.proxy);
    return made;
  };
  global.Proxy = new Proxy(Proxy, {
    construct(RealProxy, [target, handler]) {
      const made = new RealProxy(target, handler);
      proxies.add(made);
      return made;
    },
  });

  /** @type {(object: any) => boolean} */
  const isPlain = (object) => object !== null && !isProxy(object) && !isApi(object);

  return {
    global,
    open: () => setPrototypeOf(global, names),
    close: () => setPrototypeOf(global, ordinary),
    /** @param {string} name */
    isVariable: (name) => !builtIn.has(name) && getOwnPropertyDescriptor(global, name) !== undefined,
    /** @param {string} name */
    isBuiltIn: (name) => builtIn.has(name),
    /** @param {string} name */
    variable: (name) => getOwnPropertyDescriptor(global, name)?.value,
    /** @type {(name: string, value: unknown) => unknown} */
    declare: (name, value) => defineProperty(global, name, { value, writable: true, enumerable: true }),
    /** @type {(object: any, key: string) => unknown[]} */
    pick: (object, key) => (key in object ? [object[key]] : []),

    /**
     * Once the call has settled, `result` returns or throws as it did.
     * @param {() => Promise<unknown>} call
     */
    start(call) {
      /** @type {{ result: (() => unknown) | null }} */
      const state = { result: null };
      call().then(
        (value) => {
          state.result = () => value;
        },
        (error) => {
          state.result = () => {
            throw error;
          };
        },
      );
      return state;
    },

    /** @type {(name: string, value: unknown) => void} */
    assign(name, value) {
      if (getOwnPropertyDescriptor(global, name)?.writable) global[name] = value;
    },

    /**
     * A member's value, or undefined if a getter or proxy would have to give it. A proxy is given as an empty object.
     * @param {any} value
     * @param {string} key
     */
    peek(value, key) {
      if (isApi(value)) return value[key];
      for (let object = Object(value); isPlain(object); object = getPrototypeOf(object)) {
        const field = getOwnPropertyDescriptor(object, key);
        if (field) return isProxy(field.value) && !isApi(field.value) ? {} : field.value;
      }
      return undefined;
    },

    /**
     * The names of a value's own members, and of those that it inherits from all but `Object`.
     * @param {any} value
     */
    members(value) {
      /** @type {string[][]} */
      const levels = [];
      const indexed = typeof value === 'string' || (isPlain(value) && Array.isArray(value));
      let object = indexed ? getPrototypeOf(value) : Object(value);
      for (; isPlain(object) && object !== Object.prototype; object = getPrototypeOf(object)) {
        levels[levels.length] = getOwnPropertyNames(object);
      }
      return levels;
    },
  };
}
