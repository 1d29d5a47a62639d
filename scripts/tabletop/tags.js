import { tags } from 'cantrip';

tags('Turn.Start', 'Turn.End');
tags('Condition.Burning', 'Condition.Dodging', 'Condition.Down', 'Condition.Held', 'Condition.Poisoned');
tags('Hit.Critical', 'Hit.Missed');
tags('Side.Heroes', 'Side.Monsters');
