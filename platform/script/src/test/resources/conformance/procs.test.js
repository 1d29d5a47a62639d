import { attributeSet, curve, effect, execution, expect, explain, guard, odds, on, spawn, test, world } from 'cantrip';
import { expectTwice, harm, passive, sample } from './combat-support.js';
import { dummy, instant, record, Stats } from './support.js';

const Cut = effect('Cut', { modifiers: [harm(8)] });

/** Gains 1 Armor, which a snapshot restores as no log would be. */
function harden({ self }) {
  self.base.Armor += 1;
}
const withProc = (name, proc, options) =>
  passive(name, { procs: [{ when: 'taken', run: harden, ...proc }], ...options });
const fired = (entity) => entity.base.Armor - 10;

/** A proc that writes its label in the log, and then acts. */
const logging = (log, label, when = 'taken', act = undefined) => ({
  when,
  run(step) {
    log.push(label);
    act?.(step);
  },
});

test('dealt is for the source, taken for the target, and a hit on oneself is only taken', () => {
  const log = [];
  const watch = (when) => ({
    when,
    run({ self, other, hit, active }) {
      log.push([when, self, other, hit.effect, active.effect]);
    },
  });
  const Wary = passive('Wary', { procs: [watch('taken'), watch('dealt')] });
  const [a, b] = [dummy({}, { effects: [Wary] }), dummy({}, { effects: [Wary] })];
  b.apply(Cut, { source: a });
  a.apply(Cut, { source: a });
  b.apply(Cut);
  expect(log).toEqual([
    ['dealt', a, b, 'Cut', 'Wary'],
    ['taken', b, a, 'Cut', 'Wary'],
    ['taken', a, a, 'Cut', 'Wary'],
    ['taken', b, b, 'Cut', 'Wary'],
  ]);
});

test('effects are asked oldest first, and each in list order', () => {
  const log = [];
  const [X, Y] = ['X', 'Y'].map((name) =>
    passive(name, { stacking: {}, procs: [logging(log, `${name}1`), logging(log, `${name}2`)] }),
  );
  dummy({}, { effects: [Y, X, Y] }).apply(Cut);
  expect(log).toEqual(['Y1', 'Y2', 'X1', 'X2']);
});

test('an effect must be in force both when the hit is announced and at its turn', () => {
  const log = [];
  const Flip = passive('Flip', {
    procs: [
      logging(log, 'flip', 'taken', ({ self }) => {
        self.addTag('AB');
      }),
    ],
  });
  const Woken = passive('Woken', { activeWhile: 'AB', procs: [logging(log, 'woken')] });
  const Lulled = passive('Lulled', { activeWhile: { none: ['AB'] }, procs: [logging(log, 'lulled')] });
  const e = dummy({}, { effects: [Flip, Woken, Lulled] });
  e.apply(Cut);
  expect(log.splice(0)).toEqual(['flip']);
  e.apply(Cut);
  expect(log).toEqual(['flip', 'woken']);
});

test('an effect that a listener or the source gives the target is not asked about that hit', () => {
  const [ByListener, ByProc] = [withProc('ByListener'), withProc('ByProc')];
  const Brand = withProc('Brand', {
    when: 'dealt',
    run({ other }) {
      other.apply(ByProc);
    },
  });
  on('hit', ({ entity }) => {
    entity.apply(ByListener);
  });
  const e = dummy();
  e.apply(Cut, { source: dummy({}, { effects: [Brand] }) });
  expect([fired(e), e.effects.length]).toEqual([0, 2]);
});

test('an effect that the hit gave before it was announced is asked', () => {
  const Alert = withProc('Alert');
  const e = dummy();
  on('attribute', { attribute: 'Health' }, () => {
    e.apply(Alert);
  });
  e.apply(Cut);
  expect(fired(e)).toBe(1);
});

test('a proc that ends its own effect keeps the rest of the list from running', () => {
  const log = [];
  const spend = logging(log, 'spent', 'taken', ({ active }) => active.remove());
  dummy({}, { effects: [passive('Charge', { procs: [spend, logging(log, 'late')] })] }).apply(Cut);
  expect(log).toEqual(['spent']);
});

test("a periodic effect's procs hear its own ticks, the last included", () => {
  const e = dummy({}, { effects: [withProc('Pulse', {}, { duration: 3, period: 1 })] });
  world.advance(5);
  expect(fired(e)).toBe(3);
});

