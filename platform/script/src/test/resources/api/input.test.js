// How machines, input and players cross between scripts and the engine.
import { addPlayer, curve, expect, inputAction, inputContext, machine, on, spawn, tags, test, world } from 'cantrip';

tags('Go');
const Steer = inputAction('Steer', { type: 'axis3d' });
const typeAtTopLevel = Steer.type;

let count = 0;
function playerWith(...mappings) {
  const player = addPlayer(`p${++count}`);
  player.contexts.push(inputContext(`Keys${count}`, mappings));
  return player;
}

test('a wrong machine, mapping or call says what is wrong', () => {
  const loop = { states: {} };
  loop.states.Again = loop;
  const states = (A) => () => machine('M', { states: { Outer: { states: { A } } } });
  const mapping = (more) => () => inputContext('C', [{ key: 'E', action: Steer, ...more }]);
  const player = addPlayer('p');
  const cases = [
    [states({ entr() {} }), "state 'A' of machine 'M' has no option 'entr'. Did you mean 'enter'?"],
    [states({ on: { Go: 'Outr' } }), "Did you mean 'Outer'?"],
    [states({ on: { Og: 'A' } }), "'Og'"],
    [states({ on: { Go: undefined } }), "must be a state's name or an object, not undefined"],
    [states({ after: { to: 'A' } }), "'delay'"],
    [states(loop), '32'],
    [mapping({ key: 'Space' }), "'Space'"],
    [mapping({ action: 'Stear' }), "Did you mean 'Steer'?"],
    [mapping({ triggers: ['presed'] }), "Did you mean 'pressed'?"],
    [mapping({ triggers: [{ hodl: 1 }] }), "Did you mean 'hold'?"],
    [mapping({ triggers: [{ hold: 1, tap: 1 }] }), 'exactly one'],
    [mapping({ triggers: [{ tap: 1, once: true }] }), "no option 'once'"],
    [mapping({ modifiers: [{}] }), 'exactly one'],
    [mapping({ modifiers: [{ scale: [1, 2, 3, 4] }] }), 'one, two or three numbers'],
    [() => inputContext('C'), 'an array of mappings'],
    [() => inputAction('I', { type: 'axis2D' }), "Did you mean 'axis2d'?"],
    [() => player.axis('MouseX', NaN), 'NaN'],
    [() => player.axis('MouseX'), 'a number or an array of numbers, not undefined'],
    [() => player.possess('hero'), 'must be an entity'],
    [() => world.frames(0.5), 'whole number'],
    [() => on('state', { to: 'Nowhere' }, () => {}), "No machine has a state 'Nowhere'"],
  ];
  for (const [call, message] of cases) expect(call).toThrow(message);
});

test('an action knows its type, and its value has that form', () => {
  const actions = ['boolean', 'axis1d', 'axis2d', 'axis3d'].map((type) => inputAction(type, { type }));
  const player = playerWith(...actions.map((action) => ({ key: 'Gamepad_Left2D', action })));
  player.axis('Gamepad_Left2D', [0.5, -1]);
  world.frames();
  expect(actions.map((action) => player.value(action))).toEqual([true, 0.5, [0.5, -1], [0.5, -1, 0]]);
  expect([typeAtTopLevel, actions[1].type, world.time]).toEqual(['axis3d', 'axis1d', 1 / 60]);
});

test('each form of modifier reaches the engine', () => {
  world.frameRate = 4;
  const after = (...modifiers) => {
    const player = playerWith({ key: 'Gamepad_Left2D', action: Steer, modifiers });
    player.axis('Gamepad_Left2D', [0.5, -1]);
    world.frames(1);
    return player.value(Steer);
  };
  expect(after({ scale: 2 })).toEqual([1, -2, 0]);
  expect(after({ scale: [4] })).toEqual([2, -1, 0]);
  expect(after({ curve: curve({ '-1': -3, 0: 0, 1: 8 }) })).toEqual([4, -3, 0]);
  expect(after({ deadZone: 0.25, upper: 0.75, shape: 'axial' })).toEqual([0.5, -1, 0]);
  expect(after({ smooth: 4 * Math.LN2 })[1]).toBeCloseTo(-0.5, 9);
  expect(after(([x, y], delta) => [y, delta, x])).toEqual([-1, 0.25, 0.5]);
  expect(() => after(() => [1, 2])).toThrow('three numbers');
});

