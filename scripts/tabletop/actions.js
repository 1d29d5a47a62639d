import { ability, effect, guard } from 'cantrip';
import { Burning, Dodging, Held, Poisoned } from './conditions.js';
import { attack, halfIfSaved, unlessSaved } from './rolls.js';

/** @import { AbilityOptions, Effect } from 'cantrip' */

export const Blow = effect('Blow', { executions: [attack] });

const Venom = effect('Venom', {
  params: { Save: 'Constitution' },
  executions: [{ execution: unlessSaved, conditional: [Poisoned] }],
});

// Two rolls in a row: the bite must hit, and then its victim must fail to save.
export const Fangs = effect('Fangs', { executions: [{ execution: attack, conditional: [Venom] }] });

export const Flames = effect('Flames', {
  params: { Save: 'Dexterity', Dice: '2d6' },
  executions: [{ execution: halfIfSaved, conditional: [Burning] }],
});

export const Binding = effect('Binding', {
  params: { Save: 'Wisdom' },
  executions: [{ execution: unlessSaved, conditional: [Held] }],
});

/**
 * A creature has one action, during its own turn.
 * @type {AbilityOptions}
 */
const action = { cost: { Actions: 1 }, requires: { none: ['Condition.Held', 'Condition.Down'] } };

const hasTarget = guard('hasTarget', ({ other }) => other !== undefined);

/**
 * An action that applies an effect to its target.
 * @param {Effect} applied
 * @returns {AbilityOptions}
 */
const aimed = (applied) => ({
  ...action,
  guard: hasTarget,
  activate: ({ self, target }) => target?.apply(applied, { source: self }),
});

export const Strike = ability('Strike', aimed(Blow));
export const Bite = ability('Bite', aimed(Fangs));
export const Scorch = ability('Scorch', { ...aimed(Flames), clock: 'Turn.Start', cooldown: 2 });
export const Hold = ability('Hold', { ...aimed(Binding), clock: 'Turn.Start', cooldown: 3 });
export const Dodge = ability('Dodge', { ...action, activate: ({ self }) => self.apply(Dodging) });
