// With a `clock`, a duration or a period counts events and not seconds: here, the starts or ends of its owner's turns.
import { effect, world } from 'cantrip';
import { saves } from './rolls.js';

export const Poisoned = effect('Poisoned', {
  clock: 'Turn.End',
  duration: 2,
  stacking: { limit: 1 },
  grants: ['Condition.Poisoned'],
});

// Until the start of its owner's next turn.
export const Dodging = effect('Dodging', {
  clock: 'Turn.Start',
  duration: 1,
  grants: ['Condition.Dodging'],
  removedWhen: 'Condition.Held',
});

export const Burning = effect('Burning', {
  clock: 'Turn.Start',
  duration: 2,
  period: 1,
  stacking: { limit: 1 },
  grants: ['Condition.Burning'],
  removedWhen: 'Condition.Down',
  modifiers: [{ attribute: 'Health', subtract: ({ random }) => random.roll('d4', 'damage') }],
});

// It lasts two turns, unless its owner saves at the end of one or its caster goes down.
export const Held = effect('Held', {
  clock: 'Turn.End',
  duration: 2,
  stacking: { limit: 1 },
  grants: ['Condition.Held'],
  endsWithSource: 'Condition.Down',
  on: {
    'Turn.End'({ self, active }) {
      if (saves(world.random, self, 'Wisdom', active.source.Difficulty)) active.remove();
    },
  },
});
