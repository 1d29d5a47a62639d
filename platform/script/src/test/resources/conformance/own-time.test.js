// Time scales, delays and clocks, for abilities, machines and events.
import { ability, expect, machine, on, test, world } from 'cantrip';
import { dummy, kinds, near, record } from './support.js';

test('a delayed event can be cancelled, and is dropped with its target', () => {
  const [e, doomed] = [dummy(), dummy()];
  const log = record('event', ({ tag }) => `${world.time} ${tag}`);
  const cancelled = e.send('AB', { delay: 1 });
  doomed.send('AB', { delay: 1 });
  e.send('A.C', { delay: 2 });
  e.send('A.B', { delay: 2 });
  e.send('Turn.End', { delay: 0 });
  expect([cancelled.cancel(), cancelled.cancel(), log]).toEqual([true, false, ['0 Turn.End']]);
  doomed.destroy();
  world.advance(5);
  expect(log).toEqual(['0 Turn.End', '2 A.C', '2 A.B']);
});

test('only so many delayed events wait for one entity', () => {
  const e = dummy();
  const first = e.send('AB', { delay: 1 });
  for (let i = 1; i < 10000; i++) e.send('AB', { delay: 1 });
  expect(() => e.send('AB', { delay: 1 })).toThrow('limit of 10000 delayed calls');
  first.cancel();
  expect(e.send('AB', { delay: 1 }).ok).toBe(true);
});

test('a time scale hurries a run, which reads its own seconds', () => {
  const log = [];
  const note = (run) => {
    log.push([world.time, run.elapsed, run.remaining]);
  };
  const Beam = ability('Beam', {
    cooldown: 8,
    sharedCooldowns: { AB: 6 },
    duration: 4,
    period: 2,
    tick: note,
    timeline: { 3: note },
  });
  const e = dummy({}, { abilities: [Beam] });
  e.timeScale = 2;
  e.activate(Beam);
  world.advance(1);
  e.timeScale = 0.5;
  world.advance(4);
  expect(log).toEqual([
    [1, 2, 2],
    [3, 3, 1],
    [5, 4, 0],
  ]);
  expect([e.cooldown(Beam), e.cooldown('AB'), e.timeScale]).toEqual([4, 2, 0.5]);
});

test('0 pauses runs, cooldowns and timeouts, even those that start meanwhile', () => {
  const Cast = ability('Cast', { cooldown: 5, duration: 2 });
  const Nap = machine('Nap', { states: { Asleep: { after: { delay: 3, to: 'Awake' } }, Awake: {} } });
  const e = dummy({}, { abilities: [Cast], machines: [Nap] });
  world.advance(1);
  e.timeScale = 0;
  e.activate(Cast);
  world.advance(100);
  world.restore(world.snapshot());
  expect([e.run(Cast).remaining, e.cooldown(Cast), e.state(Nap)]).toEqual([2, 5, 'Asleep']);
  e.timeScale = 1;
  world.advance(2);
  expect([e.run(Cast), e.cooldown(Cast), e.state(Nap)]).toEqual([undefined, 3, 'Awake']);
});

test('no tick of a run is lost to a scale that divides nothing', () => {
  const Beam = ability('Beam', {
    duration: 10,
    period: 10 / 13,
    tick: ({ self }) => {
      self.base.Mana -= 1;
    },
  });
  const all = [0.3, 1 / 3, 1.1, Math.PI, 1000].map((scale) => {
    const e = dummy({}, { abilities: [Beam] });
    e.timeScale = scale;
    e.activate(Beam);
    return e;
  });
  for (let step = 0; step < 50; step++) {
    world.advance(0.77);
    all[2].timeScale = 0.4 + step / 17;
  }
  expect(all.map((e) => e.Mana)).toEqual([37, 37, 37, 37, 37]);
});

test("a state's elapsed and delta are in its entity's seconds", () => {
  const seen = { total: 0, elapsed: 0 };
  const Idle = machine('Idle', {
    states: {
      Still: {
        update: ({ delta, elapsed }) => {
          seen.total += delta;
          seen.elapsed = elapsed;
        },
      },
    },
  });
  dummy({}, { machines: [Idle] }).timeScale = 0.25;
  world.advance(2);
  near(seen.total, 0.5);
  near(seen.elapsed, 0.5);
});

test('a time scale is a number from 0 to a million, and 1 is no state', () => {
  const e = dummy();
  const hash = world.hash();
  for (const bad of [-1, Number.NaN, Infinity, 2e6, '2'])
    expect(() => {
      e.timeScale = bad;
    }).toThrow('timeScale');
  e.timeScale = 1;
  expect(world.hash()).toBe(hash);
  const start = world.snapshot();
  e.timeScale = 3;
  expect(world.hash()).not.toBe(hash);
  world.restore(start);
  expect([e.timeScale, world.hash()]).toEqual([1, hash]);
});

