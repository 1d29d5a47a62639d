// Every player gets a janitor: the one that the scene adds, and each who joins `cantrip serve`.
import { on, world } from 'cantrip';
import { Cleaning, janitor } from './janitor.js';

on('player', ({ player, change }) => {
  if (change === 'left') {
    player.entity?.destroy();
    return;
  }
  let name = 'janitor';
  for (let number = 2; world.entity(name); number++) name = `janitor${number}`;
  player.possess(janitor(name));
  player.contexts.push(Cleaning);
});
