import { expect, test, world } from 'cantrip';
import { Bash, CastFireball, CastShield, Slash } from './abilities.js';
import { Strike } from './damage.js';
import { spawnMage, spawnMonster, spawnWarrior } from './fighters.js';
import { Burn, Shield, Stun } from './statuses.js';

const refusals = (outcome) => outcome.reasons.map((reason) => reason.kind).sort();

test('stats follow the primary ones', () => {
  const mage = spawnMage('mage');
  expect([mage.MaxHealth, mage.MaxMana, mage.Armor, mage.Attack]).toEqual([120, 100, 5, 45]);
  mage.base.Strength = 30;
  mage.base.Vitality = 0;
  expect([mage.MaxHealth, mage.Health, mage.Armor, mage.Attack]).toEqual([100, 100, 30, 65]);
});

test('a Fireball lands after its cast time, and burns for four seconds', () => {
  world.force('crit', false);
  const mage = spawnMage('mage');
  const rat = spawnMonster('rat');
  mage.activate(CastFireball, { target: rat });
  world.advance(1.4);
  expect([rat.Health, mage.Mana, mage.has('State.Casting')]).toEqual([100, 100, true]);
  world.advance(0.1);
  expect([rat.Health, mage.Mana, mage.has('State.Casting')]).toEqual([55, 70, false]);
  world.advance(10);
  expect([rat.Health, rat.has('State.Burning')]).toEqual([35, false]);
});

test('a burn stacks three times, and fire resistance softens it', () => {
  const imp = spawnMonster('imp', { FireResistance: 50 });
  for (let i = 0; i < 5; i++) imp.apply(Burn);
  world.advance(2);
  expect([imp.effect(Burn).stacks, imp.Health]).toEqual([3, 85]);
});

test('a burn that kills ends with its victim', () => {
  const rat = spawnMonster('rat', { Health: 8 });
  rat.apply(Burn);
  world.advance(2);
  expect([rat.has('State.Dead'), rat.has('State.Burning')]).toEqual([true, false]);
});

test('a shield takes damage until it is spent', () => {
  const mage = spawnMage('mage');
  mage.base.Strength = 0;
  const wolf = spawnMonster('wolf', { Attack: 30 });
  mage.activate(CastShield);
  mage.apply(Strike, { source: wolf });
  expect([mage.Health, mage.effect(Shield).params.Absorb]).toEqual([120, 10]);
  mage.apply(Strike, { source: wolf });
  expect([mage.Health, mage.has('State.Shielded')]).toEqual([100, false]);
});

test('a Bash interrupts a cast, which then costs nothing', () => {
  const mage = spawnMage('mage');
  const warrior = spawnWarrior('warrior');
  mage.activate(CastFireball, { target: warrior });
  world.advance(1);
  warrior.activate(Bash, { target: mage });
  world.advance(1);
  expect([warrior.Health, mage.Mana, mage.has('State.Stunned')]).toEqual([180, 100, true]);
});

test('a refusal gives every reason', () => {
  const mage = spawnMage('mage');
  mage.base.Mana = 10;
  mage.apply(Stun);
  expect(refusals(mage.activate(CastFireball))).toEqual(['cost', 'guard', 'tags']);
});

test('a stun is followed by three seconds of immunity', () => {
  const rat = spawnMonster('rat');
  rat.apply(Stun);
  world.advance(2);
  expect(refusals(rat.apply(Stun))).toEqual(['immune']);
  world.advance(3);
  expect(rat.apply(Stun).ok).toBe(true);
});

test('life steal returns a quarter of the Health that was really taken', () => {
  const warrior = spawnWarrior('warrior');
  warrior.base.Health = 100;
  // The Slash is for 35, but the rat has only 20 to lose.
  warrior.activate(Slash, { target: spawnMonster('rat', { Health: 20 }) });
  expect(warrior.Health).toBe(105);
});
