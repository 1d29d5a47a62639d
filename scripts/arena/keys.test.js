import { expect, test, world } from 'cantrip';
import { takeTheField } from './main.js';

function tap(key) {
  const player = world.player('player');
  player.press(key);
  player.release(key);
  world.frames(2);
}

test('F casts a Fireball at the target, and S a shield', () => {
  const { hero, goblin } = takeTheField();
  tap('F');
  world.advance(1.5);
  tap('S');
  expect([goblin.has('State.Burning'), hero.has('State.Shielded'), hero.Mana]).toEqual([true, true, 50]);
});

test('Tab goes round the living monsters', () => {
  const { hero, ogre } = takeTheField();
  ogre.addTag('State.Dead');
  tap('Tab');
  expect(hero.links.target.name).toBe('dragon');
  tap('Tab');
  expect(hero.links.target.name).toBe('goblin');
});
