package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What makes a {@linkplain BodyOptions#container body a container}. It is immutable: each option gives a changed copy. */
public final class ContainerOptions {
    /** What must be in the volume for a body to be inside. */
    public enum Test {
        /** Any part of any of its shapes. */
        OVERLAP,
        /** Its centre of mass. */
        CENTER
    }

    private final Shape.Box volume;
    private final List<Tag> accepts;
    private final @Nullable Tag root;
    private final List<String> channels;
    private final Test test;

    private ContainerOptions(
            Shape.Box volume, List<Tag> accepts, @Nullable Tag root, List<String> channels, Test test) {
        this.volume = volume;
        this.accepts = accepts;
        this.root = root;
        this.channels = channels;
        this.test = test;
        for (Tag tag : accepts) {
            if (root != null && !tag.satisfies(root)) {
                throw new CantripException("A container with the root " + Names.quote(root.name()) + " cannot accept "
                                + Names.quote(tag.name()) + ", which is not at or under it.")
                        .about(tag.name());
            }
        }
    }

    /** A volume around the body's centre of mass, which accepts nothing yet. */
    public static ContainerOptions volume(double x, double y, double z) {
        return volume(new Vec3(x, y, z), Vec3.ZERO);
    }

    /** A volume centred at a point of the body's own space, which accepts nothing yet. */
    public static ContainerOptions volume(Vec3 size, Vec3 at) {
        return of(size, at, List.of(), null, List.of(BodyOptions.DYNAMIC_CHANNEL), Test.OVERLAP);
    }

    static ContainerOptions of(
            Vec3 size, Vec3 at, List<Tag> accepts, @Nullable Tag root, List<String> channels, Test test) {
        var box = new Shape.Box(Ranges.size("a container's volume", size), Ranges.offset("a volume's 'at'", at));
        return new ContainerOptions(box, accepts.stream().distinct().toList(), root, List.copyOf(channels), test);
    }

    public Shape.Box volume() {
        return volume;
    }

    /** Content has one of these tags, or a descendant. */
    public ContainerOptions accepts(String... tags) {
        return new ContainerOptions(volume, Tag.all(tags).stream().distinct().toList(), root, channels, test);
    }

    public List<Tag> accepted() {
        return accepts;
    }

    /** Every accepted tag, now and later, must be at or under this one. */
    public ContainerOptions root(String tag) {
        return new ContainerOptions(volume, accepts, Tag.of(tag), channels, test);
    }

    public Optional<Tag> root() {
        return Optional.ofNullable(root);
    }

    /** The channels that content is on, in place of {@code PhysicsBody}. */
    public ContainerOptions channels(List<String> names) {
        names.forEach(name -> Names.check("a channel", name));
        return new ContainerOptions(volume, accepts, root, List.copyOf(names), test);
    }

    public List<String> channels() {
        return channels;
    }

    public ContainerOptions test(Test which) {
        return new ContainerOptions(volume, accepts, root, channels, which);
    }

    public Test test() {
        return test;
    }

    /** With its tags as the game spells them. One that the game does not have is a mistake. */
    ContainerOptions declaredIn(TagTable tags) {
        return new ContainerOptions(
                volume, accepts.stream().map(tags::get).toList(), root == null ? null : tags.get(root), channels, test);
    }
}
