// Cantrip's script API. The examples run at the prompt, on the bundled arena.
declare module 'cantrip' {
  /** A declared, dot-separated name such as 'State.Debuff.Stun'. */
  export type Tag = string;
  /** 'Health', or 'Vitals.Health' where two of an entity's sets share a name. */
  export type Attribute = string;
  /** As Unreal spells it: 'W', 'SpaceBar', 'Mouse2D', 'Gamepad_Left2D'. */
  export type Key = string;
  /** The name of a machine's state. */
  export type StateName = string;
  /** The name of an input mapping, by which a player remaps it. */
  export type MappingName = string;
  /** The names of the rules of each kind. */
  export interface RuleNames {
    attributeSet: string;
    calculation: string;
    execution: string;
    guard: string;
    effect: string;
    ability: string;
    machine: string;
    inputAction: string;
    inputContext: string;
    scenario: string;
  }

  /** A length of the world's time. */
  export type Seconds = number;
  /** A rule, as the function that defines it returns it. */
  export interface Definition<Kind> {
    /** The function that defined it. */
    readonly kind: Kind;
    /** Unique within its kind. */
    readonly name: string;
  }
  /** A definition, or its name. Names also reach definitions from plugins. */
  export type Ref<T extends Definition<keyof RuleNames>> = T | RuleNames[T['kind']];
  /** Unreal's set-by-caller magnitudes. Reading a missing one is an error; test with `in`. */
  export type Params = Readonly<Record<string, number>>;
  /** A number for each attribute. */
  export type Values = Record<Attribute, number>;

  /** What became of a request. */
  export interface Outcome {
    /** Whether it went through. */
    readonly ok: boolean;
    /** Every reason for a refusal, not just the first. */
    readonly reasons: readonly Reason[];
  }
  /** One reason for a refusal. */
  export interface Reason {
    /** The check that failed. */
    readonly kind:
      | 'immune'
      | 'tags'
      | 'guard'
      | 'chance'
      | 'overflow'
      | 'cooldown'
      | 'cost'
      | 'blocked'
      | 'active'
      | 'ungranted'
      | 'unhandled'
      | 'queued'
      | 'held'
      | 'body'
      | 'authority'
      | 'error';
    /** The same in words, with the values. */
    readonly message: string;
  }

  // Tags

  /**
   * Declares tags, and with each its ancestors.
   * @example tags('State.Frozen', 'Damage.Cold')
   */
  export function tags(...names: string[]): void;
  /** A tag, which its descendants satisfy too, or a combination in which every field must hold. */
  export type TagQuery =
    | Tag
    | {
        /** Every one holds. */
        all?: TagQuery[];
        /** At least one holds. */
        any?: TagQuery[];
        /** Not one holds. */
        none?: TagQuery[];
        /** That very tag is held, and not just a descendant. */
        exact?: Tag;
      };
  /** Anything that holds tags. */
  export interface Tagged {
    /**
     * Tests its tags against a query.
     * @example goblin.has({ none: ['State.Burning'] })
     */
    has(query: TagQuery): boolean;
  }

  // Attributes

  /** A group of attributes that entities are given together. */
  export type AttributeSet = Definition<'attributeSet'>;
  /**
   * Defines a group of attributes, with their starting values, bounds and hooks.
   * @example attributeSet('Lungs', { Breath: { base: 50, min: 0, max: 'MaxBreath' }, MaxBreath: 50 })
   */
  export function attributeSet(
    name: string,
    attributes: Record<string, number | AttributeOptions>,
    options?: AttributeSetOptions,
  ): AttributeSet;
  /** One attribute of a set. */
  export interface AttributeOptions {
    /** The starting value. Default 0. */
    base?: number;
    /** The lowest value, or the attribute that gives it. */
    min?: number | Attribute;
    /** The highest value, or the attribute that gives it. */
    max?: number | Attribute;
    /** Carries one execution's result to `postExecute`, then returns to 0. */
    meta?: boolean;
    /** 'mostNegative': of the modifiers that lower the value, only the strongest counts. */
    qualifier?: 'all' | 'mostNegative';
    /** Which clients are sent it. Default 'all'. The others read its declared base. */
    replicate?: 'all' | 'owner' | 'none';
  }
  // biome-ignore-start lint/suspicious/noConfusingVoidType: a function with no return statement must fit.
  /** A hook's result: a value, or nothing to let the change be. */
  export type Optional<T> = T | void;
  // biome-ignore-end lint/suspicious/noConfusingVoidType: that type alone.
  /** A set's parent and hooks. */
  export interface AttributeSetOptions {
    /** The set whose attributes and hooks this one inherits. */
    extends?: Ref<AttributeSet>;
    /** Before an executed change. Return false to veto it, or a number to replace the magnitude. */
    preExecute?: (change: Executed<View>) => Optional<boolean | number>;
    /** Before a base value is stored. Return a number to replace `to`. */
    preBaseChange?: (change: Change) => Optional<number>;
    /** Before a current value is stored. Return a number to replace `to`. */
    preChange?: (change: Change) => Optional<number>;
    /** After an executed change. The one hook that may act. */
    postExecute?: (change: Executed<Entity>) => void;
  }
  /** A value that is about to change. */
  export interface Change {
    /** The attribute's owner. */
    entity: View;
    /** The attribute's short name. */
    attribute: Attribute;
    /** The value now. */
    from: number;
    /** The value to be stored. */
    to: number;
  }
  /** A change to a base value by an instant modifier, a tick or an output. */
  export interface Executed<Party> {
    /** The entity whose attribute is changed. */
    entity: Party;
    /** The effect's source. */
    source: Party;
    /** The effect's name. */
    effect: string;
    /** The attribute's short name. */
    attribute: Attribute;
    /** How the magnitude is applied. */
    op: Op;
    /** The size of the change. */
    magnitude: number;
    /** The effect's own tags, and those its execution added with `out.tag`. */
    tags: Tagged;
  }

  // Magnitudes and calculations

  /** A table of numbers, usually by level. */
  export interface Curve {
    /**
     * Reads the curve, which holds its end values outside its keys.
     * @example curve({ 1: 10, 5: 50 }).at(3)
     */
    at(x: number): number;
  }
  /** How a curve is read. */
  export interface CurveOptions {
    /** 'step' gives the last key at or before x. Default 'linear'. */
    interpolation?: 'linear' | 'step';
  }
  /**
   * Makes a curve through some points. As a magnitude it is read at the effect's level.
   * @example
   * effect('Zap', { modifiers: [{ attribute: 'Health', subtract: curve({ 1: 5, 10: 50 }) }] })
   * goblin.apply('Zap', { level: 4 })
   */
  export function curve(points: Record<number, number>, options?: CurveOptions): Curve;

  /** Any way to give a number: a constant, a curve, a param, an attribute, a calculation or a function. */
  export type Magnitude =
    | number
    | Curve
    | { param: string }
    | AttributeMagnitude
    | Ref<Calculation>
    | ((c: Inputs) => number);
  /** coefficient × (value + preAdd) + postAdd, of one attribute of the source or the target. */
  export type AttributeMagnitude = ({ source: Attribute; target?: never } | { target: Attribute; source?: never }) & {
    /** Which of the attribute's values. Default 'current'. */
    of?: 'current' | 'base' | 'bonus';
    /** Read the value as it stands after this channel. */
    upTo?: number;
    /** Read it once, and not live. */
    snapshot?: boolean;
    /** Default 1. */
    coefficient?: number | Curve;
    /** Added before the coefficient. */
    preAdd?: number | Curve;
    /** Added after the coefficient. */
    postAdd?: number | Curve;
  };

