// A formula tried on an Unreal project's own tags, curves and tables. Edit any of the files while the prompt is open.
import {
  attributeSet,
  effect,
  execution,
  explain,
  importAttributes,
  importCurves,
  importTable,
  importTags,
  spawn,
} from 'cantrip';

importTags('Source');
importTags('Config/DefaultGameplayTags.ini');
importTags('Config/Tags/Creatures.ini');

// A curve table does not say how to interpolate: use what the asset has in the editor.
const spells = importCurves('Data/CT_Spells.csv');
const ranks = importCurves('Data/CT_Ranks.json', { interpolation: 'step' });

export const mage = importAttributes('Data/DT_Mage.csv');

// Its first column repeats, so another names the rows.
export const loot = importTable('Data/DT_Loot.csv', { key: 'Item', structures: true });

// This one was saved by a spreadsheet, with a title, semicolons and decimal commas.
/** @type {Record<string, Record<string, number>>} */
export const monsters = importTable('Data/DT_Monsters.csv');

export const Stats = attributeSet('Stats', { Health: { base: 100, min: 0 }, SpellPower: 0, Resistance: 0, Speed: 5 });

const frost = execution('frost', ({ source, target, level, note, out }) => {
  const power = note('with spell power', spells['FrostLance.Damage'].at(level) * (1 + source.SpellPower / 100));
  const chilled = target.has('Status.Chilled') ? 1.25 : 1;
  const wintry = target.has('Creature.Wintry') ? 0.5 : 1;
  out.subtract('Health', power * chilled * wintry * (1 - target.Resistance / 100));
});

export const Chill = effect('Chill', {
  duration: ranks['Chill.Duration'],
  // The tag file redirects this old name to Status.Chilled.
  grants: ['Status.Frozen'],
  stacking: { limit: 1 },
  modifiers: [{ attribute: 'Speed', multiply: spells['FrostLance.Slow'] }],
});

export const FrostLance = effect('FrostLance', {
  tags: ['Damage.Frost'],
  executions: [frost],
  followUps: { applied: [Chill] },
});

export default function () {
  const hero = spawn('hero', { sets: [Stats], attributes: mage });
  spawn('wolf', { sets: [Stats], attributes: monsters.wolf, tags: ['Creature.Beast'] });
  const yeti = spawn('yeti', { sets: [Stats], attributes: monsters.yeti, tags: ['Creature.Wintry'] });

  yeti.apply(FrostLance, { source: hero, level: 15 });
  console.log(explain());
}
