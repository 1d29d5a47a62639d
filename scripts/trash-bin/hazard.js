// A container's contents drive a rule: contamination in a bin hurts whoever carries the bin.
import { attributeSet, effect, on } from 'cantrip';
import { CONTAMINATION } from './tags.js';

export const Vitals = attributeSet('Vitals', { Health: { base: 100, min: 0, max: 'MaxHealth' }, MaxHealth: 100 });
export const Load = attributeSet('Load', { Contamination: 0 });

// Its source is the bin, read afresh on each tick, so tipping the contamination out stops the harm.
export const Exposure = effect('Exposure', {
  duration: Infinity,
  period: 1,
  modifiers: [{ attribute: 'Health', subtract: { source: 'Contamination', coefficient: 5 } }],
  endsWithSource: true,
});

on('contents', ({ entity }) => {
  if (entity.exists && entity.hasSet(Load)) entity.base.Contamination = entity.container.count(CONTAMINATION);
});
