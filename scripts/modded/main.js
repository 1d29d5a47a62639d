// Rules from two Java plugins, used by name, beside the same armor formula written in JavaScript.
import { attributeSet, effect, execution, explain, requirePlugin, spawn } from 'cantrip';

// Both come with Cantrip. A jar of your own goes in a plugins folder beside this file.
requirePlugin('minecraft-armor');
requirePlugin('combat-guards');

export const Mob = attributeSet('Mob', {
  Health: { base: 20, min: 0, max: 'MaxHealth' },
  MaxHealth: 20,
  Armor: 0,
  Toughness: 0,
  Protection: 0,
});

/** @type {(value: number, min: number, max: number) => number} */
const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

// The twin of the plugin's minecraftArmor: a heavy hit breaks through armor, unless the armor is tough.
export const scriptedArmor = execution('scriptedArmor', ({ target, params, note, out }) => {
  const damage = params.Damage;
  const armor = target.Armor;
  const points = note('armor points', clamp(armor - damage / (2 + target.Toughness / 4), armor / 5, 20));
  out.subtract('Health', damage * (1 - points / 25) * (1 - clamp(target.Protection, 0, 20) / 25));
});

export const JavaSword = effect('JavaSword', { params: { Damage: 10 }, executions: ['minecraftArmor'] });

export const ScriptSword = effect('ScriptSword', { params: { Damage: 10 }, executions: [scriptedArmor] });

// A plugin's guard is set up by params: this one passes when the target has less than half of its MaxHealth.
export const Finisher = effect('Finisher', {
  guard: { guard: 'healthBelow', params: { Fraction: 0.5 } },
  params: { Damage: 100 },
  executions: ['minecraftArmor'],
});

export default function () {
  const miner = spawn('miner', { sets: [Mob] });
  const zombie = spawn('zombie', { sets: [Mob], attributes: { Armor: 20, Toughness: 8 } });

  for (const blow of [JavaSword, ScriptSword, Finisher]) {
    zombie.apply(blow, { source: miner });
    console.log(explain());
  }
}
