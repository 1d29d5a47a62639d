package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Trait;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ContainersTest extends Yard {
    @Test
    void aTeleportIsARemovalAndThenAnAdditionWithNothingBetween() {
        floor();
        Container last = bin("last", 4);
        bin("between", 2);
        Container first = bin("first", 0);
        Body coin = item("coin", 0, 0.2, 0);
        world.advance(1);
        heard.clear();
        List<Integer> seen = new ArrayList<>();
        game.on(ContentsEvent.class, event -> Collections.addAll(seen, first.count(), last.count()));

        coin.teleport(at(4, 0.2, 0));
        world.advance(1);

        assertThat(heard).containsExactly("first -coin", "last +coin");
        assertThat(seen).containsExactly(0, 1, 0, 1);
    }

    @Test
    void anInnerBinCountsOnlyIfTaggedAndItsItemsCountInBoth() {
        floor();
        Container outer = Container.of(world.spawn(
                "outer",
                BodyOptions.of(Shape.openBox(2, 2, 2))
                        .at(0, 1, 0)
                        .mass(20)
                        .container(ContainerOptions.volume(1.8, 1.9, 1.8).accepts(CONTENT))));
        Container inner = Container.of(world.spawn("inner", binAt(0).at(0, 0.5, 0)));
        Body coin = item("coin", 0, 0.4, 0);
        world.advance(4);
        assertThat(coin.containers()).containsExactly(outer.entity(), inner.entity());
        assertThat(outer.contents()).containsExactly(coin.entity());

        inner.entity().addTag(WALL);
        world.frames().run(1);

        assertThat(outer.contentsByTag())
                .isEqualTo(Map.of(WALL, List.of(inner.entity()), SAMPLE, List.of(coin.entity())));
        assertThat(inner.contents()).containsExactly(coin.entity());
    }

    @Test
    void destroyingAContainerRemovesEachMemberAndLeavesTheItems() {
        floor();
        Container bin = bin("bin", 0);
        List<Body> items = List.of(item("a", -0.1, 0.2, 0), item("b", 0.1, 0.2, 0));
        world.advance(4);

        bin.entity().destroy();
        assertThat(heard).containsExactly("bin +a", "bin +b", "bin -a", "bin -b");
        world.advance(1);

        assertThat(items).allSatisfy(item -> assertThat(item.position().y()).isCloseTo(0.06, within(0.01)));
        assertThat(bin.count()).isZero();
    }

    @Test
    void anItemDestroyedByAListenerIsNeverRemovedBeforeItIsAdded() {
        bin("bin", 0);
        item("a", -0.1, 0.3, 0);
        Body b = item("b", 0.1, 0.3, 0);
        game.on(ContentsEvent.class, event -> world.entity("b").ifPresent(Entity::destroy));
        world.frames().run(2);

        assertThat(heard).containsExactly("bin +a", "bin +b", "bin -b");
        assertThat(b.containers()).isEmpty();
    }

    @Test
    void aDestroyedItemCanBeCollected() throws InterruptedException {
        floor();
        Container bin = bin("bin", 0);
        var gone = new WeakReference<>(item("coin", 0, 0.2, 0).entity());
        world.advance(1);
        bin.contents().get(0).destroy();

        for (int i = 0; i < 50 && gone.get() != null; i++) {
            System.gc();
            Thread.sleep(10);
        }
        assertThat(gone.get()).isNull();
    }

    @Test
    void atRestNoFrameIsScheduled() {
        floor();
        bin("bin", 0);
        item("coin", 0, 1, 0);
        world.advance(6);

        assertThat(world.scheduler().isIdle()).isTrue();
    }

    @Test
    void theCentreTestGoesByTheCentreOfMassEvenOutsideTheShapes() {
        Body pole = item("pole", BodyOptions.of(Shape.box(0.1, 3, 0.1)).at(0, 1.5, 0));
        Body kite = item("kite", BodyOptions.of(CUBE.at(at(0, 9, 0))).at(0, 0.4, 0));

        assertThat(bin("overlapping", 0).contents()).containsExactly(pole.entity());
        assertThat(Container.of(world.spawn(binAt(0).container(CAVITY.test(ContainerOptions.Test.CENTER))))
                        .contents())
                .containsExactly(kite.entity());
    }

    @Test
    void anExplanationGivesEveryConditionThatFails() {
        Container bin = bin("bin", 0);
        Entity post = world.spawn(
                "post",
                Trait.tags("Junk"),
                BodyOptions.of(CUBE).at(1.23, 0.4, 0).motion(Motion.STATIC));
        Entity coin = item("coin", 0, 0.4, 0).entity();

        assertThat(bin.explain(post).render()).isEqualToNormalizingWhitespace("""
                post is not content of bin
                  channel no it is on World, and bin watches PhysicsBody
                  tag     no it has Junk; bin accepts Content
                  inside  no no shape overlaps, and its centre is 1 m outside the volume
                """);
        assertThat(bin.explain(coin).label()).isEqualTo("coin is not content of bin yet, but enters on the next frame");
        world.frames().run(1);
        assertThat(bin.explain(coin).label()).isEqualTo("coin is content of bin");
        assertThat(bin.explain(world.spawn("ghost")).render()).contains("ghost has no body");
        assertThat(bin.explain(bin.entity()).render()).contains("never holds itself");
    }
}
