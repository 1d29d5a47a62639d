// What the plugin's Java works on: an attribute, and a way to fill it.
import { attributeSet, effect } from 'cantrip';

attributeSet('GoldenHearts', { Absorption: { base: 0, min: 0 } });

effect('GoldenApple', { modifiers: [{ attribute: 'Absorption', add: 4 }] });
