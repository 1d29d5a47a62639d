import { tags } from 'cantrip';

export const CONTENT = 'Resource.Storage.Content';
export const WALL_PIECE = 'Resource.Storage.Content.WallPiece';
export const CONTAMINATION = 'Resource.Storage.Content.Contamination';
export const SAMPLE = 'Resource.Storage.Content.Sample';

// How a thing is picked up has nothing to do with whether a bin counts it.
export const CARRIED = 'Interaction.Pickup.Physics';
export const POCKETED = 'Interaction.Pickup.Hotbar';

// The janitor holds this once for each sample in the hotbar.
export const HOTBAR_SAMPLE = 'Hotbar.Sample';

tags(WALL_PIECE, CONTAMINATION, SAMPLE, CARRIED, POCKETED, HOTBAR_SAMPLE);
tags('Input.Walk', 'Input.Interact', 'Input.Tip', 'Input.Drop');
