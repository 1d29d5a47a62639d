// A plugin in JavaScript alone. To tune it, write { "sharpness": 5 } in plugins/enchantments.settings.json.
import { around, patch, pluginSettings } from 'cantrip';

const { sharpness } = pluginSettings({
  sharpness: { default: 2, min: 0, max: 10, description: "What it adds to a sword's Damage." },
});

patch('effect', 'Sword', (old) => ({ ...old, params: { ...old.params, Damage: old.params.Damage + sharpness } }));

around('execution', 'minecraftArmor', ({ target }, next) => {
  const smite = target.has('Kind.Undead') ? 1.5 : 1;
  for (const output of next()) output.magnitude *= smite;
});
