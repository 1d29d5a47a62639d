import { expect, odds, on, simulate, test, world } from 'cantrip';
import { spawnPair, Warsong } from './caster.js';
import { equip, Sandstorm } from './gear.js';
import { Fighting } from './priorities.js';
import { CastComet, CastFlare, CastStarbolt, CastWither, Flare, Omen, Starbolt, Wither } from './spells.js';

// SpellPower 100 + 20 + 30 + 50 = 200, Haste 1 + 0.05 + 0.2 = 1.25, and Crit 0.1 + 0.05 + 0.05 = 0.2.
const OUTFIT = ['circlet', 'robe', 'staff'];

/** A caster with no luck: nothing crits or procs until a test says so. */
function unlucky(gear) {
  for (const stream of ['crit', 'Stargazer.proc', 'Hourglass.proc']) world.force(stream, false);
  return spawnPair(gear);
}

const dealt = (boss) => 1_000_000 - boss.Health;
const refusals = (outcome) => outcome.reasons.map((reason) => reason.kind);

function expectStats(caster, spellPower, haste, crit) {
  expect(caster.SpellPower).toBe(spellPower);
  expect(caster.Haste).toBeCloseTo(haste, 9);
  expect(caster.Crit).toBeCloseTo(crit, 9);
}

test('gear adds up, and an item replaces the one in its slot', () => {
  const { caster } = spawnPair(OUTFIT);
  expectStats(caster, 200, 1.25, 0.2);
  // The circlet's 20 SpellPower and 0.05 Crit go, and the cowl's 10 SpellPower and 0.1 Haste come.
  equip(caster, 'cowl');
  expectStats(caster, 190, 1.35, 0.15);
});

test('haste shortens a cast and the global cooldown, and a cast holds back other spells', () => {
  const { caster, boss } = unlucky(OUTFIT);
  caster.activate(CastStarbolt);
  // 3 / 1.25 = 2.4 s to cast, and 1.5 / 1.25 = 1.2 s of global cooldown.
  expect([caster.run(CastStarbolt).remaining, caster.cooldown('Cooldown.Global')]).toEqual([2.4, 1.2]);
  world.advance(2.3);
  expect([dealt(boss), refusals(caster.canActivate(CastFlare))]).toEqual([0, ['blocked']]);
  world.advance(0.1);
  expect([dealt(boss), caster.canActivate(CastFlare).ok]).toEqual([2 * 200, true]);
});

test('the global cooldown is never under a second', () => {
  const { caster } = unlucky(OUTFIT);
  // Haste is 1.25 × 1.6 = 2, which would make it 0.75 s.
  caster.apply(Warsong);
  caster.activate(CastWither);
  expect([caster.cooldown(CastFlare), refusals(caster.canActivate(CastFlare))]).toEqual([1, ['cooldown']]);
});

test('a hasted Wither ends on a part of a tick', () => {
  const { caster, boss } = unlucky(OUTFIT);
  caster.activate(CastWither);
  // It ticks for 0.5 × 200 = 100 every 2.4 s, and 18 / 2.4 is 7.5 ticks.
  world.advance(17.9);
  expect(dealt(boss)).toBe(700);
  world.advance(0.1);
  expect(dealt(boss)).toBeCloseTo(750, 6);
});

test('a renewed Wither carries over at most a quarter of its 18 seconds', () => {
  const { caster, boss } = unlucky();
  const renew = () => boss.apply(Wither, { source: caster }).active.remaining;
  renew();
  world.advance(15);
  expect(renew()).toBe(18 + 3);
  world.advance(1);
  // Of the 20 s that are left, 4.5 carry over.
  expect(renew()).toBe(18 + 4.5);
});

test("Wither's ticks bring Omens, and each pays for a Comet that lands a second later", () => {
  const { caster, boss } = unlucky();
  expect(refusals(caster.canActivate(CastComet))).toEqual(['tags']);
  world.force('Stargazer.proc', true);
  caster.activate(CastWither);
  // Ticks of 50 at 3 s and 6 s bring Omens that last until 13 s and 16 s. The older one is spent.
  world.advance(6);
  caster.activate(CastComet);
  expect([caster.effect(Omen).stacks, caster.effect(Omen).remaining, dealt(boss)]).toEqual([1, 10, 100]);
  world.advance(1);
  expect([caster.effect(Omen).stacks, dealt(boss)]).toEqual([1, 100 + 3 * 100]);
});

