package dev.cantrip.bullet;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A world with a floor to be had, and the bins and items that the tests put on it. */
class Yard {
    static final String CONTENT = "Content";
    static final String SAMPLE = "Content.Sample";
    static final String WALL = "Content.Wall";
    static final Shape CUBE = Shape.box(0.12, 0.12, 0.12);
    static final ContainerOptions CAVITY =
            ContainerOptions.volume(0.46, 0.7, 0.46).accepts(CONTENT);

    final Game game = Game.with(rules());
    final World world = game.world();
    /** Such as {@code bin +coin}. */
    final List<String> heard = new ArrayList<>();

    Yard() {
        game.observe(
                ContentsEvent.class,
                event -> heard.add(
                        event.entity() + (event.change() == ContentsEvent.Change.ADDED ? " +" : " -") + event.item()));
    }

    static Source rules() {
        return Source.named("yard").tags(SAMPLE, WALL, "Junk");
    }

    @AfterEach
    void close() {
        game.close();
    }

    static Vec3 at(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    Entity floor() {
        return world.spawn(
                "floor", BodyOptions.of(Shape.box(60, 1, 60)).at(0, -0.5, 0).motion(Motion.STATIC));
    }

    /** It stands on the floor, 0.8 m tall. */
    static BodyOptions binAt(double x) {
        return BodyOptions.of(Shape.openBox(0.6, 0.8, 0.6))
                .at(x, 0.4, 0)
                .mass(5)
                .grabPoint(at(0, 0.4, 0))
                .container(CAVITY);
    }

    Container bin(String name, double x) {
        return Container.of(world.spawn(name, binAt(x)));
    }

    Body item(String name, double x, double y, double z) {
        return item(name, BodyOptions.of(CUBE).at(x, y, z).mass(0.3));
    }

    Body item(String name, BodyOptions options) {
        return Body.of(world.spawn(name, Trait.tags(SAMPLE), options));
    }
}
