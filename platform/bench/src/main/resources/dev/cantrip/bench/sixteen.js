// With Attack 100 and Armor 25, the nth of these deals n damage.
import { effect, execution } from 'cantrip';

/** @type {Parameters<typeof execution>[1][]} */
const formulas = [
  ({ source, target, out }) => out.subtract('Health', source.Attack / (4 * target.Armor)),
  ({ source, target, out }) => out.subtract('Health', (source.Attack - 2 * target.Armor) / 25),
  ({ source, target, out }) => out.subtract('Health', Math.floor(source.Attack / (target.Armor + 5))),
  ({ source, target, out }) => out.subtract('Health', source.Attack / target.Armor),
  ({ source, target, out }) => out.subtract('Health', Math.sqrt((source.Attack * target.Armor) / 100)),
  ({ source, target, out }) => out.subtract('Health', (8 * (source.Attack - target.Armor)) / 100),
  ({ source, target, out }) => out.subtract('Health', Math.ceil(source.Attack / 16 + target.Armor / 50)),
  ({ source, target, out }) => out.subtract('Health', (10 * source.Attack) / (100 + target.Armor)),
  ({ source, target, out }) => out.subtract('Health', Math.max(1, source.Attack / 10 - target.Armor / 25)),
  ({ source, target, out }) => out.subtract('Health', Math.min(10, source.Attack - target.Armor)),
  ({ source, target, out }) => out.subtract('Health', source.Attack > target.Armor ? 11 : 1),
  ({ source, target, out }) => out.subtract('Health', (source.Attack / 8) * (1 - target.Armor / 625)),
  ({ source, target, out }) => out.subtract('Health', Math.round((source.Attack + target.Armor) / 10)),
  ({ source, target, out }) => out.subtract('Health', Math.abs(target.Armor - source.Attack) / 5 - 1),
  ({ source, target, out }) => out.subtract('Health', (source.Attack % target.Armor) + 15),
  ({ source, target, out }) => out.subtract('Health', (source.Attack * source.Attack) / (25 * target.Armor)),
];

formulas.forEach((formula, index) => {
  effect(`Strike${index + 1}`, { executions: [execution(`strike${index + 1}`, formula)] });
});
