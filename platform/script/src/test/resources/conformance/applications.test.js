// The options that belong to one application: tags, modifiers, duration and delay.
import { attributeSet, effect, execution, expect, explain, spawn, test, world } from 'cantrip';
import { expectMistake, expectTwice, harm, passive, sample } from './combat-support.js';
import { buff, dummy, instant, kinds, record } from './support.js';

const Worn = passive('Worn');
const Brief = effect('Brief', { duration: 4 });
const Cut = effect('Cut', { modifiers: [harm(8)] });
const armor = (add) => [{ attribute: 'Armor', add }];
const fire = { tags: ['Damage.Fire'] };

test('its tags count for immunity, removal and adjustments, and the target never holds them', () => {
  const immune = dummy({}, { effects: [passive('Fireproof', { immuneTo: 'Damage' })] });
  expect([kinds(immune.apply(Cut, fire)), immune.apply(Cut).ok]).toEqual([['immune'], true]);

  const e = dummy({}, { effects: [passive('Damp', { adjusts: [{ when: 'taken', tags: 'Damage', duration: 0.25 }] })] });
  const [tagged, plain] = [e.apply(Brief, fire).active, e.apply(Brief).active];
  expect([tagged.remaining, plain.remaining, e.has('Damage')]).toEqual([1, 4, false]);
  e.apply(effect('Douse', { removes: 'Damage.Fire' }));
  expect([tagged.stacks, plain.stacks]).toEqual([0, 1]);
});

test("its tags join the effect's own, for calculations, hooks, `against` and the result", () => {
  const log = [];
  const both = (tags) => tags.has('A.B') && tags.has('Damage.Fire');
  const Seen = attributeSet('Seen', { Life: 9 }, { postExecute: ({ tags }) => void log.push(both(tags)) });
  const burn = execution('burn', ({ source, tags, out }) => {
    log.push(both(tags), source.Armor);
    out.subtract('Life', 1);
  });
  const source = dummy({}, { effects: [buff({ attribute: 'Armor', add: 5, against: 'Damage.Fire' })] });
  const Scorch = effect('Scorch', { tags: ['A.B'], executions: [burn] });
  const e = spawn({ sets: [Seen] });
  log.push(both(e.apply(Scorch, { source, ...fire }).tags));
  log.push(both(e.apply(Scorch, { source }).tags));
  expect(log).toEqual([true, 15, true, true, false, 10, false, false]);
});

test("its modifiers come after the effect's own, and before its executions", () => {
  const halve = execution('halve', ({ out }) => out.divide('Health', 2));
  const Blow = effect('Blow', { modifiers: [harm(10)], executions: [halve] });
  const e = dummy();
  const result = e.apply(Blow, { modifiers: [{ attribute: 'Health', multiply: 3 }, harm(20)] });
  expect([e.Health, result.amount('Health')]).toEqual([((100 - 10) * 3 - 20) / 2, 25]);
});

test('its modifiers last with the instance, or run on each tick', () => {
  const e = dummy();
  const ring = e.apply(Worn, { modifiers: armor(3) }).active;
  e.apply(Worn, { modifiers: [{ attribute: 'Armor', multiply: 2 }] });
  e.apply(effect('Drip', { duration: 2, period: 1 }), { modifiers: [harm(7)] });
  expect(explain(e, 'Armor')).toContain('Worn');
  expectTwice(() => {
    const before = e.Armor;
    ring.remove();
    world.advance(3);
    return [before, e.Armor, e.base.Armor, e.Health];
  }, [26, 20, 10, 86]);
});

test('its modifiers may have `when` and a channel', () => {
  const e = dummy();
  e.apply(Worn, {
    modifiers: [
      { attribute: 'Armor', add: 1, channel: 1 },
      { attribute: 'Armor', multiply: 3, when: 'AB' },
    ],
  });
  expectTwice(() => {
    const before = e.Armor;
    e.addTag('AB');
    return [before, e.Armor];
  }, [11, 31]);
});

test('its duration may be shorter, longer or endless, and adjustments multiply it', () => {
  const e = dummy();
  const remaining = (what, duration) => e.apply(what, { duration }).active.remaining;
  expect([remaining(Brief, 9), remaining(Brief, Infinity), remaining(Worn, 2)]).toEqual([9, Infinity, 2]);
  e.apply(passive('Linger', { adjusts: [{ when: 'taken', duration: 1.5 }] }));
  expect(remaining(Brief, 10)).toBe(15);
});

test("its duration spares the effect's own from being computed, and is the one that a stack restarts with", () => {
  const Peel = effect('Peel', { duration: { param: 'Absent' }, stacking: { expiry: 'one' } });
  const { active } = dummy().apply(Peel, { duration: 2, stacks: 2 });
  expectTwice(() => sample(4, 1, () => active.stacks), [2, 1, 1, 0]);
});

test('a spec keeps all three for every application, whatever becomes of the lists', () => {
  const [tags, modifiers] = [['A.B'], armor(2)];
  const spec = Worn.spec({ source: dummy(), tags, modifiers, duration: 3 });
  tags.pop();
  modifiers[0].add = 99;
  for (const e of [dummy(), dummy()]) {
    expect([e.apply(spec).active.remaining, e.Armor, e.removeEffects('A')]).toEqual([3, 12, 1]);
    expect(() => e.apply(spec, { duration: 1 })).toThrow('spec');
  }
});

