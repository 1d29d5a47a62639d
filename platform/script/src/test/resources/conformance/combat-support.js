import { effect, expect, explain, world } from 'cantrip';

export const harm = (subtract) => ({ attribute: 'Health', subtract });

/** An effect that lasts until removed. */
export const passive = (name, options = {}) => effect(name, { duration: Infinity, ...options });

/** The lines of an explanation that mention this word. */
export const linesAbout = (word, text = explain()) =>
  text
    .split('\n')
    .filter((line) => line.includes(word))
    .join('\n');

/** Runs `rest` twice from this point, with a restore between. Both runs must give `expected`, and one hash. */
export function expectTwice(rest, expected) {
  const [snapshot, before] = [world.snapshot(), world.hash()];
  expect(rest()).toEqual(expected);
  const after = world.hash();
  world.restore(snapshot);
  expect(world.hash()).toBe(before);
  expect(rest()).toEqual(expected);
  expect(world.hash()).toBe(after);
}

/** The call must be a mistake with this in its message, and must change nothing. */
export function expectMistake(call, words) {
  const before = world.hash();
  expect(call).toThrow(words);
  expect(world.hash()).toBe(before);
}

/** Reads a value after each of so many steps of time. */
export function sample(steps, seconds, read) {
  return Array.from({ length: steps }, () => {
    world.advance(seconds);
    return read();
  });
}
