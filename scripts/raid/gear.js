// An item is a row of data/Gear.csv: its slot, an effect if it has one, and a column for each attribute that it adds to.
import { effect, importTable } from 'cantrip';

/** @import { Attribute, Entity } from 'cantrip' */

/** @type {Record<string, Record<string, any>>} */
const gear = importTable('data/Gear.csv');

// One effect serves every item, because each application brings its own modifiers and tags.
export const Equipped = effect('Equipped', { duration: Infinity });

export const Sandstorm = effect('Sandstorm', { duration: 15, modifiers: [{ attribute: 'SpellPower', add: 120 }] });

// The trinket's effect, which the table names. Once it has fired, it cannot do so again for 45 seconds.
effect('Hourglass', {
  duration: Infinity,
  procs: [{ when: 'dealt', tags: 'Spell', chance: 0.15, cooldown: 45, run: ({ self }) => self.apply(Sandstorm) }],
});

/**
 * Puts an item on, in place of whatever was in its slot.
 * @param {Entity} wearer
 * @param {string} item A row of the table.
 */
export function equip(wearer, item) {
  const { Slot, Effect, ...stats } = gear[item];
  const modifiers = Object.entries(stats).map(([name, add]) => ({ attribute: /** @type {Attribute} */ (name), add }));
  wearer.removeEffects(Slot);
  wearer.apply(Equipped, { tags: [Slot], modifiers, params: { Item: item } });
  if (Effect) wearer.apply(Effect, { tags: [Slot] });
}
