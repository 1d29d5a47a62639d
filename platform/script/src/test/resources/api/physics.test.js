import { expect, on, spawn, tags, test, world } from 'cantrip';

tags('Loot.Coin', 'Loot.Gem', 'Junk');

const cube = { box: [0.2, 0.2, 0.2] };
const chest = (container = {}) =>
  spawn('chest', {
    body: { shape: { openBox: [1, 1, 1], wall: 0.1 }, motion: 'static' },
    container: { volume: { box: [0.8, 0.9, 0.8], at: [0, 0.05, 0] }, accepts: ['Loot'], ...container },
  });

test('a body, a container and a hand are always the same objects, across a restore too', () => {
  const box = chest();
  const { body, container, hand } = box;
  world.restore(world.snapshot());
  expect([box.body === body, box.container === container, box.hand === hand]).toEqual([true, true, true]);
});

test('every shape has the size that it was given', () => {
  const shapes = [{ box: [1, 2, 1] }, { sphere: 2 }, { capsule: [0.5, 2] }, [cube, { sphere: 1, at: [0, 0.5, 0] }]];
  shapes.forEach((shape, i) => {
    const entity = spawn({ body: { shape, at: [3 * i, 0, 0] } });
    const hit = world.raycast([3 * i, 5, 0], [3 * i, -5, 0]);
    expect(hit.entity).toBe(entity);
    expect(hit.at[1]).toBeCloseTo(1, 1);
  });
  expect(world.raycast([0, 5, 9], [0, -5, 9])).toBe(undefined);
});

test('a listener can filter contents by container, item and change', () => {
  const box = chest();
  const [coin, gem] = ['Coin', 'Gem'].map((kind, i) =>
    spawn({ tags: [`Loot.${kind}`], body: { shape: cube, at: [0.3 * i - 0.15, 0, 0] } }),
  );
  const heard = [];
  on('contents', { entity: box, item: gem, change: 'added' }, ({ item }) => heard.push(item));
  world.frames(1);
  expect(heard).toEqual([gem]);
  expect(box.container.contents).toEqual([coin, gem]);
  expect(box.container.count({ none: ['Loot.Gem'] })).toBe(1);
  expect(box.container.explain(coin)).toContain('is content of chest');
});

test('a body says who holds it, and takes a velocity', () => {
  const [hero, ball] = [spawn('hero'), spawn({ body: { shape: cube, mass: 2 } })];
  ball.body.velocity = [1, 0, 0];
  ball.body.impulse([0, 0, 4]);
  expect(ball.body.velocity).toEqual([1, 0, 2]);
  hero.hand.grab(ball);
  expect([ball.body.holder, hero.hand.holding]).toEqual([hero, ball]);
  hero.hand.release();
  expect([ball.body.holder, hero.hand.holding]).toEqual([undefined, undefined]);
});

test('a wrong option is named, and spawns nothing', () => {
  const mistakes = [
    [{ body: {} }, 'must be a shape such as { box: [1, 1, 1] }'],
    [{ body: { shape: { bocks: [1, 1, 1] } } }, "has no option 'bocks'"],
    [{ body: { shape: { box: [1, 1] } } }, 'as [x, y, z]'],
    [{ body: { shape: { ...cube, sphere: 1 } } }, 'exactly one of'],
    [{ body: { shape: { ...cube, wall: 0.1 } } }, "only an 'openBox' takes"],
    [{ body: { shape: [] } }, 'from 1 to 1000, not 0'],
    [{ body: { shape: cube, mass: Number.NaN } }, 'mass must be from'],
    [{ body: { shape: cube, motion: 'statik' } }, "Did you mean 'static'?"],
    [{ container: { volume: cube, accepts: [] } }, 'A container needs a body'],
    [{ body: { shape: cube }, container: { volume: cube } }, 'must be an array of tags'],
    [{ body: { shape: cube }, container: { volume: cube, accepts: ['Lot'] } }, "Did you mean 'Loot'?"],
    [{ body: { shape: cube }, container: { volume: cube, accepts: ['Junk'], root: 'Loot' } }, "root 'Loot'"],
  ];
  for (const [options, message] of mistakes) expect(() => spawn(options)).toThrow(message);
  expect(world.entities).toEqual([]);
  expect(() => spawn('ghost').body).toThrow('ghost has no body');
  expect(() => spawn('rock', { body: { shape: cube } }).container).toThrow('rock is not a container');
});
