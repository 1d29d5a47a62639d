// How values cross between scripts and the engine.
import {
  ability,
  attributeSet,
  calculation,
  curve,
  effect,
  execution,
  expect,
  guard,
  on,
  promptScope,
  spawn,
  tags,
  test,
  world,
} from 'cantrip';

tags('Event.Hit.Crit', 'State.Calm');
const Stats = attributeSet('Stats', { Health: 100, Armor: 10 });
const Wings = attributeSet('Wings', { Lift: 3 });
const Jab = effect('Jab', { modifiers: [{ attribute: 'Health', subtract: 5 }] });
const Ward = effect('Ward', { duration: 5, params: { Left: 7 } });
const dummy = (name) => spawn(name, { sets: [Stats] });

let count = 0;
const run = (code, target, options) =>
  target.apply(effect(`Run${++count}`, { executions: [execution(`run${count}`, code)] }), options);

test('a wrong type says what was wanted and what was given', () => {
  const e = dummy('e');
  const cases = [
    [() => effect(5, {}), 'The name given to effect() must be a string, not 5.'],
    [() => effect('E', []), "effect 'E' needs an object after its name, not []."],
    [() => effect('E', { duration: NaN }), "effect 'E'"],
    [() => effect('E', { tags: 'State' }), "'tags' of effect 'E' must be an array, not 'State'."],
    [
      () => effect('E', { modifiers: [{ attribute: 'Armor', add: true }] }),
      "'add' of item 1 of 'modifiers' of effect 'E' must be",
    ],
    [() => effect('E', { modifiers: [{ attribute: 'Armor' }] }), 'exactly one op'],
    [() => effect('E', { modifiers: [{ attribute: 'Armor', add: 1, multiply: 2 }] }), 'exactly one op'],
    [() => effect('E', { modifiers: [{ attribute: 'Armor', add: 1, channel: 0.5 }] }), 'a whole number, not 0.5'],
    [() => effect('E', { duration: { source: 'Armor', target: 'Armor' } }), "'source' or 'target'"],
    [() => effect('E', { duration: 1, stacking: { by: 'sorce' } }), "Did you mean 'source'?"],
    [() => effect('E', { executions: [Jab] }), "must be an execution or its name, not effect 'Jab'."],
    [() => effect('E', { tags: new Array(1e9) }), 'limit'],
    [() => calculation('c', async () => 1), 'cannot be async'],
    [() => curve({ one: 1 }), "'one'"],
    [() => ability('A', { timeline: { soon() {} } }), "'soon'"],
    [() => e.apply(Jab, { source: 'e' }), "must be an entity, not 'e'."],
    [() => e.apply(Jab, { params: { Power: null } }), 'a string or an entity, not null.'],
    [() => e.apply(Jab, { params: new Map() }), 'must be an object, not Map {}.'],
    [() => e.apply(Jab, e), 'must be an object, not e.'],
    [() => e.apply(), 'not undefined'],
    [() => e.apply(Jab.spec({ source: e }), { level: 2 }), 'spec'],
    [() => e.has(['State']), 'must be a tag or a query'],
    [
      () => {
        e.base.Armor = '5';
      },
      "must be a number, not '5'.",
    ],
    [
      () => {
        e.links.friend = 'e';
      },
      'must be an entity',
    ],
    [
      () => {
        e.name = 'f';
      },
      'read-only',
    ],
    [
      () => {
        e.bonus.Armor = 1;
      },
      'read-only',
    ],
    [
      () => {
        e.mood = 1;
      },
      'mood',
    ],
    [() => world.advance('1'), "must be a number, not '1'."],
    [() => world.seed(0.5), 'whole number'],
    [() => world.restore({}), 'must be a snapshot'],
    [() => world.advnace(1), "Did you mean 'advance'?"],
    [() => e.aply(Jab), "Did you mean 'apply'?"],
    [() => on('tags', () => {}), "Did you mean 'tag'?"],
    [() => on('tag', { entty: e }, () => {}), "Did you mean 'entity'?"],
    [() => on('tag', { tag: 'State.Clam' }, () => {}), 'State.Calm'],
    [() => on('attribute', { attribute: 'Helth' }, () => {}), 'Health'],
    [() => on('effect', { effect: 'Jabb' }, () => {}), "'Jab'"],
    [() => on('effect', { change: 'expird' }, () => {}), "Did you mean 'expired'?"],
  ];
  for (const [call, message] of cases) expect(call).toThrow(message);
  expect([e.Health, e.Armor, world.time]).toEqual([100, 10, 0]);
});

test('a query that contains itself is refused', () => {
  const query = { all: [] };
  query.all.push(query);
  expect(() => dummy('e').has(query)).toThrow('32');
});