test("a critical Starbolt, and no other hit, takes 5 s off Flare's recharge", () => {
  const { caster, boss } = unlucky();
  caster.activate(CastFlare);
  world.advance(1.5);
  caster.activate(CastFlare);
  boss.apply(Starbolt, { source: caster });
  world.force('crit', true);
  boss.apply(Flare, { source: caster });
  expect([caster.charges(CastFlare), caster.cooldown(CastFlare)]).toEqual([0, 30 - 1.5]);
  boss.apply(Starbolt, { source: caster });
  expect(caster.cooldown(CastFlare)).toBe(30 - 1.5 - 5);
});

test('the hourglass fires at most once in 45 s, and not once it is taken off', () => {
  const { caster, boss } = unlucky(['hourglass']);
  world.force('Hourglass.proc', true);
  const boltAt = (time) => {
    world.advance(time - world.time);
    return -boss.apply(Starbolt, { source: caster }).change('Health');
  };
  // The hits at 0 s and 45 s set it off, and do not gain from it. For 15 s after, a bolt is 2 × (100 + 120).
  expect([0, 14, 15, 44, 45, 46].map(boltAt)).toEqual([200, 440, 200, 200, 200, 440]);
  equip(caster, 'prism');
  expect([boltAt(90), caster.effect(Sandstorm)]).toEqual([2 * (100 + 25), undefined]);
});

test('the vial makes Wither half as strong again, and no other spell', () => {
  const { caster, boss } = unlucky(['vial']);
  boss.apply(Wither, { source: caster });
  boss.apply(Flare, { source: caster });
  world.advance(18);
  // Six ticks of 0.5 × 1.5 × 100, and a Flare of 1.5 × 100.
  expect(dealt(boss)).toBe(6 * 75 + 150);
});

test('two Starbolts with the hourglass deal 1,003.2 on average', () => {
  const { caster, boss } = spawnPair([...OUTFIT, 'hourglass']);
  const { mean, min, max } = odds(() => {
    caster.activate(CastStarbolt);
    world.advance(2.4);
    caster.activate(CastStarbolt);
    world.advance(2.4);
    return dealt(boss);
  });
  // Crits make a bolt 2 × 1.2 = 2.4 times SpellPower, which is 200 for the first and 200 + 0.15 × 120 for the second.
  expect(mean).toBeCloseTo(2.4 * (200 + 218), 9);
  expect([min, max]).toEqual([400 + 400, 800 + 4 * 320]);
});

test('the priority list opens with Wither and both Flares, and puts a Comet before a Starbolt', () => {
  const { caster } = unlucky();
  const casts = [];
  on('ability', { change: 'activated' }, ({ ability }) => casts.push(`${world.time} ${ability}`));
  caster.apply(Fighting);
  // Only the tick at 6 s brings an Omen, in the middle of a cast.
  world.force('Stargazer.proc', [false, true, false]);
  world.advance(9);
  expect(casts).toEqual([
    '0 CastWither',
    '1.5 CastFlare',
    '3 CastFlare',
    '4.5 CastStarbolt',
    '7.5 CastComet',
    '9 CastStarbolt',
  ]);
});

// 300 s are 200 global cooldowns. Wither is cast at 0 s and just before 18, 36, … 288 s, which is 17 times, and it
// never lapses, so it ticks 100 times. Flare has 2 charges and regains one at 31.5, 61.5, … 271.5 s, which makes 11.
// The other 200 − 17 − 11 = 172 go to 86 Starbolts.
test('with no gear and no luck, five minutes deal 23,850', () => {
  const { caster, boss } = unlucky();
  caster.apply(Fighting);
  world.advance(300);
  expect(dealt(boss)).toBe(100 * 50 + 11 * 150 + 86 * 200);
});

// The prism adds 25 SpellPower. The hourglass adds 120 for 15 s in every 45 s and the wait for its proc. At a hit a
// second, that wait is about 1 / 0.15 = 7 s, so it is worth about 120 × 15 / 52 = 35.
test('the hourglass is better than the prism', () => {
  const { differences } = simulate('fight', { runs: 10, compare: { trinket: 'prism' } });
  expect(differences.dps.high).toBeLessThan(0);
});
