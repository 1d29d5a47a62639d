package dev.cantrip.effect;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.SendOptions;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Trait;
import dev.cantrip.world.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How scripts define, apply, find and remove effects. */
final class EffectApi {

    private static final ValueType<String> EFFECT = Types.rule(Effect.KIND);
    private static final String BURNING = "goblin.apply('Burn', { source: hero })\n";

    private static final Option<Entity> SOURCE = Option.of(
            "source", WorldTypes.ENTITY.typed("Entity"), "The entity that causes the effect. Default: the target.");
    private static final Option<Double> LEVEL = Option.of(
                    "level", Types.ANY_NUMBER, "The effect's level, at which its curves are read. Default 1.")
            .orElse(1.0);
    private static final Option<Params> PARAMS = Option.of(
                    "params",
                    WorldTypes.PARAMS,
                    "Values that the effect's magnitudes and executions can read. They replace the defaults in its own `params`.")
            .orElse(Params.none());
    private static final Option<Integer> STACKS = Option.of(
                    "stacks", Types.INTEGER, "How many stacks this application adds. Default 1.")
            .orElse(1);
    private static final Option<List<Tag>> TAGS = Option.of(
                    "tags", WorldTypes.TAG.list(), "Tags to add to the effect's own `tags`, for this application only.")
            .orElse(List.of());
    private static final Option<List<Modifier>> MODIFIERS = Option.of(
                    "modifiers",
                    EffectTypes.MODIFIER.list(),
                    "Modifiers to add after the effect's own, for this application only. Their magnitudes must be numbers.")
            .orElse(List.of());
    private static final Option<Double> DURATION = Option.of(
            "duration",
            Types.SECONDS,
            "The seconds that this application lasts, in place of the effect's own duration. An instant effect cannot take it.");
    private static final List<Option<?>> OF_SPEC = List.of(SOURCE, LEVEL, PARAMS, STACKS, TAGS, MODIFIERS, DURATION);
    private static final ValueType<SpecOptions> SPEC_OPTIONS = OptionsType.of(
                    "SpecOptions", "The options of `spec`: who applies the effect, and how strongly.", OF_SPEC)
            .map(EffectApi::specOptions);
    private static final ValueType<OptionValues> APPLY_OPTIONS = OptionsType.of(
                    "ApplyOptions",
                    "The options of `apply`: who applies the effect, how strongly and when.",
                    Stream.concat(OF_SPEC.stream(), Stream.of(SendOptions.DELAY))
                            .toList())
            .orElse(OptionValues.NONE);

    private static final ObjectType<Spec> SPEC = ObjectType.of(
                    "Spec",
                    Spec.class,
                    ObjectType.Style.THING,
                    "An effect together with its source, level and params. It can be applied any number of times.")
            .called("The spec");
    private static final ObjectType<Applied> APPLIED = ObjectType.of(
                    "Applied", Applied.class, ObjectType.Style.VALUE, "The result of `apply`.")
            .called("The outcome")
            .extending(OutcomeTypes.OUTCOME);

    private EffectApi() {}

    static void declare(Declarations game) {
        CalculationApi.declare(game);
        declareEffect(game);
        ActiveEffectApi.declare(game);
        game.spawnOption(
                Option.of("effects", EFFECT.list(), "Effects to apply to it."),
                names -> Trait.rules(Effect.KIND, names));
        declareApplying(game);
        declareFinding(game);
        declareEvent(game);
        HitApi.declare(game, APPLIED);
    }

    private static void declareEffect(Declarations game) {
        game.rule(
                        Effect.KIND,
                        Effect::named,
                        "Defines an effect, which changes an entity's attributes and tags: once, for a while or periodically.",
                        """
                        effect('Bark', { duration: 10, modifiers: [{ attribute: 'Armor', add: 15 }] })
                        goblin.apply('Bark')""")
                .meaning("An effect, as `effect` returns it. Unreal calls it a gameplay effect.")
                .options(
                        OptionsType.of(
                                "EffectOptions",
                                "The options of `effect`. An effect is instant if it has no `duration`, and lasting if it has one. A lasting effect with a `period` is periodic.",
                                EffectOptions.ALL),
                        EffectBuilder::build)
                .standIn((effect, call) -> effect.untilRemoved().build())
                .members()
                .query(
                        "spec",
                        "Prepares an application for later, as when a missile is launched. The source's tags and snapshots are taken now. Pass the result to `apply`.",
                        """
                        const inFlight = Fireball.spec({ source: hero })
                        goblin.apply(inFlight)""")
                .param("options", SPEC_OPTIONS.typed("SpecOptions & { source: Entity }"))
                .returns(SPEC, Effect::spec);
        game.members(SPEC)
                .constant("kind", "Tells a spec apart from an effect.", Types.oneOf("spec"), spec -> "spec")
                .printed(Spec::toString);
    }