  /** Reads are the captures: each is live unless `snapshot` names it. */
  export interface CaptureOptions {
    /** The source's are taken when the spec is made, the target's on application. */
    snapshot?: { source?: Attribute[]; target?: Attribute[] };
  }
  /** What a calculation reads. Valid only during the call. */
  export interface Inputs {
    /** Who caused the effect. */
    source: View;
    /** Who receives it. */
    target: View;
    /** The effect's level. */
    level: number;
    /** The effect's stack count. */
    stacks: number;
    /** The caller's numbers, over the effect's defaults. */
    params: Params;
    /** The effect's own tags, and the execution entry's `tags`. */
    tags: Tagged;
    /** The world's seeded streams. */
    random: Random;
    /**
     * Names a step for explanations and returns its value.
     * @example calculation('halved', ({ source, note }) => note('half attack', source.Attack / 2))
     */
    note<T extends number | boolean>(label: string, value: T): T;
  }

  /** Unreal's modifier magnitude calculation. */
  export type Calculation = Definition<'calculation'>;
  /**
   * Defines a formula for one number, usable as any magnitude.
   * @example
   * calculation('mitigated', ({ source, target }) => source.Attack * 100 / (100 + target.Armor))
   * goblin.apply(effect('Jab', { modifiers: [{ attribute: 'Health', subtract: 'mitigated' }] }), { source: hero })
   */
  export function calculation(name: string, run: (c: Inputs) => number, options?: CaptureOptions): Calculation;

  /** Unreal's execution calculation. */
  export type Execution = Definition<'execution'>;
  /** What an execution is given. Valid only during the call. */
  export interface ExecutionInputs extends Inputs {
    /** Takes its changes. */
    out: Outputs;
  }
  /** An execution's captures, and how it treats stacks. */
  export interface ExecutionOptions extends CaptureOptions {
    /** The code handles `stacks` itself, so its outputs are not scaled. */
    handlesStacks?: boolean;
  }
  /**
   * Defines code that makes any number of changes, for instant and periodic effects.
   * @example
   * execution('smash', ({ source, target, out }) => out.subtract('Health', source.Attack - target.Armor))
   * goblin.apply(effect('Smash', { executions: ['smash'] }), { source: hero })
   */
  export function execution(name: string, run: (c: ExecutionInputs) => void, options?: ExecutionOptions): Execution;
  /** Changes to one party's base values. */
  export interface BaseChanges {
    /**
     * Adds to a base value.
     * @example execution('mend', ({ out }) => out.add('Health', 10))
     */
    add(attribute: Attribute, magnitude: number): void;
    /**
     * Subtracts from a base value.
     * @example execution('cut', ({ source, out }) => out.subtract('Health', source.Attack))
     */
    subtract(attribute: Attribute, magnitude: number): void;
    /**
     * Multiplies a base value.
     * @example execution('temper', ({ out }) => out.multiply('Armor', 1.1))
     */
    multiply(attribute: Attribute, magnitude: number): void;
    /**
     * Divides a base value.
     * @example execution('halve', ({ out }) => out.divide('Health', 2))
     */
    divide(attribute: Attribute, magnitude: number): void;
    /**
     * Replaces a base value.
     * @example execution('slay', ({ out }) => out.override('Health', 0))
     */
    override(attribute: Attribute, magnitude: number): void;
  }
  /** Changes to the target, applied in order once the code has returned. */
  export interface Outputs extends BaseChanges {
    /** Changes to the source. */
    readonly source: BaseChanges;
    /**
     * Adds a tag to the result, for hooks and the caller to see.
     * @example execution('scorch', ({ out }) => out.tag('State.Burning'))
     */
    tag(tag: Tag): void;
    /**
     * Marks the execution successful, so that its entry's `conditional` effects apply.
     * @example
     * execution('kindle', ({ target, out }) => { if (target.Armor < 50) out.succeed(); })
     * goblin.apply(effect('Kindle', { executions: [{ execution: 'kindle', conditional: ['Burn'] }] }))
     */
    succeed(): void;
  }

  /** Each name is its own seeded stream. `Math.random` draws from the unnamed one. */
  export interface Random {
    /**
     * Draws a number from 0 up to, but not including, 1.
     * @example world.random.next('loot')
     */
    next(stream?: string): number;
    /**
     * Draws true with a probability from 0 to 1.
     * @example world.random.chance(0.25, 'crit')
     */
    chance(probability: number, stream?: string): boolean;
    /**
     * Draws a number from `min` up to, but not including, `max`.
     * @example world.random.range(0.9, 1.1, 'spread')
     */
    range(min: number, max: number, stream?: string): number;
    /**
     * Draws a whole number, both ends included.
     * @example world.random.int(1, 20, 'd20')
     */
    int(min: number, max: number, stream?: string): number;
  }

  // Guards

  /** The one kind of condition, for transitions, effects and abilities. */
  export type Guard = Definition<'guard'>;
  /**
   * Defines a named condition for transitions, effects and abilities.
   * @example
   * guard('frail', ({ self }) => self.Health < 20)
   * goblin.apply(effect('Finish', { guard: 'frail', modifiers: [{ attribute: 'Health', override: 0 }] }))
   */
  export function guard(name: string, test: (c: GuardInputs) => boolean): Guard;
  /** A guard, a guard with `params` to lay over those of the event, effect or ability, or a function. */
  export type Condition = Ref<Guard> | { guard: Ref<Guard>; params: Params } | ((c: GuardInputs) => boolean);
  /** What a guard reads. */
  export interface GuardInputs {
    /** An effect's target, or the owner of an ability or machine. */
    self: View;
    /** An event's or effect's source, or an ability's target. */
    other: View | undefined;
    /** The event being handled, if there is one. */
    event: Tag | undefined;
    /** The condition's numbers, over those of the event, effect or ability. */
    params: Params;
    /** The time in the state that owns the transition; 0 elsewhere. */
    elapsed: Seconds;
  }

  // Effects

