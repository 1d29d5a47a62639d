import { addPlayer, expect, test, world } from 'cantrip';
import { takeTheField } from './main.js';

test('each player who joins gets a mage, who leaves with them', () => {
  const { goblin } = takeTheField();
  const [ann, bob] = [addPlayer('ann'), addPlayer('bob')];
  bob.press('F');
  world.advance(2);
  expect([ann.entity.Mana, bob.entity.Mana, goblin.has('State.Burning')]).toEqual([100, 70, true]);
  ann.remove();
  expect([world.entity('mage1'), bob.entity.name]).toEqual([undefined, 'mage2']);
});
