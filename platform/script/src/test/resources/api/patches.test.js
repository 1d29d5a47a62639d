import {
  ability,
  around,
  attributeSet,
  calculation,
  effect,
  execution,
  expect,
  explain,
  guard,
  machine,
  on,
  patch,
  spawn,
  tags,
  test,
  world,
} from 'cantrip';

tags('State.Burning', 'Event.Noise');
attributeSet('Stats', { Health: { base: 100, min: 0 }, Armor: 20, Mana: 10 });
const Burn = effect('Burn', {
  duration: 3,
  period: 1,
  grants: ['State.Burning'],
  modifiers: [{ attribute: 'Health', subtract: 2 }],
});
calculation('blow', ({ target }) => 30 - target.Armor);
effect('Blow', { modifiers: [{ attribute: 'Health', subtract: 'blow' }] });
execution('cut', ({ out }) => {
  out.subtract('Health', 10);
  out.source.add('Mana', 1);
});
effect('Cut', { executions: ['cut'] });

// A patch may come before its rule, and an object that is changed after it has been given has no say.
patch('effect', 'Late', { duration: 2 });
const reused = { duration: 1, period: 1, modifiers: [{ attribute: 'Health', subtract: 7 }] };
effect('Late', reused);
reused.modifiers[0].subtract = 50;

const fighter = () => spawn({ sets: ['Stats'] });

function taken(name, source) {
  const target = fighter();
  target.apply(name, { source });
  world.advance(20);
  return 100 - target.Health;
}

test('a top level patches a rule that it defines later', () => {
  expect(taken('Late')).toBe(14);
});

test('options are laid over the old ones, and a later patch wins', () => {
  patch('effect', 'Burn', { duration: 6 });
  expect(taken(Burn)).toBe(12);
  patch('effect', Burn, { duration: 4 });
  patch('effect', Burn, { duration: 9 }, { priority: -1 });
  expect(taken(Burn)).toBe(8);
});

test('a patch ends with the test that made it', () => {
  expect(taken(Burn)).toBe(6);
});

test('a function is given a copy of the old options, and returns the new', () => {
  patch('effect', 'Burn', (old) => {
    old.modifiers.push({ attribute: 'Health', subtract: 1 });
    return { ...old, duration: old.duration * 2 };
  });
  patch('effect', 'Burn', ({ grants, ...rest }) => rest);
  const target = fighter();
  target.apply(Burn);
  expect(target.has('State.Burning')).toBe(false);
  expect(taken(Burn)).toBe(18);
});

test('undefined takes an option away', () => {
  patch('effect', 'Burn', { duration: undefined, period: undefined, grants: undefined });
  expect(taken(Burn)).toBe(2);
});

test('every kind of rule can be patched', () => {
  ability('Dash', { cooldown: 5, cost: { Mana: 3 } });
  machine('Doze', { states: { Asleep: {}, Awake: {} } });
  guard('never', () => false);
  patch('ability', 'Dash', { cost: { Mana: 1 } });
  patch('machine', 'Doze', { initial: 'Awake' });
  patch('guard', 'never', { code: () => true });
  patch('attributeSet', 'Stats', { Armor: 5, Luck: 3, preChange: ({ to }) => Math.min(to, 90) });
  const hero = spawn({ sets: ['Stats'], abilities: ['Dash'], machines: ['Doze'] });
  hero.activate('Dash');

  expect([hero.Mana, hero.Armor, hero.Luck, hero.cooldown('Dash')]).toEqual([9, 5, 3, 5]);
  expect(hero.state('Doze')).toBe('Awake');
  expect(hero.apply(effect('Try', { guard: 'never' })).ok).toBe(true);
  hero.base.Health = 95;
  expect(hero.Health).toBe(90);
});

