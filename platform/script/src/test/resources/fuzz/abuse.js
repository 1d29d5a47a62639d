// Stands between a piece of script and the API, and spoils one argument of one call, or one value deep inside it.

globalThis.abuse = (() => {
  const circle = { any: [] };
  circle.any.push(circle);
  circle.states = { A: circle };
  const dead = spawn('dead');
  dead.destroy();
  const fail = () => {
    throw new Error('on purpose');
  };
  const wrong = [
    ...[undefined, null, true, Symbol('s'), Symbol.iterator],
    ...[0, -0, -1, 0.5, 33, 1e-4, 5e-324, 2 ** 31, 2 ** 32, 2 ** 63, 1e308, -1e308, Number.NaN, Infinity, -Infinity],
    ...[
      '',
      ' ',
      '7',
      '.',
      'a..b',
      '__proto__',
      '\0\x1b[2J\n',
      '\ud800',
      '%s $1 \\ (',
      'x'.repeat(5000),
      'a.'.repeat(40),
    ],
    ...[[], [[]], [null], [1e308, 1e308, 1e308], [0, 0, 0], new Array(3), new Array(2 ** 32 - 1), new Float64Array(3)],
    ...[
      {},
      Object.create(null),
      { length: 2 ** 50 },
      circle,
      new Map([[1, 2]]),
      new Date(0),
      /x/,
      Object(1),
      Object('a'),
    ],
    Object.defineProperty({}, 'a', { get: fail, enumerable: true }),
    ...[fail, () => {}, () => Number.NaN, () => 1e308, () => -1, () => 'x', () => [1], async () => 1, class {}],
    ...[hero, dead, world, Burn, Stats, hero.base, spawn],
  ];

  const isPlain = (value) =>
    Array.isArray(value) || (value?.constructor === Object && String(value) === '[object Object]');

  /** Every path into a value, with one more for a key of each object that is spoilt instead of its value. */
  const pathsIn = (value, path) => [
    { path },
    ...(isPlain(value) ? Object.keys(value) : []).flatMap((key) => [
      ...pathsIn(value[key], [...path, key]),
      ...(Array.isArray(value) || /^[a-z]/.test(key) ? [] : [{ path: [...path, key], asKey: true }]),
    ]),
  ];

  const spoil = (value, [key, ...rest], asKey, bad) => {
    if (key === undefined) return bad;
    const copy = Array.isArray(value) ? [...value] : { ...value };
    if (asKey && rest.length === 0) {
      delete copy[key];
      return { ...copy, [typeof bad === 'number' || typeof bad === 'string' ? bad : 'other']: value[key] };
    }
    copy[key] = spoil(value[key], rest, asKey, bad);
    return copy;
  };

  const hash = () => {
    try {
      return world.hash();
    } catch {
      return 'not from here';
    }
  };

  const unchangedByFailure = (action) => {
    const before = hash();
    try {
      return action();
    } catch (mistake) {
      if (hash() !== before) console.log('CHANGED by a call that was refused');
      throw mistake;
    }
  };

  let calls = 0;
  let places = [];
  let plan;
  const via = Symbol('via');
  Object.prototype[via] = function (name, ...values) {
    const call = calls++;
    if (!plan) {
      const paths = [...pathsIn(values, []).slice(1), { path: [values.length] }];
      places.push(...paths.map((each) => ({ ...each, call, name })));
    }
    if (plan?.call !== call) return this[name](...values);
    return unchangedByFailure(() => this[name](...spoil(values, plan.path, plan.asKey, plan.bad)));
  };

  return {
    via,
    count: wrong.length,
    /** Runs a piece unspoilt, and logs each place in it that can be spoilt. */
    survey(piece) {
      [calls, places, plan] = [0, [], undefined];
      piece();
      for (const { name, path, asKey } of places) console.log(`${name} ${path.join('.')}${asKey ? ' as a key' : ''}`);
    },
    call(piece, place, value) {
      [calls, plan] = [0, { ...places[place], bad: wrong[value] }];
      piece();
    },
    set(object, key, value) {
      unchangedByFailure(() => {
        object[key] = wrong[value];
      });
    },
  };
})();
