import { expect, spawn, test, world } from 'cantrip';
import { Battery, Charging } from './main.js';

test('charging adds 10 each second, for 3 seconds', () => {
  const golem = spawn({ sets: [Battery] });
  golem.apply(Charging);
  world.advance(5);
  expect(golem.MyPluginCharge).toBe(30);
});