test('code that returns the wrong type fails', () => {
  const e = dummy('e');
  const apply = (options) => () => e.apply(effect(`Bad${count++}`, options));
  expect(apply({ modifiers: [{ attribute: 'Health', add: () => {} }] })).toThrow('a number, not undefined');
  expect(apply({ modifiers: [{ attribute: 'Health', add: () => '5' }] })).toThrow("a number, not '5'");
  expect(apply({ guard: () => 1 })).toThrow('true or false, not 1');
  expect(() => run(({ out }) => out.add('Health', '5'), e)).toThrow("a number, not '5'");
  expect(() => run(({ out }) => out.add(undefined, 5), e)).toThrow('a string, not undefined');
  expect(() => run(({ out }) => out.sub('Health', 5), e)).toThrow("no member 'sub'");
  expect(() => run(({ taget }) => taget, e)).toThrow("Did you mean 'target'?");
  expect(() =>
    run(({ target }) => {
      target.Armor = 1;
    }, e),
  ).toThrow('Armor');
  expect(() =>
    run(({ target }) => {
      target.base.Armor = 1;
    }, e),
  ).toThrow('only read');
  const Odd = attributeSet('Odd', { X: 1 }, { preBaseChange: () => 'no' });
  expect(() => {
    spawn({ sets: [Odd] }).base.X = 2;
  }).toThrow("not 'no'");
  expect([e.Health, e.Armor]).toEqual([100, 10]);
});

test('an entity and an active effect are always the same object', () => {
  const e = dummy('e');
  const { active } = e.apply(Ward);
  const snapshot = world.snapshot();
  e.destroy();
  world.restore(snapshot);
  expect([world.entity('e') === e, e.effects[0] === active, active.source === e]).toEqual([true, true, true]);
  expect(new Set([e, ...world.entities]).size).toBe(1);
});

test('`in` follows the sets of each entity, in and out of calculations', () => {
  const [bird, worm] = [spawn({ sets: [Wings, Stats] }), dummy('worm')];
  const seen = [];
  const Look = effect('Look', {
    executions: [
      execution('look', ({ source, target }) => {
        seen.push(`${'Lift' in source} ${'Lift' in target && target.Lift}`);
      }),
    ],
  });
  bird.apply(Look, { source: worm });
  worm.apply(Look, { source: bird });
  worm.addSet(Wings, { Lift: 8 });
  worm.apply(Look, { source: bird });
  bird.removeSet(Wings);
  expect(seen).toEqual(['false 3', 'true false', 'true 8']);
  expect(['Lift' in bird, 'Wings.Lift' in worm, 'Lift' in worm.base, '' in worm]).toEqual([false, true, true, false]);
});

test('API objects spread, serialise and compare like plain ones', () => {
  const e = dummy('e');
  const { active } = e.apply(Ward);
  expect({ ...e.base }).toEqual({ Health: 100, Armor: 10 });
  expect(JSON.stringify([e, active.params])).toBe('[{"Health":100,"Armor":10},{"Left":7}]');
  expect(spawn({ sets: [Stats], attributes: e.base }).base).toEqual(e.base);
  expect(e.apply(Ward, { params: active.params }).active.params).toEqual({ Left: 7 });
  e.grant(ability('Wave', {}));
  expect(e.activate('Wave')).toEqual({ ok: true, reasons: [] });
  expect([Jab.kind, Jab.name, `${Jab}`]).toEqual(['effect', 'Jab', 'Jab']);
});

test('a calculation sees the whole of a view', () => {
  const [hero, goblin] = [dummy('hero'), dummy('goblin')];
  goblin.links.foe = hero;
  goblin.addTag('State.Calm');
  goblin.apply(Ward, { source: hero });
  let seen;
  run(
    ({ source, target, level, stacks, params }) => {
      seen = [
        target.name,
        target.links.foe.is(source),
        source.is(hero),
        hero.is(source),
        target.is(undefined),
        target.links.pal,
        target.count('State'),
        target.hasSet(Stats),
        target.effect(Ward, source).params.Left,
        target.bonus.Armor,
        target['Stats.Armor'],
        { ...target },
        level,
        stacks,
        'Power' in params,
        'Speed' in params,
      ];
    },
    goblin,
    { source: hero, level: 3, params: { Power: 0 } },
  );
  expect(seen).toEqual([
    'goblin',
    true,
    true,
    true,
    false,
    undefined,
    1,
    true,
    7,
    0,
    10,
    { Health: 100, Armor: 10 },
    3,
    1,
    true,
    false,
  ]);
});

test('inputs that are kept past their call are refused', () => {
  let kept;
  run((c) => {
    kept = c;
  }, dummy('e'));
  expect(() => kept.target.Armor).toThrow('only while it runs');
  expect(() => kept.out.add('Health', 1)).toThrow('only while it runs');
  expect(() => kept.target.name).toThrow('only while it runs');
});

