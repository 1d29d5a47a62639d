// Stops the changes to a loaded module that Object.freeze cannot, and words those that it can. See ChangeChecks.java.

// Taken now, because the user may replace them.
const { defineProperties, defineProperty, getOwnPropertyNames, getPrototypeOf } = Object;
const { apply } = Reflect;
const setterOf = Reflect.get(Object.prototype, '__lookupSetter__');
const StandIn = Proxy;

const COLLECTION = /^(set|add|delete|clear|getOrInsert.*)$/;

/** @type {Record<string, [prototype: any, names: RegExp][]>} The methods that change an object of each type. */
const CHANGERS = {
  Map: [[Map.prototype, COLLECTION]],
  Set: [[Set.prototype, COLLECTION]],
  WeakMap: [[WeakMap.prototype, COLLECTION]],
  WeakSet: [[WeakSet.prototype, COLLECTION]],
  Date: [[Date.prototype, /^set/]],
  ArrayBuffer: [
    [ArrayBuffer.prototype, /^(resize|transfer.*)$/],
    [DataView.prototype, /^set/],
    [getPrototypeOf(Uint8Array.prototype), /^(set|fill|sort|reverse|copyWithin)$/],
  ],
};

/**
 * See FrozenModules.java. It reads its objects from `handed`.
 * @typedef {object} Host
 * @property {() => boolean} isHeld
 * @property {() => Function} gate
 * @property {(importer: number) => void} imported
 * @property {(variable: string) => string} cannotAssign
 * @property {(key: string) => string} cannotWrite
 * @property {(type: string) => string} cannotChange
 */

/**
 * @param {Host} host
 * @param {unknown[]} handed
 */
export default function freezing(host, handed) {
  /** @type {Record<string, boolean>} By 'm' and the module's number. A name is quicker to miss than an index. */
  const frozen = Object.create(null);

  /** @param {unknown} object */
  function isHeld(object) {
    handed[0] = object;
    return host.isHeld();
  }

  /** @type {(object: any) => never} */
  function refuse(object) {
    throw new Error(host.cannotChange(String(object.constructor?.name || 'object')));
  }

  /**
   * Takes one write in a held object's place. That may yet be no change: it may call a setter, or be a `??=`.
   * @param {any} object
   */
  const standIn = (object) =>
    new StandIn(
      {},
      {
        get: (_, key) => object[key],
        set(_, key, value) {
          if (!apply(setterOf, object, [key])) throw new Error(host.cannotWrite(String(key)));
          object[key] = value;
          return true;
        },
      },
    );

  /** @type {(check: (object: unknown) => unknown, method?: Function) => Function} See Gates.java. */
  function gate(check, method) {
    handed[0] = check;
    handed[1] = method;
    return host.gate();
  }

  return {
    /** @param {number} module */
    freezeVariables(module) {
      frozen[`m${module}`] = true;
    },

    /** @param {string} type whose methods are from now on to refuse a held object */
    guardMethods(type) {
      for (const [prototype, changers] of CHANGERS[type]) {
        for (const name of getOwnPropertyNames(prototype).filter((each) => changers.test(each))) {
          const real = prototype[name];
          /** @type {(this: unknown, ...args: unknown[]) => unknown} */
          const check = function (...args) {
            return isHeld(this) ? refuse(this) : apply(real, this, args);
          };
          const checked = gate(check, real);
          defineProperties(checked, { name: { value: name }, length: { value: real.length } });
          defineProperty(prototype, name, { value: checked });
        }
      }
    },

    checks: {
      frozen,
      /** @param {string} variable */
      refuseVariable(variable) {
        throw new Error(host.cannotAssign(variable));
      },
      same: gate((value) => value),
      writing: gate((object) => (isHeld(object) ? standIn(object) : object)),
      changing: gate((object) => (isHeld(object) ? refuse(object) : object)),
      /** @type {(module: number, loading: Promise<unknown>) => Promise<unknown>} */
      importing: (module, loading) =>
        loading.then((exports) => {
          handed[0] = exports;
          host.imported(module);
          return exports;
        }),
    },
  };
}
