import { effect, execution, expect, test } from 'cantrip';
import { buff, dummy, instant } from './support.js';

const [fire, undead] = [['Damage.Fire'], ['Kind.Undead']];
const bonus = (add, against) => ({ attribute: 'Attack', add, against });

test('against can test the other party and the effect apart', () => {
  const Slayer = buff(
    bonus(1, { other: 'Damage.Fire' }),
    bonus(2, { effect: 'Damage.Fire' }),
    bonus(4, { other: 'Kind.Undead', effect: { any: fire } }),
  );
  const source = dummy({ Attack: 0 }, { effects: [Slayer] });
  const Strike = instant({ attribute: 'Health', subtract: { source: 'Attack' } });
  const change = (held, tags) => dummy({}, { tags: held }).apply(Strike, { source, tags }).change('Health');
  expect([change(fire, []), change([], fire), change(undead, []), change(undead, fire)]).toEqual([-1, -2, 0, -6]);
});

test("the effect's side has the tags of the effect, the application and the entry", () => {
  const strike = execution('strike', ({ source, out }) => out.subtract('Health', source.Attack));
  const scoped = {
    source: [
      bonus(1, { effect: { all: ['Damage.Fire', 'Spell.Fire', 'Hit.Critical'] } }),
      bonus(2, { other: { any: ['Damage.Fire', 'Spell.Fire', 'Hit.Critical'] } }),
    ],
  };
  const Bolt = effect('Bolt', { tags: fire, executions: [{ execution: strike, tags: ['Spell.Fire'], scoped }] });
  const target = dummy();
  target.apply(Bolt, { source: dummy({ Attack: 0 }), tags: ['Hit.Critical'] });
  expect(target.Health).toBe(99);
});

test('a side that is undefined is not tested', () => {
  const target = dummy({ Attack: 0 }, { tags: undead });
  target.apply(instant(bonus(1, { other: 'Kind', effect: undefined }), bonus(2, { other: undefined, effect: 'Kind' })));
  expect(target.Attack).toBe(1);
});

test('mistakes in against', () => {
  expect(() => buff(bonus(1, { efect: 'Damage' }))).toThrow("has no option 'efect'. Did you mean 'effect'?");
  expect(() => buff(bonus(1, { other: 'Kind', none: fire }))).toThrow("move 'none' inside 'other' or 'effect'");
  expect(() => buff(bonus(1, { other: 3 }))).toThrow('must be a tag or a query');
  expect(() => buff(bonus(1, { effect: 'Damage.Fier' }))).toThrow("Did you mean 'Damage.Fire'?");
  expect(() => buff(bonus(1, { other: { effect: 'Damage' } }))).toThrow("has no option 'effect'");
  expect(() => dummy().has({ other: 'Kind' })).toThrow("has no option 'other'");
});
