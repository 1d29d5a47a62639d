// The script's side of the binding: it moves values through the shared buffer, and makes the API's objects from the classes
// that ClassSource.java writes. SharedBuffer.java says what each of these constants means.

const TRACING = 0;
const FIRST_ID = 1;
const ENTRY = 2;
const SELF = 3;
const FILLED_FOR = 4;
const VALUES = 6;
const END_OF_VALUES = 1024;
const ATTRIBUTES_OF_ONE_VIEW = 128;
const VIEWS = 2;
const MOST_ARGUMENTS = 4;

const UNDEFINED = 0;
const NULL = 1;
const NUMBER = 2;
const BOOLEAN = 3;
const TEXT = 4;
const OBJECT = 5;
const ARRAY = 6;
const FIELDS = 7;
const HANDED = 8;
const NEW = 9;
const RECORD = 10;

// A larger or deeper array or object is handed over whole, and Java looks into it through GraalJS.
const MOST_PARTS = 8;
const MOST_WRITTEN = 200;
const DEEPEST = 2;

// Taken now, because the user may replace them.
const { defineProperties, getOwnPropertyDescriptor, getPrototypeOf, keys, setPrototypeOf } = Object;
const { defineProperty, deleteProperty } = Reflect;
const { isArray } = Array;
const { min } = Math;
const RealProxy = Proxy;
const PLAIN = Object.prototype;

/**
 * What ties an API object to Java.
 * @typedef {object} Link
 * @property {number} id
 * @property {unknown} handle
 * @property {any} object
 * @property {BoundClass} type
 * @property {number} layout the id of its attributes, or -1
 */

/**
 * @typedef {object} BoundClass
 * @property {(link: Link) => any} make
 * @property {any} [Class]
 * @property {string[]} [fixed] its members that never change
 * @property {object[]} [byLayout] for a class with attributes, the prototype of its objects that have each layout
 */

/** @type {(fromJava: any) => any[]} */
const listOf = (fromJava) => Array.from({ length: fromJava.length }, (_, i) => fromJava[i]);

/** An array or an object whose parts follow it. */
class Opened {
  #mark = true;

  /**
   * Unlike `instanceof`, this runs none of the user's code.
   * @param {any} value
   * @returns {value is Opened}
   */
  static is = (value) => typeof value === 'object' && #mark in value && value.#mark;

  /** @param {number} kind @param {number} count @param {number} place */
  constructor(kind, count, place) {
    this.kind = kind;
    this.count = count;
    this.place = place;
  }
}

/**
 * @param {any} port Port.java
 * @param {any} memory the buffer's bytes
 */
