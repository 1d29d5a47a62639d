package dev.cantrip.repl.prompt;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Trait;

/** A feature with one declaration of each sort that help and completion show. */
final class Grudges implements Feature {
    private static final Kind<PlainRule> TEMPER = PlainRule.kind("temper", "temper");

    enum Mood {
        SULKY,
        SEETHING
    }

    record Provoked(Entity entity, Entity by, Mood mood) implements Event {}

    @Override
    public void declare(Declarations game) {
        game.rule(
                TEMPER,
                "Defines how an entity takes offence.",
                "temper('Hot', { fuse: 2 })",
                Option.required("fuse", Types.SECONDS, "How long it holds back."),
                Option.of("mood", Types.choice(Mood.class), "How it starts."));
        game.spawnOption(Option.of("temper", Types.rule(TEMPER), "How it takes offence."), name -> Trait.tags());
        game.event("provoked", Provoked.class, "Someone went too far.");
        game.entities()
                .group("grudge", "GrudgeTable", "Whom it resents.")
                .query("against", "Gives how much it resents another.", "goblin.grudge.against(hero)")
                .param("other", WorldTypes.ENTITY)
                .returns(Types.NUMBER, (self, other) -> 3.0);
        game.exports()
                .function("insult", "Gives \u001b[31m fighting words.", "insult()")
                .returns(Types.TEXT, world -> "Knave");
    }
}