test('each check is reached only if those before it passed', () => {
  const log = [];
  const Picky = withProc('Picky', {
    tags: 'Damage',
    cooldown: () => {
      log.push('cooldown');
      return 5;
    },
    guard: ({ hit }) => {
      log.push('guard');
      return hit.params.Worthy;
    },
    chance: () => {
      log.push('chance');
      return 0.5;
    },
    ...logging(log, 'run'),
  });
  const e = dummy({}, { effects: [Picky] });
  const strike = (tags, Worthy) => {
    e.apply(Cut, { tags, params: { Worthy } });
    return log.splice(0);
  };
  world.force('Picky.proc', [false, true]);
  expect(strike([], true)).toEqual([]);
  expect(strike(['Damage.Fire'], false)).toEqual(['guard']);
  expect(strike(['Damage.Fire'], true)).toEqual(['guard', 'chance']);
  expect(strike(['Damage.Fire'], true)).toEqual(['guard', 'chance', 'cooldown', 'run']);
  expect(strike(['Damage.Fire'], true)).toEqual([]);
});

test("a proc's query sees the tags that an execution added", () => {
  const crit = execution('crit', ({ out }) => out.tag('Hit.Critical'));
  const e = dummy({}, { effects: [withProc('Grudge', { tags: { all: ['Hit'], none: ['A'] } })] });
  const Crit = effect('Crit', { executions: [crit] });
  e.apply(Cut);
  e.apply(Crit, { tags: ['A.B'] });
  e.apply(Crit);
  expect(fired(e)).toBe(1);
});

test("chance is drawn from the stream named after the proc's effect, once for each asking", () => {
  world.seed(9);
  const draws = Array.from({ length: 20 }, () => world.random.chance(0.4, 'Lucky.proc'));
  world.seed(9);
  const e = dummy({}, { effects: [withProc('Lucky', { chance: 0.4 })] });
  const seen = draws.map(() => {
    const before = fired(e);
    e.apply(Cut);
    return fired(e) > before;
  });
  expect(seen).toEqual(draws);
});

test('odds branches on a proc', () => {
  const e = dummy({}, { effects: [withProc('Once', { chance: 0.25, cooldown: 1 })] });
  const { outcomes } = odds(() => {
    e.apply(Cut);
    e.apply(Cut);
    return fired(e);
  });
  expect(outcomes).toEqual([
    { value: 0, probability: 9 / 16 },
    { value: 1, probability: 7 / 16 },
  ]);
});

test('a cooldown is over at exactly its length, and a restore brings back what was left', () => {
  const e = dummy({}, { effects: [withProc('Slow', { cooldown: 1.5 })] });
  e.apply(Cut);
  world.advance(0.5);
  const strike = () => {
    e.apply(Cut);
    return fired(e);
  };
  expectTwice(() => sample(5, 0.5, strike), [1, 2, 2, 2, 3]);
});

test('a cooldown is over for a tick that falls at its end', () => {
  const Drip = effect('Drip', { duration: 5, period: 1 });
  const e = dummy({}, { effects: [Drip, withProc('Slow', { cooldown: 2 })] });
  expect(sample(5, 1, () => fired(e))).toEqual([1, 1, 2, 2, 3]);
});

test('each instance, and each proc of it, has its own cooldown', () => {
  const Twin = passive('Twin', { procs: [1, 3].map((cooldown) => ({ when: 'taken', cooldown, run: harden })) });
  const e = dummy({}, { effects: [Twin] });
  e.apply(Cut);
  e.apply(Twin);
  e.apply(Cut);
  expect(fired(e)).toBe(4);
  world.advance(1);
  e.apply(Cut);
  expect(fired(e)).toBe(6);
  e.removeEffects(Twin);
  e.apply(Twin);
  e.apply(Cut);
  expect(fired(e)).toBe(8);
});

test('neither a new stack nor inhibition clears a cooldown, which runs on while inhibited', () => {
  const Kept = withProc('Kept', { cooldown: 2 }, { stacking: {}, activeWhile: { none: ['AB'] } });
  const e = dummy({}, { effects: [Kept] });
  e.apply(Cut);
  e.apply(Kept);
  e.addTag('AB');
  world.advance(1);
  e.removeTag('AB');
  e.apply(Cut);
  expect(fired(e)).toBe(1);
  world.advance(1);
  e.apply(Cut);
  expect(fired(e)).toBe(2);
});

test("a cooldown is in its owner's time, or on its effect's clock", () => {
  const slowed = dummy({}, { effects: [withProc('Timed', { cooldown: 1 })] });
  const turned = dummy({}, { effects: [withProc('Turned', { cooldown: 1.5 }, { clock: 'Turn' })] });
  const strike = (e) => {
    e.apply(Cut);
    return fired(e);
  };
  strike(slowed);
  strike(turned);
  slowed.timeScale = 0.25;
  expectTwice(() => sample(4, 1, () => strike(slowed)), [1, 1, 1, 2]);
  expect(strike(turned)).toBe(1);
  const turn = () => [turned.send('Turn.End').ok, strike(turned)];
  expectTwice(
    () => [turn(), turn()],
    [
      [true, 1],
      [true, 2],
    ],
  );
});

