package dev.cantrip.physics.feature;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.RayHit;
import dev.cantrip.tag.Tag;
import java.util.List;

/** What scripts can do with bodies, containers and hands. */
public final class PhysicsApi {
    private static final ObjectType<Body> BODY = ObjectType.of(
                    "Body", Body.class, ObjectType.Style.THING, "An entity's rigid body.")
            .calledBy(body -> body.entity() + ".body");
    private static final ObjectType<Container> CONTAINER = ObjectType.of(
                    "Container",
                    Container.class,
                    ObjectType.Style.THING,
                    "A body that knows what is inside it, such as a bin. Its contents are worked out at the end of a frame.")
            .calledBy(container -> container.entity() + ".container");
    private static final ObjectType<Hand> HAND = ObjectType.of(
                    "Hand",
                    Hand.class,
                    ObjectType.Style.THING,
                    "Carries one body at a time, as Unreal's physics handle does.")
            .calledBy(hand -> hand.entity() + ".hand");
    private static final ValueType<RayHit> HIT = ValueType.<RayHit>of(
                    "{ entity: Entity; at: Vec3 }", WorldTypes.ENTITY, Types.VECTOR)
            .writes((hit, out) -> {
                out.fields(2);
                out.text("entity");
                WorldTypes.ENTITY.write(hit.entity(), out);
                out.text("at");
                Types.VECTOR.write(hit.at(), out);
            });
    private static final String BALL = "spawn('ball', { body: { shape: { sphere: 0.2 } } })";
    private static final String GRATE =
            "spawn('grate', { body: { shape: { openBox: box } }, container: { volume: { box }, accepts: ['State'] } })";

    private PhysicsApi() {}

    public static void declare(Declarations game) {
        game.spawnOptions(List.of(PhysicsOptions.BODY, PhysicsOptions.CONTAINER), PhysicsOptions::trait);
        game.event("contents", ContentsEvent.class, "An item entered or left a container. `entity` is the container.");
        game.entities()
                .outsideCalculations()
                .property("body", "Its rigid body. Reading it on an entity that has none is an error.", BODY, Body::of)
                .property(
                        "container",
                        "Its container. Reading it on an entity that is not a container is an error.",
                        CONTAINER,
                        Container::of)
                .property("hand", "Its hand, which can carry a body. Every entity has one.", HAND, Hand::of);
        declareBody(game.members(BODY));
        declareContainer(game.members(CONTAINER));
        declareHand(game.members(HAND));
        game.world()
                .through(Physics::of)
                .query(
                        "raycast",
                        "Finds the first body on the line from `start` to `end`, and the point where it is hit. With `channels`, it looks only at bodies on those. It passes through containers' volumes.",
                        """
                        spawn('ball', { body: { shape: { sphere: 1 } } })
                        world.raycast([0, 5, 0], [0, -5, 0])""")
                .param("start", Types.VECTOR)
                .param("end", Types.VECTOR)
                .param("channels", Types.TEXT.list().optional())
                .returns(
                        HIT.optional(),
                        (physics, from, to, channels) -> channels.isPresent()
                                ? physics.raycast(from, to, channels.get())
                                : physics.raycast(from, to));
    }

