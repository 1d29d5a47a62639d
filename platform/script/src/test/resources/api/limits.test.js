// Each small limit from both sides: the last value that works, and the first that is refused by name.
import { ability, attributeSet, effect, expect, machine, on, spawn, tags, test, world } from 'cantrip';

tags('Go');
const Stats = attributeSet('Stats', { Health: 0 });
const dummy = () => spawn({ sets: [Stats] });
const nested = (levels, innermost, around) =>
  Array.from({ length: levels - 1 }).reduce((inner, _, i) => around(inner, i), innermost);

test('a tag has 32 segments', () => {
  const tag = (segments) => Array(segments).fill('A').join('.');
  tags(tag(32));
  expect(spawn({ tags: [tag(32)] }).has('A')).toBe(true);
  expect(() => tags(tag(33))).toThrow('32');
});

test('a query nests 32 deep', () => {
  const query = (levels) => nested(levels, { any: ['Go'] }, (inner) => ({ all: [inner] }));
  const e = spawn({ tags: ['Go'] });
  expect(e.has(query(32))).toBe(true);
  expect(() => e.has(query(33))).toThrow('limit of 32');
  expect(() => e.has(query(20_000))).toThrow('limit of 32');
});

test('states nest 32 deep', () => {
  const states = (levels) => nested(levels, { Leaf: {} }, (inner, i) => ({ [`S${i}`]: { states: inner } }));
  expect(spawn({ machines: [machine('Deep', { states: states(32) })] }).state('Deep')).toBe('Leaf');
  expect(() => machine('Deeper', { states: states(33) })).toThrow('32');
  expect(() => machine('Deepest', { states: states(20_000) })).toThrow('32');
});

test('64 applications nest inside the first', () => {
  const Step = effect('Step', { modifiers: [{ attribute: 'Health', add: 1 }] });
  let levels = 1 + 64;
  on('attribute', ({ entity, to }) => {
    if (to < levels) entity.apply(Step);
  });
  const e = dummy();
  e.apply(Step);
  expect(e.Health).toBe(65);
  levels++;
  expect(() => dummy().apply(Step)).toThrow('64');
});

test('one cause makes 100 transitions', () => {
  const chain = (length) => {
    const states = { S0: { on: { Go: 'S1' } } };
    for (let i = 1; i <= length; i++) states[`S${i}`] = i < length ? { always: `S${i + 1}` } : {};
    return spawn({ machines: [machine(`Chain${length}`, { states })] });
  };
  const e = chain(100);
  e.send('Go');
  expect(e.state('Chain100')).toBe('S100');
  expect(() => chain(101).send('Go')).toThrow('100');
});

test('a period, a duration or a delay is at least 1 ms', () => {
  const definers = [
    (name, period) => effect(name, { duration: 1, period }),
    (name, duration) => effect(name, { duration }),
    (name, duration) => ability(name, { duration }),
    (name, period) => ability(name, { duration: 1, period, tick: () => {} }),
    (name, delay) => machine(name, { states: { A: { after: { delay, to: 'B' } }, B: {} } }),
  ];
  definers.forEach((define, i) => {
    define(`Brief${i}`, 0.001);
    expect(() => define(`Briefer${i}`, 0.00099)).toThrow('at least 0.001 s');
  });
  const e = dummy();
  e.apply(
    effect('Hum', { duration: 1, period: 0.001, executeOnApply: false, modifiers: [{ attribute: 'Health', add: 1 }] }),
  );
  world.advance(0.5);
  expect(e.Health).toBe(500);
});

test('a body is within 100 km, from 1 mm to 10 km across, and at most 1,000 m/s', () => {
  const body = (options) => spawn({ body: { shape: { sphere: 1 }, ...options } }).body;
  const far = body({ at: [100_000, 0, -100_000], motion: 'static' });
  const speck = body({ shape: { sphere: 0.001 }, at: [0, 20_000, 0] });
  const fast = body({ at: [0, 30_000, 0], velocity: [1000, 0, 0] });
  body({ shape: { box: [10_000, 10_000, 10_000] } });
  world.advance(1);
  expect(far.position).toEqual([100_000, 0, -100_000]);
  expect(speck.position[1]).toBeLessThan(19_996);
  expect(fast.position[0]).toBeGreaterThan(950);
  expect(() => body({ at: [100_001, 0, 0] })).toThrow(/100.?000 m|100 km/);
  expect(() => body({ shape: { sphere: 0.00099 } })).toThrow('0.001');
  expect(() => body({ shape: { box: [1, 10_001, 1] } })).toThrow('10000');
  expect(() => body({ velocity: [800, 601, 0] })).toThrow(/1.?000 m\/s/);
});
