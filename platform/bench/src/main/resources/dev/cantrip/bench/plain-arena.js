// The arena's hit and duel with no engine: plain objects and functions, as a game might have them. PlainArena.java is the same.

/** @typedef {ReturnType<typeof fighter>} Fighter */

const PENETRATION = [1, 0.25, 10, 0.15, 20, 0.085, 40, 0.035];
const ARMOR = [1, 0.333, 10, 0.25, 20, 0.15, 40, 0.085];
const CRIT_RESISTANCE = [1, 0.15, 10, 0.1, 20, 0.08, 40, 0.06];

let bits = 1;
let time = 0;
let wounds = 0;
let heals = 0;

/** A xorshift generator. */
function random() {
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  return (bits >>> 0) / 4294967296;
}

/** @type {(curve: number[], level: number) => number} */
function at(curve, level) {
  let i = 0;
  while (i + 2 < curve.length && curve[i + 2] <= level) i += 2;
  return curve[i + 1];
}

/** @param {number} health @param {number} attack @param {number} armor */
function fighter(health, attack, armor) {
  return {
    health,
    maxHealth: health,
    attack,
    armor,
    level: 1,
    penetration: 0,
    block: 0,
    crit: 0,
    critResistance: 0,
    resistance: 0,
    lifeSteal: 0,
    shield: 0,
    shieldEnds: 0,
  };
}

/** @type {(source: Fighter, target: Fighter, amount: number) => void} */
function wound(source, target, amount) {
  const absorbed = time < target.shieldEnds ? Math.min(target.shield, amount) : 0;
  target.shield -= absorbed;
  const lost = Math.min(amount - absorbed, target.health);
  target.health -= lost;
  if (lost > 0) wounds++;
  const stolen = (lost * source.lifeSteal) / 100;
  if (stolen > 0 && source.health < source.maxHealth) {
    source.health = Math.min(source.maxHealth, source.health + stolen);
    heals++;
  }
}

/** @type {(source: Fighter, target: Fighter, share: number) => boolean} Returns false if it was blocked. */
function strike(source, target, share) {
  let amount = source.attack * share * (1 - target.resistance / 100);
  const blocked = random() < target.block / 100;
  if (blocked) amount /= 2;
  const armor = target.armor * (1 - (source.penetration * at(PENETRATION, source.level)) / 100);
  amount = Math.max(0, amount * (1 - (armor * at(ARMOR, target.level)) / 100));
  if (random() < (source.crit - target.critResistance * at(CRIT_RESISTANCE, target.level)) / 100) amount *= 2;
  wound(source, target, amount);
  return !blocked;
}

const attacker = { ...fighter(1e11, 35, 15), health: 100, penetration: 20, lifeSteal: 25 };
const ogre = { ...fighter(1e11, 5, 40), resistance: 20 };

export function hit() {
  strike(attacker, ogre, 1);
}

/** The wounds, the heals and the ogre's health. */
export const tally = () => [wounds, heals, ogre.health];

/** Returns how long it lasted. */
export function duel() {
  const mage = { ...fighter(150, 85, 5), crit: 5 };
  const warrior = { ...fighter(180, 35, 15), penetration: 20, block: 20, lifeSteal: 25 };
  let mana = 200,
    shieldReady = 0,
    fireballReady = 0,
    bashReady = 0,
    slashReady = 0,
    stunEnds = 0;
  let castLands = Infinity,
    burnTicks = Infinity,
    burnEnds = 0,
    stacks = 0;
  time = 0;
  while (mage.health > 0 && warrior.health > 0 && time < 60) {
    const canCast = time >= stunEnds && castLands === Infinity;
    if (canCast && time >= shieldReady && mana >= 20) {
      mana -= 20;
      shieldReady = time + 12;
      mage.shield = 80;
      mage.shieldEnds = time + 10;
    } else if (canCast && time >= fireballReady && mana >= 30) castLands = time + 1.5;

    if (time >= bashReady) {
      bashReady = time + 8;
      strike(warrior, mage, 0.5);
      stunEnds = time + 2;
      castLands = Infinity;
    } else if (time >= slashReady) {
      slashReady = time + 1.5;
      strike(warrior, mage, 1);
    }

    const end = time + 0.4 + 0.8 * random();
    while (mage.health > 0 && warrior.health > 0 && time < end) {
      time = Math.min(end, castLands, burnTicks);
      if (time === burnTicks) {
        if (time > burnEnds + 1e-9) stacks = 0;
        wound(mage, warrior, 5 * stacks);
        burnTicks = stacks > 0 ? time + 1 : Infinity;
      } else if (time === castLands) {
        castLands = Infinity;
        mana -= 30;
        fireballReady = time + 1;
        if (strike(mage, warrior, 1)) {
          const burns = time < burnEnds;
          stacks = burns ? Math.min(3, stacks + 1) : 1;
          burnTicks = burns ? burnTicks : time + 1;
          burnEnds = time + 4;
        }
      }
    }
  }
  return time;
}
