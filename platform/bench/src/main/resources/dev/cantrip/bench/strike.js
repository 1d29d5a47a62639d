import { effect, execution } from 'cantrip';

const strike = execution('strike', ({ source, target, out }) => {
  out.subtract('Health', (10 * source.Attack) / (100 + target.Armor));
});

effect('Strike', { executions: [strike] });
