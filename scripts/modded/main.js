// One hit that three plugins have a part in. `:why` and `:show Sword` say whose part is whose.
import { attributeSet, effect, explain, requirePlugin, spawn, tags } from 'cantrip';

// These two come with Cantrip: the first is Java, and the second Java and a script. The third is in the plugins folder.
requirePlugin('minecraft-armor');
requirePlugin('absorption');

tags('Kind.Undead');

export const Mob = attributeSet('Mob', { Health: { base: 20, min: 0 }, Armor: 0, Toughness: 0 });

export const Sword = effect('Sword', { params: { Damage: 10 }, executions: ['minecraftArmor'] });

export default function () {
  const miner = spawn('miner', { sets: [Mob] });
  const zombie = spawn('zombie', {
    sets: [Mob, 'GoldenHearts'],
    tags: ['Kind.Undead'],
    attributes: { Armor: 20, Toughness: 8 },
    effects: ['GoldenApple'],
  });

  zombie.apply(Sword, { source: miner });
  console.log(explain());
}