export default function binding(port, memory) {
  const buffer = new Float64Array(new ArrayBuffer(memory));
  let at = VALUES;

  /** @type {string[]} */
  const texts = [];
  /** @type {Map<string, number>} */
  const textIds = new Map();
  const textIdOf = textIds.get.bind(textIds);
  const setTextId = textIds.set.bind(textIds);

  /** @type {object[]} By id, counted from `first`. */
  let objects = [];
  let first = 0;

  /** @type {BoundClass[]} */
  const classes = [];
  /** @type {PropertyDescriptorMap[]} */
  const layouts = [];

  class Given {
    /** @param {object | undefined} object */
    constructor(object) {
      // biome-ignore lint/correctness/noConstructorReturn: this is what puts a subclass's private field on a proxy
      if (object !== undefined) return object;
    }
  }

  class Api extends Given {
    #link;

    /** @param {Link} link @param {object} [object] */
    constructor(link, object) {
      super(object);
      this.#link = link;
    }

    /** @type {(value: any) => Link | undefined} */
    static linkOf = (value) =>
      typeof value === 'object' && value !== null && #link in value ? value.#link : undefined;

    /** @type {(api: any) => number} */
    static idOf = (api) => (api.#link.id >= buffer[FIRST_ID] ? api.#link.id : renew(api.#link));
  }
  const { linkOf, idOf } = Api;

  /** What a record's class extends. */
  class Copy {}
  const TYPE = Symbol('type');
  const CHANGED = Symbol('changed');

  // The language and its libraries ask every object for these, and must not hear of a typo.
  /** @type {(key: string | symbol) => boolean} */
  const isProbe = (key) => typeof key === 'symbol' || key in PLAIN || key === 'then' || key === 'toJSON';

  /** @type {(link: Link, key: string) => unknown} */
  function undeclared(link, key) {
    const entry = port.get(link.handle, key);
    return entry < 0 ? result() : method(entry, link);
  }

  /** @type {(entry: number, link: Link) => (...all: unknown[]) => unknown} */
  const method =
    (entry, link) =>
    (...all) => {
      port.callWith(all, prepare(entry, link, all));
      return result();
    };

  /** @type {(object: any, key: string | symbol, value: unknown) => boolean} */
  function assign(object, key, value) {
    const link = linkOf(object);
    if (link) port.set(link.handle, String(key), value);
    else if (TYPE in object) port.refuse(object[TYPE], String(key));
    else return Reflect.set({}, key, value, object);
    return true;
  }

  // Only what an object and its class both lack gets as far as this, so it costs the rest nothing.
  const last = new RealProxy(
    {},
    {
      get(target, key, object) {
        if (isProbe(key)) return Reflect.get(target, key, object);
        const link = linkOf(object);
        if (link) return undeclared(link, /** @type {string} */ (key));
        return TYPE in object ? port.refuse(object[TYPE], key) : undefined;
      },
      set: (_, key, value, object) => assign(object, key, value),
    },
  );
  setPrototypeOf(Api.prototype, last);
  setPrototypeOf(Copy.prototype, last);

  /** @this {unknown} */
  function asString() {
    return port.string(linkOf(this)?.handle);
  }
  defineProperties(Api.prototype, { toString: { value: asString }, [Symbol.toPrimitive]: { value: asString } });

  /** @type {ProxyHandler<Link>} The keys of a table are not known ahead, so it is the one kind of object that is a proxy. */
  const table = {
    get(link, key) {
      if (!isProbe(key)) return undeclared(link, /** @type {string} */ (key));
      return key === Symbol.toPrimitive || key === 'toString' ? asString : Reflect.get(PLAIN, key);
    },
    set: (link, key, value) => assign(link.object, key, value),
    deleteProperty: (link, key) => assign(link.object, key, undefined),
    has: (link, key) => typeof key === 'string' && port.has(link.handle, key),
    ownKeys(link) {
      port.keys(link.handle);
      return result();
    },
    getOwnPropertyDescriptor: (link, key) =>
      typeof key === 'string' && port.has(link.handle, key)
        ? { value: undeclared(link, key), enumerable: true, configurable: true, writable: true }
        : undefined,
    defineProperty: () => false,
    preventExtensions: () => false,
    setPrototypeOf: () => false,
  };

  /** @param {Link} link */
  function keep(link) {
    if (first !== buffer[FIRST_ID]) {
      first = buffer[FIRST_ID];
      objects = [];
    }
    objects[link.id - first] = link.object;
  }

  /** @param {Link} link */
  function renew(link) {
    link.id = port.renew(link.handle);
    keep(link);
    return link.id;
  }

  /**
   * Writes a value that fits one pair of cells, running none of the user's code. Returns whether it did.
   * @param {unknown} value
   * @param {number} cell
   */
  function put(value, cell) {
    if (typeof value === 'string') {
      const id = textIdOf(value) ?? intern(value);
      buffer[cell] = TEXT;
      buffer[cell + 1] = id;
      return id >= 0;
    }
    if (typeof value === 'number') {
      buffer[cell] = NUMBER;
      buffer[cell + 1] = value;
    } else if (value === undefined || value === null) {
      buffer[cell] = value === null ? NULL : UNDEFINED;
    } else if (typeof value === 'boolean') {
      buffer[cell] = BOOLEAN;
      buffer[cell + 1] = value ? 1 : 0;
    } else if (linkOf(value)) {
      buffer[cell] = OBJECT;
      buffer[cell + 1] = idOf(value);
    } else return false;
    return true;
  }

  /** @param {string} text */
  function intern(text) {
    const id = port.intern(text);
    if (id >= 0) setTextId(text, id);
    return id;
  }

  /**
   * Lists a value and, if it is small, its parts. This may run the user's getters, so it does not touch the buffer.
   * @param {any} value
   * @param {number} depth
   * @param {unknown[]} flat
   * @param {unknown[]} handed
   */
  function flatten(value, depth, flat, handed) {
    if (
      depth < DEEPEST &&
      typeof value === 'object' &&
      value !== null &&
      flat.length < MOST_WRITTEN &&
      !linkOf(value)
    ) {
      const names = getPrototypeOf(value) === PLAIN ? keys(value) : undefined;
      const count = names ? names.length : isArray(value) ? value.length : Infinity;
      if (count <= MOST_PARTS) {
        flat[flat.length] = new Opened(names ? FIELDS : ARRAY, count, handed.length);
        handed[handed.length] = value;
        for (let i = 0; i < count; i++) {
          if (names) flat[flat.length] = names[i];
          flatten(value[names ? names[i] : i], depth + 1, flat, handed);
        }
        return;
      }
    }
    flat[flat.length] = value;
  }

  /**
   * Writes the first few of any values, and adds what did not fit to the same array.
   * @param {unknown[]} values
   * @param {number} count
   */
  function putAll(values, count) {
    /** @type {unknown[]} */
    const flat = [];
    for (let i = 0; i < count; i++) flatten(values[i], 0, flat, values);
    let cell = VALUES;
    for (let i = 0; i < flat.length; i++, cell += 2) {
      const value = flat[i];
      if (put(value, cell)) continue;
      if (Opened.is(value)) {
        buffer[cell] = value.kind;
        buffer[cell + 1] = value.count;
        cell += 2;
        buffer[cell + 1] = value.place;
      } else {
        buffer[cell] = HANDED;
        buffer[cell + 1] = values.length;
        values[values.length] = value;
      }
    }
  }

  /**
   * Writes a call with any arguments, and returns how many there are.
   * @type {(entry: number, link: Link | undefined, values: unknown[]) => number}
   */
  function prepare(entry, link, values) {
    const count = values.length;
    putAll(values, min(count, MOST_ARGUMENTS));
    if (link) buffer[SELF] = idOf(link.object);
    buffer[ENTRY] = entry;
    return count;
  }

  /** @type {(entry: number, link?: Link) => unknown} Reads a property. */
  function read(entry, link) {
    if (link) buffer[SELF] = link.id >= buffer[FIRST_ID] ? link.id : renew(link);
    buffer[ENTRY] = entry * MOST_ARGUMENTS;
    port.call();
    return result();
  }

  /** @param {unknown} value What a function has returned, for Java to read. */
  function give(value) {
    if (typeof value === 'number') {
      buffer[VALUES] = NUMBER;
      buffer[VALUES + 1] = value;
    } else if (!put(value, VALUES)) {
      const handed = [value];
      putAll(handed, 1);
      port.give(handed);
    }
  }

  /** @returns {any} The first value that Java has written. */
  function result() {
    if (buffer[VALUES] === NUMBER) return buffer[VALUES + 1];
    at = VALUES;
    return take();
  }

  /** Steps to the next pair of cells, and returns the first of them. */
  function next() {
    if (at === END_OF_VALUES) {
      port.refill();
      at = VALUES;
    }
    at += 2;
    return at - 2;
  }

  /** @returns {any} The next value that Java has written. */
  function take() {
    const cell = next();
    const kind = buffer[cell];
    const number = buffer[cell + 1];
    if (kind === OBJECT) return objects[number - first];
    if (kind === NUMBER) return number;
    if (kind === TEXT) return texts[number] ?? learn(number);
    if (kind === BOOLEAN) return number !== 0;
    if (kind === UNDEFINED) return undefined;
    if (kind === RECORD) return classOf(number).make(/** @type {any} */ (undefined));
    if (kind === NEW) return create(classOf(number));
    if (kind === ARRAY) return takeArray(number);
    return kind === FIELDS ? takeFields(number) : port.nextHanded();
  }

  /** @param {number} id */
  function learn(id) {
    texts[id] = port.text(id);
    return texts[id];
  }

  /** @param {number} count */
  function takeArray(count) {
    const items = [];
    for (let i = 0; i < count; i++) items[i] = take();
    return items;
  }

  /** @param {number} count */
  function takeFields(count) {
    /** @type {Record<string, unknown>} */
    const object = {};
    for (let i = 0; i < count; i++) {
      const key = take();
      const value = take();
      // Assigning is much the faster, but would take a key such as __proto__ for the inherited setter.
      if (key in object) defineProperty(object, key, { value, enumerable: true, configurable: true, writable: true });
      else object[key] = value;
    }
    return object;
  }

  /** @param {number} id */
  function classOf(id) {
    if (classes[id] === undefined) port.define(id);
    return classes[id];
  }

  /** @param {BoundClass} type */
  function create(type) {
    const cell = next();
    /** @type {Link} */
    const link = { id: buffer[cell + 1], handle: undefined, object: undefined, type, layout: buffer[cell] };
    link.object = type.make(link);
    if (link.layout >= 0) defineProperties(setPrototypeOf(link.object, prototypeOf(link)), layoutOf(link.layout));
    keep(link);
    link.handle = port.adopt(link.object);
    return link.object;
  }

  /** @type {(key: string) => (this: unknown, value: unknown) => void} */
  const setterOf = (key) =>
    function (value) {
      assign(this, key, value);
    };

  /**
   * An object has its attributes as its own properties, so that `in`, `Object.keys` and spreading are answered truly.
   * @param {number} id
   */
  function layoutOf(id) {
    if (layouts[id] === undefined) {
      const flat = port.layout(id);
      layouts[id] = { __proto__: /** @type {any} */ (null) };
      for (let i = 0; i < flat.length; i += 2) {
        const number = flat[i + 1];
        layouts[id][flat[i]] = {
          get() {
            buffer[SELF] = idOf(this);
            buffer[ENTRY] = number;
            return port.attribute();
          },
          set: setterOf(flat[i]),
          enumerable: true,
          configurable: true,
        };
      }
    }
    return layouts[id];
  }

  /**
   * What stands between an object with attributes and its class. It has their other names, such as `Vitals.Health`.
   * @param {Link} link
   */
  function prototypeOf({ type, layout }) {
    const known = type.byLayout ?? [];
    if (known[layout] === undefined) {
      known[layout] = Object.create(type.Class.prototype);
      for (const key of listOf(port.otherNames(layout))) {
        defineProperty(known[layout], key, {
          get() {
            return undeclared(/** @type {Link} */ (linkOf(this)), key);
          },
          set: setterOf(key),
        });
      }
    }
    return known[layout];
  }

  /** @type {Record<string, (general: any, link: Link) => unknown>} Methods that seldom need Java. */
  const shortcuts = {
    'Inputs.note': (general) =>
      function note(/** @type {unknown} */ label, /** @type {unknown} */ value) {
        const isPlain = typeof label === 'string' && (typeof value === 'number' || typeof value === 'boolean');
        return isPlain && buffer[TRACING] === 0 ? value : general(label, value);
      },
    'Curve.at'(general, link) {
      const points = new Float64Array(listOf(port.points(link.handle)));
      const count = (points.length - 1) / 2;
      const stepped = points[2 * count] === 1;
      // The same steps as Curve.java takes, so that the result has the same bits.
      return function at(/** @type {number} */ x) {
        if (buffer[TRACING] !== 0 || typeof x !== 'number' || x - x !== 0) return general(x);
        let low = 0;
        let high = count;
        while (low < high) {
          const middle = (low + high) >>> 1;
          if (points[middle] <= x) low = middle + 1;
          else high = middle;
        }
        if (low === 0) return points[count];
        const value = points[count + low - 1];
        if (low === count || stepped || points[low - 1] === x) return value;
        return value + ((points[count + low] - value) * (x - points[low - 1])) / (points[low] - points[low - 1]);
      };
    },
  };

  /** @param {any} maker Generated code, which is given all that it may call. */
  const make = (maker) =>
    maker({ Api, Copy, CHANGED, buffer, port, put, take, result, renew, read, prepare, shortcuts });

  /** @param {string} names with spaces between */
  const split = (names) => (names === '' ? [] : names.split(' '));

  /**
   * @param {any} Class
   * @param {string[]} listed the properties that each object has as its own, which are its keys
   * @returns {(link: Link) => object}
   */
  function liveClass(Class, listed) {
    for (const key of Object.getOwnPropertyNames(Class.prototype)) {
      if (key !== 'constructor') defineProperty(Class.prototype, key, { set: setterOf(key) });
    }
    if (listed.length === 0) return (link) => new Class(link);
    /** @type {PropertyDescriptorMap} */
    const own = {};
    for (const key of listed) own[key] = { ...getOwnPropertyDescriptor(Class.prototype, key), enumerable: true };
    return (link) => defineProperties(new Class(link), own);
  }

  /**
   * Turns the members of an object that never change into plain properties, which are the quickest to read.
   * @param {any} object
   * @param {number} depth
   * @param {any[]} views takes those of its properties that have attributes
   */
  function fix(object, depth, views) {
    for (const key of linkOf(object)?.type.fixed ?? []) {
      const value = object[key];
      defineProperty(object, key, { value });
      const link = linkOf(value);
      if (link && link.layout >= 0) views.push(value);
      else if (link && depth < DEEPEST) fix(value, depth + 1, views);
    }
  }

  const END = {};

  return {
    handleOf: (/** @type {unknown} */ value) => linkOf(value)?.handle,
    isApi: (/** @type {unknown} */ value) => linkOf(value) !== undefined,
    result,
    make,
    null: null,
    end: END,

    /** @type {(id: number, style: string, maker: any, listed: string, fixed: string) => void} */
    define(id, style, maker, listed, fixed) {
      if (style === 'TABLE') classes[id] = { make: (link) => new Api(link, new RealProxy(link, table)) };
      else if (style === 'PLAIN') classes[id] = { make: make(maker) };
      else {
        const Class = make(maker);
        const isRecord = style === 'RECORD';
        const made = isRecord ? () => new Class() : liveClass(Class, split(listed));
        classes[id] = { Class, fixed: split(fixed), make: made, byLayout: [] };
        // It prints as a plain object does.
        defineProperty(Class.prototype, 'constructor', { value: Object });
        if (isRecord) defineProperty(Class.prototype, TYPE, { value: id });
      }
    },

    /** @type {(id: number, names: string) => void} Takes members from a class, so that Java is asked for them by name. */
    forget(id, names) {
      for (const name of classes[id]?.Class ? split(names) : []) deleteProperty(classes[id].Class.prototype, name);
    },

    /** @type {(object: object, from: number, to: number) => void} */
    relayout(object, from, to) {
      const link = /** @type {Link} */ (linkOf(object));
      link.layout = to;
      Reflect.setPrototypeOf(object, prototypeOf(link));
      for (const key of keys(layoutOf(from))) deleteProperty(object, key);
      for (const key of keys(layoutOf(to))) defineProperty(object, key, layoutOf(to)[key]);
    },

    /**
     * Makes a reused argument quick to read, and returns its views, whose attributes Java may then put in the buffer.
     * @type {(object: object, number: number) => object[]}
     */
    settle(object, number) {
      /** @type {any[]} */
      const views = [];
      fix(object, 0, views);
      return views.slice(0, VIEWS).map((view, which) => {
        const layout = layoutOf(/** @type {Link} */ (linkOf(view)).layout);
        const indexes = listOf(port.layout(/** @type {Link} */ (linkOf(view)).layout));
        for (const key of keys(layout)) {
          const index = indexes.indexOf(key) / 2;
          const cell = END_OF_VALUES + which * ATTRIBUTES_OF_ONE_VIEW + index;
          const general = /** @type {() => number} */ (layout[key].get).bind(view);
          const get = () => {
            const value = buffer[cell];
            // biome-ignore lint/suspicious/noSelfCompare: it is the quickest test for NaN
            return value === value && buffer[FILLED_FOR] === number ? value : general();
          };
          if (index < ATTRIBUTES_OF_ONE_VIEW) defineProperty(view, key, { get });
        }
        return view;
      });
    },

    /**
     * Each of these gives a function of no arguments and no result, the cheapest kind for Java to call.
     * @type {(code: (given: any) => unknown, returns: boolean) => () => void}
     */
    runner: (code, returns) => (returns ? () => give(code(result())) : () => void code(result())),

    /** @type {(code: (given: any) => unknown, returns: boolean) => () => void} It also refuses a change to the record. */
    recordRunner(code, returns) {
      /** @type {any} */
      let Class;
      const start = () => {
        if (Class?.prototype[TYPE] !== buffer[VALUES + 1]) Class = classOf(buffer[VALUES + 1]).Class;
        at = VALUES + 2;
        return new Class();
      };
      /** @type {(given: any, returned: unknown) => void} */
      const finish = (given, returned) => {
        const key = given[CHANGED]();
        if (key !== undefined) port.refuse(given[TYPE], key);
        if (returns) give(returned);
      };
      return (/** @type {any} */ given = start()) => finish(given, code(given));
    },

    /** @type {(code: (given: object) => unknown, given: object, returns: boolean) => () => void} */
    bind: (code, given, returns) => (returns ? () => give(code(given)) : () => void code(given)),

    /** @param {(...all: unknown[]) => unknown} code Called with every value up to the end mark. */
    apply(code) {
      const all = [];
      at = VALUES;
      for (let value = take(); value !== END; value = take()) all[all.length] = value;
      give(code(...all));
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
      JSON.stringify(values, (_, value) => (typeof value === 'object' && !linkOf(value) ? value : String(value))),

    /** Lets the code of the API's modules take their exports. */
    publish: () =>
      defineProperty(globalThis, Symbol.for('cantrip'), {
        value: (/** @type {string} */ name) => port.exportsOf(name),
      }),

    /** Java catches this to learn where the script is. */
    probe() {
      throw new Error();
    },
  };
}
