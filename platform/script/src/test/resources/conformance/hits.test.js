import { ability, attributeSet, effect, execution, expect, on, spawn, test, world } from 'cantrip';
import { harm, passive } from './combat-support.js';
import { buff, dummy, instant, kinds, record } from './support.js';

const Cut = effect('Cut', { modifiers: [harm(8)] });

const Mortal = attributeSet(
  'Mortal',
  { Life: 20 },
  {
    postExecute({ entity }) {
      if (entity.Life <= 0) entity.destroy();
    },
  },
);

test('each execution is a hit, and applying a lasting effect is none', () => {
  const log = record('hit', (hit) => [world.time, hit.effect, hit.periodic]);
  const e = dummy();
  e.apply(buff({ attribute: 'Armor', add: 1 }));
  e.apply(effect('Nothing', {}));
  e.apply(Cut, { stacks: 3 });
  e.apply(effect('Sear', { duration: 2, period: 1, executeOnApply: true, modifiers: [harm(1)] }));
  world.advance(5);
  expect(log).toEqual([
    [0, 'Nothing', false],
    [0, 'Cut', false],
    [0, 'Sear', true],
    [1, 'Sear', true],
    [2, 'Sear', true],
  ]);
});

test('a cost, a write, a refusal and a lost tick are not hits', () => {
  const Cast = ability('Cast', { cost: { Mana: 20 } });
  const e = dummy({}, { abilities: [Cast] });
  const log = record('hit', (hit) => hit.effect);
  e.activate(Cast);
  e.base.Health = 3;
  e.apply(effect('Smite', { requires: 'Kind.Undead', modifiers: [harm(1)] }));
  e.apply(effect('Dormant', { duration: 2, period: 1, activeWhile: 'AB', modifiers: [harm(1)] }));
  world.advance(2);
  expect([log, e.Mana, e.Health]).toEqual([[], 30, 3]);
});

test('an execution that failed is not a hit, though its earlier changes stay', () => {
  const broken = execution('broken', () => {
    throw new Error('no luck');
  });
  const [hits, errors] = [record('hit', (hit) => hit.effect), record('error', ({ message }) => message)];
  const e = dummy();
  const result = e.apply(effect('Fumble', { modifiers: [harm(4)], executions: [broken] }));
  e.apply(effect('Sputter', { duration: 1, period: 1, modifiers: [harm(() => Number.NaN)] }));
  world.advance(1);
  expect([hits, errors.length, kinds(result), e.Health]).toEqual([[], 2, ['error'], 96]);
  expect([result.amount('Health'), result.change('Health')]).toEqual([0, 0]);
});

test('a killing blow is a hit, and so is a killing tick', () => {
  const log = record('hit', (hit) => [hit.entity.exists, hit.periodic, hit.amount('Life'), hit.change('Life')]);
  const result = spawn({ sets: [Mortal] }).apply(instant({ attribute: 'Life', subtract: 25 }));
  const Wither = effect('Wither', { duration: 9, period: 1, modifiers: [{ attribute: 'Life', subtract: 20 }] });
  spawn({ sets: [Mortal], effects: [Wither] });
  world.advance(3);
  expect(log).toEqual([
    [false, false, -25, -25],
    [false, true, -20, -20],
  ]);
  expect(result.change('Life')).toBe(-25);
});

test('a hit names its parties, its effect and its params', () => {
  const [orc, elf] = [dummy(), dummy()];
  const Jolt = effect('Jolt', { params: { Size: 2, Kind: 'arc' }, modifiers: [harm({ param: 'Size' })] });
  const log = record('hit', ({ entity, source, effect, params }) => [entity, source, effect, params.Size, params.Kind]);
  orc.apply(Jolt, { source: elf, params: { Size: 6 } });
  elf.apply(Jolt);
  expect(log).toEqual([
    [orc, elf, 'Jolt', 6, 'arc'],
    [elf, elf, 'Jolt', 2, 'arc'],
  ]);
});

test("a hit's tags are the effect's, the application's and its own outputs'", () => {
  const firstOnly = execution('firstOnly', ({ out }) => {
    if (world.time === 1) out.tag('Hit.Critical');
  });
  const Flare = effect('Flare', { duration: 2, period: 1, tags: ['A.B'], grants: ['AB'], executions: [firstOnly] });
  const log = record('hit', ({ tags }) => ['A.B', 'A.C', 'Hit.Critical', 'AB'].filter((tag) => tags.has(tag)));
  dummy().apply(Flare, { tags: ['A.C'] });
  world.advance(2);
  expect(log).toEqual([
    ['A.B', 'A.C', 'Hit.Critical'],
    ['A.B', 'A.C'],
  ]);
});

test('amount sums what each op asked of the target, and nothing of the source', () => {
  const drain = execution('drain', ({ out }) => {
    out.divide('Mana', 4);
    out.override('Armor', 3);
    out.source.add('Mana', 1000);
  });
  const Mixed = effect('Mixed', {
    modifiers: [
      { attribute: 'Mana', add: 10 },
      { attribute: 'Mana', multiply: 2 },
    ],
    executions: [drain],
  });
  const result = dummy().apply(Mixed, { source: dummy() });
  // Mana goes 50, 60, 120, 30.
  expect(['Mana', 'Armor', 'Speed'].map((name) => result.amount(name))).toEqual([10 + 60 - 90, -7, 0]);
});

