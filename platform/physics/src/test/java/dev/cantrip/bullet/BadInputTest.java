package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.Shape;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest extends Yard {
    private static void assertRefused(double value, List<DoubleConsumer> calls) {
        assertThat(calls)
                .allSatisfy(call -> assertThatThrownBy(() -> call.accept(value)).isInstanceOf(CantripException.class));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, 0.0009, 1e7, Double.NaN, Double.POSITIVE_INFINITY})
    void aSizeOrAMassOutOfRangeIsRefused(double bad) {
        assertRefused(
                bad,
                List.of(
                        size -> Shape.box(1, size, 1),
                        Shape::sphere,
                        size -> Shape.capsule(size, 2),
                        size -> Shape.capsule(0.001, size),
                        size -> Shape.openBox(1, 1, size),
                        wall -> new Shape.OpenBox(at(1, 1, 1), wall, Vec3.ZERO),
                        size -> ContainerOptions.volume(size, 1, 1),
                        BodyOptions.of(CUBE)::mass));
    }

    @ParameterizedTest
    @ValueSource(doubles = {100_001, -1e30, Double.MAX_VALUE, Double.NaN, Double.NEGATIVE_INFINITY})
    void aPlaceOrAPushOutOfRangeChangesNothing(double bad) {
        Body stone = item("stone", 0, 0, 0);
        String before = world.hash();

        assertRefused(
                bad,
                List.of(
                        x -> BodyOptions.of(CUBE).at(x, 0, 0),
                        x -> BodyOptions.of(CUBE).velocity(at(x, 0, 0)),
                        x -> BodyOptions.of(CUBE).grabPoint(at(x, 0, 0)),
                        BodyOptions.of(CUBE)::friction,
                        BodyOptions.of(CUBE)::bounce,
                        x -> CUBE.at(at(x, 0, 0)),
                        x -> stone.teleport(at(0, 0, x)),
                        x -> stone.impulse(at(0, x, 0)),
                        x -> stone.setVelocity(at(0, x, 0)),
                        x -> Hand.of(stone.entity()).moveTo(at(x, 0, 0)),
                        x -> Physics.of(world).raycast(Vec3.ZERO, at(x, 0, 0))));

        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void aMistakeSaysWhatWouldDo() {
        Body floor = Body.of(floor());

        assertThatThrownBy(() -> Shape.box(1, 0, 1))
                .hasMessage("Each side of a box must be from 0.001 to 10000 m, not 0.");
        assertThatThrownBy(() -> Shape.openBox(0.1, 1, 1)).hasMessageContaining("give a thinner 'wall'");
        assertThatThrownBy(() -> floor.impulse(at(1, 0, 0))).hasMessageContaining("that of floor is static");
        assertThatThrownBy(() -> floor.setVelocity(at(1, 0, 0))).hasMessageContaining("make it kinematic or dynamic");
        assertThatThrownBy(() -> floor.teleport(Vec3.ZERO, at(Double.NaN, 0, 0)))
                .hasMessageContaining("three finite numbers");
        assertThatThrownBy(() -> world.spawn(binAt(0), binAt(1))).hasMessage("An entity cannot have a body twice.");
        assertThat(world.entities()).containsExactly(floor.entity());
    }

    @Test
    void aRefusedListOfTagsLeavesTheOldOne() {
        Container bin = Container.of(world.spawn(binAt(0).container(CAVITY.root(CONTENT))));

        assertThatThrownBy(() -> bin.setAccepts(WALL, "Junk"))
                .hasMessageContaining("root 'Content' cannot accept 'Junk'");
        assertThatThrownBy(() -> bin.setAccepts("Content.Wal")).hasMessageContaining("Did you mean 'Content.Wall'?");
        assertThat(bin.options().accepted()).containsExactly(Tag.of(CONTENT));
    }

    @Test
    void aBodyPastTheLimitIsRefusedWithItsEntity() {
        Physics.of(world).limit(1);
        floor();

        assertThatThrownBy(() -> item("stone", 0, 1, 0)).hasMessage("The world is at its limit of 1 bodies.");
        assertThat(world.entity("stone")).isEmpty();
    }
}
