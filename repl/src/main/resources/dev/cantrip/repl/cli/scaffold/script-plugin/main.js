// A project imports what this file exports from 'plugin:{{id}}'.
// Rules share one list of names with every other plugin's, so these start with the plugin's own.
import { attributeSet, effect } from 'cantrip';

export const Battery = attributeSet('MyPluginBattery', { MyPluginCharge: 0 });

export const Charging = effect('MyPluginCharging', {
  duration: 3,
  period: 1,
  modifiers: [{ attribute: 'MyPluginCharge', add: 10 }],
});
