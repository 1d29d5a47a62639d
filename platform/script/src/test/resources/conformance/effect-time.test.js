// Time scales, delays and clocks, for effects and their procs.
import { ability, effect, expect, machine, on, test, world } from 'cantrip';
import { dummy, kinds, near, record } from './support.js';

const hurt = (subtract) => [{ attribute: 'Health', subtract }];
const rewind = () => world.restore(world.snapshot());

test('a time scale slows effects, cooldowns and timeouts, for one entity', () => {
  const Nova = ability('Nova', { cooldown: 5 });
  const Nap = machine('Nap', { states: { Asleep: { after: { delay: 3, to: 'Awake' } }, Awake: {} } });
  const Burn = effect('Burn', { duration: 4, period: 1, modifiers: hurt(1) });
  const [slow, plain] = [0, 1].map(() => dummy({}, { abilities: [Nova], effects: [Burn], machines: [Nap] }));
  slow.activate(Nova);
  slow.timeScale = 0.5;
  world.advance(4);
  expect([slow.Health, slow.effect(Burn).remaining, slow.cooldown(Nova), slow.state(Nap)]).toEqual([
    98,
    2,
    3,
    'Asleep',
  ]);
  expect([plain.Health, plain.timeScale, plain.state(Nap)]).toEqual([96, 1, 'Awake']);
  world.advance(2);
  expect(slow.state(Nap)).toBe('Awake');
  expect(() => {
    slow.timeScale = -1;
  }).toThrow();
});

test('a delayed application takes its snapshots at the call and is checked when due', () => {
  const Arrow = effect('Arrow', { requires: 'Kind.Undead', modifiers: hurt({ source: 'Attack', snapshot: true }) });
  const [source, e] = [dummy({ Attack: 30 }), dummy()];
  const shot = e.apply(Arrow, { source, delay: 2 });
  source.base.Attack = 0;
  world.advance(1);
  e.addTag('Kind.Undead');
  expect([shot.ok, e.Health]).toEqual([true, 100]);
  world.advance(1);
  expect([e.Health, shot.cancel()]).toEqual([70, false]);
});

test('a clock counts events instead of seconds', () => {
  const Poison = effect('Poison', { clock: 'Turn', duration: 3, period: 1, modifiers: hurt(5) });
  const Bash = ability('Bash', { clock: 'Turn.End', cooldown: 2 });
  const e = dummy({}, { effects: [Poison], abilities: [Bash] });
  e.activate(Bash);
  world.advance(100);
  expect([e.send('Turn.End').ok, e.Health, e.effect(Poison).remaining, e.cooldown(Bash)]).toEqual([true, 95, 2, 1]);
  e.send('Turn.End');
  e.send('Turn.End');
  expect([e.Health, e.effects.length, e.cooldown(Bash), e.send('Turn.End').ok]).toEqual([85, 0, 0, false]);
});

test('what an event starts does not count that event', () => {
  const Guarded = effect('Guarded', { clock: 'Turn.End', duration: 1 });
  const Brace = ability('Brace', {
    trigger: 'Turn.End',
    clock: 'Turn.End',
    cooldown: 2,
    activate({ self }) {
      self.apply(Guarded);
    },
  });
  const e = dummy({}, { abilities: [Brace] });
  e.send('Turn.End');
  expect([e.effect(Guarded).remaining, e.cooldown(Brace)]).toEqual([1, 2]);
});

test("an effect runs in its target's time, not its source's", () => {
  const Burn = effect('Burn', { duration: 4, period: 1, modifiers: hurt(1) });
  const [paused, e] = [dummy(), dummy()];
  paused.timeScale = 0;
  e.apply(Burn, { source: paused });
  const { active } = paused.apply(Burn, { source: e });
  world.advance(10);
  rewind();
  expect([e.Health, paused.Health, active.remaining]).toEqual([96, 100, 4]);
  active.remaining = 3;
  paused.timeScale = 2;
  world.advance(1);
  expect([paused.Health, active.remaining]).toEqual([98, 1]);
});

test('no tick of an effect is lost or gained, however the scale changes', () => {
  const Burn = effect('Burn', { duration: 10, period: 10 / 13, partialTick: true, modifiers: hurt(1) });
  const all = [0.3, 1 / 3, 1.1, Math.PI, 1000, 1e6].map((scale) => {
    const e = dummy({}, { effects: [Burn] });
    e.timeScale = scale;
    return e;
  });
  for (let step = 0; step < 50; step++) {
    world.advance(0.77);
    all[2].timeScale = 0.4 + step / 17;
  }
  expect(all.map((e) => e.Health)).toEqual([87, 87, 87, 87, 87, 87]);
});

test('a tick can change the scale of its own entity', () => {
  const times = [];
  const Quicken = effect('Quicken', {
    duration: 3,
    period: 1,
    tick({ self }) {
      times.push(world.time);
      self.timeScale *= 2;
    },
  });
  dummy({}, { effects: [Quicken] });
  world.advance(5);
  expect(times).toEqual([1, 1.5, 1.75]);
});

