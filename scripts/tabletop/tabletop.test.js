import { expect, odds, simulate, test, world } from 'cantrip';
import { Binding, Blow, Dodge, Fangs, Flames, Hold, Strike } from './actions.js';
import { Burning, Dodging, Held, Poisoned } from './conditions.js';
import { enter } from './creatures.js';
import { current, endTurn, isOver, playTurn, rollInitiative } from './turns.js';

/** Asserts the exact mean of what `fn` returns. For a boolean, that is the chance that it is true. */
function expectMean(fn, expected) {
  const { mean, exact } = odds(fn);
  expect(exact).toBe(true);
  expect(mean).toBeCloseTo(expected, 12);
}

/** Asserts all that `fn` can return, as pairs of a value and its chance. */
function expectOdds(fn, expected) {
  const { outcomes, exact } = odds(fn);
  expect([exact, outcomes.map(({ value }) => value)]).toEqual([true, expected.map(([value]) => value)]);
  for (const [i, [, chance]] of expected.entries()) expect(outcomes[i].probability).toBeCloseTo(chance, 12);
}

/** Asserts the chances that a blow hits, and that it is critical. */
function expectBlow(source, target, hits, crits) {
  expectMean(() => !target.apply(Blow, { source }).tags.has('Hit.Missed'), hits);
  expectMean(() => target.apply(Blow, { source }).tags.has('Hit.Critical'), crits);
}

/** Starts a fight in which the two act in this order. */
function duel(first, second) {
  const pair = [enter(first), enter(second)];
  world.force('initiative', [20, 1]);
  rollInitiative();
  return pair;
}

function endRound() {
  endTurn();
  endTurn();
}

const refusals = (outcome) => outcome.reasons.map((reason) => reason.kind);

// The knight adds 2 + 3 against the spider's Armor of 14, so he hits on a 9 or more: 12 faces of the 20.
test('a blow hits 60% of the time, for 4.725 on average', () => {
  const [knight, spider] = [enter('knight'), enter('spider')];
  expectBlow(knight, spider, 12 / 20, 1 / 20);
  // 11 faces deal d8 + 3, which averages 7.5, and the 20 deals 2d8 + 3, which averages 12.
  expectMean(() => -spider.apply(Blow, { source: knight }).change('Health'), (11 * 7.5 + 12) / 20);
});

test('a 20 hits any armor, and a 1 misses any', () => {
  const [knight, spider] = [enter('knight'), enter('spider')];
  spider.base.Armor = 30;
  expectBlow(knight, spider, 1 / 20, 1 / 20);
  spider.base.Armor = 0;
  expectBlow(knight, spider, 19 / 20, 1 / 20);
});

test('advantage needs one good die of two, disadvantage needs both, and together they cancel', () => {
  const [knight, spider] = [enter('knight'), enter('spider')];
  // Of the 400 pairs, 8 × 8 have two misses and 19 × 19 have no 20.
  spider.apply(Held, { source: knight });
  expectBlow(knight, spider, 1 - 64 / 400, 1 - 361 / 400);
  knight.apply(Poisoned);
  expectBlow(knight, spider, 12 / 20, 1 / 20);
  // 12 × 12 have two hits, and one has two 20s.
  spider.removeEffects(Held);
  expectBlow(knight, spider, 144 / 400, 1 / 400);
});

// The spider adds 2 + 2 against 16, and hits on 9 faces. The knight adds 2 against 11, and fails on 8.
test('a bite poisons 18% of the time', () => {
  const [knight, spider] = [enter('knight'), enter('spider')];
  const poisons = () => {
    knight.apply(Fangs, { source: spider });
    return knight.has('Condition.Poisoned');
  };
  expectMean(poisons, (9 / 20) * (8 / 20));
});

// The spider adds 3 against 13, and fails on 9 faces. 2d6 averages 7 and is odd half of the time, so its half, rounded
// down, averages (7 − 0.5) / 2 = 3.25.
test('a save halves the flames: a dodger has advantage on it, and the held get none', () => {
  const [witch, spider] = [enter('witch'), enter('spider')];
  const damage = () => -spider.apply(Flames, { source: witch }).change('Health');
  expectMean(damage, (9 * 7 + 11 * 3.25) / 20);
  spider.apply(Dodging);
  expectMean(damage, (81 * 7 + 319 * 3.25) / 400);
  spider.apply(Held, { source: witch });
  expectMean(damage, 7);
});

