import { attributeSet, effect, execution, expect, explain, machine, spawn, test, world } from 'cantrip';
import { buff, dummy, instant, record } from './support.js';

const Whole = attributeSet('Whole', {
  Down: { base: 45, round: 'down' },
  Up: { base: 1.2, round: 'up' },
  Near: { round: 'nearest' },
});
const Pool = attributeSet('Pool', { Life: { base: 60, min: 0, max: 'Most', whenMaxChanges: 'share' }, Most: 100 });
const most = (change) => buff({ attribute: 'Most', ...change });

test('initial values, writes, executed changes and modifiers are rounded', () => {
  const e = spawn({
    sets: [Whole],
    attributes: { Near: 0.5 },
    effects: [buff({ attribute: 'Down', multiply: 1.4 }), instant({ attribute: 'Up', add: 0.1 })],
  });
  expect([e.Down, e.bonus.Down, e.base.Up, e.base.Near]).toEqual([63, 18, 3, 1]);
  e.apply(instant({ attribute: 'Down', subtract: 0.1 }));
  // 44 × 1.4 is 61.6.
  expect([e.base.Down, e.Down]).toEqual([44, 61]);
  e.base.Near = -2.5;
  expect(e.Near).toBe(-2);
});

test('a change that is rounded away fires no event', () => {
  const e = spawn({ sets: [Whole] });
  const log = record('attribute', ({ to }) => to);
  e.base.Down = 45.9;
  e.apply(buff({ attribute: 'Down', add: 0.5 }));
  e.apply(buff({ attribute: 'Down', add: 0.5 }));
  expect(log).toEqual([46]);
});

test('rounding comes after hooks and before bounds', () => {
  const Capped = attributeSet(
    'Capped',
    { Low: { round: 'down', max: 'Cap' }, High: { round: 'up', max: 'Cap' }, Half: { round: 'up' }, Cap: 10.5 },
    { preBaseChange: ({ attribute, to }) => (attribute === 'Half' ? to / 2 : to) },
  );
  const e = spawn({ sets: [Capped] });
  e.base.Low = 20;
  e.base.High = 10.2;
  e.base.Half = 5;
  expect([e.base.Low, e.Low, e.base.High, e.High, e.Half]).toEqual([10.5, 10.5, 10.5, 10.5, 3]);
  e.base.Cap = 20;
  expect([e.base.Low, e.Low, e.base.High, e.High]).toEqual([10, 10, 11, 11]);
});

test("a calculation's reads are rounded, with the modifiers that only it sees", () => {
  const source = spawn({
    sets: [Whole],
    effects: [buff({ attribute: 'Down', add: 1.5 }, { attribute: 'Down', add: 0.7, against: 'Kind.Undead' })],
  });
  const Live = instant({ attribute: 'Health', subtract: { source: 'Down' } });
  const Taken = instant({ attribute: 'Health', subtract: { source: 'Down', snapshot: true } });
  const damage = (what, tags) => {
    const target = dummy({}, { tags });
    target.apply(what, { source });
    return 100 - target.Health;
  };
  const all = () => [
    damage(Live, []),
    damage(Live, ['Kind.Undead']),
    damage(Taken, []),
    damage(Taken, ['Kind.Undead']),
  ];
  expect(all()).toEqual([46, 47, 46, 47]);
  source.destroy();
  expect(all()).toEqual([46, 47, 46, 47]);
});

test('a stored snapshot is still rounded after a restore', () => {
  const source = spawn({ sets: [Whole], effects: [buff({ attribute: 'Down', add: 0.5 })] });
  const drain = execution('drain', ({ source, out }) => out.subtract('Health', source.Down), {
    snapshot: { source: ['Down'] },
  });
  const e = dummy();
  e.apply(effect('Drain', { duration: 5, period: 1, executions: [drain] }), { source });
  source.base.Down = 0;
  world.restore(world.snapshot());
  const before = e.Health;
  world.advance(1);
  expect(before - e.Health).toBe(45);
});

