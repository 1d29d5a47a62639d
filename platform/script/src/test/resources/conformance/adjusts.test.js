import { effect, expect, explain, test, world } from 'cantrip';
import { expectTwice, harm, linesAbout, passive, sample } from './combat-support.js';
import { dummy, kinds, record } from './support.js';

const Daze = effect('Daze', { duration: 8, grants: ['State.Stunned'] });
const Zap = effect('Zap', { tags: ['Spell.Fire'], params: { Size: 5 }, modifiers: [harm({ param: 'Size' })] });
const adjusting = (name, adjust, options) => passive(name, { adjusts: [{ when: 'taken', ...adjust }], ...options });
const bearer = (...effects) => dummy({}, { effects });
const lasts = (target, source) => target.apply(Daze, { source }).active.remaining;

test('dealt is for what its owner applies, taken for what it receives, and both for its own', () => {
  const owner = bearer(adjusting('Out', { when: 'dealt', duration: 3 }), adjusting('In', { duration: 0.5 }));
  const other = dummy();
  expect([lasts(other, owner), lasts(owner, other), lasts(owner, owner), lasts(other, other)]).toEqual([24, 4, 12, 8]);
});

test('the query sees tags and grants together', () => {
  const e = bearer(adjusting('Narrow', { tags: { all: ['State', 'A'] }, duration: 2 }));
  const Both = effect('Both', { duration: 8, tags: ['A.B'], grants: ['State.Burning'] });
  expect([lasts(e), e.apply(Both).active.remaining]).toEqual([8, 16]);
});

test('it counts only while it is in force, and does not adjust its own application', () => {
  const Linger = adjusting('Linger', { duration: 2 }, { duration: 3, activeWhile: { none: ['AB'] } });
  const e = bearer(Linger);
  expect([e.effect(Linger).remaining, lasts(e)]).toEqual([3, 16]);
  e.addTag('AB');
  expectTwice(() => {
    const inhibited = lasts(e);
    e.removeTag('AB');
    const resumed = lasts(e);
    world.advance(3);
    return [inhibited, resumed, lasts(e)];
  }, [8, 16, 8]);
});

test('entries and instances multiply, and stacks do not', () => {
  const Pair = passive('Pair', { adjusts: [2, 3].map((Size) => ({ when: 'taken', params: { Size } })) });
  const Piled = adjusting('Piled', { params: { Size: 0.5 } }, { stacking: {} });
  expect(bearer(Pair, Pair, Piled, Piled, Piled).apply(Zap).amount('Health')).toBe(-5 * 6 * 6 * 0.5);
});

test('an instant effect has no duration or period to adjust', () => {
  expect(
    bearer(adjusting('Void', { duration: 0, period: 0 }))
      .apply(Zap)
      .change('Health'),
  ).toBe(-5);
});

test('a param that is missing or is not a number is skipped', () => {
  const e = bearer(adjusting('Double', { params: { Size: 2, Word: 2, Flag: 2, Who: 2, Absent: 2 } }));
  const { params } = e.apply(Daze, { params: { Size: 4, Word: '4', Flag: true, Who: e } }).active;
  expect([params.Size, params.Word, params.Flag, params.Who, 'Absent' in params]).toEqual([8, '4', true, e, false]);
});

test('guards see the params as given, and magnitudes and the hit see them adjusted', () => {
  const Sized = effect('Sized', {
    guard: ({ params }) => params.Size === 2,
    duration: { param: 'Size' },
    period: 1,
    modifiers: [harm({ param: 'Size' })],
  });
  const e = bearer(adjusting('Triple', { params: { Size: 3 } }));
  const log = record('hit', ({ params }) => params.Size);
  expect(e.apply(Sized, { params: { Size: 2 } }).active.remaining).toBe(6);
  world.advance(1);
  expect([log, e.Health]).toEqual([[6], 94]);
});

test('a spec is adjusted afresh at each application', () => {
  const source = dummy();
  const spec = Zap.spec({ source });
  source.apply(adjusting('Might', { when: 'dealt', params: { Size: 2 } }));
  const e = dummy();
  expect([e.apply(spec).amount('Health'), e.apply(spec).amount('Health')]).toEqual([-10, -10]);
});

