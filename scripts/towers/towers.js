// Towers stand beside the road, and shoot the leading creep in range. Their numbers are in data/Towers.csv.
import { attributeSet, effect, execution, importTable, spawn, tags, world } from 'cantrip';

/** @import { Entity } from 'cantrip' */

tags('Tower', 'Tower.Drum');

/** @type {Record<string, Record<string, number>>} */
const towers = importTable('data/Towers.csv');

// Pierce, Crit and Slow are fractions: of the armor ignored, of the shots doubled, and of the speed taken.
const Weapon = attributeSet('Weapon', { Damage: 0, Pierce: 0, Reload: 1, Range: 0, Crit: 0, Slow: 0 });

const shotDamage = execution('shotDamage', ({ source, target, random, note, out }) => {
  const armor = note('armor after pierce', target.Armor * (1 - source.Pierce));
  const damage = note('after armor', (source.Damage * 100) / (100 + armor));
  out.subtract('Health', random.chance(source.Crit, 'crit') ? 2 * damage : damage);
});

export const Shot = effect('Shot', { executions: [shotDamage] });

// Each tower keeps a slow of its own, so a weak one takes over when a strong one ends.
export const Slowed = effect('Slowed', {
  duration: 2,
  grants: ['Debuff.Slow'],
  stacking: { by: 'source', limit: 1 },
  modifiers: [{ attribute: 'Speed', multiply: ({ source }) => 1 - source.Slow }],
});

const Firing = effect('Firing', {
  duration: Infinity,
  period: { target: 'Reload' },
  tick({ self }) {
    const [leader] = inRange(self, 'Creep').toSorted((a, b) => b.Position - a.Position);
    if (!leader) return;
    if (self.Slow > 0) leader.apply(Slowed, { source: self });
    leader.apply(Shot, { source: self });
  },
});

// A drum's aura. Towers never move, so it is given as they are built, and it ends when the drum is destroyed.
const Drumbeat = effect('Drumbeat', {
  duration: Infinity,
  endsWithSource: true,
  stacking: { by: 'source', limit: 1 },
  modifiers: [{ attribute: 'Damage', multiply: 1.2 }],
});

/**
 * @param {Entity} tower
 * @param {import('cantrip').Tag} tag
 */
const inRange = (tower, tag) => world.query({ tags: tag, near: tower, within: tower.Range });

/**
 * Builds a tower, which fires by itself from then on.
 * @param {string} kind A row of the table.
 * @param {number} position Metres along X.
 */
export function build(kind, position) {
  const tower = spawn(`${kind}${position}`, {
    sets: [Weapon],
    attributes: towers[kind],
    at: [position, 0, 0],
    tags: [kind === 'drum' ? 'Tower.Drum' : 'Tower'],
    effects: kind === 'drum' ? [] : [Firing],
  });
  for (const drum of world.query({ tags: 'Tower.Drum' })) {
    for (const neighbour of inRange(drum, 'Tower')) neighbour.apply(Drumbeat, { source: drum });
  }
  return tower;
}
