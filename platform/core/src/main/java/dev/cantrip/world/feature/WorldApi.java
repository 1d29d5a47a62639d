package dev.cantrip.world.feature;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Random;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** What scripts can do with {@code world}, and with the small things that belong to no entity. */
final class WorldApi {
    /** Beyond this, JavaScript cannot tell one whole number from the next. */
    private static final double LARGEST_SEED = 0x1p53;

    private static final ObjectType<Snapshot> SNAPSHOT = ObjectType.of(
                    "Snapshot", Snapshot.class, ObjectType.Style.THING, "The whole state of the world at one moment.")
            .called("The snapshot");

    private static final ValueType<String> STREAM = Types.TEXT.orElse("");
    private static final String BURN = "goblin.apply('Burn', { source: hero })\n";

    private WorldApi() {}

    static void declare(Declarations game) {
        game.exports().constant("world", WorldTypes.WORLD.sentence(), WorldTypes.WORLD, world -> world);
        SetApi.declare(game);
        EntityApi.declare(game);
        RuleApi.declare(game);
        declareEvents(game);
        declarePlayers(game);
        declareTime(game.world());
        declareState(game);
        declareChance(game);
    }

    private static void declareTime(Members<World> world) {
        world.property("time", "The seconds since the world began.", Types.SECONDS, World::time);
        world.property(
                "frameRate",
                "How many frames run in a second. You can assign to it. Default 60.",
                Types.ANY_NUMBER,
                self -> self.frames().rate(),
                (self, rate) -> self.frames().setRate(rate));
        world.action(
                        "frames",
                        "Moves time on through the next `count` frames. The default is one frame.",
                        "world.frames(30)")
                .param("count", Types.INTEGER.orElse(1))
                .does((self, count) -> self.frames().run(count));
        world.action(
                        "advance",
                        "Moves time on by that many seconds, and runs everything that falls due.",
                        BURN + "world.advance(2)")
                .param("seconds", Types.SECONDS)
                .does(World::advance);
        ValueType<BooleanSupplier> condition = ValueType.<BooleanSupplier>of("() => boolean")
                .reads(given -> {
                    ScriptFunction done = given.function();
                    Function<Argument, Boolean> result = value -> value.called(() -> "the result of " + given.subject())
                            .bool();
                    return () -> done.call(none -> {}, result);
                });
        world.action(
                        "advanceUntil",
                        "Moves time on until the condition holds, or for at most `limit` seconds, and returns whether it held. The condition is tested at the start, after each instant at which something ran, and at the limit.",
                        BURN + "world.advanceUntil(() => !goblin.has('State.Burning'), 60)")
                .param("condition", condition)
                .param("limit", Types.SECONDS)
                .returns(Types.BOOLEAN, World::advanceUntil);
    }

    private static void declareState(Declarations game) {
        Members<World> world = game.world();
        world.printed(self -> "world at " + Numbers.format(self.time()) + "s with " + self.entityCount()
                + (self.entityCount() == 1 ? " entity" : " entities"));
        world.property("entities", "The living entities, oldest first.", WorldTypes.ENTITY.list(), World::entities);
        world.property(
                "isAuthority",
                "False on a client, whose world is a read-only copy of the server's.",
                Types.BOOLEAN,
                World::isAuthority);
        world.query("entity", "Finds a living entity by name.", "world.entity('goblin')")
                .param("name", Types.TEXT)
                .returns(WorldTypes.ENTITY.optional(), World::entity);
        world.query(
                        "snapshot",
                        "Records the whole state of the world, for `restore`. A script's own variables are not recorded.",
                        "const before = world.snapshot()")
                .returns(SNAPSHOT, World::snapshot);
        world.action("restore", "Returns the world to a snapshot.", """
                        const before = world.snapshot()
                        goblin.destroy()
                        world.restore(before)""")
                .param("snapshot", SNAPSHOT)
                .does(World::restore);
        world.query("hash", "Returns a hash of the world's state. Equal states have equal hashes.", "world.hash()")
                .returns(Types.TEXT, World::hash);
        world.action(
                        "reset",
                        "Starts an empty world at time 0, as for a new level. The rules, listeners, players, seed and frame rate remain. Listeners first hear each cue that is showing as `removed`.",
                        "world.reset()")
                .does(World::reset);
        game.members(SNAPSHOT)
                .constant(
                        "kind",
                        "Tells a snapshot apart from other objects.",
                        Types.oneOf("snapshot"),
                        self -> "snapshot")
                .printed(self -> "snapshot at "
                        + Numbers.format(Flicks.seconds(self.data().whole("time", 0, Flicks.LONGEST))) + "s");
        game.exports()
                .query(
                        "explain",
                        "Explains in words how an attribute got its value. With no arguments, it explains the last application or tick of an effect.",
                        "explain(goblin, 'Armor')")
                .handles(
                        Types.TEXT,
                        List.of(
                                new Member.Parameter("entity", WorldTypes.ENTITY.optional()),
                                new Member.Parameter("attribute", WorldTypes.ATTRIBUTE.optional())),
                        WorldApi::explain);
    }

