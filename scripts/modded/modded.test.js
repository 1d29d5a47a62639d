import { expect, spawn, test } from 'cantrip';
import { Finisher, JavaSword, Mob, ScriptSword } from './main.js';

const cases = [
  { Damage: 10, Armor: 20, Toughness: 0, Protection: 0, taken: 4 },
  { Damage: 10, Armor: 20, Toughness: 8, Protection: 0, taken: 3 },
  { Damage: 20, Armor: 20, Toughness: 12, Protection: 16, taken: 2.592 },
  { Damage: 100, Armor: 20, Toughness: 0, Protection: 0, taken: 84 },
  { Damage: 10, Armor: 7, Toughness: 0, Protection: 25, taken: 1.84 },
];

for (const sword of [JavaSword, ScriptSword]) {
  for (const { Damage, taken, ...defences } of cases) {
    test(`${sword.name}: armor turns ${Damage} damage into ${taken}`, () => {
      const mob = spawn({ sets: [Mob], attributes: { Health: 100, MaxHealth: 100, ...defences } });
      mob.apply(sword, { params: { Damage } });
      expect(100 - mob.Health).toBeCloseTo(taken, 6);
    });
  }
}

test("the plugin's guard holds the Finisher back until the target is below half", () => {
  const mob = spawn({ sets: [Mob], attributes: { Health: 10 } });
  expect(mob.apply(Finisher).reasons.map((reason) => reason.kind)).toEqual(['guard']);
  mob.base.Health = 9;
  expect([mob.apply(Finisher).ok, mob.Health]).toEqual([true, 0]);
});