test("a period's factor outlives the adjustment, a restore, and each computing of the period", () => {
  const Haste = adjusting('Haste', { period: 0.5 });
  const Drip = effect('Drip', { duration: 20, period: { target: 'Mana' }, modifiers: [harm(1)] });
  const e = dummy({ Mana: 2 }, { effects: [Haste, Drip] });
  e.removeEffects(Haste);
  e.base.Mana = 4;
  expectTwice(() => sample(5, 1, () => 100 - e.Health), [1, 1, 2, 2, 3]);
});

test('a renewal brings its own factors', () => {
  const Haste = adjusting('Haste', { period: 0.5, params: { Size: 10 } });
  const Drip = effect('Drip', {
    duration: 20,
    period: 2,
    params: { Size: 1 },
    stacking: { limit: 1, period: 'reset' },
    modifiers: [harm({ param: 'Size' })],
  });
  const e = bearer(Haste, Drip, Drip);
  world.advance(1);
  e.removeEffects(Haste);
  e.apply(Drip);
  expect(sample(4, 1, () => 100 - e.Health)).toEqual([10, 11, 11, 12]);
});

test('a stack that expires alone restarts with the adjusted duration', () => {
  const e = bearer(adjusting('Half', { duration: 0.5 }));
  const { active } = e.apply(effect('Peel', { duration: 2, stacking: { expiry: 'one' } }), { stacks: 3 });
  expect(sample(3, 1, () => active.stacks)).toEqual([2, 1, 0]);
});

test("chance is multiplied, and rolled on the effect's own stream", () => {
  const e = bearer(adjusting('Evade', { chance: 0.5 }));
  for (const [what, probability] of [
    [Daze, 0.5],
    [effect('Maybe', { chance: 0.6 }), 0.3],
  ]) {
    world.seed(3);
    const draws = Array.from({ length: 30 }, () => world.random.chance(probability, what.name));
    world.seed(3);
    expect(draws.map(() => e.apply(what).ok)).toEqual(draws);
  }
});

test("factors are magnitudes whose source is the owner, with the instance's level, stacks and params", () => {
  for (const when of ['dealt', 'taken']) {
    const log = [];
    const duration = ({ source, target, level, stacks, params }) => {
      log.push([source.Mana, target.Mana, level, stacks, params.Size]);
      return 2;
    };
    const [owner, other] = [dummy({ Mana: 1 }), dummy({ Mana: 2 })];
    const Spy = adjusting(`Spy${when}`, { when, duration }, { stacking: {} });
    owner.apply(Spy, { source: dummy({ Mana: 3 }), level: 4, stacks: 5, params: { Size: 6 } });
    const [source, target] = when === 'dealt' ? [owner, other] : [other, owner];
    expect(target.apply(Daze, { source, level: 9, params: { Size: 9 } }).active.remaining).toBe(16);
    world.advance(1);
    expect(log).toEqual([[1, 2, 4, 5, 6]]);
  }
});

test('factors are not computed for an application that is refused before its chance', () => {
  const log = [];
  const e = bearer(adjusting('Spy', { chance: () => log.push('computed') }));
  e.apply(effect('Barred', { guard: () => false }));
  e.apply(effect('Unfit', { requires: 'AB' }));
  expect(log).toEqual([]);
});

test('a duration brought to 0 is immunity, even an endless one, and the reason names the adjustment', () => {
  const e = bearer(adjusting('Steadfast', { duration: { source: 'Mana', coefficient: 0 } }));
  const log = record('effect', ({ change }) => change);
  const results = [e.apply(Daze), e.apply(Daze, { duration: Infinity })];
  expect([results.map(kinds), log, e.has('State')]).toEqual([[['immune'], ['immune']], ['refused', 'refused'], false]);
  expect(results[0].reasons[0].message).toContain('Steadfast');
});

