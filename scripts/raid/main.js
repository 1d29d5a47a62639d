// A raid caster against a boss that only stands there: haste, a global cooldown, damage over time, procs and gear.
// Start with spells.js. Which trinket is better over five minutes?
//
//   ./cantrip repl scripts/raid      then  :advance 10  and  :why caster Haste
//   ./cantrip sim scripts/raid fight --runs 100 --compare trinket=prism
import { scenario, world } from 'cantrip';
import './tags.js';
import { spawnPair, Warsong } from './caster.js';
import { Fighting } from './priorities.js';

const FIGHT_SECONDS = 300;

/**
 * Dresses the caster, and starts the fight with a Warsong.
 * @param {string} head
 * @param {string} trinket
 */
function pull(head, trinket) {
  const { caster, boss } = spawnPair([head, 'robe', 'staff', trinket]);
  caster.apply(Warsong);
  caster.apply(Fighting);
  return boss;
}

scenario(
  'fight',
  ({ head, trinket }) => {
    const boss = pull(head, trinket);
    const health = boss.Health;
    world.advance(FIGHT_SECONDS);
    return { dps: (health - boss.Health) / FIGHT_SECONDS };
  },
  { head: 'circlet', trinket: 'hourglass' },
);

export default function () {
  pull('circlet', 'hourglass');
}
