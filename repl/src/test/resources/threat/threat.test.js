import { threatProfile } from 'plugin:threat';
import { attributeSet, calculation, effect, expect, on, spawn, test, world } from 'cantrip';

const Stats = attributeSet('Stats', { Health: 100, Rage: 0 });
const Forgetful = threatProfile('Forgetful', { halfLife: 4 });

const party = (options) => ({
  boss: spawn('boss', { sets: [Stats], ...options }),
  tank: spawn('tank', { sets: [Stats] }),
  mage: spawn('mage', { sets: [Stats] }),
});

function aggroLog() {
  const log = [];
  on('aggro', ({ entity, from, to }) => log.push(`${entity.name}: ${from?.name} > ${to?.name}`));
  return log;
}

test('threat adds up, and an absent entity has none', () => {
  const { boss, tank, mage } = party();
  expect(boss.threat.top()).toBe(undefined);
  boss.threat.add(tank, 30);
  boss.threat.add(tank, 12);
  expect([boss.threat.of(tank), boss.threat.of(mage), tank.threat.of(boss)]).toEqual([42, 0, 0]);
  expect(boss.threat.top()).toBe(tank);
});

test('aggro fires when the top changes, and a tie changes nothing', () => {
  const { boss, tank, mage } = party();
  const log = aggroLog();
  boss.threat.add(mage, 1);
  boss.threat.add(tank, 30);
  boss.threat.add(mage, 29);
  boss.threat.add(tank, -10);
  boss.threat.add(mage, -100);
  boss.threat.add(tank, -20);
  expect(log).toEqual([
    'boss: undefined > mage',
    'boss: mage > tank',
    'boss: tank > mage',
    'boss: mage > tank',
    'boss: tank > undefined',
  ]);
  expect(boss.threat.of(mage)).toBe(0);
});

test('a destroyed entity leaves every table, and cannot come back', () => {
  const { boss, tank, mage } = party();
  boss.threat.add(tank, 30);
  boss.threat.add(mage, 5);
  mage.threat.add(tank, 1);
  tank.threat.add(tank, 1);
  const log = aggroLog();
  tank.destroy();
  boss.threat.add(tank, 99);
  expect(log).toEqual(['boss: tank > mage', 'mage: tank > undefined']);
  expect(boss.threat.of(tank)).toBe(0);
});

test('a profile halves the table each half-life, counted from the spawn', () => {
  world.advance(1);
  const { boss, tank } = party({ threatProfile: Forgetful });
  world.advance(3);
  boss.threat.add(tank, 80);
  tank.threat.add(boss, 80);
  world.advance(0.9);
  expect(boss.threat.of(tank)).toBe(80);
  world.advance(0.1);
  expect(boss.threat.of(tank)).toBe(40);
  world.advance(8);
  expect([boss.threat.of(tank), tank.threat.of(boss)]).toEqual([10, 80]);
});

test('a calculation reads threat, and cannot change it', () => {
  const { boss, tank } = party();
  boss.threat.add(tank, 30);
  const hit = (name, code) => effect(name, { modifiers: [{ attribute: 'Health', subtract: code }] });
  const Revenge = hit('Revenge', ({ source, target }) => source.threat.of(target));
  tank.apply(Revenge, { source: boss });
  expect(tank.Health).toBe(70);
  const Cheat = hit('Cheat', ({ source, target }) => source.threat.add(target, 1) ?? 0);
  expect(() => tank.apply(Cheat, { source: boss })).toThrow('only read');
  expect(boss.threat.of(tank)).toBe(30);
});

test('a lasting modifier follows threat, through a halving and a death', () => {
  const { boss, tank } = party({ threatProfile: 'Forgetful' });
  const fury = calculation('fury', ({ target }) => (target.threat.top() ? target.threat.of(target.threat.top()) : 0));
  boss.apply(effect('Fury', { duration: Infinity, modifiers: [{ attribute: 'Rage', add: fury }] }));
  boss.threat.add(tank, 30);
  expect(boss.Rage).toBe(30);
  world.advance(4);
  expect(boss.Rage).toBe(15);
  tank.destroy();
  expect(boss.Rage).toBe(0);
});

test('mistakes are refused in plain words', () => {
  const { boss, tank } = party();
  expect(() => threatProfile('A', { halflife: 2 })).toThrow("Did you mean 'halfLife'?");
  expect(() => threatProfile('B', { halfLife: 0 })).toThrow('halfLife');
  expect(() => spawn({ threatProfile: 'Forgetfull' })).toThrow("Did you mean 'Forgetful'?");
  expect(() => boss.threat.add(tank, Number.NaN)).toThrow('NaN');
  expect(() => boss.threat.ad(tank, 1)).toThrow("Did you mean 'add'?");
  boss.threat.add(tank, 1e308);
  expect(() => boss.threat.add(tank, 1e308)).toThrow('The threat of tank');
  expect(boss.threat.of(tank)).toBe(1e308);
});