  /** How a modifier's magnitude is applied. */
  export type Op = 'add' | 'subtract' | 'multiply' | 'divide' | 'compound' | 'addFinal' | 'override';
  /** A change to one attribute, with exactly one op: `{ attribute: 'Armor', add: 10 }`. */
  export type Modifier = { [K in Op]: Record<K, Magnitude> & Partial<Record<Exclude<Op, K>, never>> }[Op] & {
    /** The attribute to change. */
    attribute: Attribute;
    /** Counts only while the attribute's owner matches. */
    when?: TagQuery;
    /** Counts only in a calculation whose other party, with the effect's tags, matches. */
    against?: TagQuery;
    /** 0 to 9; each channel's result is the next one's input. Default 0. */
    channel?: number;
  };
  /** An execution with settings of its own. */
  export interface ExecutionEntry {
    /** Without one, `conditional` always applies. */
    execution?: Ref<Execution>;
    /** Unreal's passed-in tags. */
    tags?: Tag[];
    /** Unreal's calculation modifiers: seen by this execution's reads alone. */
    scoped?: { source?: Modifier[]; target?: Modifier[] };
    /** Applied if the execution calls `out.succeed()`, and the source's tags match. */
    conditional?: (Ref<Effect> | { effect: Ref<Effect>; source: TagQuery })[];
  }
  /** Everything that an effect can do. */
  export interface EffectOptions {
    /** Absent: instant. `Infinity`: until removed. */
    duration?: Magnitude;
    /** Executes the modifiers and executions this often. */
    period?: Magnitude;
    /** Also tick on application. Default false. */
    executeOnApply?: boolean;
    /** The period's rhythm after an inhibition. Default 'keep'. */
    resume?: 'keep' | 'reset' | 'execute';
    /** Changes to attributes: to base if instant or periodic, else to current. */
    modifiers?: Modifier[];
    /** Code to run once, or on each tick. */
    executions?: (Ref<Execution> | ExecutionEntry)[];
    /** Defaults for the caller's `params`. */
    params?: Params;
    /** Describe the effect; never given to the target. */
    tags?: Tag[];
    /** Tags that the target holds while it lasts. */
    grants?: Tag[];
    /** Abilities that the target has while it lasts. */
    abilities?: Ref<Ability>[];
    /** Raise `cue` events, for sights and sounds. */
    cues?: Tag[];
    /** Refused unless the target matches. */
    requires?: TagQuery;
    /** Refused unless all pass. */
    guard?: Condition | Condition[];
    /** The probability that it applies, from 0 to 1. */
    chance?: Magnitude;
    /** Inhibited while the target does not match. */
    activeWhile?: TagQuery;
    /** Removed once the target matches. */
    removedWhen?: TagQuery;
    /** Ends other effects whose `tags` and `grants` match. */
    removes?: TagQuery;
    /** Refuses other effects whose `tags` and `grants` match. */
    immuneTo?: TagQuery;
    /** Makes applications pile onto one instance. */
    stacking?: Stacking;
    /** Removed when its source is destroyed, or matches the query. */
    endsWithSource?: true | TagQuery;
    /** Effects to apply next. `removed` is any end other than expiry. */
    followUps?: { applied?: Ref<Effect>[]; expired?: Ref<Effect>[]; removed?: Ref<Effect>[] };
    /** Hears the events sent to its owner. */
    on?: Partial<Record<Tag, (c: EffectStep) => void>>;
    /** After each tick's modifiers and executions. */
    tick?: (c: EffectStep) => void;
    /** When its `immuneTo` was the only reason for a refusal. */
    negated?: (c: EffectStep) => void;
  }
  /** What an effect's handlers are given. */
  export interface EffectStep {
    /** The effect's owner. */
    self: Entity;
    /** The source: of the event in `on`, of the effect in `tick`, of the refused effect in `negated`. */
    other: Entity | undefined;
    /** The event, in `on`. */
    event: Tag | undefined;
    /** The params that came with `other`. */
    params: Params;
    /** The effect's age. */
    elapsed: Seconds;
    /** The effect itself. */
    active: ActiveEffect;
  }
  /** How applications pile up. Defaults come first. */
  export interface Stacking {
    /** One instance on a target, or one for each source. */
    by?: 'target' | 'source';
    /** The most stacks. Absent: unlimited. */
    limit?: number;
    /** What another application does to the time left. */
    duration?: 'refresh' | 'keep' | 'extend';
    /** What another application does to the next tick. */
    period?: 'keep' | 'reset';
    /** How many stacks an expiry takes. */
    expiry?: 'all' | 'one';
    /** At the limit: apply `effects`; `deny` the application; and `clear` the instance too. */
    overflow?: { effects?: Ref<Effect>[]; deny?: boolean; clear?: boolean };
  }
  /** Unreal's gameplay effect. */
  export interface Effect extends Definition<'effect'> {
    /**
     * Takes the source's tags and snapshots now, for a later `apply`.
     * @example
     * const inFlight = Fireball.spec({ source: hero })
     * goblin.apply(inFlight)
     */
    spec(options: SpecOptions & { source: Entity }): Spec;
  }
  /**
   * Defines an effect: instant, lasting or periodic.
   * @example
   * effect('Bark', { duration: 10, modifiers: [{ attribute: 'Armor', add: 15 }] })
   * goblin.apply('Bark')
   */
  export function effect(name: string, options: EffectOptions): Effect;
  /** Who applies an effect, and how strongly. */
  export interface SpecOptions {
    /** Default: the target. */
    source?: Entity;
    /** Default 1. */
    level?: number;
    /** Numbers for its magnitudes and executions. */
    params?: Params;
    /** How many stacks one application adds. */
    stacks?: number;
  }
  /** An effect with its source, level and params, ready to apply any number of times. */
  export interface Spec {
    /** Tells it from a definition. */
    readonly kind: 'spec';
  }
  /** What became of an application. */
  export interface Applied extends Outcome {
    /** The instance, if the effect lasts. */
    readonly active: ActiveEffect | undefined;
    /** The effect's own tags, and those its executions added. */
    readonly tags: Tagged;
  }
  /** An active effect as calculations and guards see it. */
  export interface EffectView {
    /** The effect's name. */
    readonly effect: string;
    /** Who applied it last. */
    readonly source: View;
    /** 0 once it has ended. */
    readonly stacks: number;
    /** The time until it expires. */
    readonly remaining: Seconds;
    /** The instance's own numbers. */
    readonly params: Params;
    /** Whether `activeWhile` is holding it back. */
    readonly inhibited: boolean;
  }
  /** A lasting effect on an entity. */
  export interface ActiveEffect extends EffectView {
    /** Who applied it last. */
    readonly source: Entity;
    /** The time until it expires. Writing it moves the expiry. */
    remaining: Seconds;
    /** The instance's own state, such as what is left of a shield. Writable. */
    readonly params: Record<string, number>;
    /**
     * Removes some stacks, or all by default. False if it has ended already.
     * @example goblin.apply('Burn', { source: hero }).active.remove()
     */
    remove(stacks?: number): boolean;
  }

  // Abilities

  /** Unreal's gameplay ability. */
  export type Ability = Definition<'ability'>;
  /**
   * Defines something that an entity can do, with a cost, a cooldown and a timeline.
   * @example
   * ability('Hurl', { cooldown: 3, timeline: { 1: ({ self, target }) => target.apply('Fireball', { source: self }) } })
   * hero.grant('Hurl')
   * hero.activate('Hurl', { target: goblin })
   * world.advance(1)
   */
  export function ability(name: string, options: AbilityOptions): Ability;
  /** Everything that an ability can do. */
  export interface AbilityOptions {
    /** Describe the ability, for others' `blocks` and `cancels`. */
    tags?: Tag[];
    /** Tags that the owner holds while it runs. */
    grants?: Tag[];
    /** Effects that the owner has while it runs. */
    effects?: Ref<Effect>[];
    /** Raise `cue` events when it starts and ends. */
    cues?: Tag[];
    /** Refused unless the owner matches. */
    requires?: TagQuery;
    /** Refused unless all pass. */
    guard?: Condition | Condition[];
    /** While it runs, refuses abilities whose `tags` match. */
    blocks?: TagQuery;
    /** On activation, cancels abilities whose `tags` match. */
    cancels?: TagQuery;
    /** Cancelled once the owner matches. */
    cancelledWhen?: TagQuery;
    /** Subtracted from the owner's base values. */
    cost?: Partial<Record<Attribute, Magnitude>>;
    /** The wait before it can be used again. */
    cooldown?: Magnitude;
    /** Default 1. They refill one at a time, each taking `cooldown`. */
    charges?: number;
    /** Run beside its own, and hold back every ability that lists the same tag: a global cooldown. */
    sharedCooldowns?: Partial<Record<Tag, Magnitude>>;
    /** When the cost is paid and the cooldowns start. Default 0. */
    commitAt?: Seconds;
    /** On a client: shown at once (the default), left to wait for the server, or never requested. */
    net?: 'predicted' | 'confirmed' | 'serverOnly';
    /** The params that a client may give, each with its lowest and highest value. It may give no others. */
    clientParams?: Record<string, readonly [min: number, max: number]>;
    /** Activates when the owner is sent this event. */
    trigger?: Tag;
    /** Default: until the last timeline step. */
    duration?: Magnitude;
    /** Runs on activation. */
    activate?: (run: Run) => void;
    /** Steps, by seconds after activation. */
    timeline?: Record<number, (run: Run) => void>;
    /** How often `tick` runs. */
    period?: Magnitude;
    /** Runs each period. */
    tick?: (run: Run) => void;
    /** Runs when it ends or is cancelled. */
    end?: (run: EndedRun) => void;
  }
  /** One use of an ability. */
  export interface Run {
    /** The ability's owner. */
    self: Entity;
    /** The one given, else the triggering event's source, else the owner's `links.target`. */
    target: Entity | undefined;
    /** The level at which it was granted. */
    level: number;
    /** The numbers that it was activated with. */
    params: Params;
    /**
     * Ends the run now.
     * @example ability('Rest', { duration: 9, period: 1, tick: (run) => { if (run.self.Health > 50) run.end(); } })
     */
    end(): void;
  }
  /** A run as `end` sees it. */
  export interface EndedRun extends Run {
    /** Whether it was cut short. */
    cancelled: boolean;
  }
  /** Whom an ability is aimed at, and with what numbers. */
  export interface ActivateOptions {
    /** Default: the owner's `links.target`. */
    target?: Entity;
    /** Numbers for its magnitudes, effects and code. */
    params?: Params;
  }
  /** What comes with an event. */
  export interface SendOptions {
    /** Who caused it. */
    source?: Entity;
    /** Numbers for those that hear it. */
    params?: Params;
  }

