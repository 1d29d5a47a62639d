package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import java.util.function.BiFunction;

/** What scripts see of a hit: as an event, in a guard, and in the result of an application. */
public final class HitApi {
    public static final ObjectType<Hit> HIT = ObjectType.of(
                    "Hit",
                    Hit.class,
                    ObjectType.Style.VALUE,
                    "An effect was executed: an instant effect was applied, or a periodic one ticked.")
            .called("The hit");

    private static final String AMOUNT =
            "Returns how much the hit's own modifiers and outputs tried to change that attribute of the target. A loss is negative. Bounds are ignored, so it includes overkill.";
    private static final String CHANGE =
            "Returns how far that attribute of the target really moved during the hit, including what hooks did. A loss is negative.";
    private static final String HITTING = "goblin.apply(Fireball, { source: hero })";

    /** A filter gives a query, and the hit has tags. */
    private static final ValueType<Object> TAG_FILTER = WorldTypes.TAG_QUERY
            .<Object>map(query -> query)
            .matched((wanted, actual, registry) -> ((TagQuery) wanted).matches((TagSet) actual))
            .referring((wanted, references) -> references.query((TagQuery) wanted));

    private HitApi() {}

    static void declare(Declarations game, ObjectType<Applied> applied) {
        game.event("hit", Hit.class, "An effect was executed: an instant effect was applied, or a periodic one ticked.")
                .givenAs(HIT)
                .field("entity", WorldTypes.ENTITY, Hit::entity)
                .field("source", WorldTypes.ENTITY, Hit::source)
                .field("effect", Types.rule(Effect.KIND), Hit::effect)
                .field("params", WorldTypes.PARAMS, Hit::params)
                .field("tags", TAG_FILTER, Hit::tags)
                .field("periodic", Types.BOOLEAN, Hit::periodic);
        game.members(HIT)
                .property("entity", "The target.", WorldTypes.ENTITY, Hit::entity)
                .property("source", "The entity that applied the effect.", WorldTypes.ENTITY, Hit::source)
                .property("effect", "The effect's name.", Types.TEXT, Hit::effect)
                .property("params", "The effect's params.", WorldTypes.PARAMS, Hit::params)
                .property(
                        "tags",
                        "The tags of the effect and of its application, and those that executions added with `out.tag`.",
                        WorldTypes.TAGGED,
                        Hit::tags)
                .property("periodic", "True for a tick of a periodic effect.", Types.BOOLEAN, Hit::periodic)
                .printed(Hit::toString);
        measure(
                game.members(HIT),
                "amount",
                AMOUNT,
                "on('hit', (hit) => console.log(hit.amount('Health')))\n" + HITTING,
                Hit::amount);
        measure(
                game.members(HIT),
                "change",
                CHANGE,
                "on('hit', (hit) => console.log(hit.change('Health')))\n" + HITTING,
                Hit::change);
        measure(game.members(applied), "amount", AMOUNT, HITTING + ".amount('Health')", Applied::amount);
        measure(game.members(applied), "change", CHANGE, HITTING + ".change('Health')", Applied::change);
        game.members(OutcomeTypes.GUARD_INPUTS)
                .property("hit", "In a proc, the hit that it may react to.", HIT.nullable(), inputs ->
                        (Hit) inputs.hit());
    }

    private static <T> void measure(
            Members<T> members, String name, String sentence, String example, BiFunction<T, Attribute, Double> how) {
        members.query(name, sentence, example)
                .param("attribute", WorldTypes.ATTRIBUTE)
                .returns(Types.ANY_NUMBER, how);
    }
}
