import { addPlayer, expect, test, world } from 'cantrip';
import scene from './main.js';
import { CONTAMINATION, HOTBAR_SAMPLE, SAMPLE } from './tags.js';

const the = (name) => world.entity(name);
const contents = (name) => the(name).container.contents.map((item) => item.name);

function tap(key, thenWait = 0.1) {
  world.player('you').press(key);
  world.player('you').release(key);
  world.advance(thenWait);
}

/** Holds A or D until the janitor is there, then waits for what he carries to catch up. */
function walkTo(x) {
  const gap = x - the('janitor').body.position[0];
  const key = gap < 0 ? 'A' : 'D';
  world.player('you').press(key);
  world.advance(Math.abs(gap));
  world.player('you').release(key);
  world.advance(1);
}

function carry(name, toX) {
  walkTo(the(name).body.position[0]);
  tap('E', 1.5);
  expect(the('janitor').hand.holding).toBe(the(name));
  walkTo(toX);
}

function throwAway(name, bin) {
  carry(name, the(bin).body.position[0]);
  tap('E', 1.5);
}

test('the general bin takes any content, and the other only wall pieces', () => {
  scene();
  throwAway('sludge', 'wallBin');
  throwAway('brick', 'wallBin');
  throwAway('plaster', 'bin');
  expect([contents('bin'), contents('wallBin')]).toEqual([['plaster', 'sample2'], ['brick']]);
  expect(the('wallBin').container.explain(the('sludge'))).toContain('it overlaps the volume');
});

test('the crate can be carried, but is not content', () => {
  scene();
  throwAway('crate', 'wallBin');
  the('wallBin').container.accepts = ['Resource.Storage.Content'];
  world.frames();
  expect(the('wallBin').container.explain(the('crate'))).toContain('it overlaps the volume');
  expect(contents('wallBin')).toEqual([]);
});

test('a sample goes to the hotbar, and comes out of it again', () => {
  scene();
  walkTo(-1.5);
  tap('E');
  expect([the('sample1'), the('janitor').count(HOTBAR_SAMPLE), the('janitor').hand.holding]).toEqual([
    undefined,
    1,
    undefined,
  ]);
  walkTo(1);
  tap('R', 1);
  tap('R', 1);
  expect([the('bin').container.count(SAMPLE), the('janitor').count(HOTBAR_SAMPLE)]).toEqual([2, 0]);
});

test('contamination in a bin hurts whoever carries it, until it is tipped out', () => {
  scene();
  const janitor = the('janitor');
  const lostIn = (seconds) => {
    const before = janitor.Health;
    world.advance(seconds);
    return before - janitor.Health;
  };
  throwAway('sludge', 'bin');
  expect([the('bin').container.count(CONTAMINATION), lostIn(2), janitor.Health]).toEqual([1, 0, 100]);
  carry('bin', 0);
  expect(lostIn(2)).toBe(10);
  tap('T', 4);
  expect([contents('bin'), lostIn(2)]).toEqual([[], 0]);
});

test('putting the bin down ends the harm', () => {
  scene();
  throwAway('sludge', 'bin');
  carry('bin', 0);
  tap('E', 2);
  expect([the('janitor').effects, the('janitor').state('Hands')]).toEqual([[], 'Empty']);
  expect(contents('bin')).toEqual(['sludge', 'sample2']);
});

test('the hands are free again when what they carry is destroyed', () => {
  scene();
  carry('sludge', 0);
  the('sludge').destroy();
  world.frames();
  expect(the('janitor').state('Hands')).toBe('Empty');
});

test('of two who grab the bin at once, one holds it, and drops it on leaving', () => {
  scene();
  const players = [addPlayer('ann'), addPlayer('bob')];
  for (const player of players) {
    player.entity.body.teleport([1, 0.8, -1]);
    player.press('E');
  }
  world.advance(1.5);
  expect(players.map((player) => player.entity.hand.holding)).toEqual([the('bin'), undefined]);
  players[0].remove();
  world.advance(2);
  expect([the('janitor2'), the('bin').body.position[1] < 0.5]).toEqual([undefined, true]);
});
