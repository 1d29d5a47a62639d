package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Reads what {@link PhysicsWriter} wrote, holding it to the same limits as a spawn. It leaves the engine alone, so that
 * a reload, or a restore that fails, does not disturb what is moving.
 */
final class PhysicsReader {
    private static final List<String> FIELDS = List.of("body", "container", "hand");
    private static final List<String> BODY = List.of(
            "shapes",
            "motion",
            "mass",
            "friction",
            "bounce",
            "channel",
            "grabPoint",
            "position",
            "axes",
            "velocity",
            "spin",
            "sleep",
            "stillFor",
            "lost");
    private static final List<String> CONTAINER = List.of("volume", "accepts", "root", "channels", "test", "contents");
    private static final List<String> HAND = List.of("holding", "target", "velocity", "spin", "axes");

    private final PhysicsSystem system;
    private final List<Body> bodies = new ArrayList<>();

    PhysicsReader(PhysicsSystem system) {
        this.system = system;
    }

    void begin() {
        bodies.clear();
    }

    /** The bodies that were read, oldest first. */
    List<Body> finish() {
        List<Body> all = List.copyOf(bodies);
        bodies.clear();
        return all;
    }

    void read(Entity entity, Data data, StateReader reader) {
        reader.only(data, FIELDS);
        if (data.has("body")) {
            Body body = body(entity, reader.only(data.child("body"), BODY), reader);
            if (data.has("container")) {
                container(body, reader.only(data.child("container"), CONTAINER), reader);
            }
        } else if (data.has("container")) {
            throw new CantripException("it is a container, but has no body.");
        }
        if (data.has("hand")) {
            Data hand = reader.only(data.child("hand"), HAND);
            reader.link(entity, () -> hand(system.of(entity).hand, hand, reader));
        }
    }

    private Body body(Entity entity, Data data, StateReader reader) {
        system.simulation.checkRoom(bodies.size());
        Presence presence = system.of(entity);
        BodyOptions options = presence.body != null ? presence.body.options : options(data);
        String channel = reader.migration().current(PhysicsFeature.CHANNEL_NAMES, data.text("channel"));
        options = channel.equals(options.channel()) ? options : options.channel(channel);
        Vec3 spin = vector(data, "spin");
        Ranges.between("A body's spin", spin.length(), 0, Ranges.FASTEST_SPIN, " radians a second");
        var state = new BodyState(
                new Pose(Ranges.position("a body's position", vector(data, "position")), rotation(data)),
                Ranges.velocity(options.motion(), vector(data, "velocity")),
                spin,
                choice(data, "sleep", BodyState.Sleep.values()),
                Ranges.between("'stillFor'", data.number("stillFor"), 0, 1e12, ""));
        Body body = presence.body != null ? presence.body : new Body(system, entity, options, state);
        body.options = options;
        body.lost = data.flag("lost");
        body.state = body.lost
                ? BodyState.stopped(state.pose())
                : body.isDynamic()
                        ? state
                        : BodyState.placed(options.motion(), state.pose(), state.velocity(), Vec3.ZERO);
        presence.body = body;
        bodies.add(body);
        return body;
    }

    private static BodyOptions options(Data data) {
        return BodyOptions.of(data.children("shapes").stream()
                        .map(PhysicsReader::shape)
                        .toList())
                .motion(choice(data, "motion", Motion.values()))
                .mass(data.number("mass"))
                .friction(data.number("friction"))
                .bounce(data.number("bounce"))
                .channel(data.text("channel"))
                .grabPoint(vector(data, "grabPoint"));
    }

    private static Shape shape(Data data) {
        Vec3 at = vector(data, "at");
        if (data.has("sphere")) {
            return new Shape.Sphere(data.only(List.of("sphere", "at")).number("sphere"), at);
        }
        if (data.has("capsule")) {
            double[] size = numbers(data.only(List.of("capsule", "at")), "capsule", 2);
            return new Shape.Capsule(size[0], size[1], at);
        }
        if (data.has("openBox")) {
            return new Shape.OpenBox(
                    vector(data.only(List.of("openBox", "wall", "at")), "openBox"), data.number("wall"), at);
        }
        return new Shape.Box(vector(data.only(List.of("box", "at")), "box"), at);
    }

