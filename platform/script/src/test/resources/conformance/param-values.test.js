import { ability, effect, expect, guard, machine, on, spawn, test, world } from 'cantrip';
import { dummy, instant, kinds, Stats } from './support.js';

test('a calculation reads booleans, strings and entities, over the defaults', () => {
  const [e, ally] = [dummy(), dummy({ Armor: 7 })];
  const Gift = effect('Gift', {
    params: { Twice: false, Kind: 'gift' },
    modifiers: [
      { attribute: 'Mana', add: ({ params }) => (params.Twice && params.Kind === 'gift' ? 2 : 1) * params.From.Armor },
    ],
  });
  e.apply(Gift, { params: { From: ally } });
  expect(e.Mana).toBe(57);
  e.apply(Gift, { params: { Twice: true, From: ally } });
  expect(e.Mana).toBe(71);
});

test('a param magnitude needs a number', () => {
  const e = dummy();
  const Hurt = instant({ attribute: 'Health', subtract: { param: 'Size' } });
  expect(() => e.apply(Hurt, { params: { Size: '5' } })).toThrow("The param 'Size' must be a number, not '5'.");
  expect(() => e.apply(Hurt, { params: { Size: true } })).toThrow('must be a number, not true.');
  expect(() => e.apply(Hurt, { params: { Size: e } })).toThrow(`must be a number, not the entity ${e.name}.`);
  expect(e.Health).toBe(100);
});

test('any other value is a mistake', () => {
  const e = dummy();
  const Nothing = instant();
  for (const Odd of [null, [1], { a: 1 }, () => 1, Nothing]) {
    expect(() => e.apply(Nothing, { params: { Odd } })).toThrow('a number, a boolean, a string or an entity');
  }
  expect(() => e.apply(Nothing, { params: { Kind: 'a', Odd: Number.NaN } })).toThrow('finite');
  expect(e.apply(Nothing, { params: { Kind: 'a'.repeat(5000) } }).ok).toBe(true);
  expect(() => e.apply(Nothing, { params: { Kind: 'a'.repeat(5001) } })).toThrow('5,000 characters');
});

test("writing an active effect's param recomputes what read it, and keeps the others", () => {
  const [e, ally] = [dummy(), dummy()];
  const Stance = effect('Stance', {
    duration: 9,
    modifiers: [{ attribute: 'Armor', add: ({ params }) => (params.Mode === 'high' ? params.Size : 0) }],
  });
  const { active } = e.apply(Stance, { params: { Mode: 'low', Size: 4 } });
  active.params.Mode = 'high';
  expect(e.Armor).toBe(14);
  active.params.Ally = ally;
  active.params.Size = 5;
  active.params.Seen = false;
  expect([e.Armor, { ...active.params }]).toEqual([15, { Ally: ally, Mode: 'high', Seen: false, Size: 5 }]);
  expect(() => {
    active.params.Mode = undefined;
  }).toThrow('a number, a boolean, a string or an entity');
});

test("a guard's own params are laid over the caller's", () => {
  const named = guard('named', ({ params }) => params.Who.name === params.Name);
  const Greet = effect('Greet', { guard: { guard: named, params: { Name: 'bob' } } });
  const [ann, bob] = [spawn('ann'), spawn('bob')];
  expect(ann.apply(Greet, { params: { Who: bob, Name: 'ann' } }).ok).toBe(true);
  const refused = ann.apply(Greet, { params: { Who: ann } });
  expect(kinds(refused)).toEqual(['guard']);
  expect(refused.reasons[0].message).toBe("The guard 'named' (Name 'bob', Who ann) does not hold for ann.");
});

test('a filter tells values of different types apart', () => {
  const [e, other] = [spawn(), spawn()];
  const heard = [];
  const values = [1, '1', true, e, other];
  values.forEach((Value, index) => {
    on('event', { params: { Value } }, () => {
      heard.push(index);
    });
  });
  for (const Value of values) e.send('A.B', { params: { Value } });
  expect(heard).toEqual([0, 1, 2, 3, 4]);
});

test('runs and timeouts keep their params through a restore', () => {
  const seen = [];
  const see = ({ params }) => {
    seen.push([params.Who.name, params.Who.exists, params.Who.Armor, params.Kind, params.Loud]);
  };
  const Chant = ability('Chant', { trigger: 'A.B', duration: 1, end: see });
  const Mood = machine('Mood', {
    initial: 'Calm',
    states: { Calm: { on: { 'A.B': 'Cross' } }, Cross: { after: { delay: 2, to: 'Calm', action: see } } },
  });
  const e = spawn({ abilities: [Chant], machines: [Mood] });
  const Who = spawn('rat', { sets: [Stats], attributes: { Armor: 3 } });
  e.send('A.B', { params: { Who, Kind: 'fire', Loud: false } });
  Who.destroy();
  const before = world.snapshot();
  world.advance(3);
  world.restore(before);
  world.advance(3);
  expect(seen).toEqual(Array(4).fill(['rat', false, 3, 'fire', false]));
});
