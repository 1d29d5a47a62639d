// Readable text for any value: the prompt's results, console.log and failed assertions.

const WIDTH = 100;
const DEPTH = 4;
const ITEMS = 100;
const CHARACTERS = 10000;

/** @param {string} text */
function quote(text) {
  const shown = JSON.stringify(text.slice(0, CHARACTERS)).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${shown}'${text.length > CHARACTERS ? `… ${text.length - CHARACTERS} more characters` : ''}`;
}

/**
 * Puts the parts on one line if they fit, and otherwise packs short ones into rows and gives others a line each.
 * @param {string} open
 * @param {string[]} parts
 * @param {string} close
 * @param {number} depth
 */
function enclose(open, parts, close, depth) {
  const room = WIDTH - 2 * depth;
  const gap = close === '}' && parts.length > 0 ? ' ' : '';
  const line = `${open}${gap}${parts.join(', ')}${gap}${close}`;
  if (line.length <= room && !line.includes('\n')) return line;
  const packed = parts.length > 6 && parts.every((part) => part.length <= 32 && !part.includes('\n'));
  /** @type {string[]} */
  const rows = [];
  for (const part of parts) {
    const last = rows.length - 1;
    if (packed && last >= 0 && rows[last].length + part.length + 5 <= room) rows[last] += ` ${part},`;
    else rows.push(`${part},`);
  }
  return `${open}\n  ${rows.join('\n').replaceAll('\n', '\n  ')}\n${close}`;
}

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {number} count
 * @param {(item: T) => string} show
 */
function some(items, count, show) {
  const parts = [];
  for (const item of items) {
    if (parts.length === ITEMS) return [...parts, `… ${count - ITEMS} more`];
    parts.push(show(item));
  }
  return parts;
}

/**
 * @param {(value: unknown, nested: boolean) => string | null} describe an API object's own text, if it has one
 * @param {(value: unknown) => boolean} isApi true of an object whose getters are not the user's
 */
export default function printer(describe, isApi) {
  /**
   * @param {any} value
   * @param {unknown[]} parents
   * @returns {string}
   */
  function show(value, parents) {
    if (typeof value === 'string') return quote(value);
    if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
    const described = describe(value, parents.length > 0);
    if (typeof described === 'string') return described;
    if (typeof value === 'function' && String(value.name).startsWith('expect.')) return value.name;
    if (typeof value === 'function') return value.name ? `[function ${value.name}]` : '[function]';
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    if (value instanceof RegExp) return String(value);
    if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
    if (parents.includes(value)) return '[circular]';
    if (parents.length > DEPTH) return Array.isArray(value) ? '[…]' : '{…}';
    return showContents(value, [...parents, value]);
  }

  /**
   * @param {any} value
   * @param {unknown[]} path the value and those that contain it
   */
  function showContents(value, path) {
    /** @param {unknown} item */
    const inner = (item) => show(item, path);
    const depth = path.length - 1;
    if (Array.isArray(value)) return enclose('[', some(value, value.length, inner), ']', depth);
    const type = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
    const open = type === 'Object' ? '{' : `${type} {`;
    if (value instanceof Set) return enclose(open, some(value, value.size, inner), '}', depth);
    if (value instanceof Map) {
      const entries = some(value, value.size, ([key, item]) => `${inner(key)} => ${inner(item)}`);
      return enclose(open, entries, '}', depth);
    }
    const keys = Object.keys(value);
    const fields = some(keys, keys.length, (key) => {
      const isGetter = !isApi(value) && Object.getOwnPropertyDescriptor(value, key)?.get;
      return `${/^[\w$]+$/.test(key) ? key : quote(key)}: ${isGetter ? '[getter]' : inner(value[key])}`;
    });
    return enclose(open, fields, '}', depth);
  }

  return {
    /** @type {(open: string, fields: string[]) => string} */
    fields: (open, fields) => enclose(open, fields, '}', 0),
    /** @param {unknown} value */
    full: (value) => show(value, []),
    /** @param {unknown} value shown as it would be inside another: an entity is just its name */
    brief: (value) => show(value, [undefined]),
  };
}