  // State machines

  /** Nested states, and the transitions between them. */
  export type Machine = Definition<'machine'>;
  /**
   * Defines a state machine, which any number of entities can run.
   * @example
   * tags('Event.Noise')
   * machine('Doze', { states: { Asleep: { on: { 'Event.Noise': 'Awake' } }, Awake: { after: { delay: 5, to: 'Asleep' } } } })
   * goblin.addMachine('Doze')
   * goblin.send('Event.Noise')
   */
  export function machine(name: string, options: MachineOptions): Machine;
  /** A machine's states, and the transitions that hold in all of them. */
  export interface MachineOptions {
    /** Default: the first state. */
    initial?: StateName;
    /** Names are unique within the machine, at any depth. */
    states: Record<string, State>;
    /** For the events that no active state takes. */
    on?: Partial<Record<Tag, Transitions>>;
    /** Taken as soon as the guards pass, in any state. */
    always?: Transitions;
  }
  /** One state. */
  export interface State {
    /** Default: the first child. */
    initial?: StateName;
    /** Its children. */
    states?: Record<string, State>;
    /** Re-enter the child that was active last. */
    history?: boolean;
    /** Tags that the entity holds while in it. */
    grants?: Tag[];
    /** Effects that the entity has while in it. */
    effects?: Ref<Effect>[];
    /** Raise `cue` events on entry and exit. */
    cues?: Tag[];
    /** Runs on entry. */
    enter?: (c: Step) => void;
    /** Runs each frame. */
    update?: (c: UpdateStep) => void;
    /** Runs on exit. */
    exit?: (c: Step) => void;
    /** By event: the first transition whose guards pass is taken. */
    on?: Partial<Record<Tag, Transitions>>;
    /** Timeouts, which start on entry and die on exit. */
    after?: Timeout | Timeout[];
    /** Taken as soon as the guards pass: tested after each transition and each frame. */
    always?: Transitions;
  }
  /** A state to go to, a transition, or several to try in order. */
  export type Transitions = StateName | Transition | (StateName | Transition)[];
  /** A way out of a state. */
  export interface Transition {
    /** Without one, or if it is active already, only the action runs. */
    to?: StateName;
    /** Taken only if all pass. */
    guard?: Condition | Condition[];
    /** Runs between the exits and the entries. */
    action?: (c: Step) => void;
    /** Exit and enter `to` even if it is active. */
    reenter?: boolean;
  }
  /** A transition that is tried once, some time after entry. */
  export interface Timeout extends Transition {
    /** In seconds. */
    delay: Magnitude;
  }
  /** What the code of a state or a transition is given. */
  export interface Step {
    /** The machine's owner. */
    self: Entity;
    /** The event's source. */
    other: Entity | undefined;
    /** The event that caused it. */
    event: Tag | undefined;
    /** The event's numbers. */
    params: Params;
    /** The time in the state that the code belongs to. */
    elapsed: Seconds;
  }
  /** What `update` is given. */
  export interface UpdateStep extends Step {
    /** The frame's length. */
    delta: Seconds;
  }

  // Input

  /** Three numbers: x, y and z. */
  export type Vec3 = [number, number, number];
  /** Changes a value on its way from a key to an action. */
  export type InputModifier =
    | 'negate'
    | 'scaleByDeltaTime'
    | { negate: string }
    | { scale: number | number[] }
    | { deadZone: number; upper?: number; shape?: 'radial' | 'axial' }
    | { swizzle: 'YXZ' | 'ZYX' | 'XZY' | 'YZX' | 'ZXY' }
    | { exponent: number }
    | { curve: Curve }
    | { smooth: number }
    | ((value: Vec3, delta: Seconds) => Vec3);
  /** Decides, each frame, whether a value counts. */
  export type InputTrigger =
    | 'down'
    | 'pressed'
    | 'released'
    | { down: number }
    | { hold: Seconds; once?: boolean }
    | { holdAndRelease: Seconds }
    | { tap: Seconds }
    | { repeatedTap: number; gap?: Seconds }
    | { pulse: Seconds; onStart?: boolean; limit?: number }
    | { chord: Ref<InputAction> }
    | { combo: Ref<InputAction>[]; window?: Seconds };
  /** What a mapping or an action does to its value. */
  export interface Pipeline {
    /** Run in order, a mapping's before its action's. */
    modifiers?: InputModifier[];
    /** Without any, it is triggered while the value is not zero. */
    triggers?: InputTrigger[];
  }
  /** An action's value, by its type. */
  export interface InputValues {
    boolean: boolean;
    axis1d: number;
    axis2d: [number, number];
    axis3d: Vec3;
  }
  /** Something that a player means to do, whatever the key. */
  export interface InputAction<T extends keyof InputValues = keyof InputValues> extends Definition<'inputAction'> {
    /** The form of its value. */
    readonly type: T;
  }
  /** An action's settings. */
  export interface InputActionOptions<T> extends Pipeline {
    /** 'boolean' (the default), 'axis1d', 'axis2d' or 'axis3d'. */
    type?: T;
    /** How several mappings' values combine. Default 'sum'. */
    accumulate?: 'sum' | 'highest';
    /** Whether its keys are hidden from lower contexts. Default true. */
    consume?: boolean;
    /** Sent to the player's entity, with params x, y and z: when a boolean becomes triggered, and on each triggered frame of an axis. */
    send?: Tag;
  }
  /**
   * Defines an action for contexts to map keys to.
   * @example inputAction('Charge', { triggers: [{ hold: 0.5 }] })
   */
  export function inputAction<T extends keyof InputValues = 'boolean'>(
    name: string,
    options?: InputActionOptions<T>,
  ): InputAction<T>;
  /** Unreal's input mapping context. */
  export type InputContext = Definition<'inputContext'>;
  /** One key's way to an action. */
  export interface Mapping extends Pipeline {
    /** Without one it is for a combo, or is unbound until remapped. */
    key?: Key;
    /** What the key does. */
    action: Ref<InputAction>;
    /** Lets a player remap it. */
    name?: string;
  }
  /**
   * Defines which keys mean which actions.
   * @example inputContext('Swimming', [{ key: 'SpaceBar', action: inputAction('Dive') }])
   */
  export function inputContext(name: string, mappings: Mapping[]): InputContext;

