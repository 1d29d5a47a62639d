// The janitor walks behind the row of things, and reaches forward for them.
import { inputAction, inputContext, machine, spawn, world } from 'cantrip';
import { Exposure, Load, Vitals } from './hazard.js';
import { CARRIED, HOTBAR_SAMPLE, POCKETED } from './tags.js';
import { sample } from './things.js';

/** @import { Entity, Step, Vec3 } from 'cantrip' */

const LANE = -1;
const ROOM = 3.2;
// Slower than the hand, so that what is carried keeps up.
const PACE = 1;
// A carried bin clears one that stands on the floor.
const HAND_HEIGHT = 1.75;

const Walk = inputAction('Walk', {
  type: 'axis1d',
  modifiers: [{ scale: PACE }, 'scaleByDeltaTime'],
  send: 'Input.Walk',
});

export const Cleaning = inputContext('Cleaning', [
  { key: 'A', action: Walk, modifiers: ['negate'] },
  { key: 'D', action: Walk },
  { key: 'E', action: inputAction('Interact', { triggers: ['pressed'], send: 'Input.Interact' }) },
  { key: 'T', action: inputAction('Tip', { triggers: ['pressed'], send: 'Input.Tip' }) },
  { key: 'R', action: inputAction('Drop', { triggers: ['pressed'], send: 'Input.Drop' }) },
]);

/** @type {(janitor: Entity) => Vec3} */
const handOf = (janitor) => [janitor.body.position[0], HAND_HEIGHT, 0];

/** @param {Step} step */
function walk({ self, params }) {
  const [x, y, z] = self.body.position;
  self.body.teleport([Math.max(-ROOM, Math.min(ROOM, x + params.x)), y, z]);
}

/**
 * Casts a ray from the eyes to the floor ahead, then a little to each side, since keys aim roughly.
 * @param {Entity} janitor
 */
function lookedAt(janitor) {
  const [x] = janitor.body.position;
  return [0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3]
    .map((aside) => world.raycast([x, 1.5, LANE], [x + aside, 0, 0.05], ['PhysicsBody'])?.entity)
    .find((entity) => entity?.has('Interaction.Pickup'));
}

/** @param {Step} step */
function pickUp({ self }) {
  const thing = lookedAt(self);
  if (thing?.has(POCKETED)) {
    thing.destroy();
    self.addTag(HOTBAR_SAMPLE);
  } else if (thing?.has(CARRIED) && self.hand.grab(thing).ok) {
    self.links.carried = thing;
  }
}

/** @param {Step} step */
function dropSample({ self }) {
  if (!self.has(HOTBAR_SAMPLE)) return;
  self.removeTag(HOTBAR_SAMPLE);
  let number = 1;
  while (world.entity(`sample${number}`)) number++;
  sample(`sample${number}`, handOf(self));
}

const Hands = machine('Hands', {
  on: { 'Input.Walk': { action: walk } },
  states: {
    Empty: {
      on: { 'Input.Interact': { action: pickUp }, 'Input.Drop': { action: dropSample } },
      always: { to: 'Carrying', guard: ({ self }) => self.links.carried !== undefined },
    },
    Carrying: {
      enter({ self }) {
        const { carried } = self.links;
        if (carried?.hasSet(Load)) self.apply(Exposure, { source: carried });
      },
      exit({ self }) {
        self.hand.release();
        self.links.carried = undefined;
        self.removeEffects(Exposure);
      },
      on: { 'Input.Interact': 'Empty' },
      always: { to: 'Empty', guard: ({ self }) => self.links.carried === undefined || self.Health === 0 },
      states: {
        Upright: { update: ({ self }) => self.hand.moveTo(handOf(self), [0, 0, 0]), on: { 'Input.Tip': 'Tipping' } },
        Tipping: { update: ({ self }) => self.hand.moveTo(handOf(self), [0, 0, 170]), on: { 'Input.Tip': 'Upright' } },
      },
    },
  },
});

/** @param {string} name */
export const janitor = (name) =>
  spawn(name, {
    sets: [Vitals],
    machines: [Hands],
    body: { shape: { capsule: [0.3, 1.6] }, at: [0, 0.8, LANE], motion: 'kinematic', channel: 'Pawn' },
  });
