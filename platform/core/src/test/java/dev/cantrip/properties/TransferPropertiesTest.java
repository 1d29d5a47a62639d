package dev.cantrip.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.effect.Effects;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityExport;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.util.List;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** What must hold when any entity of any fight is exported. */
@Tries(20)
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class TransferPropertiesTest {
    private static World played(long seed, int calls) {
        World world = RandomCalls.game(seed).world();
        RandomCalls.play(world, seed, 0, calls);
        return world;
    }

    private static World emptyAt(long seed, double time) {
        World world = RandomCalls.game(seed).world();
        world.reset();
        world.advance(time);
        return world;
    }

    private static List<Object> look(Entity entity) {
        return List.of(
                entity.attributeNames().stream().map(entity::get).toList(),
                entity.tagCounts().all(),
                Effects.of(entity).active().stream()
                        .map(active -> List.of(active.effect(), active.stacks(), active.remaining()))
                        .toList(),
                Abilities.of(entity).granted().stream()
                        .map(name -> Abilities.of(entity).cooldown(name))
                        .toList());
    }

    @Property(seed = "1")
    void itGoesOnAlikeWhateverTimeItIsInTheNewWorld(
            @ForAll long seed, @ForAll @IntRange(min = 10, max = 100) int point) {
        World home = played(seed, point);
        String before = home.hash();
        for (Entity entity : home.entities()) {
            EntityExport export = entity.export();
            List<World> worlds = List.of(emptyAt(seed, home.time()), emptyAt(seed, 0), emptyAt(seed, 1000));
            List<Entity> copies =
                    worlds.stream().map(world -> world.importEntity(export)).toList();
            for (int step = 0; step < 4; step++) {
                assertThat(copies.stream().map(TransferPropertiesTest::look).distinct())
                        .hasSize(1);
                worlds.forEach(world -> world.advance(0.75));
            }
        }
        assertThat(home.hash()).isEqualTo(before);
    }

    @Property(seed = "2")
    void aWorldThatHasTakenOneInCanBeSavedAndGoesOnAlike(
            @ForAll long seed, @ForAll @IntRange(min = 10, max = 100) int point) {
        World busy = played(seed, 110 - point);
        played(seed, point).entities().forEach(entity -> busy.importEntity(entity.export(), "guest" + entity.age()));
        World opened = RandomCalls.game(seed).world();
        opened.restore(Snapshot.of(busy.snapshot().data()));

        RandomCalls.play(busy, seed, 110, 140);
        RandomCalls.play(opened, seed, 110, 140);
        assertThat(opened.hash()).isEqualTo(busy.hash());
    }

    @Property(seed = "3")
    void anImportThatFailsHalfwayLeavesNoTrace(@ForAll long seed, @ForAll @IntRange(min = 10, max = 100) int point) {
        World world = played(seed, point);
        for (Entity entity : world.entities()) {
            Data data = entity.export().data();
            Data spoilt =
                    data.child("entity").without("subsystems").put("subsystems", new Data().put("gone", new Data()));
            EntityExport bad = EntityExport.of(data.without("entity").put("entity", spoilt));
            assertThatThrownBy(() -> world.importEntity(bad, "guest")).hasMessageContaining("subsystem 'gone'");
        }
        RandomCalls.play(world, seed, point, 120);

        assertThat(world.hash()).isEqualTo(played(seed, 120).hash());
    }
}
