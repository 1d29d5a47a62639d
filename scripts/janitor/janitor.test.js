import { expect, test, world } from 'cantrip';
import scene from './main.js';

/** Sets the scene, and returns the janitor with ways to work the keyboard. */
function start() {
  scene();
  const player = world.player('player');
  const hold = (seconds, ...keys) => {
    for (const key of keys) player.press(key);
    world.advance(seconds);
    for (const key of keys) player.release(key);
    world.frames(1);
  };
  const tap = (key) => hold(1 / 60, key);
  const janitor = world.entity('janitor');
  return { player, janitor, hold, tap, state: () => janitor.state('Janitor') };
}

function expectAt(entity, x, y) {
  expect(entity.X).toBeCloseTo(x, 6);
  expect(entity.Y).toBeCloseTo(y, 6);
}

test('WASD walks at 1.5 m/s, on a diagonal too', () => {
  const { janitor, hold, state } = start();
  hold(2, 'W');
  expectAt(janitor, 0, 3);
  hold(2, 'S', 'A');
  expectAt(janitor, -3 * Math.SQRT1_2, 3 - 3 * Math.SQRT1_2);
  expect(state()).toBe('Standing');
});

test('W with S stands still', () => {
  const { janitor, hold } = start();
  hold(2, 'W', 'S');
  expectAt(janitor, 0, 0);
});

test('in the car the same keys drive, and he gets out where it stops', () => {
  const { janitor, hold, tap } = start();
  const car = world.entity('car');
  tap('F');
  hold(1, 'D');
  hold(1, 'W');
  expectAt(car, 0, 10);
  expectAt(janitor, 0, 0);
  tap('F');
  hold(2, 'D');
  expectAt(janitor, 3, 10);
});

test('E cleans only with the mop out', () => {
  const { tap, state } = start();
  tap('E');
  expect(state()).toBe('Standing');
  tap('M');
  tap('E');
  expect(state()).toBe('Cleaning');
});

test('cleaning takes three seconds, and a second E does not restart them', () => {
  const { janitor, tap, state } = start();
  tap('M');
  tap('E');
  world.advance(2);
  tap('E');
  world.advance(0.9);
  expect([state(), janitor.TilesCleaned]).toEqual(['Cleaning', 0]);
  world.advance(0.1);
  expect([state(), janitor.TilesCleaned]).toEqual(['Standing', 1]);
});

for (const key of ['W', 'SpaceBar']) {
  test(`${key} ends the cleaning, with no tile done`, () => {
    const { janitor, tap } = start();
    tap('M');
    tap('E');
    tap(key);
    expect(janitor.has('State.Cleaning')).toBe(false);
    world.advance(5);
    expect(janitor.TilesCleaned).toBe(0);
  });
}

test('he cannot sleep until his bruise has mended', () => {
  const { janitor, tap, state } = start();
  tap('X');
  tap('Z');
  expect([state(), janitor.Health]).toEqual(['Standing', 75]);
  expect(janitor.canSend('Input.Sleep').reasons[0].message).toContain('healthAbove');
  world.advance(5);
  tap('Z');
  expect(state()).toBe('Sleeping');
});

test('nothing wakes him in the first two seconds', () => {
  const { tap, state } = start();
  tap('Z');
  tap('SpaceBar');
  expect(state()).toBe('Sleeping');
  world.advance(2);
  tap('SpaceBar');
  expect(state()).toBe('Standing');
});
