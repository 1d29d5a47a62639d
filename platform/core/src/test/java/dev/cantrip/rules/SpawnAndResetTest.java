package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Trait;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What rules and listeners see as an entity comes, and as a whole world goes. */
class SpawnAndResetTest extends Fixture {
    private final List<Double> seen = new ArrayList<>();

    @Test
    void aMachineStartsAfterTheEffectsAndTheBoundsWhereverItIsListed() {
        Machine sentry = game.define(Machine.named("Sentry")
                .states(State.named("Idle").enter(step -> {
                    seen.add(step.self().get(HEALTH));
                    seen.add(step.self().base(HEALTH));
                }))
                .build());
        world.spawn(sentry, VITALS, Trait.value(HEALTH, 130), define(lasting("Big", Modifier.add(MAX_HEALTH, 20))));
        assertThat(seen).containsExactly(120.0, 120.0);
    }

    @Test
    void listenersAndEffectsOfASpawnSeeNoValueOutOfBounds() {
        game.on(EntityEvent.class, event -> seen.add(event.entity().get(HEALTH)));
        Effect look =
                define(instant("Look").execute((in, out) -> seen.add(in.target().get(HEALTH))));
        Effect big = define(lasting("Big", Modifier.add(MAX_HEALTH, 50)));
        Entity imp = world.spawn(VITALS, Trait.value(HEALTH, 130), look, big, look);
        assertThat(seen).containsExactly(100.0, 100.0, 130.0);
        assertThat(imp.get(HEALTH)).isEqualTo(130);
    }

    @Test
    void aResetRemovesEachCueThatAnEffectARunOrAStateShows() {
        game.declare("Cue.Flame", "Cue.Cast", "Cue.Alert", "Cue.Hidden");
        apply(lasting("Flame").cues("Cue.Flame"));
        apply("Flame");
        apply(lasting("Hidden").cues("Cue.Hidden").activeWhile(tag("Fire")));
        grant(Ability.named("Cast").duration(5).cues("Cue.Cast")).activate("Cast");
        game.define(Machine.named("Watch")
                .states(State.named("Alert").cues("Cue.Alert"))
                .build());
        Machines.of(hero).add("Watch");
        hear(CueEvent.class);
        world.reset();
        assertThat(log)
                .containsExactly("Cue.Cast REMOVED", "Cue.Alert REMOVED", "Cue.Flame REMOVED", "Cue.Flame REMOVED");
    }

    @Test
    void whateverCueListenersDoTheWorldEndsEmptyWithNoCueShowing() {
        Effect flame = define(lasting("Flame").cues("Glow"));
        apply("Flame");
        hear(CueEvent.class);
        game.on(CueEvent.class, event -> {
            if (event.entity().equals(goblin)) {
                seen.add(goblin.get(HEALTH));
                Effects.of(hero).apply(flame);
                effects.remove("Flame");
                world.spawn("ash", flame);
            }
        });
        world.reset();
        assertThat(seen).containsExactly(100.0);
        assertThat(log).containsExactly("Glow REMOVED", "Glow ADDED", "Glow REMOVED");
        assertThat(world.entities()).isEmpty();
    }

    @Test
    void aCueListenerThatFailsDoesNotKeepTheWorldFromBeingReset() {
        apply(lasting("Flame").cues("Glow"));
        world.advance(1);
        game.on(CueEvent.class, event -> boom());
        mistake(world::reset, "boom");
        assertThat(world.entities()).isEmpty();
        assertThat(world.time()).isZero();
    }

    @Test
    void aCueListenerThatAlwaysSpawnsAnotherIsCutOff() {
        Effect flame = define(lasting("Flame").cues("Glow"));
        apply("Flame");
        game.on(CueEvent.class, event -> {
            if (event.change() == CueEvent.Change.REMOVED) {
                world.spawn(flame);
            }
        });
        mistake(world::reset, "cut off");
        assertThat(world.entities()).isEmpty();
    }
}
