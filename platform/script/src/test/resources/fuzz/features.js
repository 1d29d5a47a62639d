// Every option in use, on the arena. Each paragraph runs alone, and all of them together make a world to save.

var hooks = { preExecute: () => true, preBaseChange: (c) => c.to, preChange: (c) => c.to, postExecute: () => {} };
var vigour = { Vigour: { base: 5, min: 0, max: 'Cap', qualifier: 'mostNegative' }, Cap: 9, Hurt: { meta: true } };
spawn('ox', { sets: [attributeSet('Vigour', vigour, { extends: Stats, ...hooks })], attributes: { Vigour: 3 } });
ox.apply(effect('Tire', { modifiers: [{ attribute: 'Vigour', multiply: 2 }] }), { source: hero, level: 2, stacks: 2 });

var share = { source: 'Attack', of: 'base', snapshot: true, coefficient: 2, preAdd: 1, postAdd: curve({ 1: 1, 3: 2 }) };
effect('Aura', {
  duration: 30,
  params: { Gain: 2 },
  modifiers: [
    { attribute: 'Armor', add: share, when: { none: ['State'] }, channel: 1 },
    { attribute: 'Armor', divide: { param: 'Gain' }, against: { exact: 'State.Burning' } },
    { attribute: 'Attack', compound: { target: 'Armor', upTo: 0 } },
  ],
});
goblin.apply(Aura.spec({ source: hero, level: 2, params: { Gain: 3 } })).active.remove(1);
hero.apply(Aura, { source: goblin, params: { Gain: 4 } });

tags('Venom.Slow', 'Cue.Drip', 'Bitten');
effect('Venom', {
  duration: 30,
  period: 1,
  executeOnApply: false,
  resume: 'reset',
  modifiers: [{ attribute: 'Health', subtract: () => 1 }],
  tags: ['Venom'],
  grants: ['Venom.Slow'],
  abilities: [ability('Spit', {})],
  cues: ['Cue.Drip'],
  requires: { all: [{ any: [{ none: ['Cue'] }] }] },
  guard: [{ guard: guard('alive', () => true), params: { Over: 0 } }],
  chance: 1,
  activeWhile: { none: ['Cue'] },
  removedWhen: 'Cue',
  removes: 'Cue',
  immuneTo: 'Cue',
  endsWithSource: true,
  stacking: {
    by: 'source',
    limit: 2,
    duration: 'extend',
    period: 'reset',
    expiry: 'one',
    overflow: { effects: [Fireball], deny: true, clear: false },
  },
  followUps: { applied: [Burn], expired: [Fireball], removed: [Fireball] },
  on: { Bitten: () => {} },
  tick: () => {},
  negated: () => {},
});
for (let i = 0; i < 3; i++) goblin.apply(Venom, { source: hero });
goblin.send('Bitten', { source: hero, params: { Depth: 1 } });

var maul = (c) => {
  c.out.add('Health', c.note('roll', c.random.range(1, 2, 'roll')));
  c.out.subtract('Health', 1);
  c.out.multiply('Armor', 2);
  c.out.divide('Armor', 2);
  c.out.source.override('Armor', 20);
  c.out.tag('State');
  c.out.succeed();
  c.target.has('State');
};
var entry = {
  execution: execution('maul', maul, { snapshot: { source: ['Attack'], target: ['Armor'] }, handlesStacks: true }),
  tags: ['State'],
  scoped: { source: [{ attribute: 'Attack', add: 1 }] },
  conditional: [{ effect: Burn, source: { none: ['State'] } }],
};
goblin.apply(effect('Maul', { executions: [entry] }), { source: hero });

