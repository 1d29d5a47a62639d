// Only type-checked, never run. Each line under a @ts-expect-error must be flagged, and no other.
import {
  ability,
  addPlayer,
  attributeSet,
  calculation,
  curve,
  effect,
  execution,
  expect,
  guard,
  importAttributes,
  importTable,
  importTags,
  inputAction,
  inputContext,
  machine,
  on,
  patch,
  scenario,
  simulate,
  spawn,
  tags,
  world,
} from 'cantrip';

const Stats = attributeSet('Stats', { Health: { base: 1, max: 'Most' }, Most: 1 });
const Burn = effect('Burn', { duration: 1, modifiers: [{ attribute: 'Health', subtract: curve({ 1: 2 }) }] });
const Dash = ability('Dash', { cost: { Health: 1 }, timeline: { 1: ({ self, target }) => target?.is(self) } });
const Look = inputAction('Look', { type: 'axis2d', triggers: ['down', { hold: 1, once: true }] });
const hero = spawn('hero', { sets: [Stats], tags: importTags('a.ini'), attributes: importAttributes('a.csv') });
const you = addPlayer('you');

/** @param {number} value */
const number = (value) => value;

/** @type {import('cantrip').View} */
const view = hero;

/** @type {import('cantrip').Tagged[]} */
export const tagged = [hero, view, hero.apply(Burn).tags];

/** @type {import('cantrip').Definition<'effect'>} */
export const definition = Burn;

/** @type {import('cantrip').Reason['kind']} */
export const kind = 'cooldown';

/** @type {import('cantrip').Optional<number>} */
export const nothing = undefined;

/** @type {import('cantrip').Filter<'effect'>} */
const filter = { entity: hero, effect: Burn, change: 'applied' };

/** @param {import('cantrip').Executed<import('cantrip').Entity>} change */
const afterwards = ({ entity, source }) => void entity.apply(Burn, { source });

attributeSet('Hooked', {}, { extends: Stats, postExecute: afterwards, preChange: () => {}, preExecute: () => false });
tags('A', 'B');
spawn({ tags: ['A'], body: { shape: [{ capsule: [1, 2] }] } });
spawn('bin', { container: { volume: { box: [1, 1, 1] }, accepts: hero.container.accepts } });
hero.base.Health += number(hero.Health + hero.bonus.Health);
hero.links.target?.destroy();
hero.links.target = undefined;
hero.effect(Burn, view)?.remove();
hero.apply(Burn.spec({ source: hero })).active?.source.destroy();
hero.effects[0].params.left = 1;
hero.effects[0].remaining = 1;
hero.removeEffects({ any: ['A', { exact: 'B' }] });
hero.activate(Dash, { target: hero, params: { power: 1 } }).reasons.map((reason) => reason.kind === 'cost');
hero.body.velocity = hero.body.position;
hero.container.accepts = ['A'];
world.raycast([0, 0, 0], [1, 1, 1])?.entity.destroy();
world.frameRate = 30;
world.force('crit', undefined);
world.restore(world.snapshot());
you.possess(undefined);
you.remap('Look', null);
number(you.value(Look)[1] + you.value('Look') + you.contexts.stack[0].since);
inputContext('Foot', [{ key: 'W', action: Look, modifiers: ['negate', { scale: [1, 2] }, (value) => value] }]);
machine('Mood', { states: { Calm: { after: { delay: 1, to: 'Calm' }, update: ({ delta }) => number(delta) } } });
calculation('halved', ({ source, note, params }) => note('half', source.Health / 2) + params.extra);
execution('drain', ({ out, random }) => out.source.add('Health', random.int(1, 2)), { handlesStacks: true });
guard('near', ({ self, other }) => self.is(other));
effect('Mixed', {
  duration: { source: 'Health', coefficient: 2 },
  period: { param: 'rate' },
  chance: ({ level }) => level,
  guard: ['near', { guard: 'near', params: {} }, ({ elapsed }) => elapsed > 1],
  executions: ['drain', { conditional: [Burn, { effect: Burn, source: 'A' }] }],
  endsWithSource: true,
});
on('effect', filter, ({ source, reasons }) => source.addTag(reasons[0].message));
on('effect', { effect: Burn.name }, ({ effect: name }) => name.length);
on('input', { action: Look, player: you }, ({ value }) => number(value[0]));
on('error', ({ message }) => console.warn(message, 1));
number(/** @type {Record<string, Record<string, number>>} */ (importTable('a.csv')).troll.Health);
const Coin = scenario('coin', ({ odds }) => ({ heads: Math.random() < odds }), { odds: 0.5 });
number(simulate(Coin, { precision: '1%', set: { odds: 1 } }).metrics.heads.percentiles.p50);
expect(1).not.toBeCloseTo(2, 1);

