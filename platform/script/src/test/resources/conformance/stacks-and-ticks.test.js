// Stacks with their own expiries, renewals that carry time over, partial ticks, and `start` and `end`.
import { effect, execution, expect, on, test, world } from 'cantrip';
import { expectTwice, harm, passive, sample } from './combat-support.js';
import { dummy, kinds, near, record } from './support.js';

const separate = (name, stacking, options) =>
  effect(name, { duration: 10, stacking: { expiry: 'each', ...stacking }, ...options });

/** An instance with one stack for each of these durations. */
function piled(what, durations, e = dummy()) {
  for (const duration of durations) e.apply(what, { duration });
  return e.effect(what);
}
const countdown = (active, seconds) => sample(seconds, 1, () => active.stacks);

test('each stack ends when its own application would have, in whatever order they came', () => {
  const e = dummy();
  const active = piled(separate('Rage', {}, { modifiers: [{ attribute: 'Armor', add: 2 }] }), [4, 1, 3], e);
  expect(active.remaining).toBe(4);
  world.advance(0.5);
  expectTwice(() => sample(4, 1, () => e.Armor), [14, 14, 12, 10]);
});

test('stacks that came together end together, and only the last to end expires the effect', () => {
  const Rage = separate('Rage', {}, { followUps: { expired: [passive('Spent')] } });
  const e = dummy();
  e.apply(Rage, { duration: 1, stacks: 3 });
  e.apply(Rage, { duration: 2, stacks: 2 });
  const log = record('effect', ({ effect, change, stacks }) => `${world.time} ${effect} ${change} ${stacks}`);
  world.advance(5);
  expect(log).toEqual(['1 Rage stacks 2', '2 Rage expired 2', '2 Spent applied 1']);
});

test('at the limit a new stack replaces the one nearest its end, even with a shorter one', () => {
  expect(countdown(piled(separate('Longer', { limit: 3 }), [4, 1, 3, 5]), 5)).toEqual([3, 3, 2, 1, 0]);
  expect(countdown(piled(separate('Shorter', { limit: 2 }), [4, 3, 1]), 4)).toEqual([1, 1, 1, 0]);
  expect(piled(separate('Single', { limit: 1 }), [9, 2]).remaining).toBe(2);
});

test('several new stacks fill the room and then replace', () => {
  const Rage = separate('Rage', { limit: 3 });
  const e = dummy();
  const active = piled(Rage, [1, 2], e);
  e.apply(Rage, { duration: 3, stacks: 2 });
  expect(countdown(active, 3)).toEqual([3, 2, 0]);
  piled(Rage, [5], e);
  expect(countdown(e.apply(Rage, { duration: 2, stacks: 1_000_000 }).active, 2)).toEqual([3, 0]);
});

test('an overflow that is denied replaces nothing', () => {
  const Rage = separate('Rage', { limit: 2, overflow: { deny: true } });
  const e = dummy();
  const active = piled(Rage, [1, 2], e);
  expect([kinds(e.apply(Rage)), countdown(active, 2)]).toEqual([['overflow'], [1, 0]]);
});

test('writing remaining moves every stack alike, and drops those that it moves into the past', () => {
  const Rage = separate('Rage');
  const later = piled(Rage, [1, 3]);
  later.remaining = 4;
  expectTwice(() => countdown(later, 4), [2, 1, 1, 0]);
  const sooner = piled(Rage, [1, 2, 4, 5]);
  sooner.remaining = 3;
  expect([sooner.stacks, countdown(sooner, 3)]).toEqual([2, [2, 1, 0]]);
  const ended = piled(Rage, [1, 2]);
  ended.remaining = 0;
  expect(ended.stacks).toBe(0);
});

test('stacks can be endless', () => {
  const Rage = separate('Rage');
  const mixed = piled(Rage, [Infinity, 1]);
  expectTwice(() => [mixed.remaining, countdown(mixed, 2)], [Infinity, [1, 1]]);
  mixed.remaining = 1;
  expect(countdown(mixed, 1)).toEqual([0]);
  const held = piled(Rage, [1, 2]);
  held.remaining = Infinity;
  expectTwice(() => countdown(held, 3), [2, 2, 2]);
});

test('remove takes the stacks nearest their end', () => {
  const active = piled(separate('Rage'), [3, 1, 4, 2]);
  active.remove(2);
  expectTwice(() => [active.remaining, countdown(active, 4)], [4, [2, 2, 1, 0]]);
});