    private void container(Body body, Data data, StateReader reader) {
        String holder = body.entity.name();
        Data volume = data.child("volume").only(List.of("box", "at"));
        ContainerOptions options = ContainerOptions.volume(vector(volume, "box"), vector(volume, "at"))
                .channels(data.texts("channels").stream()
                        .map(channel -> reader.migration().current(PhysicsFeature.CHANNEL_NAMES, channel))
                        .toList())
                .test(choice(data, "test", ContainerOptions.Test.values()))
                .accepts(data.texts("accepts").stream()
                        .map(name -> reader.tag(name, holder))
                        .filter(Objects::nonNull)
                        .map(Tag::name)
                        .toArray(String[]::new));
        Tag root = data.has("root") ? reader.tag(data.text("root"), holder) : null;
        options = root == null ? options : options.root(root.name());
        Container container = body.container != null ? body.container : new Container(system, body, options);
        container.options = options;
        body.container = container;
        reader.link(body.entity, () -> contents(container, data, reader));
    }

    private void contents(Container container, Data data, StateReader reader) {
        List<Body> members = new ArrayList<>();
        for (Data entry : data.children("contents")) {
            Body item = other(container.entity(), reader.entity(entry.only(List.of("item")), "item"), "contain");
            if (item.containers.contains(container)) {
                throw new CantripException(
                        "it lists " + Names.quote(item.entity.name()) + " twice among its contents.");
            }
            item.containers.add(container);
            members.add(item);
        }
        members.sort(Body.OLDEST_FIRST);
        container.members = members;
    }

    private void hand(Hand hand, Data data, StateReader reader) {
        Body body = other(hand.entity, reader.entity(data, "holding"), "hold");
        if (!body.isDynamic() || body.heldBy != null || body.lost || body.isAsleep()) {
            throw new CantripException("it cannot hold " + Names.quote(body.entity.name())
                    + ": a held body is dynamic, awake and in one hand only.");
        }
        var grip = new Grip(body);
        grip.target = Ranges.position("a hand's target", vector(data, "target"));
        grip.rotation = data.has("axes") ? rotation(data) : null;
        grip.command = vector(data, "velocity");
        grip.spinCommand = vector(data, "spin");
        // With room for the rounding of a capped vector.
        Ranges.between("A hand's speed", grip.command.length(), 0, Grip.TOP_SPEED + 0.001, " m/s");
        Ranges.between("A hand's spin", grip.spinCommand.length(), 0, Grip.TOP_SPIN + 0.001, " radians a second");
        hand.hold(grip);
    }

    private Body other(Entity self, Entity item, String verb) {
        Body body = system.bodyOf(item);
        if (body == null || !item.exists() || item.equals(self)) {
            throw new CantripException("it cannot " + verb + " " + Names.quote(item.name())
                    + ", which is not another living entity with a body.");
        }
        return body;
    }

    private static Rotation rotation(Data data) {
        double[] n = numbers(data, "axes", 9);
        var rotation = new Rotation(new Vec3(n[0], n[1], n[2]), new Vec3(n[3], n[4], n[5]), new Vec3(n[6], n[7], n[8]));
        if (!rotation.isProper()) {
            throw new CantripException(
                    "'axes' must be three right-handed axes of length 1, at right angles.", data.origin());
        }
        return rotation;
    }

    private static Vec3 vector(Data data, String key) {
        double[] n = numbers(data, key, 3);
        return new Vec3(n[0], n[1], n[2]);
    }

    private static double[] numbers(Data data, String key, int count) {
        String wanted = "a list of " + count + " numbers";
        List<Number> numbers = data.list(key, Number.class, wanted);
        if (numbers.size() != count) {
            throw new CantripException(Names.quote(key) + " must be " + wanted + ".", data.origin());
        }
        return numbers.stream().mapToDouble(Number::doubleValue).toArray();
    }

    private static <E extends Enum<E>> E choice(Data data, String key, E[] constants) {
        List<String> words = Arrays.stream(constants).map(PhysicsWriter::word).toList();
        String word = data.text(key);
        if (!words.contains(word)) {
            throw new CantripException(
                    Names.quote(key) + " cannot be " + Names.quote(word) + "." + Names.hint(word, words),
                    data.origin());
        }
        return constants[words.indexOf(word)];
    }
}