test('an explanation shows the rounding', () => {
  const e = spawn({ sets: [Whole], effects: [buff({ attribute: 'Down', add: 0.5 })] });
  expect(explain(e, 'Down').replace(/ +/g, ' ')).toContain('round down 45.5 → 45');
});

test('a share is kept in one step, without preBaseChange', () => {
  const Hooked = attributeSet(
    'Hooked',
    {},
    { extends: Pool, preBaseChange: ({ attribute, to }) => (attribute === 'Life' ? 1 : to) },
  );
  const e = spawn({ sets: [Hooked] });
  const log = record('attribute', ({ attribute, from, to }) => `${attribute} ${from} ${to}`);
  const { active } = e.apply(most({ multiply: 0.5 }));
  active.remove();
  e.base.Most = 10;
  expect(log).toEqual(['Most 100 50', 'Life 60 30', 'Most 50 100', 'Life 30 60', 'Most 100 10', 'Life 60 6']);
});

test('a share is not kept during a spawn, its machines included', () => {
  const Double = most({ multiply: 2 });
  const Big = machine('Big', { initial: 'On', states: { On: { effects: [Double] } } });
  const born = [spawn({ sets: [Pool], effects: [Double] }), spawn({ sets: [Pool], machines: [Big] })];
  expect(born.map((e) => [e.Life, e.Most])).toEqual([
    [60, 200],
    [60, 200],
  ]);
  born[0].removeEffects(Double);
  expect(born[0].Life).toBe(30);
});

test('there is no share of a maximum of 0, or of one that was absent', () => {
  const e = spawn({ sets: [Pool] });
  e.apply(most({ override: 0 })).active.remove();
  expect([e.Life, e.Most]).toEqual([0, 100]);

  const Cap = attributeSet('Cap', { Top: 100 });
  const late = spawn({
    sets: [attributeSet('Air', { Breath: { base: 60, max: 'Top', whenMaxChanges: 'share' } }), Cap],
  });
  late.apply(buff({ attribute: 'Top', multiply: 2 }));
  late.removeSet(Cap);
  late.addSet(Cap);
  expect([late.Breath, late.Top]).toEqual([120, 200]);
});

test('a full value stays exactly full, and the rest are rounded and bounded', () => {
  const share = (options) => ({ max: 'Top', whenMaxChanges: 'share', ...options });
  const Mixed = attributeSet('Mixed', {
    Top: 49,
    Full: share({ base: 49 }),
    Even: share({ base: 7, round: 'up' }),
    Floor: share({ base: 7, min: 2 }),
    Inner: { base: 3.5, max: 'Floor', whenMaxChanges: 'share' },
  });
  const e = spawn({ sets: [Mixed] });
  e.base.Top = 4.9 + 0.2;
  expect([e.Full, e.Even, e.Floor, e.Inner]).toEqual([4.9 + 0.2, 1, 2, 1]);
});

test('what reads the base or the current value follows a share', () => {
  const e = spawn({ sets: [Pool, Whole], attributes: { Down: 0 } });
  e.apply(
    buff({ attribute: 'Down', add: ({ target }) => target.base.Life }, { attribute: 'Near', add: { target: 'Life' } }),
  );
  e.apply(most({ add: 50 }));
  expect([e.Down, e.Near]).toEqual([90, 90]);
});

test('a maximum that grows with the base that shares it is stopped', () => {
  const e = spawn({ sets: [Pool] });
  expect(() => e.apply(most({ add: ({ target }) => 2 * target.base.Life }))).toThrow('and was stopped');
});

test('options that make no sense are mistakes', () => {
  expect(() => attributeSet('A', { X: { round: 'neerest' } })).toThrow("Did you mean 'nearest'?");
  expect(() => attributeSet('B', { X: { max: 5, whenMaxChanges: 'share' } })).toThrow("'max' must name an attribute");
});