    private static void declareApplying(Declarations game) {
        game.entities()
                .action(
                        "apply",
                        "Applies an effect to the entity. The result says whether it was refused, and why.",
                        "goblin.apply(Fireball, { source: hero })")
                .handles(
                        APPLIED,
                        List.of(
                                new Member.Parameter("effect", EFFECT.typed("Ref<Effect> | Spec", SPEC)),
                                new Member.Parameter("options", APPLY_OPTIONS)),
                        EffectApi::apply);
        game.members(APPLIED)
                .property(
                        "active",
                        "The instance on the target, if the effect is a lasting one.",
                        ActiveEffectApi.ACTIVE.optional(),
                        Applied::active)
                .property(
                        "tags",
                        "The tags of the effect and of this application, and those that executions added with `out.tag`.",
                        WorldTypes.TAGGED,
                        Applied::tags);
        game.entities()
                .action(
                        "removeEffects",
                        "Ends every instance of an effect, or every effect whose `tags` and `grants` match a query. Returns how many ended. A string that names both a tag and an effect means the tag.",
                        BURNING + "goblin.removeEffects('State.Burning')")
                .param("which", WorldTypes.TAG_QUERY.unread().typed("TagQuery | Ref<Effect>", EFFECT))
                .returns(Types.INTEGER, EffectApi::remove);
    }

    private static Applied apply(Entity target, Call call) {
        Argument effect = call.argument(0, "effect");
        Spec spec = effect.isString() ? null : effect.as(Spec.class).orElse(null);
        String name = spec == null ? effect.ruleName(Effect.KIND) : spec.effect();
        OptionValues options = APPLY_OPTIONS.read(call.argument(1, "options"));
        double delay = options.get(SendOptions.DELAY);
        if (spec == null) {
            return Effects.of(target).applyAfter(delay, name, specOptions(options));
        }
        if (options.hasAny(OF_SPEC)) {
            throw new CantripException(
                    "apply() takes no options beside a spec, which has its own source, level and params, other than 'delay'.");
        }
        return Effects.of(target).applyAfter(delay, spec);
    }

    private static SpecOptions specOptions(OptionValues options) {
        return new SpecOptions(
                options.orNull(SOURCE),
                options.get(LEVEL),
                options.get(PARAMS),
                options.get(STACKS),
                options.get(TAGS),
                options.get(MODIFIERS),
                options.orNull(DURATION));
    }

    private static int remove(Entity entity, Argument given) {
        Argument which = given.called(() -> "the query or effect given to removeEffects()");
        boolean isEffect = which.as(RuleReference.class).isPresent()
                || (which.isString()
                        && namesEffectAndNoTag(which.string(), entity.world().registry()));
        return isEffect
                ? Effects.of(entity).remove(EFFECT.read(which))
                : Effects.of(entity).remove(WorldTypes.TAG_QUERY.read(which));
    }

    private static boolean namesEffectAndNoTag(String name, Registry registry) {
        return registry.find(Effect.KIND, name).isPresent()
                && Stream.concat(registry.tags().all().stream(), registry.tags().oldNames().stream())
                        .noneMatch(tag -> tag.name().equalsIgnoreCase(name));
    }

    /** A calculation's view must find an effect itself, so that a lasting modifier follows what is read of it. */
    private static void declareFinding(Declarations game) {
        String sentence =
                "Finds the entity's oldest instance of an effect. With a `source`, it looks only at the instances from that entity.";
        ValueType<Optional<View>> source = WorldTypes.VIEW.optional();
        game.members(WorldTypes.VIEW_OBJECT)
                .query("effect", sentence, "goblin.effect('Burn')?.remaining")
                .param("effect", EFFECT)
                .param("source", source)
                .returns(
                        ActiveEffectApi.VIEW.optional(),
                        (view, effect, from) -> Effects.find(view, effect, from.orElse(null)));
        game.members(WorldTypes.ENTITY_OBJECT)
                .query("effect", sentence, BURNING + "goblin.effect('Burn').remaining = 1")
                .param("effect", EFFECT)
                .param("source", source)
                .returns(
                        ActiveEffectApi.ACTIVE.optional(),
                        (entity, effect, from) -> Effects.of(entity).find(effect, from.orElse(null)));
        game.members(WorldTypes.ENTITY_OBJECT)
                .property(
                        "effects",
                        "Its active effects, oldest first.",
                        ActiveEffectApi.ACTIVE.list(),
                        entity -> Effects.of(entity).active());
    }

    private static void declareEvent(Declarations game) {
        ValueType<List<Reason>> reasons = OutcomeTypes.REASON.list();
        game.event("effect", EffectEvent.class, "An effect was applied, refused, changed or ended.")
                .field("entity", WorldTypes.ENTITY, EffectEvent::entity)
                .field("effect", EFFECT, EffectEvent::effect)
                .field("source", WorldTypes.ENTITY, EffectEvent::source)
                .field("stacks", Types.INTEGER, EffectEvent::stacks)
                .field(
                        "reasons",
                        reasons.reads(given -> {
                            given.require(given.isArray(), "an array");
                            return reasons.read(given);
                        }),
                        EffectEvent::reasons)
                .field("change", Types.choice(EffectEvent.Change.class), EffectEvent::change);
    }
}
