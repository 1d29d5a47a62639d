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

    static final ObjectType<Run> RUN = runType("Run", "One use of an ability.");
    static final ObjectType<Run> ENDED_RUN =
            runType("EndedRun", "A run as `end` sees it.").extending(RUN);

    private static final ValueType<String> ABILITY = Types.rule(Ability.KIND);
    private static final String GRANTED = "hero.grant(ability('Dash', { cooldown: 5 }))\n";
    private static final String USED = GRANTED + "hero.activate('Dash')\n";

    private static final String CASTING = "hero.grant(ability('Chant', { duration: 3 }))\nhero.activate('Chant')\n";
    private static final ValueType<String> ABILITY_OR_TAG = ABILITY.typed("Ref<Ability> | Tag", WorldTypes.TAG_NAME);

    private static final Option<Entity> TARGET =
            Option.of("target", WorldTypes.ENTITY.typed("Entity"), "Default: the owner's `links.target`.");
    private static final Option<Params> PARAMS = Option.of(
                    "params", WorldTypes.PARAMS, "Values for its magnitudes, effects and code.")
            .orElse(Params.none());
    private static final ValueType<OptionValues> ACTIVATE_OPTIONS = OptionsType.of(
                    "ActivateOptions", "Whom an ability is aimed at, and with what params.", List.of(TARGET, PARAMS))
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
                        "Defines something that an entity can do, with a cost, a cooldown and a timeline.",
                        """
                        ability('Hurl', { cooldown: 3, timeline: { 1: ({ self, target }) => target.apply('Fireball', { source: self }) } })
                        hero.grant('Hurl')
                        hero.activate('Hurl', { target: goblin })
                        world.advance(1)""")
                .meaning("Unreal's gameplay ability.")
                .options(
                        OptionsType.of("AbilityOptions", "Everything that an ability can do.", AbilityOptions.ALL),
                        AbilityBuilder::build)
                .standIn((ability, call) -> ability.build());
        game.spawnOption(
                Option.of("abilities", ABILITY.list(), "Abilities to grant."),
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
                        "The one given, else the triggering event's source, else the owner's `links.target`.",
                        WorldTypes.ENTITY.optional(),
                        Run::target)
                .property("level", "The level at which it was granted.", Types.ANY_NUMBER, Run::level)
                .property("params", "The values that it was activated with.", WorldTypes.PARAMS, Run::params)
                .property("elapsed", "The time since it was activated.", Types.SECONDS, Run::elapsed)
                .property("remaining", "The time until it ends by itself.", Types.SECONDS, Run::remaining)
                .action(
                        "end",
                        "Ends the run now.",
                        "ability('Rest', { duration: 9, period: 1, tick: (run) => { if (run.self.Health > 50) run.end(); } })")
                .does(Run::end);
        game.members(RUN)
                .action(
                        "delay",
                        "Puts off all that it has left to do, its end included.",
                        CASTING + "hero.run('Chant').delay(0.5)")
                .param("seconds", Types.SECONDS)
                .does(Run::delay);
        game.members(ENDED_RUN).property("cancelled", "Whether it was cut short.", Types.BOOLEAN, Run::cancelled);
    }

    private static void declareGrants(Members<Abilities> entity) {
        entity.action(
                        "grant",
                        "Gives it an ability, at level 1 by default.",
                        "hero.grant(ability('Dash', { cooldown: 5 }), 2)")
                .param("ability", ABILITY)
                .param("level", Types.ANY_NUMBER.orElse(1.0))
                .does(Abilities::grant);
        entity.action("revoke", "Takes back a `grant`.", GRANTED + "hero.revoke('Dash')")
                .param("ability", ABILITY)
                .does(Abilities::revoke);
    }

    private static void declareActivation(Members<Abilities> entity) {
        entity.action(
                        "activate",
                        "Uses an ability, or lists every reason why it cannot.",
                        GRANTED + "hero.activate('Dash', { target: goblin })")
                .param("ability", ABILITY)
                .param("options", ACTIVATE_OPTIONS)
                .returns(
                        OutcomeTypes.OUTCOME,
                        (abilities, ability, options) ->
                                abilities.activate(ability, options.orNull(TARGET), options.get(PARAMS)));
        entity.query(
                        "canActivate",
                        "Makes the checks of `activate`, and spends nothing.",
                        "hero.canActivate(ability('Sacrifice', { cost: { Health: 9999 } }))")
                .param("ability", ABILITY)
                .param("options", ACTIVATE_OPTIONS)
                .returns(
                        OutcomeTypes.OUTCOME,
                        (abilities, ability, options) ->
                                abilities.canActivate(ability, options.orNull(TARGET), options.get(PARAMS)));
        entity.action("cancel", "Cancels an ability. False if it was not running.", """
                        hero.grant(ability('Meditate', { duration: 10 }))
                        hero.activate('Meditate')
                        hero.cancel('Meditate')""")
                .param("ability", ABILITY)
                .returns(Types.BOOLEAN, Abilities::cancel);
        entity.query("run", "Gives an ability's run, if it is under way.", CASTING + "hero.run('Chant').remaining")
                .param("ability", ABILITY)
                .returns(RUN.optional(), Abilities::run);
    }

    private static void declareCooldowns(Members<Abilities> entity) {
        entity.query(
                        "cooldown",
                        "Gives the time until an ability's own and shared cooldowns allow it, or for a tag what is left of that shared cooldown.",
                        USED + "hero.cooldown('Dash')")
                .param("which", ABILITY_OR_TAG)
                .returns(Types.SECONDS, Abilities::cooldown);
        entity.query("charges", "Counts an ability's charges that are not spent.", USED + "hero.charges('Dash')")
                .param("ability", ABILITY)
                .returns(Types.INTEGER, Abilities::charges);
        entity.action(
                        "setCooldown",
                        "Sets what remains for the charge that is refilling. If none is, it spends one."
                                + " Shared cooldowns stay as they are, unless it is given the tag of one.",
                        USED + "hero.setCooldown('Dash', 0)")
                .param("which", ABILITY_OR_TAG)
                .param("seconds", Types.SECONDS)
                .does(Abilities::setCooldown);
        entity.action(
                        "reduceCooldown",
                        "Takes time off the charge that is refilling, or off a tag's shared cooldown. What is left over goes to the next charge.",
                        USED + "hero.reduceCooldown('Dash', 2)")
                .param("which", ABILITY_OR_TAG)
                .param("seconds", Types.SECONDS)
                .does(Abilities::reduceCooldown);
    }
}
