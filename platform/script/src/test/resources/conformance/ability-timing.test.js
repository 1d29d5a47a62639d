// Speed, charges, cooldowns by tag, and runs that are read and delayed.
import { ability, effect, expect, machine, spawn, test, world } from 'cantrip';
import { dummy, kinds, near, record } from './support.js';

/** A log, and a function that makes code which adds to it. */
function diary() {
  const log = [];
  const note = (what) => () => {
    log.push(`${world.time} ${what}`);
  };
  return { log, note };
}

test('speed divides a run, but not its cooldown', () => {
  const log = [];
  const note = (what) => () => {
    log.push(`${world.time} ${what}`);
  };
  const Beam = ability('Beam', {
    speed: { source: 'Speed', coefficient: 0.5 },
    cooldown: 10,
    commitAt: 1,
    duration: 4,
    period: 2,
    tick: note('tick'),
    timeline: { 3: note('step') },
    end: note('end'),
  });
  const e = dummy({ Speed: 4 }, { abilities: [Beam] });
  e.activate(Beam);
  e.base.Speed = 1;
  world.advance(2);
  expect([log, e.cooldown(Beam)]).toEqual([['1 tick', '1.5 step', '2 tick', '2 end'], 8.5]);
});

test('charges can follow an attribute', () => {
  const Blink = ability('Blink', { cooldown: 10, charges: { source: 'Armor', coefficient: 0.25 } });
  const e = dummy({}, { abilities: [Blink] });
  expect(e.charges(Blink)).toBe(2);
  e.activate(Blink);
  e.activate(Blink);
  expect([e.charges(Blink), kinds(e.activate(Blink))]).toEqual([0, ['cooldown']]);
  e.base.Armor = 12;
  expect([e.charges(Blink), e.activate(Blink).ok]).toEqual([1, true]);
});

test('a reduction spills into the next charge, and a tag names a shared cooldown', () => {
  const Dash = ability('Dash', { cooldown: 6, charges: 2, sharedCooldowns: { 'Cooldown.Global': 2 } });
  const e = dummy({}, { abilities: [Dash] });
  e.activate(Dash);
  e.reduceCooldown('Cooldown.Global', 0.5);
  expect([e.cooldown('Cooldown.Global'), e.charges(Dash)]).toEqual([1.5, 1]);
  e.setCooldown('Cooldown.Global', 0);
  e.activate(Dash);
  e.reduceCooldown(Dash, 8);
  expect([e.charges(Dash), e.cooldown(Dash)]).toEqual([1, 2]);
  world.advance(4);
  e.setCooldown('Cooldown.Global', 3);
  expect([e.charges(Dash), e.cooldown(Dash)]).toEqual([2, 3]);
});

test('a run can be read and delayed', () => {
  const Cast = ability('Cast', {
    duration: 3,
    timeline: {
      2: ({ self }) => {
        self.base.Mana = world.time;
      },
    },
  });
  const e = dummy({}, { abilities: [Cast] });
  expect(e.run(Cast)).toBe(undefined);
  e.activate(Cast);
  world.advance(1);
  e.run(Cast).delay(0.5);
  expect([e.run(Cast).elapsed, e.run(Cast).remaining]).toEqual([1, 2.5]);
  world.advance(2.5);
  expect([e.Mana, e.run(Cast)]).toEqual([2.5, undefined]);
});

test('an attribute event names its cause and source', () => {
  const Jab = ability('Jab', { cost: { Mana: 5 } });
  const [hero, goblin] = [dummy({}, { abilities: [Jab] }), dummy()];
  const log = record('attribute', ({ cause, source }) => [cause, source]);
  goblin.apply(effect('Slash', { modifiers: [{ attribute: 'Health', subtract: 5 }] }), { source: hero });
  hero.activate(Jab);
  goblin.base.Health = 1;
  expect(log).toEqual([
    ['Slash', hero],
    ['Jab', hero],
    ['', undefined],
  ]);
});