// @ts-expect-error An unknown option.
effect('A', { peroid: 1 });
// @ts-expect-error A value of the wrong type.
effect('A', { duration: true });
// @ts-expect-error No options.
effect('A');
// @ts-expect-error A modifier with no op.
effect('A', { modifiers: [{ attribute: 'Health' }] });
// @ts-expect-error A modifier with two.
effect('A', { modifiers: [{ attribute: 'Health', add: 1, multiply: 2 }] });
// @ts-expect-error A modifier with no attribute.
effect('A', { modifiers: [{ add: 1 }] });
// @ts-expect-error A magnitude of both parties.
effect('A', { duration: { source: 'Health', target: 'Health' } });
// @ts-expect-error Not one of the choices.
effect('A', { stacking: { by: 'both' } });
// @ts-expect-error Only true, or a query.
effect('A', { endsWithSource: false });
// @ts-expect-error A rule of another kind.
hero.apply(Dash);
// @ts-expect-error A spec needs a source.
Burn.spec({ level: 1 });
// @ts-expect-error A calculation cannot act.
calculation('a', ({ target }) => Number(target.apply(Burn)));
// @ts-expect-error A calculation gives a number.
calculation('a', () => 'one');
// @ts-expect-error A guard gives a boolean.
guard('a', () => 1);
// @ts-expect-error There may be no other.
guard('a', ({ other }) => other.Health > 1);
// @ts-expect-error Only postExecute may act.
attributeSet('A', {}, { preExecute: ({ entity }) => void entity.destroy() });
// @ts-expect-error A current value is computed.
hero.Health = 1;
// @ts-expect-error A view cannot be changed.
view.base.Health = 1;
// @ts-expect-error Nor can its links.
view.links.target = hero;
// @ts-expect-error Nor can its effects.
view.effect(Burn)?.remove();
// @ts-expect-error A view has no body.
view.body.impulse([0, 1, 0]);
// @ts-expect-error A view is not an entity.
hero.apply(Burn, { source: view });
// @ts-expect-error There may be no such effect.
hero.effect(Burn).remove();
// @ts-expect-error There may be no such entity.
world.entity('orc').destroy();
// @ts-expect-error Time is advanced, not set.
world.time = 1;
// @ts-expect-error The list is a copy.
world.entities.push(hero);
// @ts-expect-error A result is needed, if only undefined.
world.force('crit');
// @ts-expect-error A reason is read, not written.
hero.send('A').reasons[0].message = '';
// @ts-expect-error Not a kind of refusal.
hero.send('A').reasons.some((reason) => reason.kind === 'coldown');
// @ts-expect-error A vector has three numbers.
hero.body.teleport([0, 1]);
// @ts-expect-error A body needs a shape.
spawn('a', { body: { mass: 1 } });
// @ts-expect-error A machine needs states.
machine('A', {});
// @ts-expect-error A timeout needs a delay.
machine('A', { states: { Calm: { after: { to: 'Calm' } } } });
// @ts-expect-error A mapping needs an action.
inputContext('A', [{ key: 'W' }]);
// @ts-expect-error Not a trigger.
inputAction('A', { triggers: ['held'] });
// @ts-expect-error Two axes are not a number.
number(you.value(Look));
// @ts-expect-error Not an event.
on('atribute', () => {});
// @ts-expect-error Not a field of that event.
on('tag', { attribute: 'Health' }, () => {});
// @ts-expect-error A rule of another kind.
on('effect', { effect: Dash }, () => {});
// @ts-expect-error Not a field of that event.
on('tag', ({ to }) => to);
// @ts-expect-error Not a parameter of that scenario.
scenario('a', ({ evens }) => ({ evens }), { odds: 0.5 });
// @ts-expect-error A cell may not be a number.
number(importTable('a.csv').troll.Health);
// @ts-expect-error Not a matcher.
expect(1).toBeTruthful();
// @ts-expect-error Not a method of the console.
console.table([]);
patch('attributeSet', Stats, { Most: 2 });
// @ts-expect-error Not a kind of rule.
patch('efect', 'Burn', {});
// @ts-expect-error Not an option of an effect.
patch('effect', 'Burn', { peroid: 1 });
