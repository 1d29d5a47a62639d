// A tower defence: slows of which the strongest counts, an aura that ends with its source, and a boss with phases.
//
//   ./cantrip repl scripts/towers      then  :advance 3  and  :why brute Speed
//   ./cantrip sim scripts/towers wave --runs 100 --compare fourth=frost
import { on, scenario, world } from 'cantrip';
import { release } from './creeps.js';
import { build } from './towers.js';

on('attribute', { attribute: 'Health', to: 0 }, ({ entity }) => entity.destroy());

/** @param {string} fourth The kind of tower on the last plot. */
function defend(fourth) {
  build('archer', 10);
  build('cannon', 12);
  build('archer', 14);
  build(fourth, 11);
}

// Which tower is the best buy for the last plot? A destroyed creep reads as it last stood, so one with health got through.
scenario(
  'wave',
  ({ fourth }) => {
    defend(fourth);
    const wave = ['runner', 'brute', 'warlord'].map((kind) => release(kind));
    world.advanceUntil(() => wave.every((creep) => !creep.exists), 120);
    return {
      leaks: wave.filter((creep) => creep.Health > 0).length,
      healthLeaked: wave.reduce((sum, creep) => sum + creep.Health, 0),
    };
  },
  { fourth: 'archer' },
);

export default function () {
  defend('frost');
  build('tar', 4);
  build('drum', 15);
  release('brute');
  release('warlord');
}
