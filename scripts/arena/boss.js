import { effect, guard, machine } from 'cantrip';
import { Slash } from './abilities.js';
import { Fireball } from './damage.js';

/** @import { Step } from 'cantrip' */

export const woundedTo = guard('woundedTo', ({ self, params }) => self.Health <= params.Share * self.MaxHealth);

const Aloft = effect('Aloft', {
  duration: Infinity,
  immuneTo: 'State.Stunned',
  modifiers: [{ attribute: 'PhysicalResistance', add: 50 }],
});

const Fury = effect('Fury', { duration: Infinity, modifiers: [{ attribute: 'Attack', multiply: 2 }] });

/** @param {Step} step */
const claw = ({ self }) => self.activate(Slash);

/** @param {Step} step */
const breathe = ({ self }) => self.links.target?.apply(Fireball, { source: self });

/** @param {number} Share of its MaxHealth */
const below = (Share) => ({ guard: woundedTo, params: { Share } });

// A boss sleeps until it is hurt, and then fights in three phases. attributes.js sends it the two events.
// A state re-enters itself to attack again. Where a phase has effects, a child does that, so that they stay on.
export const Boss = machine('Boss', {
  on: { 'Event.Died': 'Slain' },
  states: {
    Asleep: {
      on: {
        'Event.Hurt': {
          to: 'Fighting',
          action({ self, other }) {
            if (!self.is(other)) self.links.target = other;
            // Heard once this transition is over, in case that one blow was enough for a later phase.
            self.send('Event.Hurt');
          },
        },
      },
    },
    Fighting: {
      states: {
        Grounded: {
          after: { delay: 3, to: 'Grounded', reenter: true, action: claw },
          on: {
            'Event.Hurt': [
              { to: 'Enraged', guard: below(0.25) },
              { to: 'Flying', guard: below(0.6) },
            ],
          },
        },
        Flying: {
          effects: [Aloft],
          states: { Circling: { after: { delay: 4, to: 'Circling', reenter: true, action: breathe } } },
          on: { 'Event.Hurt': { to: 'Enraged', guard: below(0.25) } },
        },
        Enraged: {
          effects: [Fury],
          states: { Thrashing: { after: { delay: 2, to: 'Thrashing', reenter: true, action: claw } } },
        },
      },
    },
    Slain: {},
  },
});
