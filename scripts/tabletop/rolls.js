// The two rolls that decide everything: an attack against armor, and a saving throw against a difficulty.
import { execution } from 'cantrip';

/** @import { Random, View } from 'cantrip' */

/**
 * Advantage keeps the higher of two dice, and disadvantage the lower. Together they cancel out.
 * @param {boolean} advantage
 * @param {boolean} disadvantage
 */
function d20(advantage, disadvantage) {
  if (advantage === disadvantage) return 'd20';
  return advantage ? '2d20kh1' : '2d20kl1';
}

/**
 * Rolls a saving throw, and says whether it passed.
 * @param {Random} random
 * @param {View} creature
 * @param {'Dexterity' | 'Constitution' | 'Wisdom'} stat
 * @param {number} difficulty
 */
export function saves(random, creature, stat, difficulty) {
  const isReflex = stat === 'Dexterity';
  if (isReflex && creature.has('Condition.Held')) return false;
  const die = random.roll(d20(isReflex && creature.has('Condition.Dodging'), false), 'save');
  return die + creature[stat] >= difficulty;
}

// A 1 always misses. A 20 always hits, and rolls the weapon's dice twice.
export const attack = execution('attack', ({ source, target, random, note, out }) => {
  const advantage = target.has('Condition.Held');
  const disadvantage = source.has('Condition.Poisoned') || target.has('Condition.Dodging');
  const die = random.roll(d20(advantage, disadvantage), 'attack');
  const total = note('to hit', die + source.Proficiency + source.Strength);
  if (die === 1 || (die < 20 && total < target.Armor)) {
    out.tag('Hit.Missed');
    return;
  }

  const { weapon } = source.data;
  if (die === 20) out.tag('Hit.Critical');
  const dice = random.roll(die === 20 ? `${weapon}+${weapon}` : weapon, 'damage');
  out.subtract('Health', Math.max(0, dice + source.Strength));
  out.succeed();
});

// Lets the `conditional` effects follow if the target fails a save, with the stat that the param Save names.
export const unlessSaved = execution('unlessSaved', ({ source, target, params, random, note, out }) => {
  if (!note('saved', saves(random, target, params.Save, source.Difficulty))) out.succeed();
});

// The same, with the param Dice as damage, which a save halves.
export const halfIfSaved = execution('halfIfSaved', ({ source, target, params, random, note, out }) => {
  const saved = note('saved', saves(random, target, params.Save, source.Difficulty));
  const damage = random.roll(params.Dice, 'damage');
  out.subtract('Health', saved ? Math.floor(damage / 2) : damage);
  if (!saved) out.succeed();
});