test('a calculation that runs inside another leaves its inputs alone', () => {
  const [a, b] = [dummy('a'), spawn('b', { sets: [Stats], attributes: { Armor: 2 } })];
  b.grant(ability('Pray', { cost: { Health: ({ source }) => source.Armor } }));
  run(({ target, out }) => {
    b.canActivate('Pray');
    out.subtract('Health', target.Armor);
  }, a);
  expect(a.Health).toBe(90);
});

test('a link is cleared by undefined or delete', () => {
  const e = dummy('e');
  Object.assign(e.links, { a: e, b: e, c: e });
  e.links.a = undefined;
  delete e.links.b;
  expect(Object.keys(e.links)).toEqual(['c']);
});

test('a filter picks by entity, by definition, and by tag with its children', () => {
  const [a, b] = [dummy('a'), dummy('b')];
  const log = [];
  on('effect', { entity: a, effect: Jab }, ({ entity, change }) => log.push(`${entity.name} ${change}`));
  on('attribute', { attribute: 'Health', to: 90 }, ({ from }) => log.push(from));
  on('event', { tag: 'event.hit' }, ({ tag, source, params }) => log.push([tag, source, params.Power]));
  on('tag', { tag: 'state', present: true }, ({ tag }) => log.push(tag));
  for (const [e, applied] of [
    [a, Jab],
    [b, Jab],
    [a, Ward],
    [b, Jab],
  ])
    e.apply(applied);
  a.send('Event.Hit.Crit', { source: b, params: { Power: 2 } });
  a.send('Event');
  a.addTag('State.Calm');
  expect(log).toEqual(['a applied', 95, ['Event.Hit.Crit', b, 2], 'State']);
});

test('a condition lays its params over those of the effect', () => {
  guard('above', ({ self, params }) => self.Health > params.Limit);
  const passes = (Limit) =>
    dummy(`e${Limit}`).apply(
      effect(`Over${Limit}`, { params: { Limit: 0 }, guard: [{ guard: 'above', params: { Limit } }] }),
    ).ok;
  expect([passes(99), passes(100)]).toEqual([true, false]);
});

test('a run can be destructured, and says how it ended', () => {
  const log = [];
  const e = dummy('e');
  e.grant(
    ability('Chant', {
      duration: 9,
      timeline: { 0.5: ({ end }) => end() },
      end: ({ cancelled, level }) => log.push([cancelled, level, world.time]),
    }),
    4,
  );
  e.activate('Chant');
  expect(world.advanceUntil(() => log.length > 0, 5)).toBe(true);
  e.activate('Chant');
  e.cancel('Chant');
  expect(log).toEqual([
    [false, 4, 0.5],
    [true, 4, 0.5],
  ]);
});

test('a test defines a name once, unless it takes the scope of the prompt', () => {
  expect(() => effect('Jab', {})).toThrow('binding.test.js');
  promptScope();
  effect('Jab', { modifiers: [{ attribute: 'Health', subtract: 1 }] });
  effect('Leftover', {});
  dummy('imp');
  globalThis.imp.apply(globalThis.Jab);
  expect(globalThis.imp.Health).toBe(99);
});

test('what the last test defined has ended with it', () => {
  const imp = dummy('imp');
  imp.apply(Jab);
  expect([imp.Health, globalThis.imp]).toEqual([95, undefined]);
  expect(() => imp.apply('Leftover')).toThrow('Leftover');
  expect(() => test('inner', () => {})).toThrow('inside');
});

test('a filter takes an absent source, params and reasons', () => {
  const [a, b] = [dummy('a'), dummy('b')];
  const log = [];
  on('event', { source: undefined }, ({ params }) => log.push(`no source ${params.a}`));
  on('event', { params: { a: 1 } }, ({ source }) => log.push(`one from ${source.name}`));
  a.send('Event.Hit', { source: b, params: { a: 1 } });
  a.send('Event.Hit', { source: b, params: { a: 1, b: 1 } });
  a.send('Event.Hit', { params: { a: 2 } });
  expect(log).toEqual(['one from b', 'no source 2']);

  const Never = effect('Never', { guard: () => false });
  const { reasons } = a.apply(Never);
  const heard = [];
  on('effect', { reasons }, (event) => heard.push(`refused ${event.effect}`));
  on('effect', { reasons: [] }, (event) => heard.push(event.effect));
  a.apply(Never);
  a.apply(Jab);
  expect(heard).toEqual(['refused Never', 'Jab']);
  expect(() => on('event', { entity: undefined }, () => {})).toThrow('an entity');
});

test('removeEffects takes the name of an effect, unless a tag has it', () => {
  const e = dummy('e');
  e.apply(Ward);
  e.apply(effect('State', { duration: 5 }));
  expect([e.removeEffects('Ward'), e.removeEffects('State')]).toEqual([1, 0]);
});

test('an argument too many is ignored, whatever it holds', () => {
  const circle = {};
  circle.self = circle;
  expect(effect('Spare', {}, circle).name).toBe('Spare');
});
