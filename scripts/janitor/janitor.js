import { attributeSet, effect, machine, requirePlugin, tags } from 'cantrip';
import { walk } from './movement.js';

// The guards healthAbove and inStateFor are this plugin's.
requirePlugin('combat-guards');

tags('State.Cleaning', 'State.Asleep', 'Cue.Mopping', 'Cue.Snoring');

export const Worker = attributeSet('Worker', {
  Health: { base: 100, min: 0, max: 'MaxHealth' },
  MaxHealth: 100,
  TilesCleaned: 0,
});

const Mending = effect('Mending', { duration: 5, period: 1, modifiers: [{ attribute: 'Health', add: 5 }] });

export const Bruise = effect('Bruise', {
  modifiers: [{ attribute: 'Health', subtract: 25 }],
  followUps: { applied: [Mending] },
});

// An event is offered to the innermost state first, so Standing, Walking and Cleaning share OnFeet's transitions.
export const Janitor = machine('Janitor', {
  states: {
    OnFeet: {
      on: {
        'Input.Move': { to: 'Walking', action: walk },
        'Input.Jump': 'Jumping',
        // While Cleaning is active a transition to it does nothing, and its three seconds run on.
        'Input.Clean': 'Cleaning',
        'Input.Sleep': { to: 'Sleeping', guard: { guard: 'healthAbove', params: { Fraction: 0.99 } } },
        'Input.Slip': { to: 'Standing', action: ({ self }) => self.apply(Bruise) },
      },
      states: {
        Standing: {},
        Walking: { on: { 'Input.Stop': 'Standing' } },
        Cleaning: {
          grants: ['State.Cleaning'],
          // A game listens for cues, and turns them into animation and sound.
          cues: ['Cue.Mopping'],
          after: { delay: 3, to: 'Standing', action: ({ self }) => self.base.TilesCleaned++ },
        },
      },
    },
    Jumping: { after: { delay: 0.5, to: 'Standing' } },
    Sleeping: {
      grants: ['State.Asleep'],
      cues: ['Cue.Snoring'],
      // Any key that does something wakes him, but not in the first two seconds.
      on: { Input: { to: 'Standing', guard: { guard: 'inStateFor', params: { Seconds: 2 } } } },
    },
  },
});
