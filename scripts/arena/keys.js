// The mage's keys, for `cantrip play`: F casts a Fireball, S a shield, and Tab picks the next monster.
import { inputAction, inputContext, on, world } from 'cantrip';

// `send` gives the event to the player's entity, where it is the `trigger` of an ability.
const FireballKey = inputAction('FireballKey', { triggers: ['pressed'], send: 'Input.Fireball' });
const ShieldKey = inputAction('ShieldKey', { triggers: ['pressed'], send: 'Input.Shield' });
const TargetKey = inputAction('TargetKey', { triggers: ['pressed'] });

export const Spellbook = inputContext('Spellbook', [
  { key: 'F', action: FireballKey, name: 'Fireball' },
  { key: 'S', action: ShieldKey, name: 'Shield' },
  { key: 'Tab', action: TargetKey, name: 'NextTarget' },
]);

on('input', { action: TargetKey, phase: 'triggered' }, ({ player: { entity } }) => {
  if (!entity) return;
  const monsters = world.query({ tags: { all: ['Kind.Monster'], none: ['State.Dead'] } });
  const current = monsters.findIndex((monster) => monster.is(entity.links.target));
  entity.links.target = monsters[(current + 1) % monsters.length];
});