    private static String explain(World world, Call call) {
        if (call.count() == 0) {
            return Explanations.explain(world);
        }
        Entity entity = WorldTypes.ENTITY.read(call.argument(0, "entity"));
        return Explanations.explain(entity, WorldTypes.ATTRIBUTE.read(call.argument(1, "attribute")))
                .render();
    }

    private static void declareChance(Declarations game) {
        Members<World> world = game.world();
        world.property("random", "The seeded random streams.", WorldTypes.RANDOM, World::random);
        world.action(
                        "seed",
                        "Restarts every random stream from this seed. A scenario may not call it.",
                        "world.seed(42)")
                .param("seed", ValueType.<Long>of("number").reads(WorldApi::seed))
                .does(World::seed);
        world.action(
                        "force",
                        "Fixes what a stream's draws return, for a test: true or false for a chance, or else a number in the draw's range. A list gives its results in turn, and then the stream runs as usual. Undefined ends the forcing.",
                        "world.force('crit', true)")
                .param("stream", Types.TEXT)
                .param("result", Types.ANY.typed("number | boolean | readonly (number | boolean)[] | undefined"))
                .does(WorldApi::force);
        Members<Random> random = game.members(WorldTypes.RANDOM).printed(self -> "random streams");
        random.query("next", "Draws a number from 0 up to, but not including, 1.", "world.random.next('loot')")
                .param("stream", STREAM)
                .returns(Types.ANY_NUMBER, Random::next);
        random.query("chance", "Returns true with that probability, from 0 to 1.", "world.random.chance(0.25, 'crit')")
                .param("probability", Types.ANY_NUMBER)
                .param("stream", STREAM)
                .returns(Types.BOOLEAN, Random::chanceInScript);
        random.query(
                        "range",
                        "Draws a number from `min` up to, but not including, `max`.",
                        "world.random.range(0.9, 1.1, 'spread')")
                .param("min", Types.ANY_NUMBER)
                .param("max", Types.ANY_NUMBER)
                .param("stream", STREAM)
                .returns(Types.ANY_NUMBER, Random::range);
        random.query(
                        "int",
                        "Draws a whole number from `min` to `max`, both included.",
                        "world.random.int(1, 20, 'd20')")
                .param("min", Types.ANY_NUMBER)
                .param("max", Types.ANY_NUMBER)
                .param("stream", STREAM)
                .returns(Types.ANY_NUMBER, Random::integer);
    }

    private static long seed(Argument seed) {
        double number = seed.number();
        seed.require(number == Math.rint(number) && Math.abs(number) <= LARGEST_SEED, "a whole number up to 2^53");
        return (long) number;
    }

    private static void force(World world, String stream, Argument result) {
        if (!result.isPresent()) {
            world.free(stream);
        } else if (result.isNumber()) {
            world.force(stream, result.number());
        } else if (result.isArray()) {
            world.force(
                    stream, result.items().stream().map(WorldApi::listedResult).toList());
        } else {
            result.require(result.isBoolean(), "a number, true, false, a list of those, or undefined");
            world.force(stream, result.bool());
        }
    }

    private static Object listedResult(Argument item) {
        item.require(item.isNumber() || item.isBoolean(), "a number, true or false");
        return item.isNumber() ? (Object) item.number() : item.bool();
    }

