import { tags } from 'cantrip';

// Tags are declared, so that a misspelt one is an error and not a rule that never fires.
tags('State.Burning', 'State.Casting', 'State.Dead', 'State.Shielded', 'State.Stunned');
tags('Damage.Fire', 'Damage.Physical');
tags('Hit.Blocked', 'Hit.Critical');
tags('Kind.Monster.Boss');
tags('Event.Hurt', 'Event.Died', 'Input.Fireball', 'Input.Shield');