  /**
   * Adds a player, who has keys and contexts, and outlasts `world.reset()`.
   * @example addPlayer('guest').possess(goblin)
   */
  export function addPlayer(name: string): Player;
  /** Someone at the controls. */
  export interface Player {
    /** Unique among players. */
    readonly name: string;
    /** The entity that it possesses. */
    readonly entity: Entity | undefined;
    /**
     * Takes control of an entity, or with undefined of none.
     * @example addPlayer('guest').possess(goblin)
     */
    possess(entity: Entity | undefined): void;
    /** Its input contexts. */
    readonly contexts: Contexts;
    /**
     * Presses a button, for the next frame to see.
     * @example
     * addPlayer('guest').contexts.push(inputContext('Swimming', [{ key: 'SpaceBar', action: inputAction('Dive') }]))
     * guest.press('SpaceBar')
     * world.frames(1)
     */
    press(key: Key): void;
    /**
     * Lets go of a button.
     * @example
     * addPlayer('guest').press('SpaceBar')
     * guest.release('SpaceBar')
     */
    release(key: Key): void;
    /**
     * Moves a stick, the mouse or the wheel.
     * @example addPlayer('guest').axis('Gamepad_Left2D', [0.5, 1])
     */
    axis(key: Key, value: number | number[]): void;
    /**
     * Lets go of everything, as on losing focus.
     * @example addPlayer('guest').flush()
     */
    flush(): void;
    /**
     * Gives an action's value as of the last frame.
     * @example addPlayer('guest').value(inputAction('Paddle', { type: 'axis2d' }))
     */
    value<T extends keyof InputValues>(action: InputAction<T>): InputValues[T];
    // biome-ignore lint/suspicious/noExplicitAny: a name does not say which type the action has.
    value(action: RuleNames['inputAction']): any;
    /**
     * Moves a named mapping to another key. null unbinds it; undefined restores the default.
     * @example
     * inputContext('Swimming', [{ key: 'SpaceBar', action: inputAction('Dive'), name: 'Dive' }])
     * addPlayer('guest').remap('Dive', 'Q')
     */
    remap(mapping: MappingName, key: Key | null | undefined): void;
    /**
     * Takes the player out of the game.
     * @example addPlayer('guest').remove()
     */
    remove(): void;
  }
  /** A player's input contexts: a stack, and any others at fixed priorities. */
  export interface Contexts {
    /**
     * Puts a context on the stack, above the rest. False if it is there already.
     * @example addPlayer('guest').contexts.push(inputContext('Swimming', []))
     */
    push(context: Ref<InputContext>): boolean;
    /**
     * Takes the top context off the stack, and returns its name.
     * @example
     * addPlayer('guest').contexts.push(inputContext('Swimming', []))
     * guest.contexts.pop()
     */
    pop(): string | undefined;
    /** The top of the stack, or 'Default' when it is empty. */
    readonly current: string;
    /** From the bottom up. */
    readonly stack: readonly { name: string; priority: number; since: Seconds }[];
    /**
     * Makes a context active outside the stack, at a fixed priority.
     * @example addPlayer('guest').contexts.add(inputContext('Cheats', []), 100)
     */
    add(context: Ref<InputContext>, priority: number): void;
    /**
     * Takes back an `add`.
     * @example
     * addPlayer('guest').contexts.add(inputContext('Cheats', []), 100)
     * guest.contexts.remove('Cheats')
     */
    remove(context: Ref<InputContext>): void;
  }

  // Physics: metres, kilograms and degrees, with Y up

  /** A piece of a body: exactly one of the four kinds. Sizes are full widths. */
  export interface Shape {
    /** A solid box of this size. */
    box?: Vec3;
    /** A ball of this diameter. */
    sphere?: number;
    /** An upright capsule, whose height includes its rounded ends. */
    capsule?: [diameter: number, height: number];
    /** A floor and four walls, all inside this size. */
    openBox?: Vec3;
    /** How thick an open box's floor and walls are. Default 0.05. */
    wall?: number;
    /** Its centre, in the body's own space. */
    at?: Vec3;
  }
  /** The rigid body that an entity is spawned with. */
  export interface BodyOptions {
    /** One shape, or several that move as one. */
    shape: Shape | Shape[];
    /** Where its centre of mass starts. Default the origin. */
    at?: Vec3;
    /** About the world's X, then Y, then Z. */
    rotation?: Vec3;
    /** In metres a second. */
    velocity?: Vec3;
    /** Default 'dynamic'. A kinematic body moves by its own velocity alone, and nothing stops it. */
    motion?: 'dynamic' | 'kinematic' | 'static';
    /** Default 1. */
    mass?: number;
    /** From 0 to 10, multiplied by that of what it touches. Default 0.6. */
    friction?: number;
    /** From 0 to 1, multiplied by that of what it touches. Default 0. */
    bounce?: number;
    /** What containers and rays know it by. Default 'PhysicsBody' for a dynamic body, else 'World'. */
    channel?: string;
    /** Where a hand holds it, in its own space. */
    grabPoint?: Vec3;
  }
  /** An entity's rigid body. */
  export interface Body {
    /** Of its centre of mass. */
    readonly position: Vec3;
    /** About the world's X, then Y, then Z. */
    readonly rotation: Vec3;
    /** Writable. A kinematic body keeps it until it is given another. */
    velocity: Vec3;
    /** A body that is asleep costs nothing until something disturbs it. */
    readonly asleep: boolean;
    /** The entity whose hand holds it. */
    readonly holder: Entity | undefined;
    /**
     * Puts it there, touching nothing on the way. A dynamic body loses its velocity.
     * @example spawn('ball', { body: { shape: { sphere: 0.2 } } }).body.teleport([0, 2, 0])
     */
    teleport(at: Vec3, rotation?: Vec3): void;
    /**
     * Pushes a dynamic body through its centre of mass, in kg·m/s.
     * @example spawn('ball', { body: { shape: { sphere: 0.2 }, mass: 2 } }).body.impulse([0, 10, 0])
     */
    impulse(impulse: Vec3): void;
  }
  /** Where a container looks for its contents. It moves with the body, and pushes nothing. */
  export interface Volume {
    /** Its size. */
    box: Vec3;
    /** Its centre, in the body's own space. */
    at?: Vec3;
  }
  /** What makes a body a container. */
  export interface ContainerOptions {
    /** Where it looks. */
    volume: Volume;
    /** Content has one of these tags, or a descendant. An empty list accepts nothing. */
    accepts: Tag[];
    /** Every accepted tag must be at or under it. */
    root?: Tag;
    /** The channels that content is on. Default ['PhysicsBody']. */
    channels?: string[];
    /** Default 'overlap': any shape is partly in the volume. With 'center', the centre of mass must be. */
    test?: 'overlap' | 'center';
  }
  /** Knows by tag which bodies are in it, as of the last frame. */
  export interface Container {
    /** Assign a new list to change it. The contents follow on the next frame. */
    accepts: Tag[];
    /** In order of spawning. */
    readonly contents: readonly Entity[];
    /**
     * Counts its contents, or those that match.
     * @example
     * const box = [1, 1, 1]
     * spawn('coal', { tags: ['State.Burning'], body: { shape: { sphere: 0.2 } } })
     * spawn('grate', { body: { shape: { openBox: box } }, container: { volume: { box }, accepts: ['State'] } })
     * world.entity('grate').container.count('State.Burning')
     */
    count(query?: TagQuery): number;
    /**
     * Says why something is content, or every reason why it is not.
     * @example
     * const box = [1, 1, 1]
     * spawn('grate', { body: { shape: { openBox: box } }, container: { volume: { box }, accepts: ['State'] } })
     * world.entity('grate').container.explain(spawn('stone', { body: { shape: { sphere: 0.2 } } }))
     */
    explain(item: Entity): string;
  }
  /** Carries one body, as Unreal's physics handle does. */
  export interface Hand {
    /** What it carries. */
    readonly holding: Entity | undefined;
    /**
     * Takes hold of a dynamic body that nobody holds, if the hand is empty.
     * @example hero.hand.grab(spawn('ball', { body: { shape: { sphere: 0.2 } } }))
     */
    grab(item: Entity): Outcome;
    /**
     * Draws the held body's grab point there at walking pace. With a rotation the body is turned; without, it hangs.
     * @example
     * hero.hand.grab(spawn('ball', { body: { shape: { sphere: 0.2 } } }))
     * hero.hand.moveTo([0, 1.5, 0])
     * world.advance(2)
     */
    moveTo(at: Vec3, rotation?: Vec3): void;
    /**
     * Lets go.
     * @example hero.hand.release()
     */
    release(): void;
  }