    private static void declarePlayers(Declarations game) {
        String possessing = "addPlayer('guest').possess(goblin)";
        game.exports()
                .action(
                        "addPlayer",
                        "Adds a player, who presses keys and controls one entity. Players remain after `world.reset()`.",
                        possessing)
                .param("name", Types.TEXT)
                .returns(WorldTypes.PLAYER, (world, name) -> world.players().add(name));
        game.world()
                .property(
                        "players",
                        "The players, in the order in which they joined.",
                        WorldTypes.PLAYER.list(),
                        world -> world.players().all())
                .query("player", "Finds a player by name.", "addPlayer('guest')\nworld.player('guest')")
                .param("name", Types.TEXT)
                .returns(
                        WorldTypes.PLAYER.optional(),
                        (world, name) -> world.players().named(name));
        Members<Player> player = game.players()
                .constant("name", "Its name, which no other player has.", Types.TEXT, Player::name)
                .property(
                        "entity", "The entity that it controls, if any.", WorldTypes.ENTITY.optional(), Player::entity);
        player.action(
                        "possess",
                        "Takes control of an entity, which then gets the events of the player's actions. With undefined, the player controls nothing.",
                        possessing)
                .param("entity", WorldTypes.ENTITY.optional())
                .does((self, entity) -> self.possess(entity.orElse(null)));
        player.action(
                        "remove",
                        "Ends the player's actions, and takes the player out of the game.",
                        "addPlayer('guest').remove()")
                .does(Player::remove);
    }

    private static void declareEvents(Declarations game) {
        // An event has the short name, and a filter may give either.
        ValueType<String> attribute = WorldTypes.ATTRIBUTE
                .map(Attribute::name, Attribute::of)
                .writes((name, out) -> out.text(name))
                .matched((wanted, actual, registry) -> wanted.endsWith(actual)
                        && (wanted.length() == actual.length()
                                || wanted.charAt(wanted.length() - actual.length() - 1) == '.'));
        game.event(
                        "attribute",
                        AttributeEvent.class,
                        "An attribute's current value changed. `cause` names the effect or ability that changed it, if any.")
                .field("entity", WorldTypes.ENTITY, AttributeEvent::entity)
                .field("attribute", attribute, AttributeEvent::attribute)
                .field("from", Types.ANY_NUMBER, AttributeEvent::from)
                .field("to", Types.ANY_NUMBER, AttributeEvent::to)
                // Java also hears of causes that are no effect or ability, such as a machine or a reload.
                .field("cause", Types.TEXT, event -> event.source() == null ? "" : event.cause())
                .field("source", WorldTypes.ENTITY.nullable(), AttributeEvent::source);
        game.event("tag", TagEvent.class, "An entity gained a tag that it did not have, or lost its last count of one.")
                .field("entity", WorldTypes.ENTITY, TagEvent::entity)
                .field("tag", WorldTypes.TAG, TagEvent::tag)
                .field("present", Types.BOOLEAN, TagEvent::present);
        game.event("cue", CueEvent.class, "The cue of an effect, an ability or a state was added, executed or removed.")
                .field("entity", WorldTypes.ENTITY, CueEvent::entity)
                .field("tag", WorldTypes.TAG_OR_DESCENDANT, CueEvent::tag)
                .field("change", Types.choice(CueEvent.Change.class), CueEvent::change);
        game.event("event", SentEvent.class, "An entity was sent an event.")
                .field("entity", WorldTypes.ENTITY, SentEvent::entity)
                .field("tag", WorldTypes.TAG_OR_DESCENDANT, SentEvent::tag)
                .field("source", WorldTypes.ENTITY.nullable(), SentEvent::source)
                .field("params", WorldTypes.PARAMS, SentEvent::params);
        game.event("player", PlayerEvent.class, "A player joined or left.")
                .field("player", WorldTypes.PLAYER, PlayerEvent::player)
                .field("change", Types.choice(PlayerEvent.Change.class), PlayerEvent::change);
        game.event(
                        "error",
                        ErrorEvent.class,
                        "A rule's code failed. While a listener for this exists, failures are reported to it and are not thrown.")
                .field("message", Types.TEXT, ErrorEvent::message)
                .field("stack", Types.TEXT, event -> event.error().stackReport());
    }
}
