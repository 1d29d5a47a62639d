// A value in full, with a line for each item and keys in order, so that two of them diff well. Snapshots hold this text,
// so a change to it fails users' tests.

const DEEPEST = 100;

/**
 * @param {(value: unknown) => string} showInFull how the prompt shows it
 * @param {(value: unknown) => boolean} isApi
 * @param {(value: unknown) => boolean} hasIdentity
 * @param {Pick<ReturnType<typeof import('./equality.js').default>, 'isHuge' | 'isPattern'>} equality
 */
export default function outliner(showInFull, isApi, hasIdentity, { isHuge, isPattern }) {
  /**
   * @param {any} value
   * @param {unknown[]} parents
   * @returns {string}
   */
  function outline(value, parents) {
    if (typeof value === 'string') return `"${value}"`;
    if (Object(value) !== value) return String(value);
    if (isPattern(value)) return value.name;
    const isLeaf = typeof value === 'function' || [Error, RegExp, Date].some((type) => value instanceof type);
    if (isLeaf || hasIdentity(value) || isHuge(value)) return showInFull(value);
    if (parents.includes(value)) return '[Circular]';
    if (parents.length === DEEPEST) return '…';

    const path = [...parents, value];
    /** @param {unknown} item */
    const inner = (item) => outline(item, path);
    const indent = '  '.repeat(parents.length);
    /** @type {(open: string, parts: string[], close: string) => string} */
    const enclose = (open, parts, close) =>
      parts.length === 0
        ? open + close
        : `${open}\n${parts.map((part) => `${indent}  ${part},\n`).join('')}${indent}${close}`;

    if (Array.isArray(value)) return enclose('[', Array.from(value, inner), ']');
    const type = isApi(value) ? 'Object' : (Object.getPrototypeOf(value)?.constructor?.name ?? 'Object');
    if (ArrayBuffer.isView(value)) return enclose(`${type} [`, Array.from(/** @type {any} */ (value), inner), ']');
    const open = type === 'Object' ? '{' : `${type} {`;
    if (value instanceof Set) return enclose(open, Array.from(value, inner), '}');
    const entries = value instanceof Map ? [...value] : Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    if (entries.length === 0 && isApi(value)) return showInFull(value);
    const between = value instanceof Map ? ' => ' : ': ';
    return enclose(
      open,
      entries.map(([key, item]) => inner(key) + between + inner(item)),
      '}',
    );
  }

  return (/** @type {unknown} */ value) => outline(value, []);
}