  // Entities and the world

  /** An entity as calculations and guards see it: `target.Armor` is the current value, and `'Armor' in target` tests for it. */
  export type View = Readonly<Values> &
    Tagged & {
      /** Unique among living entities. */
      readonly name: string;
      /** The permanent values. */
      readonly base: Readonly<Values>;
      /** Current less base. */
      readonly bonus: Readonly<Values>;
      /**
       * Is it the same entity? A view and its entity need not be `===`.
       * @example goblin.is(hero)
       */
      is(other: View | undefined): boolean;
      /** Named references to other entities, such as `target`. One that was destroyed reads undefined. */
      readonly links: Readonly<Record<string, View | undefined>>;
      /**
       * Finds the oldest instance of an effect, or the oldest from that source.
       * @example goblin.effect('Burn')?.remaining
       */
      effect(effect: Ref<Effect>, source?: View): EffectView | undefined;
      /**
       * Counts how many times it holds a tag, descendants included.
       * @example goblin.count('State')
       */
      count(tag: Tag): number;
      /**
       * Does it have that set, or one that extends it?
       * @example goblin.hasSet(attributeSet('Wings', { Lift: 5 }))
       */
      hasSet(set: Ref<AttributeSet>): boolean;
      /**
       * Gives a machine's innermost active state.
       * @example
       * goblin.addMachine(machine('Doze', { states: { Asleep: {}, Awake: {} } }))
       * goblin.state('Doze')
       */
      state(machine: Ref<Machine>): StateName;
      /**
       * Is that state active, at any depth?
       * @example
       * goblin.addMachine(machine('Doze', { states: { Asleep: {}, Awake: {} } }))
       * goblin.isIn('Doze', 'Awake')
       */
      isIn(machine: Ref<Machine>, state: StateName): boolean;
      /** The current input context of the player that possesses it, else 'Default'. */
      readonly context: string;
    };
  /** A thing in the world, with attributes, tags, effects and abilities. */
  export type Entity = {
    /** Named references to other entities. Writable: `hero.links.target = goblin`. */
    readonly links: Record<string, Entity | undefined>;
    /**
     * Finds the oldest instance of an effect, or the oldest from that source.
     * @example
     * goblin.apply('Burn', { source: hero })
     * goblin.effect('Burn').remaining = 1
     */
    effect(effect: Ref<Effect>, source?: View): ActiveEffect | undefined;
  } & View & {
      /** The permanent values. Writable: `hero.base.Armor += 5`. */
      readonly base: Values;
      /** Its rigid body. Reading it on an entity that has none is an error. */
      readonly body: Body;
      /** Reading it on an entity that is not a container is an error. */
      readonly container: Container;
      /** Every entity has one. */
      readonly hand: Hand;
      /** False once it is destroyed. */
      readonly exists: boolean;
      /**
       * Gives it a set of attributes.
       * @example goblin.addSet(attributeSet('Wings', { Lift: 5 }), { Lift: 8 })
       */
      addSet(set: Ref<AttributeSet>, attributes?: Partial<Values>): void;
      /**
       * Takes a set away. Lasting modifiers on it lie dormant.
       * @example
       * goblin.addSet(attributeSet('Wings', { Lift: 5 }))
       * goblin.removeSet('Wings')
       */
      removeSet(set: Ref<AttributeSet>): void;
      /**
       * Gives it one more count of a tag.
       * @example goblin.addTag('State.Burning')
       */
      addTag(tag: Tag): void;
      /**
       * Takes back one `addTag` of that very tag.
       * @example
       * goblin.addTag('State.Burning')
       * goblin.removeTag('State.Burning')
       */
      removeTag(tag: Tag): void;
      /**
       * Applies an effect to it.
       * @example goblin.apply(Fireball, { source: hero })
       */
      apply(effect: Ref<Effect> | Spec, options?: SpecOptions): Applied;
      /** Its active effects, in order of application. */
      readonly effects: readonly ActiveEffect[];
      /**
       * Ends every instance of an effect, or those whose `tags` and `grants` match. Returns how many. A name that is both means the tag.
       * @example
       * goblin.apply('Burn', { source: hero })
       * goblin.removeEffects('State.Burning')
       */
      removeEffects(which: TagQuery | Ref<Effect>): number;
      /**
       * Gives it an ability, at level 1 by default.
       * @example hero.grant(ability('Dash', { cooldown: 5 }), 2)
       */
      grant(ability: Ref<Ability>, level?: number): void;
      /**
       * Takes back a `grant`.
       * @example
       * hero.grant(ability('Dash', { cooldown: 5 }))
       * hero.revoke('Dash')
       */
      revoke(ability: Ref<Ability>): void;
      /**
       * Uses an ability, or lists every reason why it cannot.
       * @example
       * hero.grant(ability('Dash', { cooldown: 5 }))
       * hero.activate('Dash', { target: goblin })
       */
      activate(ability: Ref<Ability>, options?: ActivateOptions): Outcome;
      /**
       * Makes the checks of `activate`, and spends nothing.
       * @example hero.canActivate(ability('Sacrifice', { cost: { Health: 9999 } }))
       */
      canActivate(ability: Ref<Ability>, options?: ActivateOptions): Outcome;
      /**
       * Cancels an ability. False if it was not running.
       * @example
       * hero.grant(ability('Meditate', { duration: 10 }))
       * hero.activate('Meditate')
       * hero.cancel('Meditate')
       */
      cancel(ability: Ref<Ability>): boolean;
      /**
       * Gives the time until an ability's own and shared cooldowns allow it.
       * @example
       * hero.grant(ability('Dash', { cooldown: 5 }))
       * hero.activate('Dash')
       * hero.cooldown('Dash')
       */
      cooldown(ability: Ref<Ability>): Seconds;
      /**
       * Sets what remains for the charge that is refilling. If none is, it spends one. Shared cooldowns stay as they are.
       * @example
       * hero.grant(ability('Dash', { cooldown: 5 }))
       * hero.activate('Dash')
       * hero.setCooldown('Dash', 0)
       */
      setCooldown(ability: Ref<Ability>, seconds: Seconds): void;
      /**
       * Starts a machine in its initial states.
       * @example goblin.addMachine(machine('Doze', { states: { Asleep: {}, Awake: {} } }))
       */
      addMachine(machine: Ref<Machine>): void;
      /**
       * Exits a machine's active states, and stops it.
       * @example
       * goblin.addMachine(machine('Doze', { states: { Asleep: {}, Awake: {} } }))
       * goblin.removeMachine('Doze')
       */
      removeMachine(machine: Ref<Machine>): void;
      /**
       * Sends an event to its machines, effects and abilities, then to listeners. `ok` if one of the first three took it.
       * @example
       * tags('Event.Shout')
       * hero.grant(ability('Startle', { trigger: 'Event.Shout' }))
       * hero.send('Event.Shout', { source: goblin })
       */
      send(event: Tag, options?: SendOptions): Outcome;
      /**
       * Would a machine take this event? Runs guards alone.
       * @example
       * tags('Event.Noise')
       * goblin.addMachine(machine('Doze', { states: { Asleep: { on: { 'Event.Noise': 'Awake' } }, Awake: {} } }))
       * goblin.canSend('Event.Noise')
       */
      canSend(event: Tag, options?: SendOptions): Outcome;
      /**
       * Removes it from the world, and ends its effects and abilities.
       * @example goblin.destroy()
       */
      destroy(): void;
    };
  /** What a new entity starts with. */
  export interface SpawnOptions {
    /** Its attribute sets. */
    sets?: Ref<AttributeSet>[];
    /** Initial base values: bounded, but no hook or listener runs. */
    attributes?: Partial<Values>;
    /** Tags, as if by `addTag`, but no listener runs. */
    tags?: Tag[];
    /** Effects to apply. */
    effects?: Ref<Effect>[];
    /** A rigid body. */
    body?: BodyOptions;
    /** Makes that body a container. */
    container?: ContainerOptions;
    /** Abilities to grant. */
    abilities?: Ref<Ability>[];
    /** Machines to start. */
    machines?: Ref<Machine>[];
  }
  /**
   * Makes an entity. Names are unique among the living; without one, it is given one.
   * @example spawn('barrel', { sets: [attributeSet('Wood', { Planks: 12 })], tags: ['State.Burning'] })
   */
  export function spawn(name: string, options?: SpawnOptions): Entity;
  export function spawn(options: SpawnOptions): Entity;

