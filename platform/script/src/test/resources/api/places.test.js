import { attributeSet, effect, expect, spawn, tags, test, world } from 'cantrip';

tags('Kind.Undead');
const Legs = attributeSet('Legs', { Speed: 100 });
const undead = { tags: ['Kind.Undead'] };
const ball = { shape: { sphere: 0.2 } };
const names = (options) => world.query(options).map((entity) => entity.name);

test('a position is given, moved and taken away', () => {
  const [hero, ghost] = [spawn({ at: [0, 0, 0] }), spawn({})];
  expect([hero.position, ghost.position]).toEqual([[0, 0, 0], undefined]);
  const [before, hash] = [world.snapshot(), world.hash()];
  ghost.position = [1, 2, 3];
  expect(world.query({ near: hero })).toEqual([ghost]);
  ghost.position = undefined;
  expect([world.query({ near: hero }), world.hash()]).toEqual([[], hash]);
  ghost.position = hero.position = [4, 5, 6];
  hero.destroy();
  expect([hero.position, world.query({ near: hero })]).toEqual([[4, 5, 6], [ghost]]);
  world.restore(before);
  expect([hero.position, ghost.position, world.query({ near: [4, 5, 6] })]).toEqual([[0, 0, 0], undefined, [hero]]);
});

test('a query goes by tags, distance and age', () => {
  const hero = spawn('hero', { at: [0, 0, 0] });
  spawn('edge', { ...undead, at: [3, 0, 4] });
  spawn('ghost', undead);
  spawn('wolf', { at: [0, 1, 0] });
  spawn('twin', { at: [0, -1, 0] });
  spawn('far', { ...undead, at: [1, 0, 0] }).position = [6, 0, 0];
  expect(world.query()).toEqual(world.entities);
  expect(names({ tags: 'Kind', limit: 2 })).toEqual(['edge', 'ghost']);
  expect(names({ near: hero, within: 5 })).toEqual(['wolf', 'twin', 'edge']);
  expect(names({ near: hero, limit: 1 })).toEqual(['wolf']);
  expect(names({ near: hero, limit: 0 })).toEqual([]);
  expect(names({ near: [0, 0, 0], within: 0 })).toEqual(['hero']);
  expect(names({ near: hero, tags: 'Kind', within: Infinity, limit: Infinity })).toEqual(['edge', 'far']);
});

test('bad points and queries are mistakes', () => {
  const ghost = spawn('ghost');
  const near = [0, 0, 0];
  expect(() => spawn({ at: [1, 2] })).toThrow('three numbers');
  expect(() => spawn({ at: [1, NaN, 0] })).toThrow('from -1e15 to 1e15');
  expect(() => spawn({ at: [1e6, 0, 0], body: ball })).toThrow("a body's position");
  expect(() => (ghost.position = [Infinity, 0, 0])).toThrow('from -1e15 to 1e15');
  expect(() => world.query({ within: 1 })).toThrow("needs 'near'");
  expect(() => world.query({ near: ghost })).toThrow('ghost has no position');
  expect(() => world.query({ near: 'ghost' })).toThrow('an entity, or a point');
  expect(() => world.query({ near, within: -1 })).toThrow('0 or more');
  expect(() => world.query({ near, within: NaN })).toThrow('0 or more');
  expect(() => world.query({ limit: 1.5 })).toThrow('a whole number');
  expect(() => world.query({ near, tags: 'Kind.Undaed' })).toThrow("'Kind.Undead'");
  expect(() => world.query({ near, withn: 1 })).toThrow("'within'");
  expect([world.entities, ghost.position]).toEqual([[ghost], undefined]);
});

test("with a body, the position is the body's, wherever that goes", () => {
  spawn('mark', { at: [0, 5, 0] });
  expect(names({ near: [0, 10, 0] })).toEqual(['mark']);
  const stone = spawn('stone', { at: [0, 10, 0], body: ball });
  expect([stone.body.position, names({ near: [0, 10, 0], limit: 1 })]).toEqual([[0, 10, 0], ['stone']]);
  world.advance(2);
  expect([stone.position, names({ near: [0, 10, 0] })]).toEqual([stone.body.position, ['mark', 'stone']]);
  stone.position = [7, 0, 0];
  expect([stone.body.position, names({ near: [7, 0, 0], within: 0 })]).toEqual([[7, 0, 0], ['stone']]);
  expect(() => (stone.position = undefined)).toThrow('has a body');
  stone.destroy();
  expect(names({ near: [7, 0, 0] })).toEqual(['mark']);
  expect(spawn({ body: { ...ball, at: [1, 2, 3] } }).position).toEqual([1, 2, 3]);
});

test('a calculation may read positions and query, and is not recomputed for them', () => {
  const subtract = ({ target }) => target.position[0] + 10 * world.query({ near: target, within: 1 }).length;
  const Crowded = effect('Crowded', { duration: Infinity, modifiers: [{ attribute: 'Speed', subtract }] });
  spawn({ at: [2, 0, 1] });
  for (const body of [undefined, ball]) {
    const hero = spawn({ sets: [Legs], at: [2, 0, 0], body, effects: [Crowded] });
    hero.position = [50, 0, 0];
    expect(hero.Speed).toBe(88);
  }
  const Shove = effect('Shove', {
    modifiers: [{ attribute: 'Speed', add: ({ target }) => (target.position = [0, 0, 0]) }],
  });
  expect(() => spawn({ sets: [Legs] }).apply(Shove)).toThrow('only read');
});
