package dev.cantrip.effect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import org.junit.jupiter.api.Test;

/** A wrong place changes no result. It only makes every hit slower, so nothing else would notice. */
class EffectsPlaceTest {
    @Test
    void anEntityKeepsItsEffectsWhereAHitLooksFirst() {
        try (Game game = Game.with(Source.named("empty"))) {
            Entity goblin = game.world().spawn("goblin");
            Effects effects = Effects.of(goblin);
            assertThat(goblin.part(Entity.EFFECTS_PART)).isSameAs(effects);
        }
    }
}
