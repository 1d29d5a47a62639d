// Sorting rubbish into bins that are rigid bodies. Play it with `cantrip play scripts/trash-bin`:
// A and D walk, E picks up or lets go, T tips what is carried, and R drops a sample from the hotbar.
import { addPlayer } from 'cantrip';
import './players.js';
import { CONTENT, WALL_PIECE } from './tags.js';
import { bin, contamination, crate, floor, sample, wallPiece } from './things.js';

export default function scene() {
  floor();
  contamination('sludge', 0);
  wallPiece('brick', -0.8);
  sample('sample1', [-1.5, 0.06, 0]);
  wallPiece('plaster', -2.1);
  crate(-2.8);
  sample('sample2', [1, 0.11, 0]);
  bin('bin', 1, [CONTENT]);
  bin('wallBin', 2.5, [WALL_PIECE]);

  addPlayer('you');
}