// The spider's Dexterity is 2 higher, and wins a tie, so the knight's die must be 3 or more above the spider's.
// Of the 400 pairs, 17 + 16 + … + 1 = 153 are.
test('the spider wins the initiative 247 times in 400', () => {
  enter('knight');
  enter('spider');
  const starter = () => {
    rollInitiative();
    return current().name;
  };
  expectOdds(starter, [
    ['knight', 153 / 400],
    ['spider', 247 / 400],
  ]);
});

// The spider adds −1 against 13, and saves on 7 faces: when the spell is cast, and again after the first turn it loses.
test('a binding costs the spider no turn, one or two', () => {
  const [witch, spider] = duel('witch', 'spider');
  const turnsLost = () => {
    spider.apply(Binding, { source: witch });
    let lost = 0;
    for (; spider.has('Condition.Held'); endRound()) lost++;
    return lost;
  };
  expectOdds(turnsLost, [
    [0, 0.35],
    [1, 0.65 * 0.35],
    [2, 0.65 * 0.65],
  ]);
});

// Two d4 make 2 to 8, in 1, 2, 3, 4, 3, 2 and 1 ways of the 16.
test('burning deals a d4 at the start of two turns, and then goes out', () => {
  const [witch, spider] = duel('witch', 'spider');
  spider.apply(Burning, { source: witch });
  const damage = () => {
    for (let round = 0; round < 3; round++) endRound();
    return 22 - spider.Health;
  };
  expectOdds(
    damage,
    [1, 2, 3, 4, 3, 2, 1].map((ways, i) => [2 + i, ways / 16]),
  );
});

test("poison counts its victim's turns, and neither seconds nor the turns of others", () => {
  const [, knight] = duel('spider', 'knight');
  const poison = knight.apply(Poisoned).active;
  world.advance(1000);
  const left = [1, 2, 3, 4].map(() => {
    endTurn();
    return poison.remaining;
  });
  expect([left, knight.has('Condition.Poisoned')]).toEqual([[2, 1, 1, 0], false]);
});

test("a dodge takes the turn's one action, and lasts until the next turn starts", () => {
  const [knight, spider] = duel('knight', 'spider');
  knight.activate(Dodge);
  expect(refusals(knight.canActivate(Strike, { target: spider }))).toEqual(['cost']);
  endTurn();
  // The spider hits on 9 faces.
  expectBlow(spider, knight, 81 / 400, 1 / 400);
  endTurn();
  expectBlow(spider, knight, 9 / 20, 1 / 20);
});

test('Hold is back on the third turn after it was cast', () => {
  const [witch, target] = duel('witch', 'spider');
  witch.activate(Hold, { target });
  const ready = [1, 2, 3].map(() => {
    endRound();
    return witch.canActivate(Hold, { target }).ok;
  });
  expect([ready, world.data.round]).toEqual([[false, false, true], 4]);
});

test('the held cannot act, and go free when the caster is down', () => {
  const [ghoul, witch] = duel('ghoul', 'witch');
  ghoul.apply(Held, { source: witch });
  expect(refusals(ghoul.canActivate(Strike, { target: witch }))).toEqual(['tags']);
  witch.base.Health = 0;
  expect([ghoul.has('Condition.Held'), isOver()]).toEqual([false, true]);
});

test('a fight, die by die', () => {
  const [knight, ghoul] = duel('knight', 'ghoul');
  world.force('attack', [6, 11, 5, 12, 20]);
  world.force('damage', [4, 1, 3, 2, 6]);
  // Round 1: the knight's 6 + 5 just hits Armor 11, for 4 + 3. The ghoul's 11 + 4 just misses Armor 16.
  // Round 2: the knight's 5 + 5 misses. The ghoul's 12 + 4 hits, for 1 + 3 + 2.
  // Round 3: the knight's 20 deals 2 + 6 + 3, which is the 11 that the ghoul has left.
  while (!isOver()) playTurn();
  expect([knight.Health, ghoul.Health, world.data.round]).toEqual([24 - 6, 0, 3]);
});

// At Armor 0 the knight is hit on 19 faces, and at 30 on one.
test('the heroes win more often when the knight has better armor', () => {
  const { differences } = simulate('skirmish', { runs: 40, set: { knightArmor: 0 }, compare: { knightArmor: 30 } });
  expect(differences.heroesWin.low).toBeGreaterThan(0);
});
