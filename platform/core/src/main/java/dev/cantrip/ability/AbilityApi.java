package dev.cantrip.ability;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Trait;
import java.util.List;

/** What scripts can do with abilities. */
final class AbilityApi {

    static final ObjectType<Run> RUN = runType("Run", "One use of an ability, from its activation to its end.");
    static final ObjectType<Run> ENDED_RUN =
            runType("EndedRun", "What an ability's `end` handler is given.").extending(RUN);

    private static final ValueType<String> ABILITY = Types.rule(Ability.KIND);
    private static final String GRANTED = "hero.grant(ability('Dash', { cooldown: 5 }))\n";
    private static final String USED = GRANTED + "hero.activate('Dash')\n";

    private static final String CASTING = "hero.grant(ability('Chant', { duration: 3 }))\nhero.activate('Chant')\n";
    private static final ValueType<String> ABILITY_OR_TAG = ABILITY.typed("Ref<Ability> | Tag", WorldTypes.TAG_NAME);

    private static final Option<Entity> TARGET = Option.of(
            "target",
            WorldTypes.ENTITY.typed("Entity"),
            "The entity that the ability is aimed at. Default: the owner's `links.target`.");
    private static final Option<Params> PARAMS = Option.of(
                    "params", WorldTypes.PARAMS, "Values that the ability's magnitudes, effects and code can read.")
            .orElse(Params.none());
    private static final ValueType<OptionValues> ACTIVATE_OPTIONS = OptionsType.of(
                    "ActivateOptions", "The target and the params of one use of an ability.", List.of(TARGET, PARAMS))
            .orElse(OptionValues.NONE);

    private AbilityApi() {}

    private static ObjectType<Run> runType(String name, String sentence) {
        return ObjectType.of(name, Run.class, ObjectType.Style.VALUE, sentence)
                .calledBy(run -> "The run of " + run.ability());
    }

    static void declare(Declarations game) {
        game.rule(
                        Ability.KIND,
                        Ability::named,
                        "Defines an ability: something that an entity can choose to do, with a cost, a cooldown and a timeline.",
                        """
                        ability('Hurl', { cooldown: 3, timeline: { 1: ({ self, target }) => target.apply('Fireball', { source: self }) } })
                        hero.grant('Hurl')
                        hero.activate('Hurl', { target: goblin })
                        world.advance(1)""")
                .meaning("An ability, as `ability` returns it. Unreal calls it a gameplay ability.")
                .options(
                        OptionsType.of(
                                "AbilityOptions",
                                "The options of `ability`. In their magnitudes, `source` is the ability's owner, and `target` is its target or else the owner.",
                                AbilityOptions.ALL),
                        AbilityBuilder::build)
                .standIn((ability, call) -> ability.build());
        game.spawnOption(
                Option.of("abilities", ABILITY.list(), "Abilities to grant it, at level 1."),
                names -> Trait.rules(Ability.KIND, names));
        game.event("ability", AbilityEvent.class, "An ability started, was refused or ended.")
                .field("entity", WorldTypes.ENTITY, AbilityEvent::entity)
                .field("ability", ABILITY, AbilityEvent::ability)
                .field("change", Types.choice(AbilityEvent.Change.class), AbilityEvent::change);
        declareRun(game);
        Members<Abilities> entity = game.entities().outsideCalculations().through(Abilities::of);
        declareGrants(entity);
        declareActivation(entity);
        declareCooldowns(entity);
    }

    private static void declareRun(Declarations game) {
        game.members(RUN)
                .property("self", "The ability's owner.", WorldTypes.ENTITY, Run::self)
                .property(
                        "target",
                        "The entity that it is aimed at: the one given to `activate`, or else the triggering event's source, or else the owner's `links.target`.",
                        WorldTypes.ENTITY.optional(),
                        Run::target)
                .property("level", "The level at which the ability was granted.", Types.ANY_NUMBER, Run::level)
                .property("params", "The params that it was activated with.", WorldTypes.PARAMS, Run::params)
                .property("elapsed", "The seconds since it was activated.", Types.SECONDS, Run::elapsed)
                .property("remaining", "The seconds until it ends by itself.", Types.SECONDS, Run::remaining)
                .action(
                        "end",
                        "Ends the run now.",
                        "ability('Rest', { duration: 9, period: 1, tick: (run) => { if (run.self.Health > 50) run.end(); } })")
                .does(Run::end);
        game.members(RUN)
                .action(
                        "delay",
                        "Postpones all that the run has left to do: its commit, ticks, timeline steps and end.",
                        CASTING + "hero.run('Chant').delay(0.5)")
                .param("seconds", Types.SECONDS)
                .does(Run::delay);
        game.members(ENDED_RUN).property("cancelled", "Whether the run was cancelled.", Types.BOOLEAN, Run::cancelled);
    }

