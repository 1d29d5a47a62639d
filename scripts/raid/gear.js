// An item is a row of data/Gear.csv: its slot, an effect if it has one, and a column for each attribute it raises.
import { effect, importTable } from 'cantrip';

/** @import { Attribute, Entity } from 'cantrip' */

/** @type {Record<string, Record<string, any>>} */
const gear = importTable('data/Gear.csv');

// One effect serves every item, because each application brings its own modifiers and tags.
export const Equipped = effect('Equipped', { duration: Infinity });

export const Sandstorm = effect('Sandstorm', { duration: 15, modifiers: [{ attribute: 'SpellPower', add: 120 }] });

// The table names these two effects. Once the hourglass has fired, it cannot do so again for 45 seconds.
effect('Hourglass', {
  duration: Infinity,
  procs: [{ when: 'dealt', tags: 'Spell', chance: 0.15, cooldown: 45, run: ({ self }) => self.apply(Sandstorm) }],
});

// It changes each Wither as it is cast, so Wither itself need not know of the vial.
effect('Nightshade', {
  duration: Infinity,
  adjusts: [{ when: 'dealt', tags: 'Spell.Wither', params: { Power: 1.5 } }],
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