test('a tick counts the stack that ends at that instant', () => {
  const log = record('hit', (hit) => hit.amount('Health'));
  piled(separate('Bleed', {}, { period: 1, modifiers: [harm(1)] }), [1, 3, 2]);
  world.advance(4);
  expect(log).toEqual([-3, -2, -1]);
});

test("separate stacks follow their owner's time, or a clock", () => {
  const e = dummy();
  const timed = piled(separate('Timed'), [1, 2], e);
  const turned = piled(separate('Turned', {}, { clock: 'Turn' }), [0.5, 3], e);
  e.timeScale = 0.5;
  expectTwice(() => countdown(timed, 4), [2, 1, 1, 0]);
  expectTwice(() => [1, 2, 3].map(() => e.send('Turn.End').ok && turned.stacks), [1, 1, 0]);
});

test("'each' excludes every stacking duration", () => {
  for (const duration of ['refresh', 'keep', 'extend', { carry: 0.5 }]) {
    expect(() => separate('Bad', { duration })).toThrow("'each'");
  }
  expect(() => separate('Bad', { expiry: 'eech' })).toThrow("'each'");
});

const carrying = (name, carry, options) => effect(name, { duration: 8, stacking: { duration: { carry } }, ...options });

test('a renewal carries what remained, up to a share of the new duration', () => {
  const Blight = carrying('Blight', 0.25);
  const renewed = (what, durations) => piled(what, durations).remaining;
  expect(
    [
      [1, 8],
      [2, 8],
      [7, 8],
      [40, 4],
      [Infinity, 8],
      [3, Infinity],
    ].map((each) => renewed(Blight, each)),
  ).toEqual([9, 10, 10, 5, 10, Infinity]);
  expect([renewed(carrying('None', 0), [7, 8]), renewed(carrying('Whole', 1), [7, 8, 8])]).toEqual([8, 16]);
});

test('the share is of the adjusted duration, and a stack restarts without what was carried', () => {
  const Blight = effect('Blight', { duration: 8, stacking: { duration: { carry: 0.5 }, expiry: 'one' } });
  const e = dummy({}, { effects: [Blight, passive('Half', { adjusts: [{ when: 'taken', duration: 0.5 }] })] });
  const { active } = e.apply(Blight);
  expect(active.remaining).toBe(6);
  expectTwice(() => sample(1, 6, () => [active.stacks, active.remaining]), [[1, 4]]);
});

test('a share that makes no sense is a mistake', () => {
  for (const carry of [-0.1, Number.NaN, '0.3', undefined]) expect(() => carrying('Bad', carry)).toThrow('carry');
  expect(() => effect('Bad', { duration: 1, stacking: { duration: { cary: 1 } } })).toThrow("Did you mean 'carry'?");
});

const partial = (name, options) =>
  effect(name, { duration: 5, period: 4, partialTick: true, modifiers: [harm(8)], ...options });
const ticks = () => record('hit', (hit) => [world.time, hit.amount('Health')]);

test('a partial tick comes just before the expiry, as a whole tick would', () => {
  const log = [];
  const e = dummy({}, { effects: [partial('Ember', { grants: ['AB'], tick: () => void log.push('tick') })] });
  world.advance(4.5);
  on('hit', (hit) => void log.push([world.time, hit.periodic, hit.amount('Health'), e.has('AB')]));
  on('effect', ({ change }) => void log.push(change));
  log.length = 0;
  expectTwice(() => {
    world.advance(9);
    return log.splice(0);
  }, ['tick', [5, true, -2, true], 'expired']);
});

test('the part scales additions, of modifiers and outputs, and other ops are skipped', () => {
  const mixed = execution('mixed', ({ out }) => {
    out.add('Mana', 4);
    out.subtract('Attack', 12);
    out.source.add('Mana', 40);
    out.multiply('Speed', 2);
    out.divide('Speed', 5);
    out.override('Speed', 1);
    out.source.override('Speed', 1);
  });
  const others = ['multiply', 'divide', 'compound', 'override'].map((op) => ({ attribute: 'Speed', [op]: 3 }));
  const modifiers = [{ attribute: 'Armor', add: 4 }, { attribute: 'Armor', addFinal: 8 }, ...others];
  const [e, source] = [dummy(), dummy()];
  e.apply(partial('Mixed', { duration: 1, modifiers, executions: [mixed] }), { source, modifiers: [harm(20)] });
  world.advance(1);
  expect([e.Armor, e.Health, e.Mana, e.Attack, e.Speed]).toEqual([13, 95, 51, 97, 600]);
  expect([source.Mana, source.Speed]).toEqual([60, 600]);
});

