import { attributeSet, machine, world } from 'cantrip';

/** @import { Entity, Step } from 'cantrip' */

// Metres, metres a second, and degrees clockwise from north, which is +Y.
export const Mover = attributeSet('Mover', { X: 0, Y: 0, Speed: 1.5, Heading: 0 });

const DEGREES = 180 / Math.PI;
const TURN_RATE = 90;

/**
 * Goes one frame's distance along the entity's heading.
 * @param {Entity} mover
 * @param {number} throttle from −1 to 1
 */
function travel(mover, throttle) {
  const distance = (throttle * mover.Speed) / world.frameRate;
  mover.base.X += distance * Math.sin(mover.Heading / DEGREES);
  mover.base.Y += distance * Math.cos(mover.Heading / DEGREES);
}

/**
 * On foot the keys give a direction. An axis sends its event on every frame in which it is not zero.
 * @param {Step} step
 */
export function walk({ self, params }) {
  self.base.Heading = Math.atan2(params.x, params.y) * DEGREES;
  travel(self, 1);
}

// In the car the same keys are a throttle and a steering wheel, and the wheel does nothing at a standstill.
export const Car = machine('Car', {
  states: {
    Parked: { on: { 'Input.Drive': { to: 'Rolling', guard: ({ params }) => params.y !== 0, action: drive } } },
    Rolling: { on: { 'Input.Drive': { action: drive }, 'Input.Stop': 'Parked' } },
  },
});

/** @param {Step} step */
function drive({ self, params }) {
  self.base.Heading += (params.x * params.y * TURN_RATE) / world.frameRate;
  travel(self, params.y);
}
