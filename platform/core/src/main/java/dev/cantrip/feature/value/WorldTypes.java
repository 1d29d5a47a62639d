package dev.cantrip.feature.value;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.Tagged;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Random;
import dev.cantrip.world.Registry;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types of what a world is made of. */
public final class WorldTypes {
    private static final Function<String, Tag> TAG_NAMED = Tag::of;
    private static final Function<String, Attribute> ATTRIBUTE_NAMED = Attribute::of;

    /** A tag as it was spelt, for code that looks it up itself. */
    public static final ValueType<String> TAG_NAME = Types.TEXT
            .among(WorldTypes::tagNames)
            .named(
                    "Tag",
                    "A dot-separated name such as 'State.Debuff.Stun'. It must be declared with `tags` before it is used.");

    /** A filter matches that very tag. */
    public static final ValueType<Tag> TAG = TAG_NAME.map(Tag::of, Tag::name)
            .reads(given -> given.parsed(TAG_NAMED))
            .referring((tag, references) -> references.tag(tag))
            .matched((wanted, actual, registry) -> actual.equals(registry.tags().resolve(wanted)));

    /** A filter matches that tag and its descendants. */
    public static final ValueType<Tag> TAG_OR_DESCENDANT = TAG.matched(
            (wanted, actual, registry) -> actual.satisfies(registry.tags().resolve(wanted)));

    public static final ValueType<TagQuery> TAG_QUERY = TagQueries.type();

    public static final ValueType<Attribute> ATTRIBUTE = Types.TEXT
            .among(WorldTypes::attributeNames)
            .named(
                    "Attribute",
                    "An attribute's name, such as 'Health'. Write 'Vitals.Health' if two of an entity's sets have that name.")
            .map(Attribute::of, Attribute::name)
            .reads(given -> given.parsed(ATTRIBUTE_NAMED))
            .referring((attribute, references) -> references.attribute(attribute));

    /** A number for each of some attributes. */
    public static final ValueType<Map<Attribute, Double>> VALUES = Types.ANY_NUMBER
            .keyedBy(ATTRIBUTE, Attribute::of)
            .typed("Record<Attribute, number>")
            .named("Values", "A number for each attribute.")
            .typed("Partial<Values>");

    public static final ObjectType<Tagged> TAGGED = ObjectType.of(
                    "Tagged", Tagged.class, ObjectType.Style.THING, "Anything that holds tags.")
            .called("The list of tags");

    /** The members that calculations may use. {@link #VIEW} is the type to read and write. */
    public static final ObjectType<View> VIEW_OBJECT = ObjectType.of(
                    "View",
                    View.class,
                    ObjectType.Style.THING,
                    "A read-only entity, as calculations and guards see it. `target.Armor` is an attribute's current value, and `'Armor' in target` tests whether it has that attribute.")
            .calledBy(View::name)
            .extending(TAGGED)
            .withAttributes("Readonly<Values>", ObjectType.AttributeValues.CURRENT);

    /** The members of an entity. {@link #ENTITY} is the type to read and write. */
    public static final ObjectType<Entity> ENTITY_OBJECT = ObjectType.of(
                    "Entity",
                    Entity.class,
                    ObjectType.Style.THING,
                    "A thing in the world, with attributes, tags, effects and abilities. `hero.Health` reads an attribute's current value.")
            .calledBy(Entity::name)
            .extending(VIEW_OBJECT)
            .withAttributes("", ObjectType.AttributeValues.CURRENT);

    /** A script may give a calculation's view for the entity that it shows. */
    public static final ValueType<Entity> ENTITY = ENTITY_OBJECT
            .reads(given -> given.to(View.class, "an entity").entity())
            .typed("View")
            .writtenAs("Entity");

    /** An entity, or a calculation's view of one. */
    public static final ValueType<View> VIEW = VIEW_OBJECT
            .reads(given -> given.to(View.class, "an entity"))
            .writes((view, out) -> {
                if (view instanceof Entity entity) {
                    out.object(ENTITY_OBJECT, entity);
                } else {
                    out.object(VIEW_OBJECT, view);
                }
            });

    public static final ObjectType<Player> PLAYER = ObjectType.of(
                    "Player",
                    Player.class,
                    ObjectType.Style.THING,
                    "Someone who plays: a player has keys and input contexts, and controls one entity.")
            .calledBy(player -> "player " + player.name());

    public static final ObjectType<World> WORLD = ObjectType.of(
                    "world",
                    World.class,
                    ObjectType.Style.THING,
                    "The running game: its clock, entities, players and random streams.")
            .called("world");