test('the part multiplies what stacks have scaled, and no hit that the tick sets off', () => {
  const Cut = effect('Cut', { modifiers: [harm(10)] });
  const e = dummy();
  e.apply(partial('Piled', { duration: 2, stacking: {}, executions: [{ conditional: [Cut] }] }), { stacks: 3 });
  const log = ticks();
  world.advance(2);
  expect(log).toEqual([
    [2, -12],
    [2, -10],
  ]);
});

test('a partial tick needs a millionth of a period', () => {
  const Long = partial('Long', { period: 1000, modifiers: [harm(1e6)] });
  const counts = [1000, 1000.0009, 1000.001, 1000.002].map((duration) => {
    const e = dummy();
    const log = [];
    on('hit', { entity: e }, (hit) => void log.push(hit.amount('Health')));
    e.apply(Long, { duration });
    world.advance(1001);
    if (duration === 1000.002) near(log[1], -2);
    return log.length;
  });
  expect(counts).toEqual([1, 1, 2, 2]);
});

test('periods that fill the duration leave no part, however they round', () => {
  const log = ticks();
  dummy({}, { effects: [partial('Hasted', { duration: 10, period: 10 / 13 })] });
  world.advance(11);
  expect(log.length).toBe(13);
});

test('there is no partial tick on removal, on destruction or while inhibited', () => {
  const Ember = partial('Ember', { duration: 3, activeWhile: { none: ['AB'] } });
  const [removed, destroyed, inhibited] = [0, 1, 2].map(() => dummy({}, { effects: [Ember] }));
  const log = ticks();
  world.advance(1);
  removed.removeEffects(Ember);
  destroyed.destroy();
  inhibited.addTag('AB');
  world.advance(9);
  expect(log).toEqual([]);
});

test('writing remaining as 0 is an expiry, with its part', () => {
  const { active } = dummy().apply(partial('Ember'));
  const log = ticks();
  world.advance(3);
  active.remaining = 0;
  expect(log).toEqual([[3, -6]]);
});

test('the part is of the period in progress, in the time that the effect keeps', () => {
  const e = dummy({ Mana: 4 }, { effects: [partial('Computed', { period: { target: 'Mana' } })] });
  e.base.Mana = 2;
  e.timeScale = 2;
  const log = ticks();
  world.advance(2.25);
  e.base.Mana = 100;
  world.advance(1);
  expect(log.splice(0)).toEqual([
    [2, -8],
    [2.5, -4],
  ]);
  e.apply(partial('Turned', { clock: 'Turn', duration: 3 }));
  for (let i = 0; i < 3; i++) e.send('Turn.End');
  expect(log).toEqual([[3.25, -6]]);
});

test('a stack that expires alone makes no partial tick', () => {
  const log = ticks();
  piled(partial('Each', { stacking: { expiry: 'each' } }), [1, 3]);
  dummy().apply(partial('One', { duration: 1, stacking: { expiry: 'one' } }), { stacks: 2 });
  world.advance(4);
  expect(log).toEqual([
    [2, -4],
    [3, -6],
  ]);
});

test('an effect that its partial tick removes or expires ends once', () => {
  const endings = [({ active }) => active.remove(), ({ active }) => Object.assign(active, { remaining: 0 })];
  endings.forEach((tick, i) => {
    const log = [];
    const e = dummy({}, { effects: [partial(`Ember${i}`, { duration: 1, tick, end: () => void log.push('end') })] });
    world.advance(2);
    expect([log, e.Health, e.effects.length]).toEqual([['end'], 98, 0]);
  });
});

test('partialTick needs a period', () => {
  expect(() => partial('Bad', { period: undefined })).toThrow('partialTick');
  expect(() => partial('Bad', { partialTick: 0.5 })).toThrow('partialTick');
});

const bracketed = (name, log, options) =>
  effect(name, {
    duration: 2,
    start: () => void log.push('start'),
    end: ({ expired }) => void log.push(expired ? 'end, expired' : 'end'),
    ...options,
  });

test('start and end get what tick does', () => {
  const log = [];
  const spy = ({ self, other, active, elapsed, params }) => {
    log.push([self, other, active.effect, elapsed, params.Size]);
  };
  const [e, source] = [dummy(), dummy()];
  world.advance(5);
  e.apply(effect('Spy', { duration: 3, period: 2, start: spy, tick: spy, end: spy }), { source, params: { Size: 7 } });
  world.advance(3);
  expect(log).toEqual([0, 2, 3].map((elapsed) => [e, source, 'Spy', elapsed, 7]));
});