test("each stack's expiry, a partial tick and a proc's cooldown follow the scale", () => {
  const Bleed = effect('Bleed', { duration: 2, stacking: { by: 'target', limit: 5, expiry: 'each' } });
  const Burn = effect('Burn', { duration: 1.5, period: 1, partialTick: true, modifiers: hurt(10) });
  const Focus = effect('Focus', {
    duration: Infinity,
    procs: [
      {
        when: 'taken',
        tags: 'AB',
        cooldown: 2,
        run: ({ self }) => {
          self.base.Mana += 1;
        },
      },
    ],
  });
  const Poke = effect('Poke', { tags: ['AB'], modifiers: hurt(0) });
  const e = dummy({}, { effects: [Bleed, Burn, Focus] });
  e.apply(Poke);
  e.timeScale = 0.5;
  world.advance(2);
  e.apply(Bleed);
  e.apply(Poke);
  rewind();
  expect([e.effect(Bleed).stacks, e.effect(Bleed).remaining, e.Mana]).toEqual([2, 2, 51]);
  world.advance(2);
  e.apply(Poke);
  expect([e.effect(Bleed).stacks, e.effect(Bleed).remaining, e.Mana]).toEqual([1, 1, 52]);
  near(e.Health, 85);
});

test('a spec can be delayed, and applications and events keep one order', () => {
  const Slash = effect('Slash', { modifiers: hurt(5) });
  const e = dummy();
  const log = record('hit', ({ effect: name }) => `${world.time} ${name}`);
  on('event', ({ tag }) => {
    log.push(`${world.time} ${tag}`);
  });
  const spec = Slash.spec({ source: e });
  e.timeScale = 0;
  const first = e.apply(spec, { delay: 1 });
  e.send('AB', { delay: 1 });
  e.apply(spec, { delay: 1 });
  const last = e.apply(Slash, { delay: 1 });
  expect([first.ok, first.active, first.amount('Health')]).toEqual([true, undefined, 0]);
  rewind();
  expect([last.cancel(), last.cancel(), e.apply(Slash, { delay: 0 }).cancel()]).toEqual([true, false, false]);
  world.advance(1);
  expect(log).toEqual(['0 Slash', '1 Slash', '1 AB', '1 Slash']);
});

test('a delayed application keeps its options through a restore, and meets the adjustments of when it is due', () => {
  const Curse = effect('Curse', {
    duration: 1,
    modifiers: [{ attribute: 'Armor', subtract: { source: 'Attack', snapshot: true } }],
  });
  const Frail = effect('Frail', { duration: Infinity, adjusts: [{ when: 'taken', tags: 'AB', duration: 2 }] });
  const [source, e] = [dummy({ Attack: 3 }), dummy()];
  e.apply(Curse, {
    source,
    delay: 1,
    tags: ['AB'],
    duration: 5,
    params: { kind: 'ice' },
    modifiers: [{ attribute: 'Mana', add: 7 }],
  });
  source.base.Attack = 9;
  source.destroy();
  e.apply(Frail);
  rewind();
  world.advance(1);
  const { remaining, params } = e.effect(Curse);
  expect([remaining, params.kind, e.Armor, e.Mana]).toEqual([10, 'ice', 7, 57]);
});

test('a delayed application may be refused when it is due, or dropped with its target', () => {
  const Smite = effect('Smite', { requires: 'Kind.Undead', modifiers: hurt(5) });
  const [e, doomed] = [dummy({}, { tags: ['Kind.Undead'] }), dummy({}, { tags: ['Kind.Undead'] })];
  const log = record('hit', ({ entity }) => entity);
  const [refused, dropped] = [e, doomed].map((each) => each.apply(Smite, { delay: 1 }));
  e.removeTag('Kind.Undead');
  doomed.destroy();
  expect(dropped.cancel()).toBe(false);
  world.advance(1);
  expect([refused.cancel(), log]).toEqual([false, []]);
  expect(() => e.apply(Smite, { delay: -1 })).toThrow('cannot be negative');
  expect(() => e.apply(Smite, { delay: 1, duration: 2 })).toThrow('duration');
});

test("a clock's duration and period are rounded up, and ignore the scale", () => {
  const Poison = effect('Poison', { clock: 'Turn.End', duration: 3.2, period: 1.5, modifiers: hurt(5) });
  const e = dummy({}, { effects: [Poison] });
  e.timeScale = 3;
  const seen = [1, 2, 3, 4].map(() => {
    world.advance(9);
    rewind();
    e.send('Turn.End');
    return [e.Health, e.effect(Poison)?.remaining];
  });
  expect(seen).toEqual([
    [100, 3],
    [95, 2],
    [95, 1],
    [90, undefined],
  ]);
});

