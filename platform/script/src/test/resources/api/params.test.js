import { ability, attributeSet, effect, expect, spawn, tags, test } from 'cantrip';

tags('Event.Struck');
const Stats = attributeSet('Stats', { Health: 100 });
const Hit = effect('Hit', {
  params: { Amount: 10 },
  modifiers: [{ attribute: 'Health', subtract: { param: 'Amount' } }],
});
const Recoil = ability('Recoil', { trigger: 'Event.Struck', effects: [Hit] });

test('a misspelt param is a mistake in every call that passes params on', () => {
  const troll = spawn({ sets: [Stats], abilities: [Recoil] });
  const params = { Amuont: 50 };
  expect(() => troll.apply(Hit, { params })).toThrow("Did you mean 'Amount'?");
  expect(() => Hit.spec({ source: troll, params })).toThrow("Did you mean 'Amount'?");
  expect(() => troll.activate(Recoil, { params })).toThrow("Did you mean 'Amount'?");
  expect(() => troll.send('Event.Struck', { params })).toThrow("Did you mean 'Amount'?");
  expect(troll.Health).toBe(100);

  troll.apply(Hit, { params: { Amount: 5, Bonus: 1 } });
  expect(troll.Health).toBe(95);
});

test('a misspelt param is a mistake when it is written on an active effect', () => {
  const { active } = spawn().apply(effect('Ward', { duration: 5, params: { Charges: 2 } }));
  expect(() => {
    active.params.charges = 1;
  }).toThrow("Did you mean 'Charges'?");
  expect('charges' in active.params).toBe(false);
});
