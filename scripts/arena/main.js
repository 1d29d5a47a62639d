// The arena: a mage and a warrior against two monsters. Start with damage.js, which is one hit from end to end.
import { explain } from 'cantrip';
import './tags.js';
import { Strike } from './damage.js';
import { spawnMage, spawnMonster, spawnWarrior } from './fighters.js';

// The top level of a script defines rules. This function, the scene, acts on them.
export default function () {
  const hero = spawnMage('hero');
  const warrior = spawnWarrior('warrior');
  const goblin = spawnMonster('goblin', { Attack: 12, Armor: 25, FireResistance: 20 });
  const ogre = spawnMonster('ogre', { Health: 300, MaxHealth: 300, Attack: 30, Armor: 40, PhysicalResistance: 20 });

  // An ability that is given no target uses this link.
  hero.links.target = goblin;
  goblin.links.target = hero;
  warrior.links.target = ogre;
  ogre.links.target = warrior;

  ogre.apply(Strike, { source: warrior });
  console.log(explain());
}
