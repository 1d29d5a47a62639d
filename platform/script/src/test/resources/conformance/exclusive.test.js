import { attributeSet, effect, expect, explain, on, spawn, test, world } from 'cantrip';
import { expectTwice, harm, linesAbout, passive, sample } from './combat-support.js';
import { dummy, kinds, record } from './support.js';

/** Gives as much Armor as it is strong. */
const ward = (name, strength, options) =>
  passive(name, {
    exclusive: { group: 'A.B', strength },
    modifiers: [{ attribute: 'Armor', add: strength }],
    ...options,
  });
const inForce = (entity) => entity.effects.filter((active) => !active.inhibited).map((active) => active.effect);

test('different effects compete in one group, on one entity', () => {
  const [Weak, Strong] = [ward('Weak', 1), ward('Strong', 5)];
  const others = ['A.C', 'A'].map((group) =>
    ward(`In${group.replace('.', '')}`, 2, { exclusive: { group, strength: 2 } }),
  );
  const [e, apart] = [dummy({}, { effects: [Weak, Strong, ...others] }), dummy({}, { effects: [Weak] })];
  expect([inForce(e), e.Armor, apart.Armor, e.has('A')]).toEqual([['Strong', 'InAC', 'InA'], 19, 11, false]);
});

test('the oldest wins a tie, even after a renewal, and strength may be negative', () => {
  const [Old, New] = [ward('Old', -2, { stacking: { limit: 1 } }), ward('New', -2)];
  expect(inForce(dummy({}, { effects: [ward('Least', -3), Old, New, Old] }))).toEqual(['Old']);
});

test('one that is otherwise inhibited does not compete', () => {
  const e = dummy({}, { effects: [ward('Moody', 5, { activeWhile: 'AB' }), ward('Steady', 2)] });
  const log = record('attribute', ({ to }) => to);
  expect(inForce(e)).toEqual(['Steady']);
  expectTwice(() => {
    e.addTag('AB');
    const held = inForce(e);
    e.removeTag('AB');
    return [held, inForce(e), log.splice(0)];
  }, [['Moody'], ['Steady'], [15, 12]]);
});

test('a weaker one stays inhibited when its own condition comes to hold', () => {
  const e = dummy({}, { effects: [ward('Moody', 1, { activeWhile: 'AB' }), ward('Steady', 2)] });
  const log = record('effect', ({ change }) => change);
  e.addTag('AB');
  expect([inForce(e), log]).toEqual([['Steady'], []]);
});

test('one change of tags can hand over from one to another', () => {
  const effects = [
    ward('Day', 3, { activeWhile: { none: ['AB'] } }),
    ward('Night', 5, { activeWhile: 'AB' }),
    ward('Dim', 1),
  ];
  const e = dummy({}, { effects });
  const log = record('attribute', ({ to }) => to);
  e.addTag('AB');
  e.removeTag('AB');
  expect(log).toEqual([15, 13]);
});

test('a weaker one gives nothing, loses its ticks, and still ages', () => {
  const Weak = ward('Weak', 1, { duration: 4, period: 1, modifiers: [harm(1)], grants: ['AB'] });
  const e = dummy({}, { effects: [ward('Strong', 5, { duration: 2.5 }), Weak, ward('Fleeting', 2, { duration: 1 })] });
  world.advance(0.5);
  const read = () => [e.effects.length, e.has('AB'), e.Health];
  expectTwice(
    () => sample(4, 1, read),
    [
      [2, false, 100],
      [1, true, 100],
      [1, true, 99],
      [0, false, 98],
    ],
  );
});

test('events tell of each takeover, and a newcomer that loses is only applied', () => {
  const e = dummy({}, { effects: [ward('Mid', 3)] });
  const log = record('effect', ({ effect, change }) => `${effect} ${change}`);
  expect(e.apply(ward('Low', 1)).ok).toBe(true);
  expect(log.splice(0)).toEqual(['Low applied']);
  const { active } = e.apply(ward('High', 5));
  expect(log.splice(0).sort()).toEqual(['High applied', 'Mid inhibited']);
  active.remove();
  expect(log.sort()).toEqual(['High removed', 'Mid resumed']);
});

test('strength is computed at an application and a change of stacks, and at no other time', () => {
  const Piled = ward('Piled', 1, {
    stacking: { limit: 3 },
    exclusive: { group: 'A.B', strength: ({ source, stacks }) => source.Mana * stacks },
  });
  const Low = ward('Low', 0);
  const [e, source] = [dummy({}, { effects: [ward('Fixed', 5)] }), dummy({ Mana: 2 })];
  const after = (change) => {
    change();
    return inForce(e)[0];
  };
  expect(after(() => e.apply(Piled, { source, stacks: 2 }))).toBe('Fixed');
  expect(after(() => e.apply(Piled, { source }))).toBe('Piled');
  source.base.Mana = 1;
  expectTwice(() => after(() => e.apply(Low)), 'Piled');
  expect(after(() => e.apply(Piled, { source }))).toBe('Fixed');
  source.base.Mana = 3;
  expect(after(() => e.effect(Piled).remove(1))).toBe('Piled');
  expect(after(() => e.effect(Piled).remove(1))).toBe('Fixed');
});

