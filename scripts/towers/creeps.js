// Creeps walk a straight road. Their numbers are in data/Creeps.csv.
import { attributeSet, effect, importTable, machine, on, requirePlugin, spawn, tags } from 'cantrip';

requirePlugin('combat-guards');
tags('Creep', 'Debuff.Slow');

export const ROAD_LENGTH = 30;
const STEP_SECONDS = 0.5;

/** @type {Record<string, Record<string, number>>} */
const creeps = importTable('data/Creeps.csv');

/** How far a creep has come, in metres along the road. */
export const Place = attributeSet('Place', { Position: 0 });

// The road runs along X. Towers find creeps by their place on the map, so one that winds would change only this.
on('attribute', { attribute: 'Position' }, ({ entity, to }) => {
  if (to >= ROAD_LENGTH) entity.destroy();
  else entity.position = [to, 0, 0];
});

const Body = attributeSet('Body', {
  Health: { min: 0, max: 'MaxHealth' },
  MaxHealth: 1,
  Armor: 0,
  // Of several slows, only the strongest counts.
  Speed: { min: 0, qualifier: 'mostNegative' },
});

const March = effect('March', {
  duration: Infinity,
  period: STEP_SECONDS,
  modifiers: [{ attribute: 'Position', add: { target: 'Speed', coefficient: STEP_SECONDS } }],
});

const ShieldWall = effect('ShieldWall', {
  duration: Infinity,
  modifiers: [
    { attribute: 'Armor', add: 75 },
    { attribute: 'Speed', override: 0 },
  ],
});

const Charge = effect('Charge', {
  duration: Infinity,
  removes: 'Debuff.Slow',
  immuneTo: 'Debuff.Slow',
  modifiers: [{ attribute: 'Speed', multiply: 1.5 }],
});

// Below half health the boss stops behind its shield, and then runs for the gate.
const Warlord = machine('Warlord', {
  states: {
    Marching: { always: { to: 'Shielded', guard: { guard: 'healthBelow', params: { Fraction: 0.5 } } } },
    Shielded: { effects: [ShieldWall], after: { delay: 2, to: 'Charging' } },
    Charging: { effects: [Charge] },
  },
});

/**
 * Starts a creep at the head of the road.
 * @param {string} kind A row of the table.
 * @param {string} name
 */
export function release(kind, name = kind) {
  return spawn(name, {
    sets: [Place, Body],
    attributes: { ...creeps[kind], Health: creeps[kind].MaxHealth },
    at: [0, 0, 0],
    tags: ['Creep'],
    effects: [March],
    machines: kind === 'warlord' ? [Warlord] : [],
  });
}
