// A janitor's shift, to play with `cantrip play scripts/janitor`.
//   W A S D  walk, or drive     Space  jump     F  get into or out of the car
//   M  take or put away the mop, and then E  clean     Z  sleep     X  slip and get hurt
import { addPlayer, on, spawn, world } from 'cantrip';
import { Drive, Driving, FloorCleaning, Move, OnFoot, UseCar, UseMop } from './input.js';
import { Janitor, Worker } from './janitor.js';
import { Car, Mover } from './movement.js';

for (const action of [Move, Drive]) {
  on('input', { action, phase: 'completed' }, ({ player }) => player.entity?.send('Input.Stop'));
}

/**
 * Whether the player is on foot, and not in the middle of something.
 * @param {import('cantrip').Player} player
 */
const isFree = ({ entity }) => entity?.name === 'janitor' && ['Standing', 'Walking'].includes(entity.state(Janitor));

// Contexts belong to the player, not to an entity, so these two actions are handled by listeners.
on('input', { action: UseMop, phase: 'triggered' }, ({ player }) => {
  if (!isFree(player)) return;
  if (player.contexts.current === FloorCleaning.name) player.contexts.pop();
  else player.contexts.push(FloorCleaning);
});

on('input', { action: UseCar, phase: 'triggered' }, ({ player }) => {
  const janitor = world.entity('janitor');
  const car = world.entity('car');
  if (!janitor || !car) return;
  if (car.is(player.entity)) {
    car.send('Input.Stop');
    janitor.base.X = car.X;
    janitor.base.Y = car.Y;
    player.contexts.pop();
    player.possess(janitor);
  } else if (isFree(player)) {
    janitor.send('Input.Stop');
    player.contexts.push(Driving);
    player.possess(car);
  }
});

export default function () {
  const janitor = spawn('janitor', { sets: [Worker, Mover], machines: [Janitor] });
  spawn('car', { sets: [Mover], attributes: { Speed: 10 }, machines: [Car] });

  const player = addPlayer('player');
  player.possess(janitor);
  player.contexts.push(OnFoot);
}