test('follow-up, conditional and overflow effects are adjusted once, from the params as given', () => {
  const Parent = effect('Parent', {
    duration: 1,
    period: 1,
    stacking: { limit: 1, overflow: { effects: [Zap] } },
    executions: [{ conditional: [Zap] }],
    followUps: { applied: [Zap], expired: [Zap] },
  });
  const e = bearer(adjusting('Double', { params: { Size: 2 } }));
  const log = record('hit', ({ effect, params }) => `${effect} ${params.Size}`);
  e.apply(Parent, { params: { Size: 3 } });
  e.apply(Parent, { params: { Size: 3 } });
  expect(log.splice(0)).toEqual(['Zap 6', 'Zap 6', 'Zap 6']);
  expectTwice(() => {
    world.advance(1);
    return log.splice(0);
  }, ['Parent 6', 'Zap 6', 'Zap 6']);
});

test('a follow-up that the query leaves out gets the params as given, or as last written', () => {
  const Fuse = effect('Fuse', { duration: 1, tags: ['AB'], followUps: { expired: [Zap] } });
  const e = bearer(adjusting('Double', { tags: 'AB', params: { Size: 2 } }));
  e.apply(Fuse, { params: { Size: 3 } });
  e.apply(Fuse, { params: { Size: 3 } }).active.params.Size = 20;
  world.advance(1);
  expect(e.Health).toBe(100 - 3 - 20);
});

test('a computed factor below 0 counts as 0', () => {
  const e = bearer(adjusting('Excess', { duration: () => -1, params: { Size: () => -1 } }));
  expect([kinds(e.apply(Daze)), e.apply(Zap).amount('Health')]).toEqual([['immune'], 0]);
});

test('adjusted periods lose no tick to rounding, and a span on a clock is rounded up once', () => {
  const e = bearer(adjusting('Haste', { period: 1 / 1.3 }));
  e.apply(effect('Drip', { duration: 10, period: 1, partialTick: true, modifiers: [harm(1)] }));
  world.advance(11);
  expect(e.Health).toBe(87);
  e.apply(adjusting('Linger', { duration: 1.1 }));
  const Turned = effect('Turned', { clock: 'Turn', duration: 10 });
  expect([10, 2.5].map((duration) => e.apply(Turned, { duration }).active.remaining)).toEqual([11, 3]);
});

test('a factor that fails stops the application, and names the adjustment', () => {
  const errors = record('error', ({ message }) => message);
  for (const [i, duration] of [() => Number.NaN, { param: 'Absent' }].entries()) {
    const e = bearer(adjusting(`Fault${i}`, { duration }));
    expect([kinds(e.apply(Daze)), e.has('State')]).toEqual([['error'], false]);
    expect(errors[i]).toContain(`Fault${i}`);
  }
});

test('a period brought to 0 fails, and does not tick for ever', () => {
  const e = bearer(adjusting('Frenzy', { period: () => 0 }));
  expect(() => e.apply(effect('Drip', { duration: 1, period: 1 }))).toThrow('period');
  expect(e.effects.length).toBe(1);
});

test('an adjustment that could never work is a mistake', () => {
  expect(() => adjusting('Bad', { when: undefined, duration: 2 })).toThrow('when');
  expect(() => adjusting('Bad', { when: 'takn', duration: 2 })).toThrow("'taken'");
  expect(() => adjusting('Bad', { duraton: 2 })).toThrow("Did you mean 'duration'?");
  expect(() => adjusting('Bad', { tags: 'Debuf', duration: 2 })).toThrow("Did you mean 'Debuff'?");
  expect(() => adjusting('Bad', { params: { Size: { source: 'Manna' } } })).toThrow("Did you mean 'Mana'?");
  for (const factor of [{ duration: -1 }, { period: -1 }, { chance: -1 }, { params: { Size: -1 } }]) {
    expect(() => adjusting('Bad', factor)).toThrow('-1');
  }
  expect(() => adjusting('Bad', { duration: 2 }, { duration: undefined })).toThrow('adjusts');
});

test('an explanation has each adjustment that counted, with its factor', () => {
  const source = bearer(adjusting('Cruel', { when: 'dealt', duration: 1.75 }));
  const e = bearer(adjusting('Stoic', { params: { Size: 0.25 } }), adjusting('Aloof', { tags: 'AB', duration: 3 }));
  e.apply(Daze, { source, params: { Size: 4 } });
  expect(linesAbout('Cruel')).toContain('1.75');
  expect(linesAbout('Stoic')).toContain('0.25');
  expect(explain()).toContain('Size');
  expect(explain()).not.toContain('Aloof');
});
