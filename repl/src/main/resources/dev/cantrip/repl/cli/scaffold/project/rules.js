// The top level of a script defines rules. Save this file while the prompt is open, and they change at once.
// After adding a tag, an attribute or a rule, run `cantrip types` so that your editor knows its name.
import { ability, attributeSet, effect, execution, tags } from 'cantrip';

tags('State.Poisoned', 'Hit.Critical');

export const Fighter = attributeSet('Fighter', {
  Health: { base: 100, min: 0, max: 'MaxHealth' },
  MaxHealth: 100,
  Stamina: { base: 30, min: 0 },
  Attack: 20,
  Armor: { min: 0 },
});

export const damage = execution('damage', ({ source, target, random, note, out }) => {
  let amount = note('after armor', (source.Attack * 100) / (100 + target.Armor));
  if (random.chance(0.1, 'crit')) {
    amount *= 2;
    out.tag('Hit.Critical');
  }
  out.subtract('Health', amount);
});

export const Strike = effect('Strike', { executions: [damage] });

export const Poison = effect('Poison', {
  duration: 3,
  period: 1,
  grants: ['State.Poisoned'],
  modifiers: [{ attribute: 'Health', subtract: 2 }],
});

export const Stab = ability('Stab', {
  cost: { Stamina: 10 },
  cooldown: 2,
  activate({ self, target }) {
    target?.apply(Strike, { source: self });
    target?.apply(Poison, { source: self });
  },
});