test("a delay is in the world's seconds, after timeouts and before the frame, oldest first", () => {
  const log = [];
  const Nap = machine('Nap', {
    states: {
      Asleep: { after: { delay: 1, to: 'Awake' } },
      Awake: {
        enter: () => {
          log.push('timeout');
        },
        update: () => {
          log.push('frame');
        },
      },
    },
  });
  const [paused, other] = [dummy(), dummy()];
  paused.timeScale = 0;
  other.send('A.C', { delay: 1 });
  paused.send('A.B', { delay: 1 });
  other.send('AB', { delay: 1 });
  dummy({}, { machines: [Nap] });
  on('event', ({ tag }) => {
    log.push(tag);
  });
  world.advance(1);
  expect(log).toEqual(['timeout', 'A.C', 'A.B', 'AB', 'frame']);
});

test('a delayed event keeps its params, and outlives its source', () => {
  const [e, source] = [dummy(), dummy()];
  const log = record('event', (event) => [event.source.name, event.params.kind, event.params.by]);
  const name = source.name;
  e.send('AB', { source, params: { kind: 'ice', by: 2 }, delay: 1 });
  source.destroy();
  world.restore(world.snapshot());
  world.advance(1);
  expect(log).toEqual([[name, 'ice', 2]]);
});

test('cancel follows restores and resets', () => {
  const e = dummy();
  const before = world.snapshot();
  const sent = e.send('AB', { delay: 1 });
  const waiting = world.snapshot();
  world.advance(1);
  expect(sent.cancel()).toBe(false);
  world.restore(waiting);
  expect(sent.cancel()).toBe(true);
  world.restore(waiting);
  world.restore(before);
  expect(sent.cancel()).toBe(false);
  const log = record('event', ({ tag }) => tag);
  const last = e.send('AB', { delay: 1 });
  world.reset();
  world.advance(2);
  expect([last.cancel(), log]).toEqual([false, []]);
});

test('a bad delay is a mistake at the call', () => {
  const e = dummy();
  expect(() => e.send('AB', { delay: -1 })).toThrow('cannot be negative');
  expect(() => e.send('AB', { delay: Infinity })).toThrow('delay');
  expect(() => e.send('Turn.Edn', { delay: 1 })).toThrow("Did you mean 'Turn.End'?");
  expect(e.send('AB', { delay: 0 }).cancel()).toBe(false);
});

test("a clock's cooldown is whole events, whatever the time scale", () => {
  const Bash = ability('Bash', { clock: 'Turn', cooldown: 1.2, charges: 2 });
  const [e, other] = [dummy({}, { abilities: [Bash] }), dummy()];
  e.timeScale = 0;
  e.activate(Bash);
  e.activate(Bash);
  other.send('Turn.End');
  expect([kinds(e.send('AB')), e.cooldown(Bash)]).toEqual([['unhandled'], 2]);
  const charges = [1, 2, 3, 4, 5].map(() => {
    world.restore(world.snapshot());
    return [e.send('Turn.End').ok, e.charges(Bash)];
  });
  expect(charges).toEqual([
    [true, 0],
    [true, 1],
    [true, 1],
    [true, 2],
    [false, 2],
  ]);
});

test("a clock leaves an ability's run and shared cooldowns in seconds", () => {
  const Bash = ability('Bash', { clock: 'Turn.End', cooldown: 1, duration: 2, sharedCooldowns: { AB: 3 } });
  const e = dummy({}, { abilities: [Bash] });
  e.activate(Bash);
  e.send('Turn.End');
  expect([e.charges(Bash), e.run(Bash).remaining, e.cooldown(Bash)]).toEqual([1, 2, 3]);
  world.advance(3);
  expect(e.activate(Bash).ok).toBe(true);
});

test("a clock's cooldown is set and reduced in events", () => {
  const Bash = ability('Bash', { clock: 'Turn.End', cooldown: 3, charges: 2 });
  const e = dummy({}, { abilities: [Bash] });
  e.activate(Bash);
  e.activate(Bash);
  e.setCooldown(Bash, 1.5);
  expect(e.cooldown(Bash)).toBe(2);
  e.reduceCooldown(Bash, 0.5);
  expect(e.cooldown(Bash)).toBe(2);
  e.reduceCooldown(Bash, 4);
  expect(e.charges(Bash)).toBe(1);
  e.send('Turn.End');
  expect(e.charges(Bash)).toBe(2);
});

test('an event is counted after its delivery, unless the cooldown was restarted meanwhile', () => {
  const Brace = ability('Brace', { trigger: 'Turn.End', clock: 'Turn.End', cooldown: 1 });
  const Bash = ability('Bash', { clock: 'Turn.End', cooldown: 5 });
  const e = dummy({}, { abilities: [Brace, Bash] });
  e.activate(Bash);
  const log = record('event', () => e.cooldown(Bash));
  const braced = [1, 2, 3].map(() => {
    e.send('Turn.End');
    return e.cooldown(Brace);
  });
  expect([log, braced]).toEqual([
    [5, 4, 3],
    [1, 0, 1],
  ]);
  on('event', () => e.setCooldown(Bash, 2));
  e.send('Turn.End');
  expect(e.cooldown(Bash)).toBe(2);
});
