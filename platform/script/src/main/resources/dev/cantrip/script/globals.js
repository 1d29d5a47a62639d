// Replaces the built-ins whose results would differ from one run or machine to the next.

/**
 * @typedef {object} Host
 * @property {() => number} random a draw from the world's unnamed stream
 * @property {() => number} now the world's time, in milliseconds
 * @property {(index: number, x: number, y: number) => number} math the function at that place in `names`
 */

/**
 * @param {Host} host
 * @param {string} names the functions of `Math` that the host computes, with spaces between
 * @param {object} console
 * @param {Error} mistake any error of the host's
 */
export default function install(host, names, console, mistake) {
  const global = /** @type {any} */ (globalThis);
  names.split(' ').forEach((name, index) => {
    global.Math[name] = (/** @type {number} */ x, /** @type {number} */ y) => host.math(index, +x, +y);
  });
  const hypot = Math.hypot;
  Math.hypot = (...sides) => sides.reduce((length, side) => hypot(length, side), 0);
  Math.random = () => host.random();

  Date.now = () => host.now();
  global.Date = new Proxy(Date, {
    apply: (RealDate) => new RealDate(host.now()).toString(),
    construct: (RealDate, args, type) => Reflect.construct(RealDate, args.length > 0 ? args : [host.now()], type),
  });
  Date.prototype.constructor = Date;

  // A caught mistake should read like any other error, and not as the name of a Java class.
  Object.defineProperties(Object.getPrototypeOf(mistake), {
    name: { value: 'Error' },
    [Symbol.toPrimitive]: { value: Error.prototype.toString },
  });

  // These two would let a script see when the garbage collector runs.
  delete global.WeakRef;
  delete global.FinalizationRegistry;
  Object.defineProperty(global, 'console', { value: console, writable: true, configurable: true });
}