    public static final ObjectType<Random> RANDOM = ObjectType.of(
                    "Random",
                    Random.class,
                    ObjectType.Style.THING,
                    "Seeded random numbers. Each `stream` name is a separate generator, so a new draw on one leaves the others as they were. The default stream is the one that `Math.random` uses.")
            .called("random");

    public static final ObjectType<Curve> CURVE = ObjectType.of(
                    "Curve",
                    Curve.class,
                    ObjectType.Style.THING,
                    "A function from one number to another, given by points. It usually holds a value for each level.")
            .called("The curve");

    /** The option that says how a curve is read between its keys. */
    public static final Option<Curve.Interpolation> INTERPOLATION = Option.of(
                    "interpolation",
                    Types.choice(Curve.Interpolation.class),
                    "How to get values between keys. 'step' holds the last key at or before x, and 'cubic' draws a smooth line. Default 'linear'.")
            .orElse(Curve.Interpolation.LINEAR);

    /** What every kind of rule has. Each kind's own type extends it. */
    public static final ObjectType<RuleReference> DEFINITION = ObjectType.of(
                    "Definition",
                    RuleReference.class,
                    ObjectType.Style.THING,
                    "A rule, as returned by the function that defines it, such as `effect`.")
            .headed("Definition<Kind>")
            .calledBy(RuleReference::toString);

    /** A param's {@linkplain Params#value value}. */
    public static final ValueType<Object> PARAM = ValueType.of("number | boolean | string | View", ENTITY)
            .reads(WorldTypes::paramIn)
            .writes(WorldTypes::writeParam)
            .writtenAs("any");

    /** A script gives a plain object, and is given one that refuses a missing name. Absent, there are none. */
    public static final ValueType<Params> PARAMS = ObjectType.table(
                    "Readonly<Record<string, any>>", Params.class, new ParamTable())
            .called("params")
            .reads(given -> paramsIn(given))
            .referring((params, references) -> params.names().forEach(references::param))
            .matched((wanted, actual, registry) -> wanted.toValues().equals(actual.toValues()))
            .named(
                    "Params",
                    "Named values from a caller: numbers, booleans, strings and entities. Reading a missing one is an error, so test for it with `in`.");

    private WorldTypes() {}

    private static Params paramsIn(Argument object) {
        var all = new BiConsumer<String, Argument>() {
            Params first = Params.none();

            /** Null while there is at most one, as there usually is. */
            @Nullable
            Map<String, Object> several;

            @Override
            public void accept(String name, Argument value) {
                if (several == null && first.names().isEmpty() && value.isNumber()) {
                    first = Params.of(name, value.number());
                } else {
                    several = several == null ? first.toValues() : several;
                    several.put(name, paramIn(value));
                }
            }
        };
        object.forEachEntry(all);
        return all.several == null ? all.first : Params.ofValues(all.several);
    }

    private static Object paramIn(Argument given) {
        if (given.isNumber()) {
            return given.number();
        }
        if (given.isBoolean()) {
            return given.bool();
        }
        return given.isString()
                ? given.string()
                : given.to(View.class, "a number, a boolean, a string or an entity")
                        .entity();
    }

    private static void writeParam(Object value, ValueWriter out) {
        if (value instanceof Double number) {
            out.number(number);
        } else if (value instanceof Boolean flag) {
            out.bool(flag);
        } else if (value instanceof String text) {
            out.text(text);
        } else {
            ENTITY.write((Entity) value, out);
        }
    }

    private static Collection<String> tagNames(Registry registry) {
        return Stream.concat(registry.tags().all().stream(), registry.tags().oldNames().stream())
                .distinct()
                .map(Tag::name)
                .toList();
    }

    private static Collection<String> attributeNames(Registry registry) {
        return Stream.concat(registry.attributeNames(false).stream(), registry.attributeNames(true).stream())
                .toList();
    }

    private static final class ParamTable implements ObjectType.Table<Params> {
        @Override
        public List<String> keys(Params self) {
            return self.names();
        }

        @Override
        public boolean has(Params self, String key) {
            return self.has(key);
        }

        @Override
        public boolean isFixed(Params self) {
            return self.isFixed();
        }

        @Override
        public void get(Params self, String key, ValueWriter out) {
            if (self.hasOnlyNumbers()) {
                out.number(self.get(key));
            } else {
                writeParam(self.value(key), out);
            }
        }

        @Override
        public void set(Params self, String key, Argument value) {
            throw new CantripException("The param " + Names.quote(key)
                            + " is read-only here. Only an active effect's params can be written.")
                    .about(key);
        }
    }
}
