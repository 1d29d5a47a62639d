// The arena's warrior and ogre, with Health enough for any run, and listeners such as a game's display would have.
import { attributeSet, effect, on, spawn } from 'cantrip';

const Tally = attributeSet('Tally', { Wounds: 0, Heals: 0 });

// The counts are a display's, not the world's, so a closure holds them. A rule would use world.data.
function keepCount() {
  let wounds = 0;
  let heals = 0;

  on('attribute', { attribute: 'Health' }, ({ from, to }) => {
    if (to < from) wounds++;
  });
  on('effect', { effect: 'Heal' }, ({ entity }) => {
    if (entity.name === 'warrior') heals++;
  });

  effect('Count', {
    modifiers: [
      { attribute: 'Wounds', override: () => wounds },
      { attribute: 'Heals', override: () => heals },
    ],
  });
}
keepCount();

export default function () {
  spawn('scorer', { sets: [Tally] });
  spawn('warrior', {
    sets: ['Vitals', 'Combat', 'Primary'],
    effects: ['DerivedStats'],
    attributes: { MaxHealth: 1e11, Strength: 15, Intellect: 4, ArmorPenetration: 20, LifeSteal: 25 },
  });
  spawn('ogre', {
    sets: ['Vitals', 'Combat'],
    attributes: { MaxHealth: 1e11, Health: 1e11, Armor: 40, PhysicalResistance: 20 },
  });
}
