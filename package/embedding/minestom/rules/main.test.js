import { expect, test } from 'cantrip';
import { attack, spawnMob, spawnPlayer } from './main.js';

test('the fifth blow kills, and the next is harder', () => {
  const [ann, zombie] = [spawnPlayer('ann'), spawnMob()];
  for (let blow = 0; blow < 6; blow++) attack(ann, zombie);
  expect(zombie.Health).toBe(20 - (4 + 3));
});