test('the cause is the innermost effect or ability, even while a machine acts for it', () => {
  const Mood = machine('Mood', {
    states: {
      Calm: { on: { AB: 'Cross' } },
      Cross: {
        enter: ({ self }) => {
          self.base.Mana = 1;
        },
      },
    },
  });
  const Sting = effect('Sting', { modifiers: [{ attribute: 'Health', subtract: 1 }] });
  const Taunt = ability('Taunt', {
    activate({ self, target }) {
      target.apply(Sting, { source: target });
      target.send('AB');
      self.base.Mana = 2;
    },
  });
  const [hero, goblin, loner] = [
    dummy({}, { abilities: [Taunt] }),
    dummy({}, { machines: [Mood] }),
    dummy({}, { machines: [Mood] }),
  ];
  const log = record('attribute', ({ cause, source }) => [cause, source]);
  hero.activate(Taunt, { target: goblin });
  loner.send('AB');
  expect(log).toEqual([
    ['Sting', goblin],
    ['Taunt', hero],
    ['Taunt', hero],
    ['', undefined],
  ]);
});

test('a period that speed does not divide keeps its last tick', () => {
  for (const speed of [0.3, 0.7, 1.1, 1.3, 3, 13]) {
    const { log, note } = diary();
    const Beam = ability(`Beam${speed * 10}`.split('.')[0], { speed, duration: 11, period: 1, tick: note('tick') });
    const e = dummy({}, { abilities: [Beam] });
    e.activate(Beam);
    near(e.run(Beam).remaining, 11 / speed);
    world.advance(40);
    expect(log.length).toBe(11);
  }
});

test('speed divides a length that comes from the timeline, and no shared cooldown', () => {
  const Cast = ability('Cast', { speed: 4, sharedCooldowns: { 'Cooldown.Global': 2 }, timeline: { 2: () => {} } });
  const e = dummy({}, { abilities: [Cast] });
  e.activate(Cast);
  expect([e.run(Cast).remaining, e.cooldown('Cooldown.Global')]).toEqual([0.5, 2]);
});

test('a speed that is not above 0 is a mistake, and spends nothing', () => {
  expect(() => ability('Stuck', { speed: 0, duration: 1 })).toThrow('must be above 0');
  const Cast = ability('Cast', { speed: { source: 'Speed' }, cost: { Mana: 5 }, cooldown: 3, duration: 1 });
  const e = dummy({ Speed: 0 }, { abilities: [Cast] });
  const errors = record('error', ({ message }) => message);
  expect([e.activate(Cast).ok, e.Mana, e.cooldown(Cast), errors.length]).toEqual([false, 50, 0, 1]);
  expect(errors[0]).toContain('must be above 0');
});

test('with no charges the cooldown never ends', () => {
  const Blink = ability('Blink', { cooldown: 10, charges: { target: 'Armor' } });
  const Locked = ability('Locked', { cooldown: 10, charges: 0 });
  const e = dummy({ Armor: 0.9 }, { abilities: [Blink, Locked] });
  e.links.target = dummy({ Armor: 5 });
  for (const each of [Blink, Locked]) {
    expect([e.charges(each), e.cooldown(each), kinds(e.activate(each))]).toEqual([0, Infinity, ['cooldown']]);
  }
  e.base.Armor = -3;
  expect(e.charges(Blink)).toBe(0);
  e.setCooldown(Locked, 1);
  world.restore(world.snapshot());
  expect(() => ability('Owing', { charges: -1 })).toThrow('cannot be negative');
});

test('charges that were spent stay spent when some are lost', () => {
  const Blink = ability('Blink', { cooldown: 10, charges: ({ source }) => source.Armor });
  const e = dummy({ Armor: 3 }, { abilities: [Blink] });
  for (let use = 0; use < 3; use++) e.activate(Blink);
  e.base.Armor = 1;
  world.advance(4);
  world.restore(world.snapshot());
  // All three must refill before the one that is left can be used.
  expect([e.charges(Blink), e.cooldown(Blink)]).toEqual([0, 26]);
  world.advance(26);
  expect([e.charges(Blink), e.cooldown(Blink)]).toEqual([1, 0]);
});