test('amount comes after preExecute, and before preBaseChange and bounds', () => {
  const Hooked = attributeSet(
    'Hooked',
    { Halved: 100, Vetoed: 100, Pinned: 100, Floored: { base: 100, min: 90 } },
    {
      preExecute: ({ attribute, magnitude }) => ({ Halved: magnitude / 2, Vetoed: false })[attribute],
      preBaseChange: ({ attribute, to }) => (attribute === 'Pinned' ? Math.max(to, 99) : to),
    },
  );
  const names = ['Halved', 'Vetoed', 'Pinned', 'Floored'];
  const result = spawn({ sets: [Hooked] }).apply(instant(...names.map((attribute) => ({ attribute, subtract: 40 }))));
  expect(names.map((name) => result.amount(name))).toEqual([-20, 0, -40, -40]);
  expect(names.map((name) => result.change(name))).toEqual([-20, 0, -1, -10]);
});

test('amount is of base, and change is of current', () => {
  const e = dummy({}, { effects: [buff({ attribute: 'Health', multiply: 3 })] });
  const result = e.apply(Cut);
  expect([result.amount('Health'), result.change('Health')]).toEqual([-8, -24]);
});

test('the amount of a tick is scaled for stacks', () => {
  const log = record('hit', (hit) => hit.amount('Health'));
  dummy().apply(effect('Gash', { duration: 1, period: 1, stacking: {}, modifiers: [harm(2)] }), { stacks: 4 });
  world.advance(1);
  expect(log).toEqual([-8]);
});

test('change includes nested hits, derived values and what a tick handler did, and amount does not', () => {
  const Echo = effect('Echo', { modifiers: [harm(1)] });
  const e = dummy({}, { effects: [buff({ attribute: 'Speed', add: { target: 'Health' } })] });
  on('attribute', { attribute: 'Health' }, ({ to }) => {
    if (to === 92) e.apply(Echo);
  });
  const log = record('hit', (hit) => [hit.effect, hit.amount('Health'), hit.change('Health'), hit.change('Speed')]);
  e.apply(Cut);
  e.apply(
    effect('Gnaw', {
      duration: 1,
      period: 1,
      modifiers: [harm(2)],
      tick({ self }) {
        self.base.Health -= 30;
      },
    }),
  );
  world.advance(1);
  expect(log).toEqual([
    ['Echo', -1, -1, -1],
    ['Cut', -8, -9, -9],
    ['Gnaw', -2, -32, -32],
  ]);
});

test('change is fixed when the hit is announced', () => {
  on('hit', ({ entity }) => {
    entity.base.Health = 100;
    entity.base.Mana = 0;
  });
  const log = record('hit', (hit) => [hit.change('Health'), hit.change('Mana')]);
  const e = dummy();
  const result = e.apply(Cut);
  e.base.Health = 1;
  expect([log, result.change('Health'), result.change('Mana')]).toEqual([[[-8, 0]], -8, 0]);
});

test('a hit and a result that are kept still read the same after later hits', () => {
  const hits = record('hit', (hit) => hit);
  const e = dummy();
  const results = [3, 5].map((size) => e.apply(instant(harm(size))));
  for (const kept of [hits, results]) {
    expect(kept.map((each) => [each.amount('Health'), each.change('Health')])).toEqual([
      [-3, -3],
      [-5, -5],
    ]);
  }
});

test('an attribute that the target loses during the hit has an amount and no change', () => {
  const e = dummy();
  e.addSet(Mortal);
  on('attribute', { attribute: 'Health' }, () => e.removeSet(Mortal));
  const result = e.apply(instant({ attribute: 'Life', add: 1 }, harm(3)));
  expect([result.amount('Life'), result.change('Life'), result.change('Health')]).toEqual([1, 0, -3]);
});

test('a meta attribute has an amount and no change', () => {
  const result = spawn({ sets: [attributeSet('Soak', { Blow: { meta: true } })] }).apply(
    instant({ attribute: 'Blow', add: 12 }, { attribute: 'Blow', add: 5 }),
  );
  expect([result.amount('Blow'), result.change('Blow')]).toEqual([17, 0]);
});

test('an attribute that the target lacks reads 0, and one that does not exist is a mistake', () => {
  const result = dummy().apply(Cut);
  expect([result.amount('Life'), result.change('Life')]).toEqual([0, 0]);
  expect(() => result.amount('Helth')).toThrow("Did you mean 'Health'?");
  expect(() => result.change('Helth')).toThrow("Did you mean 'Health'?");
  expect(() => result.change()).toThrow();
});

