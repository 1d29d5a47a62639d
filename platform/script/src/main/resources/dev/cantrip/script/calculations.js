// The fast way into a calculation. Each object here puts plain getters and functions, which the JIT can see through, in
// front of an ordinary API object. Whatever they do not answer, typos included, falls through to that object.

/**
 * @typedef {object} Port the call in progress
 * @property {(ofSource: boolean, attribute: string) => { read: () => number }} reader
 * @property {(ofSource: boolean, attribute: string, op: string) => { write: (magnitude: number) => void }} writer
 * @property {() => number} level
 * @property {() => number} stacks
 * @property {(label: string, value: number) => void} note
 * @property {(result: number) => void} give
 * @property {(result: unknown) => void} giveOther
 */

/**
 * @param {Port} port
 * @param {(front: object, behind: object) => any} standFor makes the front the same API object as the one behind it
 * @param {Record<string, any>} plain the ordinary objects
 * @param {string[]} ops the methods of `out`
 */
export default function calculations(port, standFor, plain, ops) {
  /** @type {(behind: object, members: object) => any} */
  const inFrontOf = (behind, members) =>
    standFor(Object.create(behind, Object.getOwnPropertyDescriptors(members)), behind);

  /** @type {(ofSource: boolean, behind: any, more: object) => object} */
  function changes(ofSource, behind, more) {
    const methods = ops.map((op) => {
      /** @type {Record<string, (magnitude: number) => void>} */
      const writers = Object.create(null);
      /** @param {string} attribute */
      function writer(attribute) {
        writers[attribute] = port.writer(ofSource, attribute, op).write;
        return writers[attribute];
      }
      /** @type {(attribute: string, magnitude: number) => void} */
      const change = (attribute, magnitude) =>
        void (typeof attribute === 'string' && typeof magnitude === 'number'
          ? (writers[attribute] ?? writer(attribute))(magnitude)
          : behind[op](attribute, magnitude));
      return [op, change];
    });
    return inFrontOf(behind, { ...Object.fromEntries(methods), ...more });
  }

  const out = changes(false, plain.out, { source: changes(true, plain.sourceOut, {}) });

  /** @type {(label: string, value: unknown) => unknown} */
  function note(label, value) {
    if (typeof label !== 'string' || typeof value !== 'number') return plain.inputs.note(label, value);
    port.note(label, value);
    return value;
  }

  /** @type {(source: object, target: object, isExecution: boolean) => object} */
  const inputs = (source, target, isExecution) =>
    inFrontOf(isExecution ? plain.executionInputs : plain.inputs, {
      source,
      target,
      get level() {
        return port.level();
      },
      get stacks() {
        return port.stacks();
      },
      params: plain.params,
      tags: plain.tags,
      random: plain.random,
      note,
      ...(isExecution && { out }),
    });

  return {
    /**
     * A party with a getter for each of these attributes and no other, so that `in` is answered truly.
     * @param {boolean} ofSource
     * @param {string[]} names
     */
    view(ofSource, names) {
      const behind = ofSource ? plain.source : plain.target;
      const view = inFrontOf(behind, {});
      for (const name of names) {
        Object.defineProperty(view, name, {
          get: port.reader(ofSource, name).read,
          set: (value) => Reflect.set(behind, name, value),
          enumerable: true,
        });
      }
      return view;
    },

    /**
     * Gives a function of no arguments and no result, the cheapest kind for Java to call.
     * @param {(inputs: object) => unknown} code
     * @param {object} source
     * @param {object} target
     * @param {boolean} isExecution
     */
    bind(code, source, target, isExecution) {
      const given = inputs(source, target, isExecution);
      // Not a bound function, which is a little cheaper to interpret but copies its arguments under the JIT.
      if (isExecution) return () => void code(given);
      return () => {
        const result = code(given);
        if (typeof result === 'number') port.give(result);
        else port.giveOther(result);
      };
    },
  };
}