test('a bad patch is refused, and changes nothing', () => {
  expect(() => patch('efect', 'Burn', {})).toThrow("Did you mean 'effect'?");
  expect(() => patch('effect', 'Brun', {})).toThrow("There is no effect 'Brun' to patch. Did you mean 'Burn'?");
  expect(() => patch('effect', 'Burn', { duraton: undefined })).toThrow("Did you mean 'duration'?");
  expect(() => patch('effect', 'Burn', { duration: undefined })).toThrow('would never work');
  expect(() => patch('effect', 'Burn', { grants: ['State.Burnin'] })).toThrow("Did you mean 'State.Burning'?");
  expect(() => patch('effect', 'Burn', 6)).toThrow('an object or a function');
  expect(() => patch('effect', 'Burn', () => {})).toThrow('must be the new options');
  expect(() => patch('effect', 'Burn', (old) => spawn({}) && old)).toThrow('cannot be used');
  expect(() => around('effect', 'Burn', () => 1)).toThrow("'calculation'");
  const circle = {};
  circle.params = circle;
  expect(() => patch('effect', 'Burn', circle)).toThrow();
  expect(taken(Burn)).toBe(6);
});

test('a later wrapper is further out, and each shows in the explanation', () => {
  around('calculation', 'blow', (_, next) => next() * 2, { priority: 1 });
  around('calculation', 'blow', ({ target, note }, next) => next() + note('bonus', target.Armor / 4));
  fighter().apply('Blow');
  expect(explain()).toContain('= 15 → 30');
  expect(explain()).toContain('= 10 → 15');
  expect(taken('Blow')).toBe(30);
});

test('a patch goes under the wrappers, whichever came first', () => {
  around('calculation', 'blow', (_, next) => next() * 2);
  patch('calculation', 'blow', { code: () => 4 });
  expect(taken('Blow')).toBe(8);
});

test('a lasting modifier follows what a wrapper reads', () => {
  around('calculation', 'blow', ({ target }) => target.Mana);
  const target = fighter();
  target.apply(effect('Ward', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 'blow' }] }));
  target.base.Mana = 15;
  expect(target.Armor).toBe(35);
});

test("an execution's wrapper is given the pending outputs", () => {
  const seen = [];
  around('execution', 'cut', (_, next) => {
    const outputs = next();
    seen.push(...outputs.map((output) => ({ ...output })));
    outputs[0].magnitude *= 3;
  });
  const hero = fighter();
  expect([taken('Cut', hero), hero.Mana]).toEqual([30, 11]);
  expect(seen).toEqual([
    { party: 'target', attribute: 'Health', op: 'subtract', magnitude: 10 },
    { party: 'source', attribute: 'Mana', op: 'add', magnitude: 1 },
  ]);
});

test('an array that it returns takes their place', () => {
  around('execution', 'cut', (_, next) =>
    next()
      .filter(({ party }) => party === 'target')
      .map((output) => ({ ...output, magnitude: output.magnitude + 1 })),
  );
  const hero = fighter();
  expect([taken('Cut', hero), hero.Mana]).toEqual([11, 10]);
});

test('it may call next twice, or not at all', () => {
  around('execution', 'cut', ({ target, out }, next) => {
    if (target.Armor > 50) return out.subtract('Armor', 1);
    next();
    next();
  });
  const knight = spawn({ sets: ['Stats'], attributes: { Armor: 60 } });
  knight.apply('Cut');
  expect([taken('Cut'), knight.Health, knight.Armor]).toEqual([20, 100, 59]);
});

test('a wrapper only reads, and its result is checked', () => {
  const target = fighter();
  around('execution', 'cut', (_, next) => {
    next()[0].magnitude = Number.NaN;
  });
  around('calculation', 'blow', () => target.destroy());
  expect(() => target.apply('Cut')).toThrow("'magnitude'");
  expect(() => target.apply('Blow')).toThrow('the wrapper of');
  expect([target.exists, target.Health]).toEqual([true, 100]);
});

test('a wrapper of a guard has the last word', () => {
  guard('frail', ({ self }) => self.Health < 20);
  effect('Finish', { guard: 'frail' });
  around('guard', 'frail', ({ self }, next) => next() || self.Armor === 0);
  expect(fighter().apply('Finish').ok).toBe(false);
  expect(spawn({ sets: ['Stats'], attributes: { Armor: 0 } }).apply('Finish').ok).toBe(true);
});

test('a listener of higher priority runs later', () => {
  const heard = [];
  on('hit', () => heard.push('last'), { priority: 2 });
  on('hit', () => heard.push('plain'));
  on('hit', { effect: 'Blow' }, () => heard.push('first'), { priority: -1 });
  fighter().apply('Blow');
  expect(heard).toEqual(['first', 'plain', 'last']);
  expect(() => on('hit', { priority: 1 }, () => {})).toThrow('goes after the listener');
});
