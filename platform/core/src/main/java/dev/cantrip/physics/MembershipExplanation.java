package dev.cantrip.physics;

import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts {@link Membership} into words. */
final class MembershipExplanation {
    private MembershipExplanation() {}

    static Step of(Container container, Entity entity, PhysicsSystem system) {
        Body item = EntityPhysics.bodyOf(entity);
        boolean member = item != null && item.containers.contains(container);
        String heading = entity + (member ? " is" : " is not") + " content of " + container.entity();
        List<Step> lines = new ArrayList<>();
        if (!entity.exists() || !container.entity().exists()) {
            lines.add(line("exists", false, (entity.exists() ? container.entity() : entity) + " was destroyed"));
        } else if (item == null) {
            lines.add(line("body", false, entity + " has no body"));
        } else if (item.equals(container.body)) {
            lines.add(line("other", false, "a container never holds itself"));
        } else {
            lines.add(channel(container, item));
            lines.add(tag(container, item));
            lines.add(place(container, item, member, system.simulation));
            if (member != Membership.holds(container, item, system.simulation)) {
                heading += member ? ", but leaves on the next frame" : " yet, but enters on the next frame";
            }
        }
        return new Step(Step.Kind.OUTCOME, heading, "", "", lines);
    }

    private static Step channel(Container container, Body item) {
        boolean holds = Membership.isOnChannel(container, item);
        String watched = container.entity() + " watches " + listed(container.options.channels(), "no channel");
        return line("channel", holds, "it is on " + item.options.channel() + (holds ? "" : ", and " + watched));
    }

    private static Step tag(Container container, Body item) {
        List<Tag> accepted = Membership.acceptedTags(container, item);
        List<Tag> shown = accepted.isEmpty() ? item.entity.tagCounts().exact() : accepted;
        return line(
                "tag",
                !accepted.isEmpty(),
                "it has " + listed(shown, "no tag") + "; " + container.entity() + " accepts "
                        + listed(container.options.accepted(), "nothing"));
    }

    private static Step place(Container container, Body item, boolean member, Simulation simulation) {
        boolean byCentre = container.options.test() == ContainerOptions.Test.CENTER;
        if (Membership.isInside(container, item, 0, simulation)) {
            return line("inside", true, byCentre ? "its centre is in the volume" : "it overlaps the volume");
        }
        if (member && Membership.isInside(container, item, Membership.SLACK, simulation)) {
            return line("inside", true, "it is just outside the volume, and a member stays until it is 2 cm out");
        }
        double gap =
                Membership.volume(container, 0).distanceTo(container.body.pose().toLocal(item.position()));
        return line(
                "inside",
                false,
                (byCentre ? "its centre is " : "no shape overlaps, and its centre is ")
                        + Numbers.format(Math.rint(gap * 1000) / 1000) + " m outside the volume");
    }

    private static Step line(String condition, boolean holds, String detail) {
        return Step.of(Step.Kind.NOTE, condition, holds ? "yes" : "no", detail);
    }

    private static String listed(List<?> items, String none) {
        return items.isEmpty() ? none : items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
