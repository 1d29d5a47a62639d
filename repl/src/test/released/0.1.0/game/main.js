import { ability, attributeSet, effect, machine, requirePlugin, spawn, tags, world } from 'cantrip';

requirePlugin('thorns');
tags('Event.Hurt');
const Stats = attributeSet('Stats', { Health: { base: 100, min: 0 }, Attack: 10 });
const Stab = effect('Stab', { guard: 'alive', executions: ['prick'] });
const Bleed = effect('Bleed', { duration: 4, period: 1, modifiers: [{ attribute: 'Health', subtract: 2 }] });
const Lunge = ability('Lunge', {
  cooldown: 6,
  activate: ({ self, target }) => {
    target?.apply(Stab, { source: self });
    target?.apply(Bleed, { source: self });
    target?.send('Event.Hurt');
  },
});
const Mood = machine('Mood', {
  states: { Calm: { on: { 'Event.Hurt': 'Angry' } }, Angry: { after: [{ delay: 2.5, to: 'Calm' }] } },
});

export default function () {
  const knight = spawn('knight', { sets: [Stats], abilities: [Lunge], effects: ['Prickly'] });
  const orc = spawn('orc', { sets: [Stats], machines: [Mood] });
  knight.activate(Lunge, { target: orc });
  world.advance(1);
  console.log(orc.Health, orc.state(Mood));
}