test('a hit is announced between its cues and its conditional effects, and before `applied`', () => {
  const log = [];
  const note = (what) => () => {
    log.push(what);
  };
  const source = dummy({}, { effects: [passive('Out', { procs: [{ when: 'dealt', run: note('source') }] })] });
  const target = dummy({}, { effects: [passive('In', { procs: [{ when: 'taken', run: note('target') }] })] });
  const Throb = effect('Throb', {
    duration: 1,
    period: 1,
    cues: ['Cue.Flame'],
    tick: note('tick'),
    executions: [{ conditional: [passive('Sore', { start: note('conditional') })] }],
  });
  target.apply(Throb, { source });
  on('hit', note('first listener'));
  on('hit', note('second listener'));
  on('cue', { change: 'executed' }, note('cue'));
  world.advance(1);
  expect(log.splice(0)).toEqual([
    'tick',
    'cue',
    'first listener',
    'second listener',
    'source',
    'target',
    'conditional',
  ]);
  on('effect', note('applied'));
  target.apply(Cut, { source });
  expect(log).toEqual(['first listener', 'second listener', 'source', 'target', 'applied']);
});

test("a listener's filter takes a query on the tags, beside other fields", () => {
  const [e, other] = [dummy(), dummy()];
  const log = [];
  on('hit', { entity: e, tags: { all: ['A'], none: ['A.C'] } }, (hit) => {
    log.push(hit.params.N);
  });
  [['A.B'], ['A.B', 'A.C'], [], ['AB'], ['A']].forEach((tags, N) => {
    e.apply(Cut, { tags, params: { N } });
    other.apply(Cut, { tags, params: { N } });
  });
  expect(log).toEqual([0, 4]);
  expect(() => on('hit', { tags: 'Damage.Fier' }, () => {})).toThrow("Did you mean 'Damage.Fire'?");
  expect(() => on('hit', { peroidic: true }, () => {})).toThrow("Did you mean 'periodic'?");
});

test('a result reads its own hit: the first tick, but not a follow-up', () => {
  const e = dummy();
  const read = (result) => [result.amount('Health'), result.change('Health')];
  const periodic = { duration: 3, period: 1, modifiers: [harm(2)] };
  expect(read(e.apply(effect('Now', { ...periodic, executeOnApply: true })))).toEqual([-2, -2]);
  expect(read(e.apply(effect('Later', periodic)))).toEqual([0, 0]);
  expect(read(e.apply(effect('Opener', { modifiers: [harm(1)], followUps: { applied: [Cut] } })))).toEqual([-1, -1]);
  expect(read(e.apply(passive('Stance', { followUps: { applied: [Cut] } })))).toEqual([0, 0]);
  expect(read(e.apply(effect('Missed', { chance: 0, modifiers: [harm(1)] })))).toEqual([0, 0]);
});

test('the result of a renewal reads the tick that it repeats, or 0', () => {
  const options = { duration: 3, period: 1, executeOnApply: true, modifiers: [harm(2)] };
  const Resets = effect('Resets', { ...options, stacking: { period: 'reset' } });
  const Keeps = effect('Keeps', { ...options, stacking: {} });
  const e = dummy({}, { effects: [Resets, Keeps] });
  expect([e.apply(Resets).change('Health'), e.apply(Keeps).change('Health')]).toEqual([-4, 0]);
});

test('an attribute event names the innermost effect or ability, and then the outer one again', () => {
  const [mage, rat] = [dummy(), dummy()];
  const Hex = ability('Hex', {
    activate({ self }) {
      self.base.Mana = 1;
      rat.apply(Cut, { source: rat });
      self.base.Mana = 2;
    },
  });
  const e = dummy({}, { abilities: [Hex] });
  const log = record('attribute', ({ attribute, cause, source }) => [attribute, cause, source]);
  e.activate(Hex);
  rat.apply(effect('Shell', { duration: 1, modifiers: [{ attribute: 'Armor', add: 1 }] }), { source: mage });
  rat.apply(effect('Itch', { duration: 1, period: 1, modifiers: [harm(1)] }), { source: mage });
  world.advance(1);
  rat.base.Speed = 0;
  expect(log).toEqual([
    ['Mana', 'Hex', e],
    ['Health', 'Cut', rat],
    ['Mana', 'Hex', e],
    ['Armor', 'Shell', mage],
    ['Health', 'Itch', mage],
    ['Armor', 'Shell', mage],
    ['Speed', '', undefined],
  ]);
});

test("what a proc or a handler writes is caused by its effect, from that effect's source", () => {
  const write =
    (Mana) =>
    ({ self }) => {
      self.base.Mana = Mana;
    };
  const Gift = passive('Gift', {
    start: write(1),
    procs: [{ when: 'taken', run: write(2) }],
    on: { AB: write(3) },
    end: write(4),
  });
  const [e, giver] = [dummy(), dummy()];
  const log = [];
  on('attribute', { attribute: 'Mana' }, ({ cause, source }) => {
    log.push([cause, source]);
  });
  e.apply(Gift, { source: giver });
  e.apply(Cut);
  e.send('AB');
  e.removeEffects(Gift);
  expect(log).toEqual(Array(4).fill(['Gift', giver]));
});
