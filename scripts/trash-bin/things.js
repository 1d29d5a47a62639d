// Everything stands in a row along X, at z = 0.
import { spawn } from 'cantrip';
import { Load } from './hazard.js';
import { CARRIED, CONTAMINATION, CONTENT, POCKETED, SAMPLE, WALL_PIECE } from './tags.js';

/** @import { Tag, Vec3 } from 'cantrip' */

export const floor = () =>
  spawn('floor', { body: { shape: { box: [60, 1, 60] }, at: [0, -0.5, 0], motion: 'static' } });

/**
 * A bin 0.8 m tall, carried by the middle of its mouth.
 * @param {string} name
 * @param {number} x
 * @param {Tag[]} accepts
 */
export const bin = (name, x, accepts) =>
  spawn(name, {
    sets: [Load],
    tags: [CARRIED],
    body: { shape: { openBox: [0.7, 0.8, 0.7] }, at: [x, 0.4, 0], mass: 5, grabPoint: [0, 0.4, 0] },
    container: { volume: { box: [0.56, 0.7, 0.56] }, accepts, root: CONTENT },
  });

/**
 * Two shapes that move as one.
 * @param {string} name
 * @param {number} x
 */
export const wallPiece = (name, x) =>
  spawn(name, {
    tags: [WALL_PIECE, CARRIED],
    body: { shape: [{ box: [0.28, 0.12, 0.2] }, { box: [0.12, 0.1, 0.2], at: [-0.08, 0.11, 0] }], at: [x, 0.06, 0] },
  });

/**
 * @param {string} name
 * @param {number} x
 */
export const contamination = (name, x) =>
  spawn(name, { tags: [CONTAMINATION, CARRIED], body: { shape: { box: [0.2, 0.16, 0.2] }, at: [x, 0.08, 0] } });

/**
 * @param {string} name
 * @param {Vec3} at
 */
export const sample = (name, at) =>
  spawn(name, { tags: [SAMPLE, POCKETED], body: { shape: { box: [0.12, 0.12, 0.12] }, at, mass: 0.2 } });

/**
 * It can be carried, and fits in a bin, but no bin counts it.
 * @param {number} x
 */
export const crate = (x) =>
  spawn('crate', { tags: [CARRIED], body: { shape: { box: [0.35, 0.35, 0.35] }, at: [x, 0.175, 0], mass: 3 } });
