package dev.cantrip.script;

import dev.cantrip.attribute.Curve;
import dev.cantrip.error.Numbers;
import dev.cantrip.script.Wrappers.Handle;
import dev.cantrip.tag.Tagged;
import dev.cantrip.world.Random;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.Function;

/** {@code world}, and the small objects that belong to no entity: streams, snapshots and curves. */
final class WorldShapes {
    /** Beyond this, JavaScript cannot tell one whole number from the next. */
    private static final double LARGEST_SEED = 0x1p53;

    private WorldShapes() {}

    private record Moment(Snapshot snapshot, double time) {}

    /** Registers the shapes, and returns {@code world}. */
    static Handle<?> register(Realm realm) {
        Wrappers wrappers = realm.wrappers();
        wrappers.register(Random.class, random());
        wrappers.register(
                Moment.class,
                new Shape<Moment>("Snapshot", "The snapshot")
                        .property("kind", self -> "snapshot")
                        .printed(self -> "snapshot at " + seconds(self.time)));
        wrappers.register(
                Curve.class,
                new Shape<Curve>("Curve", "The curve")
                        .method(
                                "at",
                                (self, call) -> self.at(
                                        call.arg(0, "x").number(), realm.game().trace()))
                        .printed(Curve::toString));
        return wrappers.view(world(realm), realm);
    }

    static String seconds(double seconds) {
        return Numbers.format(seconds) + "s";
    }

    static <T extends Tagged> Shape<T> tagged(Shape<T> shape) {
        return shape.method("has", (self, call) -> {
            Arg query = call.arg(0, "query");
            return query.isString() ? self.has(query.string()) : self.has(Literals.query(query));
        });
    }

    private static Shape<Random> random() {
        return new Shape<Random>("Random", "random")
                .method("next", (self, call) -> self.next(stream(call, 0)))
                .method(
                        "chance",
                        (self, call) -> self.chance(call.arg(0, "probability").number(), stream(call, 1)))
                .method(
                        "range",
                        (self, call) -> self.range(
                                call.arg(0, "min").number(), call.arg(1, "max").number(), stream(call, 2)))
                .method(
                        "int",
                        (self, call) -> self.integer(
                                call.arg(0, "min").number(), call.arg(1, "max").number(), stream(call, 2)))
                .printed(self -> "random streams");
    }

    private static String stream(Call call, int index) {
        Arg stream = call.arg(index, "stream");
        return stream.isPresent() ? stream.string() : "";
    }

    private static Shape<Realm> world(Realm realm) {
        Function<Call, World> world = call -> realm.world("world." + call.function() + "()");
        return new Shape<Realm>("world", "world")
                .property("time", self -> self.world("world.time").time())
                .property("random", self -> self.world("world.random").random())
                .property("entities", self -> self.world("world.entities").entities())
                .property(
                        "players", self -> self.world("world.players").players().all())
                .property(
                        "frameRate",
                        self -> self.world("world.frameRate").frames().rate())
                .property("isAuthority", self -> self.world("world.isAuthority").isAuthority())
                .setter(
                        "frameRate",
                        (self, rate) -> self.world("world.frameRate").frames().setRate(rate.number()))
                .method(
                        "player",
                        (self, call) -> world.apply(call)
                                .players()
                                .named(call.arg(0, "name").string()))
                .action("frames", (self, call) -> {
                    Arg count = call.arg(0, "count");
                    world.apply(call).frames().run(count.isPresent() ? count.integer() : 1);
                })
                .method(
                        "entity",
                        (self, call) ->
                                world.apply(call).entity(call.arg(0, "name").string()))
                .action(
                        "advance",
                        (self, call) ->
                                world.apply(call).advance(call.arg(0, "seconds").number()))
                .method("advanceUntil", (self, call) -> {
                    Arg condition = call.arg(0, "condition");
                    Callback done = self.callback(condition);
                    return world.apply(call)
                            .advanceUntil(
                                    () -> done.askWith(
                                            List.of(),
                                            result -> condition.result(result).bool()),
                                    call.arg(1, "limit").number());
                })
                .action("seed", (self, call) -> world.apply(call).seed(seed(call.arg(0, "seed"))))
                .action(
                        "force",
                        (self, call) ->
                                force(world.apply(call), call.arg(0, "stream").string(), call.arg(1, "result")))
                .method(
                        "snapshot",
                        (self, call) -> new Moment(
                                world.apply(call).snapshot(), world.apply(call).time()))
                .action(
                        "restore",
                        (self, call) -> world.apply(call)
                                .restore(call.arg(0, "snapshot").to(Moment.class, "a snapshot").snapshot))
                .method("raycast", (self, call) -> PhysicsShapes.raycast(world.apply(call), call))
                .method("hash", (self, call) -> world.apply(call).hash())
                .action("reset", (self, call) -> world.apply(call).reset())
                .printed(self -> {
                    int count = self.game().world().entityCount();
                    return "world at " + seconds(self.game().world().time()) + " with " + count
                            + (count == 1 ? " entity" : " entities");
                });
    }

    private static long seed(Arg seed) {
        double number = seed.number();
        seed.require(number == Math.rint(number) && Math.abs(number) <= LARGEST_SEED, "a whole number up to 2^53");
        return (long) number;
    }

    private static void force(World world, String stream, Arg result) {
        if (!result.isPresent()) {
            world.free(stream);
        } else if (result.isNumber()) {
            world.force(stream, result.number());
        } else {
            result.require(result.isBoolean(), "a number, true, false or undefined");
            world.force(stream, result.bool());
        }
    }
}