    private static void declareBody(Members<Body> body) {
        body.property("position", "Where its centre of mass is, in metres.", Types.VECTOR, Body::position)
                .property(
                        "rotation",
                        "Its angles in degrees about the world's X, then Y, then Z axis.",
                        Types.VECTOR,
                        Body::rotation)
                .property(
                        "velocity",
                        "In metres a second. You can assign to it. A kinematic body keeps its velocity until you assign another.",
                        Types.VECTOR,
                        Body::velocity,
                        Body::setVelocity)
                .property(
                        "asleep",
                        "Whether it has come to rest. A sleeping body takes no time to simulate until something disturbs it.",
                        Types.BOOLEAN,
                        Body::isAsleep)
                .property(
                        "holder", "The entity whose hand holds it, if any.", WorldTypes.ENTITY.optional(), Body::holder)
                .printed(
                        Body::toString,
                        self -> self + " at " + self.position().map(metres -> Math.rint(metres * 1000) / 1000)
                                + (self.isAsleep() ? ", asleep" : ""));
        body.action(
                        "teleport",
                        "Puts the body at a position, touching nothing on the way. A dynamic body loses its velocity.",
                        BALL + ".body.teleport([0, 2, 0])")
                .param("position", Types.VECTOR)
                .param("rotation", Types.VECTOR.optional())
                .does((self, at, rotation) ->
                        rotation.ifPresentOrElse(degrees -> self.teleport(at, degrees), () -> self.teleport(at)));
        body.action(
                        "impulse",
                        "Pushes a dynamic body through its centre of mass, in kg·m/s.",
                        "spawn('ball', { body: { shape: { sphere: 0.2 }, mass: 2 } }).body.impulse([0, 10, 0])")
                .param("impulse", Types.VECTOR)
                .does(Body::impulse);
    }

    private static void declareContainer(Members<Container> container) {
        container
                .property(
                        "accepts",
                        "The tags that an item needs one of, to count as content. Assign a new list to change them, and the contents follow on the next frame.",
                        PhysicsOptions.ACCEPTED_TAGS.writtenAs("Tag[]"),
                        self -> self.options().accepted().stream()
                                .map(Tag::name)
                                .toList(),
                        (self, tags) -> self.setAccepts(tags.toArray(String[]::new)))
                .property(
                        "contents",
                        "The entities inside it, oldest first.",
                        WorldTypes.ENTITY.list(),
                        Container::contents)
                .printed(
                        Container::toString,
                        self -> self + " with " + self.count() + (self.count() == 1 ? " item" : " items"));
        container
                .query(
                        "count",
                        "Counts the contents, or only those whose tags match the query.",
                        """
                        const box = [1, 1, 1]
                        spawn('coal', { tags: ['State.Burning'], body: { shape: { sphere: 0.2 } } })
                        """ + GRATE + "\nworld.entity('grate').container.count('State.Burning')")
                .param("query", WorldTypes.TAG_QUERY.optional())
                .returns(Types.INTEGER, (self, query) -> query.isPresent() ? self.count(query.get()) : self.count());
        container
                .query(
                        "explain",
                        "Says why an item counts as content, or gives every reason why it does not.",
                        "const box = [1, 1, 1]\n" + GRATE
                                + "\nworld.entity('grate').container.explain(spawn('stone', { body: { shape: { sphere: 0.2 } } }))")
                .param("item", WorldTypes.ENTITY.typed("Entity"))
                .returns(Types.TEXT, (self, item) -> self.explain(item).render());
    }

    private static void declareHand(Members<Hand> hand) {
        String grab = "hero.hand.grab(" + BALL + ")";
        hand.property("holding", "The entity that it carries, if any.", WorldTypes.ENTITY.optional(), Hand::holding)
                .printed(
                        Hand::toString,
                        self -> self
                                + self.holding()
                                        .map(item -> ", holding " + item)
                                        .orElse(", empty"));
        hand.action(
                        "grab",
                        "Picks up an entity that has a dynamic body. It is refused if the hand is full, or if somebody holds the item already.",
                        grab)
                .param("item", WorldTypes.ENTITY.typed("Entity"))
                .returns(OutcomeTypes.OUTCOME, Hand::grab);
        hand.action(
                        "moveTo",
                        "Pulls the held body's grab point towards a position, at up to 1.5 m/s. With a rotation the body is turned to it, and without one the body hangs.",
                        grab + "\nhero.hand.moveTo([0, 1.5, 0])\nworld.advance(2)")
                .param("position", Types.VECTOR)
                .param("rotation", Types.VECTOR.optional())
                .does((self, at, rotation) ->
                        rotation.ifPresentOrElse(degrees -> self.moveTo(at, degrees), () -> self.moveTo(at)));
        hand.action("release", "Lets go of the held body.", "hero.hand.release()")
                .does(Hand::release);
    }
}