    private static void declareGrants(Members<Abilities> entity) {
        entity.action(
                        "grant",
                        "Gives the entity an ability. The default level is 1.",
                        "hero.grant(ability('Dash', { cooldown: 5 }), 2)")
                .param("ability", ABILITY)
                .param("level", Types.ANY_NUMBER.orElse(1.0))
                .does(Abilities::grant);
        entity.action(
                        "revoke",
                        "Takes away an ability that `grant` gave. It does not take one that an effect gives.",
                        GRANTED + "hero.revoke('Dash')")
                .param("ability", ABILITY)
                .does(Abilities::revoke);
    }

    private static void declareActivation(Members<Abilities> entity) {
        entity.action(
                        "activate",
                        "Uses an ability. If the ability is refused, the result lists every reason.",
                        GRANTED + "hero.activate('Dash', { target: goblin })")
                .param("ability", ABILITY)
                .param("options", ACTIVATE_OPTIONS)
                .returns(
                        OutcomeTypes.OUTCOME,
                        (abilities, ability, options) ->
                                abilities.activate(ability, options.orNull(TARGET), options.get(PARAMS)));
        entity.query(
                        "canActivate",
                        "Makes the same checks as `activate`, but does not use the ability.",
                        "hero.canActivate(ability('Sacrifice', { cost: { Health: 9999 } }))")
                .param("ability", ABILITY)
                .param("options", ACTIVATE_OPTIONS)
                .returns(
                        OutcomeTypes.OUTCOME,
                        (abilities, ability, options) ->
                                abilities.canActivate(ability, options.orNull(TARGET), options.get(PARAMS)));
        entity.action("cancel", "Cancels a running ability. Returns false if it was not running.", """
                        hero.grant(ability('Meditate', { duration: 10 }))
                        hero.activate('Meditate')
                        hero.cancel('Meditate')""")
                .param("ability", ABILITY)
                .returns(Types.BOOLEAN, Abilities::cancel);
        entity.query(
                        "run",
                        "Returns the ability's current run, or undefined if it is not running.",
                        CASTING + "hero.run('Chant').remaining")
                .param("ability", ABILITY)
                .returns(RUN.optional(), Abilities::run);
    }

    private static void declareCooldowns(Members<Abilities> entity) {
        entity.query(
                        "cooldown",
                        "Returns the seconds until an ability's own and shared cooldowns allow it. Given a tag, it returns what is left of that shared cooldown.",
                        USED + "hero.cooldown('Dash')")
                .param("which", ABILITY_OR_TAG)
                .returns(Types.SECONDS, Abilities::cooldown);
        entity.query(
                        "charges",
                        "Returns how many charges of an ability are ready, whatever its shared cooldowns.",
                        USED + "hero.charges('Dash')")
                .param("ability", ABILITY)
                .returns(Types.INTEGER, Abilities::charges);
        entity.action(
                        "setCooldown",
                        "Sets the seconds left for the charge that is refilling, and 0 refills it at once. If every charge is ready, it spends one. Given a tag, it sets that shared cooldown instead.",
                        USED + "hero.setCooldown('Dash', 0)")
                .param("which", ABILITY_OR_TAG)
                .param("seconds", Types.SECONDS)
                .does(Abilities::setCooldown);
        entity.action(
                        "reduceCooldown",
                        "Takes seconds off the charge that is refilling, and any that are left over off the next charge. Given a tag, it shortens that shared cooldown instead.",
                        USED + "hero.reduceCooldown('Dash', 2)")
                .param("which", ABILITY_OR_TAG)
                .param("seconds", Types.SECONDS)
                .does(Abilities::reduceCooldown);
    }
}
