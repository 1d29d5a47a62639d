import { attributeSet, on, spawn } from 'cantrip';
import { Bite, Dodge, Hold, Scorch, Strike } from './actions.js';

// The four stats are what is added to a roll. Difficulty is what others must reach to save against this creature.
export const Sheet = attributeSet('Sheet', {
  Health: { min: 0 },
  Armor: 10,
  Strength: 0,
  Dexterity: 0,
  Constitution: 0,
  Wisdom: 0,
  Proficiency: 2,
  Difficulty: 10,
  Actions: { min: 0 },
});

on('attribute', { attribute: 'Health', to: 0 }, ({ entity }) => entity.addTag('Condition.Down'));

/** @satisfies {Record<string, import('cantrip').SpawnOptions>} */
const creatures = {
  knight: {
    attributes: { Health: 24, Armor: 16, Strength: 3, Dexterity: 1, Constitution: 2 },
    tags: ['Side.Heroes'],
    abilities: [Strike, Dodge],
    data: { weapon: 'd8' },
  },
  witch: {
    attributes: { Health: 14, Armor: 12, Dexterity: 2, Wisdom: 3, Difficulty: 13 },
    tags: ['Side.Heroes'],
    abilities: [Hold, Scorch, Dodge],
    data: { weapon: 'd4' },
  },
  spider: {
    attributes: { Health: 22, Armor: 14, Strength: 2, Dexterity: 3, Constitution: 1, Wisdom: -1, Difficulty: 11 },
    tags: ['Side.Monsters'],
    abilities: [Bite],
    data: { weapon: 'd6' },
  },
  ghoul: {
    attributes: { Health: 18, Armor: 11, Strength: 2, Dexterity: -1, Constitution: 2 },
    tags: ['Side.Monsters'],
    abilities: [Strike],
    data: { weapon: '2d4' },
  },
};

/** @param {keyof typeof creatures} kind */
export const enter = (kind) => spawn(kind, { sets: [Sheet], ...creatures[kind] });
