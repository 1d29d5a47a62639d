import { attributeSet, effect, expect, explain, spawn, tags, test, world } from 'cantrip';

tags('Kind.Pet');
const Legs = attributeSet('Legs', { Speed: 100 });
const walker = (data, options) => spawn({ sets: [Legs], data, ...options });
let effects = 0;
const slow = (subtract) =>
  effect(`Slow${++effects}`, { duration: Infinity, modifiers: [{ attribute: 'Speed', subtract }] });

test('data holds plain values and entities', () => {
  const pet = walker();
  const all = { n: 1.5, yes: false, text: '', none: null, pet, list: [1, [null, undefined], { pet }], $: { $: 0 } };
  const hero = walker(all);
  world.restore(world.snapshot());
  expect({ ...hero.data }).toEqual(all);
  expect(hero.data.none).toBe(null);
  expect(hero.data.list[2].pet).toBe(pet);
  expect([hero.data.missing, 'none' in hero.data, 'missing' in hero.data]).toEqual([undefined, true, false]);
});

test('deleting a key, or assigning undefined, leaves no trace', () => {
  const hero = walker();
  const before = world.hash();
  hero.data.gold = 1;
  world.data.round = 1;
  expect(world.hash()).not.toBe(before);
  delete hero.data.gold;
  delete hero.data.never;
  world.data.round = undefined;
  expect([Object.keys(hero.data), Object.keys(world.data), world.hash()]).toEqual([[], [], before]);
});

test('any string is a key', () => {
  const { data } = walker();
  for (const key of ['constructor', 'toString', 'then', '__proto__', '', 'two words', '7']) {
    data[key] = { [key]: 3 };
    expect(Object.entries(data[key])).toEqual([[key, 3]]);
  }
});

test('a value is copied in, and is frozen at every depth', () => {
  const bag = [{ name: 'rope', uses: [1] }];
  const hero = spawn('hero', { data: { bag, stats: { luck: 1 } } });
  bag[0].name = 'lamp';
  const changes = [
    (read) => read.push(1),
    (read) => read.pop(),
    (read) => read[0].uses.unshift(1),
    (read) => Object.assign(read, { length: 0 }),
    (read) => Object.assign(read[0], { name: 'lamp' }),
    (read) => Object.assign(read[0], { extra: 1 }),
    (read) => Object.defineProperty(read[0], 'extra', { value: 1 }),
    (read) => delete read[0].name,
  ];
  for (const change of changes) {
    expect(() => change(hero.data.bag)).toThrow(
      'assign a changed copy, as in hero.data.bag = [...hero.data.bag, item]',
    );
  }
  expect(() => hero.data.stats.luck++).toThrow('hero.data.stats = { ...hero.data.stats, key: value }');
  expect(hero.data.bag).toEqual([{ name: 'rope', uses: [1] }]);
  expect(Object.isFrozen(Object.freeze(hero.data.bag[0]))).toBe(true);
});

test('what is read back is an ordinary value to the language and the API', () => {
  const hero = walker({ tags: ['Kind.Pet'], query: { any: ['Kind'] }, values: { Speed: 7 }, gaps: [undefined] });
  expect([Array.isArray(hero.data.tags), Object.isFrozen(hero.data.tags)]).toEqual([true, true]);
  expect(hero.data.tags).toBe(hero.data.tags);
  expect(JSON.stringify(hero.data.query)).toBe('{"any":["Kind"]}');
  expect(hero.data.tags.concat(hero.data.tags).length).toBe(2);
  const pet = walker(hero.data, { tags: hero.data.tags, attributes: hero.data.values });
  expect([pet.has(hero.data.query), pet.Speed]).toEqual([true, 7]);
  expect(pet.data).toEqual(hero.data);
});

