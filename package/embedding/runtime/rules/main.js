import { attributeSet, effect, spawn } from 'cantrip';

const Vitals = attributeSet('Vitals', { Health: { base: 100, min: 0 } });

effect('Strike', { modifiers: [{ attribute: 'Health', subtract: 8 }] });

export default function () {
  spawn('goblin', { sets: [Vitals] });
}
