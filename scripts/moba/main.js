// Armor, reduction and penetration as a MOBA has them: one calculation, and the items and debuffs that feed it.
import { explain, spawn } from 'cantrip';
import { BasicAttack, Champion } from './armor.js';
import { Corrode, Dagger, Longbow, Plate, Shred } from './items.js';

export default function () {
  const archer = spawn('archer', { sets: [Champion], effects: [Longbow, Dagger] });
  const tank = spawn('tank', { sets: [Champion], attributes: { Armor: 100 } });
  tank.apply(Plate, { params: { Armor: 200 } });

  tank.apply(Corrode, { source: archer });
  tank.apply(Shred, { source: archer, stacks: 5 });
  tank.apply(BasicAttack, { source: archer });
  console.log(explain());
}