tags('Casting', 'Recovery', 'Call');
ability('Bolt', {
  tags: ['Casting'],
  grants: ['Casting'],
  effects: [Burn],
  cues: ['Call'],
  requires: { none: ['Recovery'] },
  guard: () => true,
  blocks: 'Recovery',
  cancels: 'Recovery',
  cancelledWhen: 'Call',
  cost: { Health: 1 },
  cooldown: 9,
  charges: 2,
  sharedCooldowns: { Recovery: 8 },
  commitAt: 0.25,
  trigger: 'Call',
  duration: 7,
  activate: () => {},
  timeline: { 0.5: () => {}, 6: (run) => run.end() },
  period: 1,
  tick: () => {},
  end: () => {},
});
hero.grant(Bolt, 2);
hero.activate(Bolt, { target: goblin, params: { Power: 1 } });
hero.grant(ability('Blink', { duration: 9, activate: (run) => run.end() }));
hero.activate(Blink);

tags('Alert', 'Noise');
var idle = { on: { Noise: [{ to: 'Hunt', guard: () => true, action: () => {}, reenter: true }] } };
var hunt = { grants: ['Alert'], effects: [Burn], cues: ['Alert'], after: [{ delay: 9, to: 'Idle' }], update: () => {} };
var awake = { initial: 'Idle', history: true, states: { Idle: idle, Hunt: hunt }, enter: () => {}, exit: () => {} };
machine('Wolf', { initial: 'Awake', states: { Awake: awake, Gone: {} }, always: { to: 'Gone', guard: () => false } });
spawn('wolf', { sets: [Stats], tags: ['State'], effects: [Burn], abilities: [ability('Howl', {})], machines: [Wolf] });
wolf.send('Noise');
wolf.links.prey = goblin;

tags('Pushed');
var shaping = [
  { negate: 'x' },
  { scale: [1, 2, 3] },
  { deadZone: 0.1, upper: 0.9, shape: 'axial' },
  { swizzle: 'YXZ' },
];
var feel = [{ exponent: 2 }, { curve: curve({ 0: 0, 1: 1 }) }, { smooth: 0.1 }, 'scaleByDeltaTime', (value) => value];
inputAction('Steer', {
  type: 'axis2d',
  accumulate: 'sum',
  consume: false,
  modifiers: feel,
  triggers: [{ down: 0.001 }],
});
var timed = [{ hold: 5, once: true }, { holdAndRelease: 1 }, { tap: 0.2 }, { repeatedTap: 2, gap: 0.3 }];
var joined = [{ pulse: 0.5, onStart: true, limit: 9 }, { chord: Steer }, { combo: [Steer, Steer], window: 1 }];
inputContext('Driving', [
  { key: 'Gamepad_Left2D', action: Steer, modifiers: shaping, name: 'Wheel' },
  { key: 'E', action: inputAction('Push', { send: 'Pushed', triggers: joined }), triggers: timed, name: 'Horn' },
]);
addPlayer('driver').possess(hero);
driver.contexts.push(Driving);
driver.remap('Horn', 'F');
driver.axis('Gamepad_Left2D', [0.5, 1]);
driver.press('F');

tags('Cargo');
spawn('ground', { body: { shape: { box: [9, 1, 9] }, at: [0, -1, 0], motion: 'static', friction: 1, bounce: 0.5 } });
spawn('cart', {
  body: { shape: [{ openBox: [1, 1, 1], wall: 0.1, at: [0, 0, 0] }], mass: 5, grabPoint: [0, 0.5, 0] },
  container: {
    volume: { box: [1, 1, 1], at: [0, 0, 0] },
    accepts: ['Cargo'],
    root: 'Cargo',
    channels: ['Small'],
    test: 'overlap',
  },
});
var pill = { shape: { capsule: [0.1, 0.3] }, rotation: [0, 0, 90], velocity: [0, 1, 0], channel: 'Small' };
spawn('pill', { tags: ['Cargo'], body: pill });
spawn('lift', { body: { shape: { sphere: 1 }, at: [3, 0, 0], motion: 'kinematic', velocity: [0, 0.1, 0] } });
hero.hand.grab(cart);
hero.hand.moveTo([0, 1, 0], [0, 0, 10]);
lift.body.teleport([3, 0, 1], [0, 45, 0]);
world.raycast([0, 5, 0], [0, -5, 0], ['Small']);