test('start follows the first applied event, and end comes between the last event and the follow-ups', () => {
  const log = record('effect', ({ effect, change }) => `${effect} ${change}`);
  const followUps = { applied: [effect('Hello', {})], removed: [effect('Bye', {})] };
  dummy()
    .apply(bracketed('Form', log, { followUps }))
    .active.remove();
  expect(log).toEqual(['Form applied', 'start', 'Hello applied', 'Form removed', 'end', 'Bye applied']);
});

test('they run once for each instance, whatever its stacks and inhibition do', () => {
  const log = [];
  const Form = bracketed('Form', log, { activeWhile: 'AB', stacking: { by: 'source', expiry: 'one' } });
  const e = dummy({}, { effects: [Form, Form] });
  e.addTag('AB');
  e.removeTag('AB');
  e.apply(Form, { source: dummy() });
  expect(log.splice(0)).toEqual(['start', 'start']);
  expectTwice(() => sample(2, 2, () => log.splice(0)), [['end, expired'], ['end, expired']]);
});

test('end runs when the owner is destroyed, and may act on others', () => {
  const heir = dummy();
  const Will = passive('Will', {
    end({ self, expired }) {
      self.base.Mana = 0;
      heir.base.Mana += self.Mana;
      heir.data.expired = expired;
    },
  });
  dummy({}, { effects: [Will] }).destroy();
  expect([heir.Mana, heir.data.expired]).toEqual([100, false]);
});

test('end is told whether it expired, for every way of ending', () => {
  const log = [];
  const options = { tags: ['A.B'], removedWhen: 'AB', endsWithSource: true };
  const Form = bracketed('Form', log, { ...options, stacking: { limit: 1, overflow: { deny: true, clear: true } } });
  const Purge = effect('Purge', { removes: 'A' });
  const ways = [
    (e) => e.apply(Purge),
    (e) => e.addTag('AB'),
    (e) => e.apply(Form),
    (e) => e.effect(Form).source.destroy(),
    (e) => Object.assign(e.effect(Form), { remaining: 0 }),
  ];
  for (const way of ways) {
    const e = dummy();
    e.apply(Form, { source: dummy() });
    way(e);
  }
  expect(log.filter((line) => line !== 'start')).toEqual(['end', 'end', 'end', 'end', 'end, expired']);
});

test('neither runs if it ends before start', () => {
  const log = [];
  const Form = bracketed('Form', log, { grants: ['AB'] });
  const [early, late] = [dummy(), dummy()];
  on('tag', { entity: early }, () => void early.removeEffects(Form));
  on('effect', { entity: late, change: 'applied' }, () => void late.removeEffects(Form));
  early.apply(Form);
  late.apply(Form);
  expect([log, early.effects.length, late.effects.length]).toEqual([[], 0, 0]);
});

test('a listener that stacks it during its first event does not start it twice', () => {
  const log = [];
  const Form = bracketed('Form', log, { stacking: {} });
  const e = dummy();
  on('effect', { change: 'applied', stacks: 1 }, () => void e.apply(Form));
  expect([e.apply(Form).active.stacks, log]).toEqual([2, ['start']]);
});

test('start may end the effect before its first tick, and end may apply it again', () => {
  const log = [];
  const e = dummy();
  const start = ({ active }) => active.remove();
  e.apply(bracketed('Dud', log, { start, period: 1, executeOnApply: true, modifiers: [harm(1)] }));
  expect([log, e.Health]).toEqual([['end'], 100]);
  e.apply(effect('Phoenix', { duration: 2, end: ({ self }) => void self.apply('Phoenix') }));
  world.advance(5);
  expect(e.effects.map((active) => active.remaining)).toEqual([1]);
});

test('one that fails is reported, and the effect goes on', () => {
  const errors = record('error', ({ message }) => message);
  const fail = () => {
    throw new Error('jammed');
  };
  const e = dummy();
  const Faulty = effect('Faulty', { duration: 1, start: fail, end: fail, followUps: { expired: [passive('After')] } });
  expect(e.apply(Faulty).ok).toBe(true);
  world.advance(1);
  expect([errors.length, e.effects[0].effect]).toEqual([2, 'After']);
  expect(errors[0]).toContain('start');
  expect(errors[1]).toContain('end');
});

test('they are mistakes on an instant effect', () => {
  expect(() => effect('Bad', { start() {} })).toThrow('start');
  expect(() => effect('Bad', { end() {} })).toThrow('end');
  expect(() => passive('Bad', { end: 'soon' })).toThrow('function');
});
