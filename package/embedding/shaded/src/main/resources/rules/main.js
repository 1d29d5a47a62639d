import { attributeSet, effect, importTable, requirePlugin, spawn } from 'cantrip';
import { difficulty } from 'host';

requirePlugin('minecraft-armor');

const weapons = importTable('data/weapons.csv');
const Mob = attributeSet('Mob', { Health: 20, Armor: 0, Toughness: 0, Protection: 0 });
const Blow = effect('Blow', { params: { Damage: 1 }, executions: ['minecraftArmor'] });

export function spawnZombie() {
  return spawn({ sets: [Mob] });
}

/**
 * @param {import('cantrip').Entity} target
 * @param {string} weapon
 */
export function strike(target, weapon) {
  target.apply(Blow, { params: { Damage: Number(weapons[weapon].Damage) * difficulty() } });
}