test("in chance and cooldown the owner is the source, and the level, stacks and params are the instance's", () => {
  for (const when of ['dealt', 'taken']) {
    const log = [];
    const spy = ({ source, target, level, stacks, params }) => {
      log.push([source.Mana, target.Mana, level, stacks, params.Size]);
      return 1;
    };
    const Spy = withProc(`Spy${when}`, { when, chance: spy, cooldown: spy }, { stacking: {} });
    const [owner, other] = [dummy({ Mana: 1 }), dummy({ Mana: 2 })];
    owner.apply(Spy, { source: dummy({ Mana: 3 }), level: 4, stacks: 5, params: { Size: 6 } });
    const [source, target] = when === 'dealt' ? [owner, other] : [other, owner];
    target.apply(Cut, { source, level: 9, params: { Size: 9 } });
    expect(log).toEqual(Array(2).fill([1, 2, 4, 5, 6]));
  }
});

test('chance and cooldown take every form of magnitude', () => {
  const forms = [curve({ 1: 0, 3: 4 }), { param: 'Wait' }, { source: 'Mana' }, { target: 'Mana', coefficient: 0.04 }];
  const other = dummy();
  const owners = forms.map((cooldown, i) => {
    const owner = dummy({ Mana: 2 });
    owner.apply(withProc(`Form${i}`, { cooldown, chance: cooldown }), { level: 2, params: { Wait: 2 } });
    return owner;
  });
  const strike = () => owners.map((owner) => owner.apply(Cut, { source: other }) && fired(owner));
  expect(sample(3, 1, strike)).toEqual([1, 1, 2].map((count) => Array(4).fill(count)));
});

test("the guard gets both parties, the hit, and the instance's level, stacks and params", () => {
  const log = [];
  const spy = ({ self, other, hit, level, stacks, params }) => {
    log.push([self.Mana, other.Mana, hit.change('Health'), level, stacks, params.Size]);
    return true;
  };
  const e = dummy({ Mana: 1 });
  const { active } = e.apply(withProc('Spy', { guard: spy }, { stacking: {} }), {
    level: 4,
    stacks: 5,
    params: { Size: 6 },
  });
  active.params.Size = 7;
  e.apply(Cut, { source: dummy({ Mana: 2 }), params: { Size: 9 } });
  expect(log).toEqual([[1, 2, -8, 4, 5, 7]]);
});

test('a named guard gets the hit too', () => {
  const heavy = guard('heavy', ({ hit, params }) => -hit.amount('Health') >= params.Least);
  const e = dummy({}, { effects: [withProc('Brace', { guard: { guard: heavy, params: { Least: 9 } } })] });
  e.apply(Cut);
  e.apply(instant(harm(9)));
  expect(fired(e)).toBe(1);
});

test('changing a destroyed party does nothing while the hit is announced, and is a mistake afterwards', () => {
  const Mortal = attributeSet('Mortal', { Life: 5 }, { postExecute: ({ entity }) => entity.destroy() });
  const meddle = (victim) => {
    victim.apply(Cut);
    victim.base.Mana = 0;
    victim.addTag('AB');
    victim.send('AB');
    victim.data.looted = true;
    victim.destroy();
  };
  const Reap = withProc('Reap', {
    when: 'dealt',
    run(step) {
      meddle(step.other);
      harden(step);
    },
  });
  const source = dummy({}, { effects: [Reap] });
  const victim = spawn({ sets: [Stats, Mortal], effects: [withProc('TooLate')] });
  on('hit', ({ entity }) => meddle(entity));
  victim.apply(instant({ attribute: 'Life', subtract: 5 }), { source });
  expect([fired(source), fired(victim), victim.Health, victim.Mana, victim.has('AB')]).toEqual([1, 0, 100, 50, false]);
  expect(() => victim.apply(Cut)).toThrow('destroyed');
});

test('thorns do nothing to a source that is gone, but a bystander that is gone is still a mistake', () => {
  const [archer, bystander] = [dummy(), dummy()];
  const Thorns = withProc('Thorns', {
    run(step) {
      step.other.apply(Cut, { source: step.self });
      harden(step);
      expect(() => bystander.apply(Cut)).toThrow('destroyed');
    },
  });
  const e = dummy({}, { effects: [Thorns] });
  const arrow = Cut.spec({ source: archer });
  archer.destroy();
  bystander.destroy();
  e.apply(arrow);
  expect([fired(e), archer.Health]).toEqual([1, 100]);
});

test("a destroyed party is still spared inside a hit that the first one's proc makes on another", () => {
  const [victim, next] = [dummy(), dummy()];
  const Cleave = withProc('Cleave', {
    when: 'dealt',
    run({ self, other }) {
      other.destroy();
      next.apply(Cut, { source: self });
      other.addTag('AB');
    },
  });
  on('hit', { entity: next }, () => victim.addTag('AB'));
  victim.apply(Cut, { source: dummy({}, { effects: [Cleave] }) });
  expect([next.Health, victim.has('AB')]).toEqual([92, false]);
});

