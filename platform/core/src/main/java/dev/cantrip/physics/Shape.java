package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Vec3;
import java.util.List;

/** A solid piece of a body, centred at a point of the body's own space. Sizes are full widths. */
public sealed interface Shape {
    static Shape box(double x, double y, double z) {
        return new Box(new Vec3(x, y, z), Vec3.ZERO);
    }

    static Shape sphere(double diameter) {
        return new Sphere(diameter, Vec3.ZERO);
    }

    static Shape capsule(double diameter, double height) {
        return new Capsule(diameter, height, Vec3.ZERO);
    }

    /** With walls 5 cm thick. */
    static Shape openBox(double x, double y, double z) {
        return new OpenBox(new Vec3(x, y, z), OpenBox.USUAL_WALL, Vec3.ZERO);
    }

    Vec3 at();

    /** The same shape, centred elsewhere. */
    Shape at(Vec3 centre);

    /** Of the box around it. */
    Vec3 size();

    /** The boxes, spheres and capsules that it is made of. */
    default List<Shape> parts() {
        return List.of(this);
    }

    record Box(Vec3 size, Vec3 at) implements Shape {
        public Box {
            size = Ranges.size("a box", size);
            at = Ranges.offset("a shape's 'at'", at);
        }

        @Override
        public Box at(Vec3 centre) {
            return new Box(size, centre);
        }
    }

    record Sphere(double diameter, Vec3 at) implements Shape {
        public Sphere {
            Ranges.width("A sphere's diameter", diameter);
            at = Ranges.offset("a shape's 'at'", at);
        }

        @Override
        public Sphere at(Vec3 centre) {
            return new Sphere(diameter, centre);
        }

        @Override
        public Vec3 size() {
            return new Vec3(diameter, diameter, diameter);
        }
    }

    /** Upright. Its height includes the rounded ends. */
    record Capsule(double diameter, double height, Vec3 at) implements Shape {
        public Capsule {
            Ranges.width("A capsule's diameter", diameter);
            Ranges.between("A capsule's height, which includes its ends,", height, diameter, Ranges.LARGEST, " m");
            at = Ranges.offset("a shape's 'at'", at);
        }

        @Override
        public Capsule at(Vec3 centre) {
            return new Capsule(diameter, height, centre);
        }

        @Override
        public Vec3 size() {
            return new Vec3(diameter, height, diameter);
        }
    }

    /** A floor and four walls, all inside its size. */
    record OpenBox(Vec3 size, double wall, Vec3 at) implements Shape {
        public static final double USUAL_WALL = 0.05;

        public OpenBox {
            size = Ranges.size("an open box", size);
            at = Ranges.offset("a shape's 'at'", at);
            Ranges.width("An open box's wall", wall);
            if (Math.min(Math.min(size.x(), size.z()) - 2 * wall, size.y() - wall) < Ranges.SMALLEST) {
                throw new CantripException("A wall of " + Numbers.format(wall)
                                + " m leaves no room inside an open box of " + size + ": give a thinner 'wall'.")
                        .about("wall", "openBox");
            }
            Ranges.offset("an open box's far corner", at.plus(size.times(0.5)));
            Ranges.offset("an open box's far corner", at.minus(size.times(0.5)));
        }

        @Override
        public OpenBox at(Vec3 centre) {
            return new OpenBox(size, wall, centre);
        }

        /** The floor, the two walls across X, then the two across Z. */
        @Override
        public List<Shape> parts() {
            Vec3 reach = size.minus(new Vec3(wall, wall, wall)).times(0.5);
            Vec3 acrossX = new Vec3(wall, size.y(), size.z());
            Vec3 acrossZ = new Vec3(size.x(), size.y(), wall);
            return List.of(
                    new Box(new Vec3(size.x(), wall, size.z()), at.plus(new Vec3(0, -reach.y(), 0))),
                    new Box(acrossX, at.plus(new Vec3(-reach.x(), 0, 0))),
                    new Box(acrossX, at.plus(new Vec3(reach.x(), 0, 0))),
                    new Box(acrossZ, at.plus(new Vec3(0, 0, -reach.z()))),
                    new Box(acrossZ, at.plus(new Vec3(0, 0, reach.z()))));
        }
    }
}
