package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.effect.Modifier;
import dev.cantrip.store.Data;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.ScopedSubsystem;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.SubsystemDefinition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A lasting modifier follows a subsystem that its magnitude read. */
class SubsystemReadsTest extends Fixture {
    private static final class Tally implements ScopedSubsystem {
        double count;
        boolean countsFrames;
        int writes;

        @Override
        public Data write(StateWriter writer) {
            writes++;
            return new Data().put("count", count);
        }

        @Override
        public void read(Data data, StateReader reader) {
            count = data.has("count") ? data.number("count") : 0;
        }

        @Override
        public boolean needsFrames() {
            return countsFrames;
        }

        @Override
        public void frame(double delta) {
            count++;
        }
    }

    private final SubsystemDefinition<Tally> tally =
            game.define(SubsystemDefinition.named("tally").perWorld(Tally.class, each -> new Tally()));
    private int computations;

    private ActiveEffect rally() {
        return start(lasting("Rally", Modifier.add(ARMOR, Magnitude.of(in -> {
            computations++;
            return tally.of(world).count;
        }))));
    }

    private void set(double count) {
        world.change(() -> tally.of(world).count = count);
    }

    @Test
    void itFollowsAFieldThatAListenerWrites() {
        rally();
        game.on(EntityEvent.class, event -> tally.of(world).count++);
        game.on(EntityEvent.class, event -> log.add("sees " + goblin.get(ARMOR)));
        hear(AttributeEvent.class);
        world.spawn();
        assertThat(log).containsExactly("Armor 20>21", "sees 21.0");
        assertThat(Explanations.explain(goblin, ARMOR).render()).contains("follows the subsystem tally");
    }

    @Test
    void itFollowsAChangeThroughAReferenceThatWasKept() {
        Tally kept = tally.of(world);
        rally();
        world.change(() -> kept.count = 4);
        assertThat(goblin.get(ARMOR)).isEqualTo(24);

        game.on(SentEvent.class, event -> {
            Tally held = tally.of(world);
            hero.addTag("Fire");
            held.count = 9;
        });
        hero.send("Fire");
        assertThat(goblin.get(ARMOR)).isEqualTo(29);
    }

    @Test
    void itFollowsTheSubsystemsOwnFrames() {
        rally();
        world.change(() -> tally.of(world).countsFrames = true);
        world.frames().wake();
        world.advance(0.5);
        assertThat(goblin.get(ARMOR)).isEqualTo(20 + 30);
    }

    @Test
    void itFollowsAChangeThatIsUndoneAfterItWasApplied() {
        rally();
        world.change(() -> {
            tally.of(world).count = 5;
            apply("Rally");
            tally.of(world).count = 0;
        });
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void itIsNotRecomputedWithoutAChangeAndCostsNothingOnceItHasEnded() {
        ActiveEffect rally = rally();
        set(0);
        world.restore(world.snapshot());
        set(0);
        assertThat(computations).isEqualTo(1);

        rally.remove();
        int writes = tally.of(world).writes;
        set(3);
        assertThat(tally.of(world).writes).isEqualTo(writes);
    }

    @Test
    void itStillFollowsAfterARestoreALoadAndAReload() {
        rally();
        set(3);
        Snapshot three = world.snapshot();
        String hash = world.hash();
        for (Snapshot snapshot : List.of(three, Snapshot.of(three.data()))) {
            set(7);
            world.restore(snapshot);
            assertThat(world.hash()).isEqualTo(hash);
            set(7);
            assertThat(world.entity("goblin").orElseThrow().get(ARMOR)).isEqualTo(27);
        }
        game.redefine(SubsystemDefinition.named("tally").perWorld(Tally.class, each -> new Tally()));
        set(8);
        assertThat(world.entity("goblin").orElseThrow().get(ARMOR)).isEqualTo(28);
    }

    @Test
    void aSaveThatDoesNotSayWhatItReadIsBroughtUpToDate() {
        rally();
        Tally kept = tally.of(world);
        kept.count = 6;
        world.restore(Snapshot.of(without("follows", world.snapshot().data())));
        assertThat(world.entity("goblin").orElseThrow().get(ARMOR)).isEqualTo(26);
        set(1);
        assertThat(world.entity("goblin").orElseThrow().get(ARMOR)).isEqualTo(21);
    }

    private static Data without(String key, Data data) {
        Data copy = new Data();
        for (int i = 0; i < data.size(); i++) {
            if (!data.key(i).equals(key)) {
                copy.put(data.key(i), valueWithout(key, data.value(i)));
            }
        }
        return copy;
    }

    private static Object valueWithout(String key, Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(each -> valueWithout(key, each)).toList();
        }
        return value instanceof Data data ? without(key, data) : value;
    }

    @Test
    void itFollowsOnePlayersSubsystemUntilThatPlayerLeaves() {
        var own = game.define(SubsystemDefinition.named("own").perPlayer(Tally.class, each -> new Tally()));
        Player ann = world.players().add("ann");
        Player bob = world.players().add("bob");
        apply(lasting("Pride", Modifier.add(ARMOR, Magnitude.of(in -> {
            computations++;
            return world.players().named("ann").map(each -> own.of(each).count).orElse(-1.0);
        }))));
        world.restore(world.snapshot());
        world.change(() -> own.of(bob).count = 9);
        assertThat(computations).isEqualTo(1);
        world.change(() -> own.of(ann).count = 2);
        assertThat(goblin.get(ARMOR)).isEqualTo(22);
        ann.remove();
        assertThat(goblin.get(ARMOR)).isEqualTo(19);
    }

    @Test
    void aClientDoesNotPredictFromItsOwnEmptyCopy() {
        Entity own = world.spawn("own");
        world.callStack().loseAuthority();
        var noTags = game.registry().tags().setOf(List.of());
        assertThat(Stream.of(Magnitude.of(in -> 5), Magnitude.of(in -> 5 + tally.of(world).count))
                        .map(each -> new Magnitudes(tally, noTags, own, own, 1, Params.none()).estimate(each)))
                .containsExactly(5.0, Double.NaN);
    }

    @Test
    void aListenerThatKeepsChangingWhatItHearsOfIsCutOff() {
        rally();
        List<String> errors = errors();
        game.on(AttributeEvent.class, event -> tally.of(world).count++);
        set(1);
        assertThat(errors).singleElement().asString().contains("64 levels");
    }
}
