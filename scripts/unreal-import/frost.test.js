import { expect, explain, spawn, test, world } from 'cantrip';
import { Chill, FrostLance, mage, monsters, Stats } from './main.js';

const spawnWith = (attributes, tags = []) => spawn({ sets: [Stats], attributes, tags });

test('the tables give each entity its numbers, and an empty cell leaves the default', () => {
  expect(spawnWith(mage).Health).toBe(240);
  expect([spawnWith(monsters.wolf).Speed, spawnWith(monsters.yeti).Speed]).toEqual([7.5, 5]);
});

test('damage is read between two keys of its curve', () => {
  const yeti = spawnWith(monsters.yeti, ['Creature.Wintry']);
  yeti.apply(FrostLance, { source: spawnWith(mage), level: 15 });
  expect(600 - yeti.Health).toBeCloseTo(140 * 1.5 * 0.5 * 0.75, 9);
  expect(explain()).toContain("row 'FrostLance.Damage' of Data/CT_Spells.csv:2, linear");
});

test('a second lance finds its target chilled', () => {
  const [hero, wolf] = [spawnWith(mage), spawnWith(monsters.wolf)];
  wolf.apply(FrostLance, { source: hero });
  wolf.apply(FrostLance, { source: hero });
  expect(150 - wolf.Health).toBeCloseTo(30 + 30 * 1.25, 9);
});

test("the chill lasts as long as its level's last rank, under either of its names", () => {
  const wolf = spawnWith(monsters.wolf);
  wolf.apply(Chill, { level: 19 });
  expect(wolf.Speed).toBeCloseTo(7.5 * 0.51, 9);
  world.advance(2.9);
  expect([wolf.has('Status.Chilled'), wolf.has('Status.Frozen')]).toEqual([true, true]);
  world.advance(0.1);
  expect([wolf.has('Status.Chilled'), wolf.Speed]).toEqual([false, 7.5]);
});
