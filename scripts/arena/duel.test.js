import { expect, simulate, test } from 'cantrip';
import { duel } from './duel.js';

// The seed is fixed, so this fails only when a rule changes. It tests the interval's ends, so luck does not pass it.
test('neither the mage nor the warrior wins four duels in five', () => {
  const { mageWins, seconds } = simulate(duel, { runs: 50 }).metrics;
  expect(mageWins.low).toBeGreaterThan(0.2);
  expect(mageWins.high).toBeLessThan(0.8);
  expect(seconds.highest.value).toBeLessThan(20);
});
