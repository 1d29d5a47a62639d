import { tags } from 'cantrip';

tags('Spell.Starbolt', 'Spell.Wither', 'Spell.Flare', 'Spell.Comet');
tags('Slot.Head', 'Slot.Chest', 'Slot.Weapon', 'Slot.Trinket');
tags('Cooldown.Global', 'Event.Ready', 'Hit.Critical', 'State.Omen');