test('only the proc that is running is left out: not its neighbour, nor another instance', () => {
  const again = ({ self }) => {
    self.apply(Cut);
  };
  const log = [];
  const pair = passive('Pair', { procs: [logging(log, 'again', 'taken', again), logging(log, 'count')] });
  dummy({}, { effects: [pair] }).apply(Cut);
  expect(log).toEqual(['again', 'count', 'count']);

  // The first hit sets off each instance, and each of their hits sets off the other.
  const Echo = withProc('Echo', { run: again });
  const e = dummy({}, { effects: [Echo, Echo] });
  expect([e.apply(Cut).change('Health'), e.Health]).toEqual([-8, 100 - 5 * 8]);
});

test('a proc that fails is reported, has started its cooldown, and stops neither the others nor itself', () => {
  const errors = record('error', ({ message }) => message);
  const Faulty = withProc('Faulty', {
    cooldown: 1,
    run() {
      throw new Error('jammed');
    },
  });
  const e = dummy({}, { effects: [Faulty, withProc('Sound')] });
  expect([e.apply(Cut).ok, e.apply(Cut).ok, errors.length]).toEqual([true, true, 1]);
  world.advance(1);
  e.apply(Cut);
  expect([fired(e), errors.length]).toEqual([3, 2]);
  expect(errors[0]).toContain("effect 'Faulty'");
  expect(errors[0]).toContain('jammed');
});

test('a check that fails keeps its proc from running', () => {
  const errors = record('error', ({ message }) => message);
  const faults = [
    { guard: () => 1 },
    { guard: harden },
    { chance: () => Number.NaN },
    { cooldown: { param: 'Absent' } },
  ];
  const e = dummy({}, { effects: faults.map((proc, i) => withProc(`Fault${i}`, proc)) });
  expect([e.apply(Cut).ok, fired(e)]).toEqual([true, 0]);
  expect(errors.map((message) => message.match(/Fault\d/)[0])).toEqual(['Fault0', 'Fault1', 'Fault2', 'Fault3']);
});

test('a proc that could never work is a mistake', () => {
  expect(() => withProc('Bad', { when: undefined })).toThrow('when');
  expect(() => withProc('Bad', { run: undefined })).toThrow('run');
  expect(() => withProc('Bad', { run: 5 })).toThrow('function');
  expect(() => withProc('Bad', { when: 'delt' })).toThrow("'dealt'");
  expect(() => withProc('Bad', { cooldwon: 1 })).toThrow("Did you mean 'cooldown'?");
  expect(() => withProc('Bad', { tags: 'Damage.Fier' })).toThrow("Did you mean 'Damage.Fire'?");
  expect(() => withProc('Bad', { chance: { source: 'Manna' } })).toThrow("Did you mean 'Mana'?");
  expect(() => withProc('Bad', { cooldown: -1 })).toThrow('cooldown');
  expect(() => withProc('Bad', { chance: 25 })).toThrow('from 0 to 1');
  expect(() => withProc('Bad', {}, { duration: undefined })).toThrow('procs');
});

test("a param that only a proc's magnitude reads is declared", () => {
  const Keen = withProc('Keen', { chance: { param: 'Odds' } });
  expect(() => dummy().apply(Keen, { params: { odds: 1 } })).toThrow("Did you mean 'Odds'?");
});

test('an explanation has each proc that fired, with what it did, and why each other did not', () => {
  const e = dummy({}, { effects: [withProc('Resting', { cooldown: 4 })] });
  e.apply(Cut);
  world.advance(1);
  e.apply(withProc('Choosy', { tags: 'Damage.Fire' }));
  e.apply(withProc('Barred', { guard: () => false }));
  e.apply(withProc('Unlucky', { chance: 0.25 }));
  const Riposte = effect('Riposte', { duration: 1 });
  e.apply(withProc('Eager', { run: ({ self }) => self.apply(Riposte) }));
  world.force('Unlucky.proc', false);
  e.apply(Cut);
  const [, resting, choosy, barred, unlucky, eager] = explain().split('proc of ');
  for (const [text, ...words] of [
    [resting, 'Resting', 'not fired', 'cooldown', '3s'],
    [choosy, 'Choosy', 'not fired', 'do not match Damage.Fire'],
    [barred, 'Barred', 'not fired', 'guard'],
    [unlucky, 'Unlucky', 'not fired', '25%'],
    [eager, 'Eager', '= fired', 'Riposte'],
  ]) {
    for (const word of words) expect(text).toContain(word);
  }
});