test('follow-up, conditional and overflow effects get its params, but none of the three', () => {
  const names = ['OnApplied', 'OnExpired', 'OnRemoved', 'OnHit', 'OnOverflow'];
  const [applied, expired, removed, conditional, effects] = names.map((name) => [effect(name, { duration: 50 })]);
  const Parent = effect('Parent', {
    duration: 9,
    period: 1,
    executions: [{ conditional }],
    followUps: { applied, expired, removed },
    stacking: { limit: 1, overflow: { effects } },
  });
  const e = dummy();
  const options = { ...fire, modifiers: armor(1), duration: 1, params: { Word: 'kept' } };
  e.apply(Parent, options);
  e.apply(Parent, options);
  world.advance(1);
  e.apply(Parent, options).active.remove();
  const children = names.map((name) => e.effect(name));
  expect(children.map((child) => child.remaining)).toEqual([49, 50, 50, 50, 49]);
  expect(children.map((child) => child.params.Word)).toEqual(Array(5).fill('kept'));
  expect([e.Armor, e.removeEffects('Damage')]).toEqual([11, 0]);
});

test('stacking replaces all three, for every stack', () => {
  const Pile = effect('Pile', { duration: 4, stacking: {}, modifiers: [{ attribute: 'Speed', add: 1 }] });
  const e = dummy();
  const { active } = e.apply(Pile, { tags: ['A.B'], modifiers: armor(5), duration: 9 });
  e.apply(Pile, { tags: ['A.C'], modifiers: [{ attribute: 'Mana', add: 2 }, harm(1)], duration: 7 });
  const read = () => [e.Armor, e.Mana, e.Health, e.Speed, active.remaining];
  expect([read(), e.removeEffects('A.B')]).toEqual([[10, 54, 98, 602, 7], 0]);
  expectTwice(() => [e.removeEffects('A.C'), e.Mana, e.apply(Pile).active.stacks], [1, 50, 1]);
  const next = e.apply(Pile, { tags: ['A.C'], modifiers: armor(5), duration: 9 }).active;
  e.apply(Pile);
  expect([e.Armor, e.Speed, next.remaining, e.removeEffects('A')]).toEqual([10, 603, 4, 0]);
});

test('the hash tells applications apart by their tags and modifiers', () => {
  const e = dummy();
  const start = world.snapshot();
  const hashes = [{}, fire, { modifiers: [{ attribute: 'Armor', add: 1, when: 'AB' }] }].map((options) => {
    world.restore(start);
    e.apply(Worn, options);
    return world.hash();
  });
  expect(new Set(hashes).size).toBe(3);
});

test('a delayed application keeps all three across a restore, and is adjusted when it is due', () => {
  const e = dummy();
  e.apply(Worn, { ...fire, modifiers: armor(4), duration: 1, delay: 1 });
  e.apply(passive('Linger', { adjusts: [{ when: 'taken', tags: 'Damage', duration: 2 }] }));
  world.advance(0.5);
  expectTwice(() => sample(3, 1, () => e.Armor), [14, 14, 10]);
});

test('bad options are mistakes, which change nothing', () => {
  const e = dummy();
  const events = record('effect', ({ change }) => change);
  const bad = (what, options, words) => {
    expectMistake(() => e.apply(what, options), words);
    expectMistake(() => e.apply(what, { ...options, delay: 1 }), words);
    expectMistake(() => what.spec({ source: e, ...options }), words);
  };
  bad(Cut, { duration: 2 }, 'duration');
  for (const duration of [0, -1, 0.0001, Number.NaN, '3']) bad(Brief, { duration }, 'duration');
  bad(Worn, { tags: ['Damage.Fier'] }, "Did you mean 'Damage.Fire'?");
  bad(Worn, { modifers: [] }, "Did you mean 'modifiers'?");
  bad(Worn, { modifiers: [{ attribute: 'Armour', add: 1 }] }, "Did you mean 'Armor'?");
  bad(Worn, { modifiers: [{ attribute: 'Armor', add: 1, when: 'State.Stuned' }] }, "Did you mean 'State.Stunned'?");
  bad(Worn, { modifiers: [{ attribute: 'Armor' }] }, 'modifier');
  bad(Worn, { modifiers: [{ attribute: 'Armor', add: 1, multiply: 2 }] }, 'modifier');
  for (const add of [() => 1, { param: 'Size' }, { source: 'Mana' }, Infinity]) {
    bad(Worn, { modifiers: armor(add) }, 'number');
  }
  expect(events).toEqual([]);
});

test('a lasting modifier on a meta attribute fails, and leaves the instance as it was', () => {
  const Pile = passive('Pile', { stacking: {} });
  const e = spawn({ sets: [attributeSet('Soak', { Blow: { meta: true } })], effects: [Pile] });
  for (const what of [Worn, Pile]) {
    expectMistake(() => e.apply(what, { modifiers: [{ attribute: 'Blow', add: 1 }] }), 'meta');
  }
});

test('a modifier that cannot be executed fails before any has run', () => {
  attributeSet('Elsewhere', { Luck: 1 });
  const e = dummy();
  expect(() => e.apply(Cut, { modifiers: [{ attribute: 'Luck', add: 1 }] })).toThrow('Luck');
  expect(() => e.apply(instant(harm(1)), { modifiers: [{ attribute: 'Mana', divide: 0 }] })).toThrow();
  expect(e.Health).toBe(100);
});