  /** The whole state of the world at one moment. */
  export interface Snapshot {
    /** Tells it from other objects. */
    readonly kind: 'snapshot';
  }
  /** The clock, the entities and the random streams. */
  export const world: {
    /** Since the world began. */
    readonly time: Seconds;
    /** The seeded streams. */
    readonly random: Random;
    /** The living entities, oldest first. */
    readonly entities: readonly Entity[];
    /**
     * Finds a living entity by name.
     * @example world.entity('goblin')
     */
    entity(name: string): Entity | undefined;
    /** In the order they joined. */
    readonly players: readonly Player[];
    /**
     * Finds a player by name.
     * @example
     * addPlayer('guest')
     * world.player('guest')
     */
    player(name: string): Player | undefined;
    /** Frames a second. Writable; default 60. */
    frameRate: number;
    /** False on a client, whose world mirrors the server's and refuses to be changed. */
    readonly isAuthority: boolean;
    /**
     * Advances through the next `count` frames. Default 1.
     * @example world.frames(30)
     */
    frames(count?: number): void;
    /**
     * Moves time on, and runs all that falls due.
     * @example
     * goblin.apply('Burn', { source: hero })
     * world.advance(2)
     */
    advance(seconds: Seconds): void;
    /**
     * Advances until `done`, tested now, after each instant at which something ran, and at `limit`. Tells if it held.
     * @example
     * goblin.apply('Burn', { source: hero })
     * world.advanceUntil(() => !goblin.has('State.Burning'), 60)
     */
    advanceUntil(done: () => boolean, limit: Seconds): boolean;
    /**
     * Restarts every random stream from this seed. Inside a scenario it is a mistake.
     * @example world.seed(42)
     */
    seed(seed: number): void;
    /**
     * Pins what a stream's draws return: true or false for a chance, else a number in range. Undefined frees it.
     * @example world.force('crit', true)
     */
    force(stream: string, result: number | boolean | undefined): void;
    /**
     * Finds the first body on a segment, or the first on one of those channels. It passes through containers' volumes.
     * @example
     * spawn('ball', { body: { shape: { sphere: 1 } } })
     * world.raycast([0, 5, 0], [0, -5, 0])
     */
    raycast(from: Vec3, to: Vec3, channels?: string[]): { entity: Entity; at: Vec3 } | undefined;
    /**
     * Records the whole state of the world, but not a script's variables.
     * @example const before = world.snapshot()
     */
    snapshot(): Snapshot;
    /**
     * Returns the world to a snapshot.
     * @example
     * const before = world.snapshot()
     * goblin.destroy()
     * world.restore(before)
     */
    restore(snapshot: Snapshot): void;
    /**
     * Gives a digest that is equal for equal states.
     * @example world.hash()
     */
    hash(): string;
    /**
     * Starts a new, empty world, after removing the cues that are showing. The rules, the players and the seed remain.
     * @example world.reset()
     */
    reset(): void;
  };

  /**
   * Tells how an attribute came to its value; with no argument, how the last application went.
   * @example explain(goblin, 'Armor')
   */
  export function explain(entity?: Entity, attribute?: Attribute): string;

  // Listeners

  /** What a listener of each type is given. */
  export interface Events {
    /** A current value changed. */
    attribute: { entity: Entity; attribute: Attribute; from: number; to: number };
    /** A tag's count left or reached zero. */
    tag: { entity: Entity; tag: Tag; present: boolean };
    /** An effect was applied, refused, changed or ended. */
    effect: {
      entity: Entity;
      effect: string;
      source: Entity;
      stacks: number;
      reasons: readonly Reason[];
      change: 'applied' | 'refused' | 'stacks' | 'inhibited' | 'resumed' | 'expired' | 'removed';
    };
    /** An effect or ability raised a cue. */
    cue: { entity: Entity; tag: Tag; change: 'added' | 'executed' | 'removed' };
    /** An ability started, was refused or ended. */
    ability: { entity: Entity; ability: string; change: 'activated' | 'refused' | 'ended' | 'cancelled' };
    /** An entity was sent an event. */
    event: { entity: Entity; tag: Tag; source: Entity | undefined; params: Params };
    /** A machine moved from one innermost state to another. */
    state: { entity: Entity; machine: string; from: StateName; to: StateName };
    /** A step in an action's life. Each 'started' gets exactly one 'completed' or 'canceled'. */
    input: {
      player: Player;
      action: string;
      // biome-ignore lint/suspicious/noExplicitAny: its form depends on the action.
      value: any;
      elapsed: Seconds;
      phase: 'started' | 'ongoing' | 'triggered' | 'completed' | 'canceled';
    };
    /** A player joined or left. */
    player: { player: Player; change: 'joined' | 'left' };
    /** Something became the content of a container, which is the entity, or ceased to be. */
    contents: { entity: Entity; item: Entity; change: 'added' | 'removed' };
    /** A rule's code failed. While something listens for this, the failure is not thrown. */
    error: { message: string };
  }
  /** Picks the events whose fields equal these. A definition stands for its name; a cue's or event's tag matches its children. */
  export type Filter<K extends keyof Events> = {
    [F in keyof Events[K]]?: Events[K][F] | Definition<F extends 'action' ? 'inputAction' : F>;
  };
  /**
   * Listens to one type of event, or only to those that match a filter.
   * @example
   * on('attribute', { attribute: 'Health' }, ({ entity, to }) => console.log(entity.name, 'is at', to))
   * goblin.base.Health -= 5
   */
  export function on<K extends keyof Events>(type: K, filter: Filter<K>, listener: (event: Events[K]) => void): void;
  export function on<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void;

  /**
   * Fails unless that plugin is installed or bundled, in that range of versions; loads a bundled one.
   * @example requirePlugin('combat-guards')
   */
  export function requirePlugin(id: string, versions?: string): void;

  /** The kinds of name that a world's state holds. */
  export type NameKind =
    | 'attributeSet'
    | 'attribute'
    | 'tag'
    | 'effect'
    | 'ability'
    | 'machine'
    | 'state'
    | 'inputContext'
    | 'inputAction'
    | 'mapping'
    | 'subsystem'
    | 'plugin'
    | 'param'
    | 'link'
    | 'stream'
    | 'channel';

  /**
   * Moves what running worlds and saves hold under old names to new ones. Keep it for as long as such saves exist.
   * @example renamed({ attribute: { HitPoints: 'Health' }, effect: { Scorch: 'Burn' } })
   */
  export function renamed(names: { [Kind in NameKind]?: Record<string, string> }): void;

  /**
   * Lets a reload or a save drop what is held under these names, once the rules no longer have them.
   * @example retired({ effect: ['OldCurse'], tag: ['State.Old'], plugin: ['dice'] })
   */
  export function retired(names: { [Kind in NameKind]?: readonly string[] }): void;

  // Data files, by a path relative to the importing script