test('what data cannot hold is a mistake, and changes nothing', () => {
  const hero = spawn('hero', { data: { x: 1 } });
  const assigning = (value) => () => {
    hero.data.x = value;
  };
  const others = [() => 1, new Map(), new Date(0), new (class Item {})(), new (class List extends Array {})()];
  for (const value of [...others, Symbol('s'), /x/, new Float64Array(1), world, hero.base, Legs]) {
    expect(assigning({ a: [value] })).toThrow("item 1 of 'a' of 'x' of hero.data must be a finite number, a boolean");
  }
  expect(assigning([0, NaN])).toThrow("item 2 of 'x' of hero.data must be a finite number, not NaN");
  expect(assigning(Infinity)).toThrow('must be a finite number');
  const loop = { inner: [] };
  loop.inner.push(loop);
  expect(assigning(loop)).toThrow('contains itself');
  const nested = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, 0);
  expect(assigning(nested(33, (inner) => [inner]))).toThrow('limit of 32 levels');
  expect(assigning(nested(30, (inner) => [inner, inner]))).toThrow('limit of 1000000 items');
  expect(assigning(new Array(2 ** 31))).toThrow('limit of 1000000 items');
  expect(assigning(Array(11).fill('x'.repeat(1e6)))).toThrow('limit of 10000000 characters');
  expect(assigning({ ['k'.repeat(1001)]: 1 })).toThrow('limit of 1000 characters');
  expect(() => spawn({ data: [1] })).toThrow('must be a plain object');
  expect(() => spawn({ data: { x: NaN } })).toThrow('finite');
  expect([hero.data.x, world.entities.length]).toEqual([1, 1]);
  assigning(nested(32, (inner) => [inner]))();
  assigning(Object.assign(Object.create(null), { a: 1 }))();
  expect(hero.data.x).toEqual({ a: 1 });
});

test('a destroyed entity reads undefined, and comes back with a restore', () => {
  const pet = walker({ name: 'Rex' });
  const hero = walker({ pet, party: [pet, 1] });
  const before = world.snapshot();
  pet.destroy();
  expect([hero.data.pet, hero.data.party, Object.keys(hero.data)]).toEqual([undefined, [undefined, 1], ['party']]);
  hero.data.party = [...hero.data.party, pet];
  expect(hero.data.party).toEqual([undefined, 1, undefined]);
  expect(pet.data.name).toBe('Rex');
  expect(() => delete pet.data.name).toThrow('was destroyed');
  world.restore(before);
  expect(hero.data.party).toEqual([pet, 1]);
});

test('a reset empties the data of the world', () => {
  const { data } = world;
  data.round = 3;
  world.reset();
  expect(data.round).toBe(undefined);
});

test('a lasting modifier follows only the keys that it read, through a restore too', () => {
  let runs = 0;
  const Burden = slow(({ source, target }) => {
    runs++;
    return (target.data.load ?? 0) + source.data.curse + (world.data.mud ?? 0);
  });
  const [hero, witch] = [walker(), walker({ curse: 1 })];
  hero.apply(Burden, { source: witch });
  world.restore(world.snapshot());
  hero.data.load = 10;
  witch.data.curse = 2;
  world.data.mud = 30;
  expect([hero.Speed, runs]).toEqual([58, 4]);
  hero.data.curse = witch.data.load = world.data.other = 5;
  hero.data.load = 10;
  expect(runs).toBe(4);
  delete hero.data.load;
  expect(hero.Speed).toBe(68);
  expect(explain(hero, 'Speed')).toContain("'load'");
});

test('a lasting modifier follows the list of keys, and the entities in a value', () => {
  const [cat, dog] = [walker(), walker()];
  const hero = walker({ cat, pack: [dog] }, { effects: [slow(({ target }) => Object.keys(target.data).length)] });
  hero.apply(slow(({ target }) => 10 * target.data.pack.filter(Boolean).length));
  hero.data.gold = 1;
  expect(hero.Speed).toBe(87);
  world.restore(world.snapshot());
  dog.destroy();
  expect(hero.Speed).toBe(97);
  cat.destroy();
  expect(hero.Speed).toBe(98);
});

test('a calculation cannot write data', () => {
  expect(() => walker().apply(slow(({ target }) => (target.data.x = 1)))).toThrow('only read');
  expect(() => walker().apply(slow(() => (world.data.x = 1)))).toThrow('only read');
});