test('the options of pulses, taps and combos reach the engine', () => {
  world.frameRate = 10;
  const [Left, Right] = [inputAction('Left'), inputAction('Right')];
  const player = playerWith(
    { key: 'A', action: Left },
    { key: 'D', action: Right },
    { key: 'P', action: inputAction('Pulse'), triggers: [{ pulse: 0.2, onStart: false, limit: 2 }] },
    { key: 'T', action: inputAction('Taps'), triggers: [{ repeatedTap: 2, gap: 2 }] },
    { action: inputAction('Slow'), triggers: [{ combo: [Left, Right], window: 2 }] },
    { action: inputAction('Quick'), triggers: [{ combo: [Left, Right] }] },
  );
  const log = [];
  on('input', { player, phase: 'triggered' }, ({ action }) => log.push(action));
  player.press('P');
  for (const key of 'ADTT') {
    player.press(key);
    player.release(key);
    world.advance(1);
  }
  expect(log.sort()).toEqual(['Left', 'Pulse', 'Pulse', 'Right', 'Slow', 'Taps']);
});

test('null unbinds a mapping, and undefined restores it', () => {
  const player = playerWith({ key: 'E', action: inputAction('Use'), name: 'UseKey' });
  const works = (key) => {
    player.remap('UseKey', key);
    world.frames(2);
    player.press('E');
    player.release('E');
    world.frames(1);
    return player.value('Use');
  };
  expect([works(null), works(undefined), works('F')]).toEqual([false, true, false]);
});

test('a player is always the same object, and is heard to come and go', () => {
  const log = [];
  on('player', ({ player, change }) => log.push([player, change]));
  const player = addPlayer('p');
  expect([world.player('p') === player, world.players, world.player('q')]).toEqual([true, [player], undefined]);
  player.remove();
  expect(log).toEqual([
    [player, 'joined'],
    [player, 'left'],
  ]);
});

test("a machine's code is told the event, the time in its state and the frame's length", () => {
  world.frameRate = 2;
  const log = [];
  const Walk = machine('Walk', {
    initial: 'Rest',
    states: {
      Run: { after: [{ delay: { param: 'Far' }, to: 'Rest' }] },
      Rest: { update: ({ elapsed, delta }) => log.push([elapsed, delta]) },
    },
    on: { Go: { to: 'Run', action: ({ other, event, params }) => log.push([other, event, params.Far]) } },
  });
  const [dog, man] = [spawn({ machines: [Walk] }), spawn('man')];
  on('state', { machine: Walk, to: 'Rest' }, ({ from }) => log.push([from, world.time]));
  world.frames(2);
  dog.send('Go', { source: man, params: { Far: 0.25 } });
  world.advance(0.25);
  expect(log).toEqual([
    [0.5, 0.5],
    [1, 0.5],
    [man, 'Go', 0.25],
    ['Run', 1.25],
  ]);
});

test('states named by whole numbers need an initial one', () => {
  const states = { Start: {}, 1: {}, 2: {} };
  expect(() => machine('Count', { states })).toThrow("machine 'Count' needs 'initial'");
  expect(() => machine('Count', { states: { Outer: { states } } })).toThrow("'Outer' of machine 'Count' needs");
  expect(machine('Count', { initial: 'Start', states }).name).toBe('Count');
});

test('a filter takes the value of an action with several axes', () => {
  const player = playerWith({ key: 'E', action: Steer });
  const log = [];
  on('input', { phase: 'started', value: [1, 0, 0] }, () => log.push('along x'));
  on('input', { phase: 'started', value: [0, 1, 0] }, () => log.push('along y'));
  player.press('E');
  world.advance(0.1);
  expect(log).toEqual(['along x']);
});
