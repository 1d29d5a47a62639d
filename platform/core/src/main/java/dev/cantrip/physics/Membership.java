package dev.cantrip.physics;

import dev.cantrip.tag.Tag;
import dev.cantrip.world.Vec3;
import java.util.List;

/** The three conditions of being a container's content: channel, tag and place. */
final class Membership {
    /** How far outside a member may be and stay one, so that the count does not flicker at the rim. */
    static final double SLACK = 0.02;

    private Membership() {}

    static boolean holds(Container container, Body item, Simulation simulation) {
        return !item.equals(container.body)
                && isOnChannel(container, item)
                && isAccepted(container, item)
                && isInside(container, item, item.containers.contains(container) ? SLACK : 0, simulation);
    }

    static boolean isOnChannel(Container container, Body item) {
        return container.options.channels().contains(item.options.channel());
    }

    private static boolean isAccepted(Container container, Body item) {
        for (Tag tag : container.options.accepted()) {
            if (item.entity.tagCounts().holds(tag)) {
                return true;
            }
        }
        return false;
    }

    /** The item's own tags that make it acceptable. */
    static List<Tag> acceptedTags(Container container, Body item) {
        return item.entity.tagCounts().exact().stream()
                .filter(tag -> container.options.accepted().stream().anyMatch(tag::satisfies))
                .toList();
    }

    /** All that a member can touch, in the world. */
    static Bounds reach(Container container) {
        return volume(container, SLACK).placed(container.body.pose());
    }

    /** In the container's own space. */
    static Bounds volume(Container container, double slack) {
        Shape.Box box = container.options.volume();
        Vec3 half = box.size().times(0.5);
        return new Bounds(box.at().minus(half), box.at().plus(half)).grown(slack);
    }

    static boolean isInside(Container container, Body item, double slack, Simulation simulation) {
        Bounds volume = volume(container, slack);
        Pose frame = container.body.pose();
        if (container.options.test() == ContainerOptions.Test.CENTER) {
            return volume.distanceTo(frame.toLocal(item.position())) == 0;
        }
        for (Shape part : item.options.parts()) {
            Vec3 centre = frame.toLocal(item.pose().toWorld(part.at()));
            double gap = volume.distanceTo(centre);
            // Spheres inside and around the part decide most cases, so the engine is asked only near the rim.
            if (gap <= innerRadius(part)) {
                return true;
            }
            if (gap <= outerRadius(part)) {
                Rotation turn = item.pose().rotation().relativeTo(frame.rotation());
                if (simulation.space().overlaps(part, new Pose(centre.minus(volume.centre()), turn), volume.size())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static double innerRadius(Shape part) {
        Vec3 size = part.size();
        return Math.min(size.x(), Math.min(size.y(), size.z())) / 2;
    }

    private static double outerRadius(Shape part) {
        return (part instanceof Shape.Box ? part.size().length() : part.size().y()) / 2;
    }
}