test('charges read the level of the grant, and only read', () => {
  const Blink = ability('Blink', { cooldown: 1, charges: ({ level }) => level });
  const e = dummy();
  e.grant(Blink, 3);
  expect(e.charges(Blink)).toBe(3);
  const Greedy = ability('Greedy', {
    charges: () => {
      e.base.Mana = 0;
      return 1;
    },
  });
  expect(() => e.charges(Greedy)).toThrow();
  expect(e.Mana).toBe(50);
});

test('what a reduction leaves over is lost once every charge is back', () => {
  const Dash = ability('Dash', { cooldown: 6, sharedCooldowns: { 'Cooldown.Global': 2 } });
  const e = dummy({}, { abilities: [Dash] });
  e.reduceCooldown(Dash, 4);
  e.activate(Dash);
  expect(e.cooldown(Dash)).toBe(6);
  e.reduceCooldown(Dash, 100);
  expect([e.charges(Dash), e.cooldown(Dash), e.cooldown('Cooldown.Global')]).toEqual([1, 2, 2]);
  e.reduceCooldown('Cooldown.Global', 100);
  e.activate(Dash);
  expect([e.cooldown(Dash), e.cooldown('Cooldown.Global')]).toEqual([6, 2]);
  expect(() => e.reduceCooldown(Dash, -1)).toThrow('cannot be negative');
});

test('an ability comes before a tag of its name, and an unknown name is a mistake', () => {
  const Own = ability('AB', { cooldown: 5 });
  const Other = ability('Other', { sharedCooldowns: { AB: 9 } });
  const e = dummy({}, { abilities: [Own, Other] });
  e.activate(Other);
  e.setCooldown('AB', 2);
  expect([e.cooldown('AB'), e.cooldown(Other)]).toEqual([2, 9]);
  expect(() => e.cooldown('Othre')).toThrow("Did you mean 'Other'?");
  expect(() => e.reduceCooldown('Cooldown.Globl', 1)).toThrow("Did you mean 'Cooldown.Global'?");
});

test('a delay puts off the commit, ticks, steps and end, undivided by speed', () => {
  const { log, note } = diary();
  const Cast = ability('Cast', {
    speed: 2,
    commitAt: 2,
    cost: { Mana: 5 },
    duration: 8,
    period: 4,
    tick: note('tick'),
    timeline: { 1: note('early'), 6: note('late') },
    end: note('end'),
  });
  const e = dummy({}, { abilities: [Cast] });
  e.activate(Cast);
  world.advance(0.5);
  e.run(Cast).delay(3);
  world.restore(world.snapshot());
  world.advance(3);
  expect([e.Mana, e.run(Cast).elapsed, e.run(Cast).remaining]).toEqual([50, 3.5, 3.5]);
  world.advance(0.5);
  expect(e.Mana).toBe(45);
  world.advance(9);
  expect(log).toEqual(['0.5 early', '5 tick', '6 late', '7 tick', '7 end']);
});

test('a run can delay itself, and one that has ended cannot be delayed', () => {
  const { log, note } = diary();
  const Cast = ability('Cast', {
    activate: (run) => run.delay(1),
    period: 2,
    tick: (run) => {
      note('tick')();
      run.delay(1);
    },
    timeline: {
      0: note('first'),
      4: (run) => {
        note('last')();
        run.delay(0.5);
      },
    },
    end: (run) => {
      note('end')();
      run.delay(5);
    },
  });
  const e = spawn({ abilities: [Cast] });
  e.activate(Cast);
  expect(() => e.run(Cast).delay(-1)).toThrow('cannot be negative');
  world.advance(20);
  expect(log).toEqual(['1 first', '3 tick', '6 tick', '7 last', '7.5 end']);
});
