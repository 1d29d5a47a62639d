package dev.cantrip.feature.net;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.WorldTypes;
import java.util.List;

/** The feature that gives {@link Relevance} rules to scripts and the prompt. */
public final class RelevanceFeature implements Feature {
    @Override
    public void declare(Declarations game) {
        game.onDemand(RelevanceFeature::declareRule);
    }

    private static void declareRule(Declarations game) {
        game.rule(
                        Relevance.KIND,
                        Relevance::named,
                        "Defines a rule that limits which entities a server sends to each client: by distance, or by a test of your own.",
                        "relevance('Sight', { within: 40, when: ({ entity }) => entity.Health > 0 })")
                .meaning("A relevance rule, as `relevance` returns it.")
                .neverStored()
                .options(
                        OptionsType.of(
                                "RelevanceOptions",
                                "The options of `relevance`.",
                                List.of(Relevance.TAGS, Relevance.WITHIN, Relevance.WHEN)),
                        Relevance.Builder::build)
                .standIn((rule, call) -> rule.within(0).build());
        game.members(Relevance.INPUTS)
                .property("entity", "The entity that may be sent.", WorldTypes.VIEW, Relevance.Inputs::entity)
                .property(
                        "viewer",
                        "The entity that the client's player controls, if any.",
                        WorldTypes.VIEW.nullable(),
                        Relevance.Inputs::viewer)
                .property("player", "The client's player.", WorldTypes.PLAYER, Relevance.Inputs::player);
    }
}
