import { ability, guard } from 'cantrip';
import { Fireball, Strike } from './damage.js';
import { Shield, Stun } from './statuses.js';

/**
 * As `cancelledWhen`, this both refuses an ability and interrupts one that is running.
 * @type {import('cantrip').TagQuery}
 */
const disabled = { any: ['State.Stunned', 'State.Dead'] };

export const hasLivingTarget = guard('hasLivingTarget', ({ other }) => other !== undefined && !other.has('State.Dead'));

// The cost and cooldown are committed when the cast lands, so an interrupted cast is free.
export const CastFireball = ability('CastFireball', {
  trigger: 'Input.Fireball',
  guard: hasLivingTarget,
  cancelledWhen: disabled,
  grants: ['State.Casting'],
  cost: { Mana: 30 },
  cooldown: 1,
  commitAt: 1.5,
  timeline: { 1.5: ({ self, target }) => target?.apply(Fireball, { source: self }) },
});

export const CastShield = ability('CastShield', {
  trigger: 'Input.Shield',
  requires: { none: ['State.Casting'] },
  cancelledWhen: disabled,
  cost: { Mana: 20 },
  cooldown: 12,
  activate: ({ self }) => self.apply(Shield, { params: { Absorb: 2 * self.Intellect } }),
});

export const Slash = ability('Slash', {
  guard: hasLivingTarget,
  cancelledWhen: disabled,
  cooldown: 1.5,
  activate: ({ self, target }) => target?.apply(Strike, { source: self }),
});

export const Bash = ability('Bash', {
  guard: hasLivingTarget,
  cancelledWhen: disabled,
  cooldown: 8,
  activate({ self, target }) {
    target?.apply(Strike, { source: self, params: { Physical: 0.5 } });
    target?.apply(Stun, { source: self });
  },
});