  /**
   * Declares the tags and redirects of an Unreal tag file, and returns the names that it lists, each once.
   * @example importTags('data/Tags.ini')
   */
  export function importTags(path: string, options?: FileOptions): Tag[];
  /**
   * Reads an Unreal curve table, as CSV or JSON: a curve for each row, by its name.
   * @example importCurves('data/Curves.csv', { interpolation: 'step' })['Zap.Damage'].at(7)
   */
  export function importCurves(path: string, options?: CurveOptions & FileOptions): Record<string, Curve>;
  /**
   * Reads the base values of an Unreal attribute metadata table, for `spawn` or `addSet`.
   * @example importAttributes('data/Attributes.csv')
   */
  export function importAttributes(path: string, options?: FileOptions): Values;
  /**
   * Reads any other table, by row name and column. `Cell` tells the type checker what its cells hold.
   * @example importTable('data/Monsters.csv').troll
   */
  export function importTable<Cell extends number | boolean | string = number | boolean | string>(
    path: string,
    options?: FileOptions,
  ): Record<string, Record<string, Cell>>;
  /** How to read a data file. */
  export interface FileOptions {
    /** Such as 'windows-1251'. Default: a byte-order mark decides; else UTF-8 if valid; else Windows-1252. */
    encoding?: string;
  }

  // The balance lab

  /** An experiment for the lab to repeat. */
  export type Scenario = Definition<'scenario'>;
  /** A value for each of a scenario's parameters. */
  export type ScenarioParams = Record<string, number | string | boolean>;
  /**
   * Defines a scenario: a function that starts from an empty world, and returns named numbers and booleans.
   * @example scenario('coin', ({ odds }) => ({ heads: Math.random() < odds }), { odds: 0.5 })
   */
  export function scenario<P extends ScenarioParams>(
    name: string,
    run: (params: P) => Record<string, number | boolean | undefined>,
    params?: P,
  ): Scenario;
  /**
   * Repeats a scenario, in a test or at the prompt, and leaves the world as it was. A failing run throws.
   * @example simulate(scenario('draw', () => ({ value: Math.random() })), { runs: 100 }).metrics.value.mean
   */
  export function simulate(scenario: Ref<Scenario>, options?: SimOptions): Report;
  /** How to repeat a scenario. */
  export interface SimOptions {
    /** How many runs. Default 1,000. With `precision` it is the cap, and the default is 100,000. */
    runs?: number;
    /** Runs until every interval is this narrow: '0.5%' or 0.005. */
    precision?: number | string;
    /** Default: the world's. */
    seed?: number;
    /** Changes parameters. */
    set?: ScenarioParams;
    /** Also runs with these parameters, on the same seeds. */
    compare?: ScenarioParams;
    /** Varies one parameter, as in 'armor=0..100:10'. */
    sweep?: string;
  }
  /** A mean, with its 95% interval. */
  export interface Estimate {
    /** For a boolean, the share that was true. */
    mean: number;
    /** NaN if one run gave it. */
    low: number;
    /** NaN if one run gave it. */
    high: number;
    /** How many runs gave it. */
    count: number;
  }
  /** One of a scenario's results, over all runs. */
  export interface Metric extends Estimate {
    /** What the scenario returned. */
    type: 'number' | 'boolean';
    /** The standard deviation. */
    deviation: number;
    /** By nearest rank. */
    percentiles: Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', number>;
    /** A bin holds the values from its edge up to, but not including, the next. */
    histogram: { edges: number[]; counts: number[] };
    /** The first run with the lowest value. */
    lowest: { run: number; value: number };
    /** The first run with the median value. */
    median: { run: number; value: number };
    /** The first run with the highest value. */
    highest: { run: number; value: number };
  }
  /** Where the numbers came from, as means for one run. */
  export interface Breakdown {
    /** How many runs it covers: the first 10,000. */
    runs: number;
    /** Each attribute's changes, by the effect or ability at work. */
    attributes: {
      entity: string;
      attribute: string;
      cause: string;
      changes: number;
      gained: number;
      lost: number;
      opening: boolean;
    }[];
    /** The time that each lasting effect was in force. */
    effects: { entity: string; effect: string; applications: number; seconds: number; uptime: number }[];
    /** What became of each ability's activations. */
    abilities: {
      entity: string;
      ability: string;
      uses: number;
      cancelled: number;
      refusals: number;
      reasons: Record<string, number>;
    }[];
  }
  /** The runs with one set of parameters. */
  export interface Variant {
    /** The parameters. */
    params: ScenarioParams;
    /** How many runs there were. */
    runs: number;
    /** By the names that the scenario returned. */
    metrics: Record<string, Metric>;
    /** It is empty for a point of a sweep. */
    breakdown: Breakdown;
  }
  /** What a simulation found. */
  export interface Report extends Variant {
    /** The scenario's name. */
    scenario: string;
    /** Sentences about what fell short, such as a precision that was not reached. */
    notes: string[];
    /** With the option `compare`: the other runs. */
    compare?: Variant;
    /** With the option `compare`: theirs minus these. One is `clear` if its interval leaves out 0. */
    differences: Record<string, Estimate & { clear: boolean }>;
    /** With the option `sweep`: the runs at each value. */
    sweep?: { param: string; points: (Omit<Variant, 'breakdown'> & { value: number })[] };
  }

  // Tests

  /**
   * Adds a test, which runs in a fresh world. At the prompt it runs at once.
   * @example test('a new world is empty', () => expect(world.entities).toEqual([]))
   */
  export function test(name: string, run: () => void): void;
  /**
   * Gives the rest of a test the prompt's scope: the API, entities and rules by name, and rules that can be defined again.
   * @example
   * test('as at the prompt', () => {
   *   promptScope();
   *   spawn('crate');
   *   expect(crate.exists).toBe(true);
   * })
   */
  export function promptScope(): void;
  /**
   * Starts an assertion; `.not` reverses it.
   * @example expect(goblin.Health).not.toBe(0)
   */
  export function expect(actual: unknown): Matchers & { not: Matchers };
  /** The assertions. */
  export interface Matchers {
    /**
     * Asserts the same value or object.
     * @example expect(world.entity('hero')).toBe(hero)
     */
    toBe(expected: unknown): void;
    /**
     * Asserts deep equality.
     * @example expect([goblin.exists, goblin.name]).toEqual([true, 'goblin'])
     */
    toEqual(expected: unknown): void;
    /**
     * Asserts a difference of less than half of 10^-digits. Default 2 digits.
     * @example expect(100 / 3).toBeCloseTo(33.333, 3)
     */
    toBeCloseTo(expected: number, digits?: number): void;
    /**
     * Asserts a smaller number.
     * @example expect(goblin.Armor).toBeLessThan(1000)
     */
    toBeLessThan(bound: number): void;
    /**
     * Asserts a greater number.
     * @example expect(goblin.Health).toBeGreaterThan(0)
     */
    toBeGreaterThan(bound: number): void;
    /**
     * Asserts that a string has this part, or a collection this item.
     * @example expect(world.entities).toContain(goblin)
     */
    toContain(part: unknown): void;
    /**
     * Asserts that a function throws, with a message that contains or matches this.
     * @example expect(() => goblin.Armour).toThrow('Armor')
     */
    toThrow(message?: string | RegExp): void;
  }
}

/** Where scripts write. */
declare interface Console {
  /**
   * Prints values, with spaces between.
   * @example console.log('the goblin has', goblin.Health)
   */
  log(...values: unknown[]): void;
  /**
   * The same as `log`.
   * @example console.info(goblin.base)
   */
  info(...values: unknown[]): void;
  /**
   * The same as `log`.
   * @example console.debug(goblin.effects)
   */
  debug(...values: unknown[]): void;
  /**
   * Prints values to standard error.
   * @example console.warn('low health:', goblin.Health)
   */
  warn(...values: unknown[]): void;
  /**
   * Prints values to standard error. It does not stop the script.
   * @example console.error('no target')
   */
  error(...values: unknown[]): void;
}
declare var console: Console;
