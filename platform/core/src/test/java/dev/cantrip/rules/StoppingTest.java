package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.error.StoppedException;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Event;
import dev.cantrip.world.TagEvent;
import org.junit.jupiter.api.Test;

/** A call that is stopped from outside, as by Ctrl-C, and the checkpoint that takes it back. */
class StoppingTest extends Fixture {
    private int left;

    private double count() {
        if (--left == 0) {
            throw new StoppedException();
        }
        return 1;
    }

    private void play() {
        apply("Burn");
        Abilities.of(hero).activate("Cast", goblin);
        world.advance(2);
        goblin.addTag("Glow");
        hero.destroy();
    }

    @Test
    void aStopIsNotReplacedByAFailureThatCameBeforeIt() {
        game.on(TagEvent.class, event -> {
            throw new IllegalStateException("earlier");
        });
        game.on(TagEvent.class, event -> {
            world.interrupt();
            throw new StoppedException();
        });
        assertThatThrownBy(() -> hero.addTag("Glow")).isInstanceOf(StoppedException.class);
    }

    @Test
    void aCheckpointRecoversFromAStopAtAnyPoint() {
        apply(lasting(
                        "Bond",
                        Modifier.add(
                                MAX_HEALTH,
                                Magnitude.of(in -> count() + in.target().get(MANA))))
                .grants("State")
                .removedWhen(tag("Glow")));
        define(burn(5).grants("Fire")
                .cues("Hit")
                .removedWhen(tag("Glow"))
                .execute((in, out) -> out.add(MANA, count())));
        grant(Ability.named("Cast")
                .cost(MANA, 1)
                .cooldown(1)
                .duration(9)
                .effects("Bond")
                .guard(Condition.of(in -> count() > 0)));
        game.trace().enable(true);
        game.on(Event.class, event -> count());
        Checkpoint checkpoint = game.checkpoint();
        left = 0;
        play();
        int points = -left;
        String expected = world.hash();
        assertThat(points).isGreaterThan(20);
        for (int point = 1; point <= points; point++) {
            checkpoint.restore();
            left = point;
            assertThatThrownBy(this::play).isInstanceOf(StoppedException.class);
            checkpoint.restore();
            play();
            assertThat(world.hash()).as("after a stop at point %d", point).isEqualTo(expected);
        }
    }

    @Test
    void anInterruptStopsAnAdvanceAfterTheStepUnderWay() {
        apply(burn(99).tick(step -> world.interrupt()));
        assertThatThrownBy(() -> world.advance(99)).isInstanceOf(StoppedException.class);
        assertThat(goblin.get(HEALTH)).isEqualTo(99);
    }
}
