// Keys become actions, and an action sends an event to whichever entity the player possesses.
import { inputAction, inputContext, tags } from 'cantrip';

/** @import { InputAction, Tag } from 'cantrip' */

tags('Input.Move', 'Input.Stop', 'Input.Jump', 'Input.Clean', 'Input.Sleep', 'Input.Slip', 'Input.Drive');

/**
 * An action that happens once for each press.
 * @param {string} name
 * @param {Tag} [send]
 */
const button = (name, send) => inputAction(name, { triggers: ['pressed'], send });

export const Move = inputAction('Move', { type: 'axis2d', send: 'Input.Move' });
export const Drive = inputAction('Drive', { type: 'axis2d', send: 'Input.Drive' });
export const Jump = button('Jump', 'Input.Jump');
export const Clean = button('Clean', 'Input.Clean');
export const Sleep = button('Sleep', 'Input.Sleep');
export const Slip = button('Slip', 'Input.Slip');
export const UseMop = button('UseMop');
export const UseCar = button('UseCar');

/**
 * Every key gives (1, 0), which modifiers turn to its direction. The four are added up, so W with S is nothing.
 * @param {InputAction<'axis2d'>} action
 * @returns {Parameters<typeof inputContext>[1]}
 */
const wasd = (action) => [
  { key: 'W', action, modifiers: [{ swizzle: 'YXZ' }] },
  { key: 'S', action, modifiers: [{ swizzle: 'YXZ' }, 'negate'] },
  { key: 'A', action, modifiers: ['negate'] },
  { key: 'D', action },
];

export const OnFoot = inputContext('OnFoot', [
  ...wasd(Move),
  { key: 'SpaceBar', action: Jump, name: 'Jump' },
  { key: 'M', action: UseMop },
  { key: 'F', action: UseCar },
  { key: 'Z', action: Sleep },
  { key: 'X', action: Slip },
]);

// These two are pushed on top of OnFoot. Each hides the keys that it maps, and lets the others through.
export const FloorCleaning = inputContext('FloorCleaning', [{ key: 'E', action: Clean }]);
export const Driving = inputContext('Driving', wasd(Drive));
