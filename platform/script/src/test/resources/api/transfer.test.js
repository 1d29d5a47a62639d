import {
  ability,
  attributeSet,
  effect,
  expect,
  exportEntity,
  importEntity,
  machine,
  on,
  renamed,
  retired,
  rulesVersion,
  spawn,
  test,
  world,
} from 'cantrip';

attributeSet('Purse', { Coins: { base: 0, max: 1000 }, Armor: 0 });
effect('Ward', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 5 }] });
ability('Beam', { duration: 9, effects: ['Ward'] });
machine('Doze', { states: { Asleep: { after: { delay: 5, to: 'Awake' } }, Awake: {} } });

renamed({ attribute: { Gold: 'Coins' } });
retired({ attribute: ['Silver'] });
rulesVersion(2, ({ entity, from, base }) => {
  if (from < 2) entity.base.Coins = base.Gold / 10 + base.Silver / 100;
});

const stored = (versions) =>
  JSON.stringify({
    format: 1,
    export: {
      time: 0,
      entity: { id: 1, name: 'ann', sets: ['Purse'], base: { 'Purse.Gold': 4200, 'Purse.Silver': 300 } },
      versions,
    },
  });

test('older values are migrated, with no listener hearing', () => {
  const heard = [];
  on('attribute', ({ to }) => heard.push(to));
  const ann = importEntity(stored({ scripts: 1 }));
  expect([ann.Coins, heard]).toEqual([423, []]);
  expect(importEntity(exportEntity(ann), { name: 'twin' }).Coins).toBe(423);
});

test('newer values are refused', () => {
  expect(() => importEntity(stored({ scripts: 3 }))).toThrow('from version 3 of the rules of the project');
  expect(() => rulesVersion(3)).toThrow('only at the top level');
});

test('a machine goes on where it was, and a run that was aimed at another ends', () => {
  const ann = spawn('ann', { sets: ['Purse'], machines: ['Doze'], abilities: ['Beam'] });
  ann.activate('Beam', { target: spawn('bob') });
  world.advance(4);
  const json = exportEntity(ann);
  world.reset();
  const back = importEntity(json);
  expect([ann.Armor, back.Armor, back.state('Doze')]).toEqual([5, 0, 'Asleep']);
  world.advance(1);
  expect(back.state('Doze')).toBe('Awake');
});

test('a body goes on falling beside the others, and can be found', () => {
  const ball = spawn('ball', { at: [0, 50, 0], body: { shape: { sphere: 0.5 }, mass: 1 } });
  world.advance(0.5);
  expect(world.query({ near: ball.position, within: 1 })).toEqual([ball]);
  const json = exportEntity(ball);
  const before = world.snapshot();
  world.advance(0.5);
  const expected = ball.position;
  world.restore(before);
  ball.destroy();

  const back = importEntity(json);
  world.advance(0.5);
  expect(back.position).toEqual(expected);
  expect(world.query({ near: expected, within: 1 })).toEqual([back]);
});
