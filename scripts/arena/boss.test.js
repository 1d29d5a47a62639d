import { expect, test, world } from 'cantrip';
import { Boss } from './boss.js';
import { Strike } from './damage.js';
import { spawnBoss, spawnMonster } from './fighters.js';
import { Stun } from './statuses.js';

function fight() {
  const boss = spawnBoss('boss', { Health: 1000, MaxHealth: 1000, Attack: 10 });
  const knight = spawnMonster('knight', { Attack: 100 });
  return { boss, knight, hit: (Physical) => boss.apply(Strike, { source: knight, params: { Physical } }) };
}

test('a boss sleeps until it is hurt, and then claws its attacker every three seconds', () => {
  const { boss, knight, hit } = fight();
  world.advance(60);
  expect([boss.state(Boss), knight.Health]).toEqual(['Asleep', 100]);
  hit(1);
  world.advance(6);
  expect([boss.state(Boss), knight.Health]).toEqual(['Grounded', 80]);
});

test('at 60% it flies, out of the reach of stuns and of half of each blow', () => {
  const { boss, knight, hit } = fight();
  hit(4);
  expect([boss.state(Boss), boss.apply(Stun).ok]).toEqual(['Circling', false]);
  hit(1);
  world.advance(4);
  expect([boss.Health, knight.has('State.Burning')]).toEqual([550, true]);
});

test('at 25% it lands enraged, and it stops when it is slain', () => {
  const { boss, knight, hit } = fight();
  hit(4);
  hit(7);
  world.advance(2);
  expect([boss.state(Boss), boss.PhysicalResistance, knight.Health]).toEqual(['Thrashing', 0, 80]);
  hit(3);
  world.advance(60);
  expect([boss.state(Boss), boss.Attack, knight.Health]).toEqual(['Slain', 10, 80]);
});
