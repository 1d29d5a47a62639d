import { attributeSet, effect } from 'cantrip';
import { Heal, Shield } from './statuses.js';

/** @import { Entity } from 'cantrip' */

export const Vitals = attributeSet(
  'Vitals',
  {
    Health: { base: 100, min: 0, max: 'MaxHealth' },
    MaxHealth: { base: 100, min: 1 },
    Mana: { min: 0, max: 'MaxMana' },
    MaxMana: 0,
    // Every kind of damage is written here, so shields and life steal are handled in one place.
    IncomingDamage: { meta: true },
  },
  {
    postExecute({ entity, source, attribute }) {
      if (attribute !== 'IncomingDamage' && attribute !== 'Health') return;
      if (attribute === 'IncomingDamage') {
        const lost = Math.min(pastShield(entity, entity.IncomingDamage), entity.Health);
        entity.base.Health -= lost;
        stealLife(source, entity, lost);
      }
      if (entity.Health === 0 && !entity.has('State.Dead')) entity.addTag('State.Dead');
      if (entity.has('Kind.Monster.Boss')) entity.send(entity.Health > 0 ? 'Event.Hurt' : 'Event.Died', { source });
    },
  },
);

const percent = { min: 0, max: 100 };

export const Combat = attributeSet('Combat', {
  Level: { base: 1, min: 1 },
  Attack: { base: 5, min: 0 },
  Armor: { min: 0 },
  ArmorPenetration: percent,
  BlockChance: percent,
  CritChance: percent,
  CritResistance: percent,
  CritBonus: 0,
  FireResistance: percent,
  PhysicalResistance: percent,
  LifeSteal: percent,
});

export const Primary = attributeSet('Primary', { Strength: 10, Intellect: 10, Vitality: 10 });

// A lasting modifier follows what it reads: raise Vitality, and MaxHealth rises with it.
export const DerivedStats = effect('DerivedStats', {
  duration: Infinity,
  modifiers: [
    { attribute: 'MaxHealth', add: { target: 'Vitality', coefficient: 5 } },
    { attribute: 'MaxMana', add: { target: 'Intellect', coefficient: 5 } },
    { attribute: 'Armor', add: { target: 'Strength' } },
    { attribute: 'Attack', add: ({ target }) => 2 * Math.max(target.Strength, target.Intellect) },
  ],
});

/**
 * Spends the entity's shield, if it has one, and returns the damage that gets through.
 * @param {Entity} entity
 * @param {number} damage
 */
function pastShield(entity, damage) {
  const shield = entity.effect(Shield);
  if (!shield) return damage;
  const absorbed = Math.min(shield.params.Absorb, damage);
  shield.params.Absorb -= absorbed;
  if (shield.params.Absorb === 0) shield.remove();
  return damage - absorbed;
}

/**
 * @param {Entity} attacker
 * @param {Entity} victim
 * @param {number} lost the Health that the victim really lost
 */
function stealLife(attacker, victim, lost) {
  if (!attacker.exists || attacker.is(victim) || !attacker.hasSet(Combat)) return;
  const stolen = (lost * attacker.LifeSteal) / 100;
  if (stolen > 0 && attacker.Health < attacker.MaxHealth) attacker.apply(Heal, { params: { Amount: stolen } });
}
