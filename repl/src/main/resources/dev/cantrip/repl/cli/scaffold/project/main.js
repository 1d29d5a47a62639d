import { explain, spawn } from 'cantrip';
import { Fighter, Stab, Strike } from './rules.js';

// The scene: `cantrip run` and the prompt call it once.
export default function () {
  const hero = spawn('hero', { sets: [Fighter], abilities: [Stab] });
  const goblin = spawn('goblin', { sets: [Fighter], attributes: { Armor: 25 } });
  hero.links.target = goblin;

  goblin.apply(Strike, { source: hero });
  console.log(explain());
}