test('an event is counted by ticks, then expiries, then cooldowns', () => {
  const log = [];
  const Bash = ability('Bash', { clock: 'Turn.End', cooldown: 1 });
  const note =
    (what) =>
    ({ self }) => {
      log.push([what, self.cooldown(Bash)]);
    };
  const Ward = effect('Ward', {
    clock: 'Turn.End',
    duration: 1,
    on: { 'Turn.End': note('handler') },
    end: note('expiry'),
  });
  const Poison = effect('Poison', { clock: 'Turn', duration: 9, period: 1, tick: note('tick') });
  const e = dummy({}, { abilities: [Bash] });
  e.activate(Bash);
  e.apply(Ward);
  e.apply(Poison);
  on('event', () => {
    log.push(['listener', e.cooldown(Bash)]);
  });
  e.send('Turn.End');
  expect([log, e.cooldown(Bash)]).toEqual([
    [
      ['handler', 1],
      ['listener', 1],
      ['tick', 1],
      ['expiry', 1],
    ],
    0,
  ]);
});

test('an effect that is refreshed during an event does not count it', () => {
  const Rage = effect('Rage', { clock: 'Turn.End', duration: 2, stacking: { by: 'target', limit: 1 } });
  const e = dummy({}, { effects: [Rage] });
  on('event', ({ params }) => {
    if ('again' in params) e.apply(Rage);
  });
  e.send('Turn.End', { params: { again: true } });
  expect(e.effect(Rage).remaining).toBe(2);
  e.send('Turn.End');
  expect(e.effect(Rage).remaining).toBe(1);
  e.effect(Rage).remaining = 2.5;
  expect(e.effect(Rage).remaining).toBe(3);
});

test('each stack counts events for itself', () => {
  const Bleed = effect('Bleed', {
    clock: 'Turn.End',
    duration: 3,
    stacking: { by: 'target', limit: 5, expiry: 'each' },
  });
  const e = dummy({}, { effects: [Bleed] });
  on('event', ({ params }) => {
    if ('again' in params) e.apply(Bleed);
  });
  const seen = [{ again: true }, {}, {}, {}].map((params) => {
    e.send('Turn.End', { params });
    rewind();
    return [e.effect(Bleed)?.stacks, e.effect(Bleed)?.remaining];
  });
  expect(seen).toEqual([
    [2, 3],
    [2, 2],
    [1, 1],
    [undefined, undefined],
  ]);
});

test("a proc's cooldown counts its effect's events", () => {
  const Focus = effect('Focus', {
    clock: 'Turn.End',
    duration: Infinity,
    procs: [
      {
        when: 'taken',
        cooldown: 1.5,
        run: ({ self }) => {
          self.base.Mana += 1;
        },
      },
    ],
  });
  const Poke = effect('Poke', { modifiers: hurt(0) });
  const e = dummy({}, { effects: [Focus] });
  expect(kinds(e.send('Turn.End'))).toEqual(['unhandled']);
  const seen = [1, 2, 3].map(() => {
    e.apply(Poke);
    world.advance(9);
    rewind();
    return [e.Mana, e.send('Turn.End').ok];
  });
  expect(seen).toEqual([
    [51, true],
    [51, true],
    [52, true],
  ]);
});

test('an inhibited effect still counts events, and loses its ticks', () => {
  const Poison = effect('Poison', {
    clock: 'Turn.End',
    duration: 3,
    period: 1,
    activeWhile: { none: ['State.Stunned'] },
    modifiers: hurt(5),
  });
  const e = dummy({}, { effects: [Poison], tags: ['State.Stunned'] });
  e.send('Turn.End');
  e.removeTag('State.Stunned');
  e.send('Turn.End');
  expect([e.Health, e.effect(Poison).remaining]).toEqual([95, 1]);
});

test('a tick may destroy its owner, or send the next event', () => {
  const Doom = effect('Doom', { clock: 'Turn.End', duration: 1, period: 1, tick: ({ self }) => self.destroy() });
  const Poison = effect('Poison', { clock: 'Turn.End', duration: 3, period: 1, modifiers: hurt(5) });
  const doomed = dummy({}, { effects: [Doom, Poison] });
  expect([doomed.send('Turn.End').ok, doomed.Health]).toEqual([true, 100]);

  const Hurry = effect('Hurry', {
    clock: 'Turn.End',
    duration: 1,
    end: ({ self }) => {
      self.send('Turn.End');
    },
  });
  const Ward = effect('Ward', { clock: 'Turn.End', duration: 5 });
  const e = dummy({}, { effects: [Hurry, Poison, Ward] });
  e.send('Turn.End');
  expect([e.Health, e.effect(Poison).remaining, e.effect(Ward).remaining]).toEqual([90, 1, 3]);
});

test('an event that a tick sends is counted as well as the one that caused it', () => {
  const Hurry = effect('Hurry', {
    clock: 'Turn.End',
    duration: Infinity,
    period: 1,
    tick({ self, active }) {
      active.remove();
      self.send('Turn.End');
    },
  });
  const Poison = effect('Poison', { clock: 'Turn.End', duration: 5, period: 1, modifiers: hurt(5) });
  const Bash = ability('Bash', { clock: 'Turn.End', cooldown: 1, charges: 3 });
  const e = dummy({}, { effects: [Hurry, Poison], abilities: [Bash] });
  for (let use = 0; use < 3; use++) e.activate(Bash);
  e.send('Turn.End');
  expect([e.Health, e.effect(Poison).remaining, e.charges(Bash)]).toEqual([90, 3, 2]);
});
