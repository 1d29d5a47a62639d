// No time passes in this game. The order of play is in world.data, so snapshots, saves and :undo keep it.
import { world } from 'cantrip';
import { Bite, Dodge, Hold, Scorch, Strike } from './actions.js';

/** @import { Entity, Tag } from 'cantrip' */

/**
 * Those of a side who are still on their feet.
 * @param {Tag} side
 */
export const standing = (side) => world.query({ tags: { all: [side], none: ['Condition.Down'] } });

export const isOver = () => standing('Side.Heroes').length === 0 || standing('Side.Monsters').length === 0;

/**
 * Whose turn it is.
 * @returns {Entity}
 */
export const current = () => world.data.order[world.data.turn];

/** Everyone rolls d20 + Dexterity, and the highest starts. A tie goes to the higher Dexterity, then the oldest. */
export function rollInitiative() {
  world.data.order = standing('Side')
    .map((creature) => ({ creature, roll: world.random.roll('d20', 'initiative') + creature.Dexterity }))
    .sort((a, b) => b.roll - a.roll || b.creature.Dexterity - a.creature.Dexterity)
    .map(({ creature }) => creature);
  world.data.round = 1;
  world.data.turn = 0;
  startTurn();
}

function startTurn() {
  current().base.Actions = 1;
  current().send('Turn.Start');
}

/** Ends this turn and starts the next. A creature that is down keeps its turn, and can do nothing with it. */
export function endTurn() {
  current().base.Actions = 0;
  current().send('Turn.End');
  world.data.turn = (world.data.turn + 1) % world.data.order.length;
  if (world.data.turn === 0) world.data.round++;
  startTurn();
}

/** Takes the first action that is not refused, against the foe with the least Health, and ends the turn. */
export function playTurn() {
  const creature = current();
  const foes = standing(creature.has('Side.Heroes') ? 'Side.Monsters' : 'Side.Heroes');
  const [target] = foes.toSorted((a, b) => a.Health - b.Health);
  const action = [Hold, Scorch, Bite, Strike, Dodge].find((each) => creature.canActivate(each, { target }).ok);
  if (action) creature.activate(action, { target });
  endTurn();
}
