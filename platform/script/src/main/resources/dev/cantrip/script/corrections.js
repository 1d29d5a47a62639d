// What the edits of Corrections.java call, and the built-ins that would otherwise get round those edits or show them.

/**
 * @typedef {object} Host
 * @property {(text: string, module: number, variables: string) => string} load see ScriptLoader.evaluated
 * @property {(code: string) => string} written the text that a piece of code was made from
 * @property {(file: string, line: number, column: number) => number} column a stack frame's column, as written
 */

/**
 * @param {string} name of the global that holds the functions that edited code calls
 * @param {Host} host
 * @param {object} checks more of those functions, from freezing.js
 */
export default function install(name, host, checks) {
  const global = /** @type {any} */ (globalThis);
  const { defineProperties, defineProperty, getPrototypeOf, setPrototypeOf } = Object;
  const { apply, construct } = Reflect;
  const { pow } = Math;
  const realEval = global.eval;
  const codeOf = Function.prototype.toString;

  /** @type {(text: any, module?: number, variables?: string) => any} */
  const load = (text, module = -1, variables = '') =>
    typeof text === 'string' ? host.load(text, module, variables) : text;
  const loadingEval = { eval: (/** @type {unknown} */ text) => realEval(load(text)) }.eval;
  global.eval = loadingEval;

  const helpers = {
    ...checks,
    pow,
    /** @type {(read: Function, write: Function, object: unknown, key: unknown) => (power: number) => number} */
    raise(read, write, object, key) {
      const base = read(object, key);
      return (power) => write(object, key, pow(base, power));
    },

    // Only the real eval sees its caller's variables. It is the global one just while a direct call looks it up.
    lendEval() {
      if (global.eval === loadingEval) global.eval = realEval;
      return (/** @type {unknown} */ result) => result;
    },
    /** @type {(callee: unknown, module?: number, variables?: string) => (...args: unknown[]) => unknown[]} */
    returnEval(callee, module, variables) {
      if (global.eval === realEval) global.eval = loadingEval;
      return (...args) => (callee === realEval ? [load(args[0], module, variables)] : args);
    },
  };
  defineProperty(global, name, { value: Object.freeze(helpers) });

  // Each of the four kinds of function has a constructor that takes text.
  for (const sample of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    const prototype = getPrototypeOf(sample);
    const Real = prototype.constructor;
    /** @param {...unknown} texts */
    function Loading(...texts) {
      const made = construct(Real, texts, new.target ?? Real);
      const text = `(${apply(codeOf, made, [])})`;
      const code = load(text);
      return code === text ? made : setPrototypeOf(realEval(code), getPrototypeOf(made));
    }
    defineProperties(Loading, { name: { value: Real.name }, length: { value: 1 }, prototype: { value: prototype } });
    defineProperty(prototype, 'constructor', { value: Loading });
    if (Real === global.Function) global.Function = Loading;
    else setPrototypeOf(Loading, Function);
  }

  Function.prototype.toString = {
    toString() {
      return host.written(apply(codeOf, this, []));
    },
  }.toString;

  /** @type {(frame: any) => string} */
  const showFrame = (frame) => {
    const column = host.column(String(frame.getFileName()), frame.getLineNumber() ?? 0, frame.getColumnNumber() ?? 0);
    return `\n    at ${String(frame).replace(/\d+(?=\)?$)/, String(column))}`;
  };
  defineProperty(Error, 'prepareStackTrace', {
    value: (/** @type {Error} */ error, /** @type {unknown[]} */ frames) =>
      apply(Error.prototype.toString, error, []) + frames.map(showFrame).join(''),
    writable: true,
    configurable: true,
  });
}