test('a constant strength is not scaled for stacks', () => {
  const e = dummy({}, { effects: [ward('Fixed', 5)] });
  e.apply(ward('Piled', 2, { stacking: {} }), { stacks: 4 });
  expect(inForce(e)).toEqual(['Fixed']);
});

test('a stack that expires can lose the group, in one change', () => {
  for (const expiry of ['one', 'each']) {
    const exclusive = { group: 'A.B', strength: ({ stacks }) => 4 * stacks };
    const Piled = ward(`Piled${expiry}`, 4, { duration: 2, stacking: { expiry }, exclusive });
    const e = dummy({}, { effects: [ward(`Fixed${expiry}`, 5), Piled] });
    world.advance(1);
    const log = [];
    on('attribute', { entity: e }, ({ to }) => void log.push(to));
    e.apply(Piled);
    world.advance(9);
    expect(log).toEqual([18, 15]);
  }
});

test('a takeover never lowers a maximum on the way, in either direction', () => {
  const Pool = attributeSet('Pool', { Life: { base: 100, max: 'Most' }, Most: 100 });
  const vigor = (name, add, options) => ward(name, add, { modifiers: [{ attribute: 'Most', add }], ...options });
  const e = spawn({ sets: [Pool], effects: [vigor('Lesser', 20)] });
  e.base.Life = 120;
  const log = record('attribute', ({ attribute, to }) => `${attribute} ${to}`);
  e.apply(vigor('Greater', 50, { duration: 1 }));
  world.advance(1);
  e.apply(vigor('Greatest', 70)).active.remove();
  expect([log, e.Life]).toEqual([['Most 150', 'Most 120', 'Most 170', 'Most 120'], 120]);
});

test('an equal successor changes no value', () => {
  const e = dummy({}, { effects: [ward('First', 4, { duration: 1 }), ward('Second', 4)] });
  const log = record('attribute', ({ to }) => to);
  world.advance(1);
  expect([log, inForce(e)]).toEqual([[], ['Second']]);
});

test('a listener may remove both parties to a takeover', () => {
  const e = dummy({}, { effects: [ward('Low', 1), ward('Mid', 3)] });
  const High = ward('High', 5);
  on('effect', { change: 'inhibited' }, () => {
    e.effect('Mid')?.remove();
    e.removeEffects(High);
  });
  e.apply(High);
  expect([inForce(e), e.Armor]).toEqual([['Low'], 11]);
});

test('no successor comes into force on an entity that is being destroyed', () => {
  const e = dummy({}, { effects: [ward('Strong', 5), ward('Weak', 1)] });
  const log = record('effect', ({ change }) => change);
  e.destroy();
  expect(log).toEqual(['removed', 'removed']);
});

test('a strength that fails stops the application', () => {
  const errors = record('error', ({ message }) => message);
  const e = dummy({}, { effects: [ward('Sound', 1)] });
  const result = e.apply(passive('Faulty', { exclusive: { group: 'A.B', strength: () => Number.NaN } }));
  expect([kinds(result), inForce(e), e.effects.length]).toEqual([['error'], ['Sound'], 1]);
  expect(errors[0]).toContain('strength');
});

test('a group that could never work is a mistake', () => {
  const bad = (exclusive) => () => passive('Bad', { exclusive });
  expect(bad({ strength: 1 })).toThrow('group');
  expect(bad({ group: 'Debuf', strength: 1 })).toThrow("Did you mean 'Debuff'?");
  expect(bad({ group: 'A', strenght: 1 })).toThrow("Did you mean 'strength'?");
  expect(bad({ group: 'A', strength: { source: 'Manna' } })).toThrow("Did you mean 'Mana'?");
  expect(() => effect('Bad', { exclusive: { group: 'A', strength: 1 } })).toThrow('exclusive');
});

test('explanations say which effect is stronger', () => {
  const e = dummy({}, { effects: [ward('Bulwark', 5)] });
  e.apply(ward('Buckler', 2));
  expect(explain()).toContain('Bulwark');
  expect(linesAbout('Buckler', explain(e, 'Armor'))).toContain('Bulwark');
  e.apply(ward('Bastion', 9));
  expect(explain()).toContain('Bulwark');
  expect(linesAbout('Buckler', explain(e, 'Armor'))).toContain('Bastion');
});
