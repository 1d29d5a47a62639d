// What running tests needs of JavaScript: awaiting a body, and the rows and titles of `each`, which follow Vitest's.

const PLACEHOLDER = /%[sdifjoO#$%]|\$([$\p{ID_Continue}]+(?:\.[$\p{ID_Continue}]+)*)/gu;

/**
 * The rows of a table that is written as a template: a line of names, then a line of values for each row.
 * @param {readonly string[]} strings
 * @param {unknown[]} values
 * @param {(sentence: string) => never} refuse
 */
function templateRows(strings, values, refuse) {
  const names = strings[0].split('|').map((name) => name.trim());
  if (values.length % names.length !== 0) {
    refuse(`The table given to each() has ${names.length} columns, which its ${values.length} values do not fill.`);
  }
  return Array.from({ length: values.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, values[row * names.length + column]])),
  );
}

/**
 * @param {(value: unknown) => string} show
 * @param {(sentence: string) => never} refuse
 */
export default function testing(show, refuse) {
  /** @param {unknown} value */
  const plain = (value) => (typeof value === 'string' ? value : show(value).replace(/\s*\n\s*/g, ' '));

  /** @type {Record<string, (value: any) => unknown>} */
  const formats = {
    '%s': plain,
    '%d': (value) => plain(Number(value)),
    '%i': (value) => Number.parseInt(value, 10),
    '%f': (value) => plain(Number.parseFloat(value)),
    '%j': (value) => JSON.stringify(value),
    '%o': (value) => (typeof value === 'string' ? show(value) : plain(value)),
    '%O': (value) => formats['%o'](value),
  };

  /**
   * @param {string} template
   * @param {any[]} items
   * @param {number} index
   */
  function title(template, items, index) {
    let next = 0;
    return template.replace(PLACEHOLDER, (found, path) => {
      if (found === '%%') return '%';
      if (found === '%#') return String(index);
      if (found === '%$') return String(index + 1);
      if (path === undefined) return String(formats[found](items[next++]));
      /** @type {string[]} */
      const keys = path.split('.');
      const holder = /^\d+$/.test(keys[0]) ? items : items[0];
      if (typeof holder !== 'object' || holder === null) return found;
      return plain(keys.reduce((value, key) => value?.[key], holder));
    });
  }

  return {
    /**
     * Gives the function that `each` returns.
     * @param {(name: unknown, body: unknown, rows: (name: string) => unknown[]) => unknown} add
     * @param {any} table
     * @param {...unknown} values those of a template
     */
    each(add, table, ...values) {
      if (!Array.isArray(table)) refuse(`each() takes an array of rows, not ${show(table)}.`);
      /** @type {unknown[]} */
      const rows = 'raw' in table ? templateRows(table, values, refuse) : [...table];
      const spread = rows.every(Array.isArray);
      return (/** @type {unknown} */ name, /** @type {unknown} */ body) =>
        add(name, body, (template) =>
          rows.map((row, index) => ({
            name: title(template, Array.isArray(row) ? row : [row], index),
            values: spread ? row : [row],
          })),
        );
    },

    /**
     * Calls a test's body or a hook. What it awaits goes on once this has returned, and `result` then tells how it ended.
     * @param {(...values: unknown[]) => unknown} body
     * @param {...unknown} values
     */
    start(body, ...values) {
      const returned = body(...values);
      const call = { settled: !(returned instanceof Promise), result: () => returned };
      if (returned instanceof Promise) {
        /** @param {() => unknown} result */
        const settle = (result) => Object.assign(call, { settled: true, result });
        returned.then(
          (value) => settle(() => value),
          (error) =>
            settle(() => {
              throw error;
            }),
        );
      }
      return call;
    },
  };
}
