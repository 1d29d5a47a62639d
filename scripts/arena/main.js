// The arena: a mage and a warrior against two monsters and a boss.
// Start with damage.js, which is one hit from end to end.
import { addPlayer, explain } from 'cantrip';
import './tags.js';
import { Strike } from './damage.js';
import './duel.js';
import { spawnBoss, spawnMage, spawnMonster, spawnWarrior } from './fighters.js';
import { Spellbook } from './keys.js';
import './players.js';

export function takeTheField() {
  const hero = spawnMage('hero');
  const warrior = spawnWarrior('warrior');
  const goblin = spawnMonster('goblin', { Attack: 12, Armor: 25, FireResistance: 20 });
  const ogre = spawnMonster('ogre', { Health: 300, MaxHealth: 300, Attack: 30, Armor: 40, PhysicalResistance: 20 });
  spawnBoss('dragon', { Health: 200, MaxHealth: 200, Attack: 10, Armor: 30 });

  // An ability that is given no target uses this link.
  hero.links.target = goblin;
  goblin.links.target = hero;
  warrior.links.target = ogre;
  ogre.links.target = warrior;

  const player = addPlayer('player');
  player.possess(hero);
  player.contexts.push(Spellbook);
  return { hero, warrior, goblin, ogre };
}

// The top level of a script defines rules. This function, the scene, acts on them.
export default function () {
  const { warrior, ogre } = takeTheField();
  ogre.apply(Strike, { source: warrior });
  console.log(explain());
}
