// A fight in turns, with a d20: initiative, advantage, saving throws, and conditions that last for turns.
// Start with rolls.js. The tests work out exact odds, and so does the prompt.
//
//   ./cantrip repl scripts/tabletop
//     :odds -spider.apply(Blow, { source: knight }).change('Health')
//     import('./turns.js').then((turns) => turns.playTurn())
//   ./cantrip sim scripts/tabletop skirmish --runs 200 --compare knightArmor=18
import { scenario, world } from 'cantrip';
import './tags.js';
import { enter } from './creatures.js';
import { isOver, playTurn, rollInitiative, standing } from './turns.js';

const MOST_ROUNDS = 50;

function setTheTable() {
  const knight = enter('knight');
  enter('witch');
  enter('spider');
  enter('ghoul');
  rollInitiative();
  return knight;
}

// A whole fight can go too many ways for exact odds, so the lab samples it.
scenario(
  'skirmish',
  ({ knightArmor }) => {
    setTheTable().base.Armor = knightArmor;
    while (!isOver() && world.data.round <= MOST_ROUNDS) playTurn();
    return { heroesWin: standing('Side.Monsters').length === 0, rounds: world.data.round };
  },
  { knightArmor: 16 },
);

export default function () {
  setTheTable();
}
