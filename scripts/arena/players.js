// For `cantrip serve`: whoever joins gets a mage of their own, with the keys in keys.js.
import { on, world } from 'cantrip';
import { spawnMage } from './fighters.js';
import { Spellbook } from './keys.js';

on('player', ({ player, change }) => {
  // The scene adds this one, and gives it the hero.
  if (player.name === 'player') return;
  if (change === 'left') {
    player.entity?.destroy();
    return;
  }
  let number = 1;
  while (world.entity(`mage${number}`)) number++;
  const mage = spawnMage(`mage${number}`);
  mage.links.target = world.entity('goblin');
  player.possess(mage);
  player.contexts.push(Spellbook);
});
