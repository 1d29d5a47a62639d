package dev.cantrip.world.feature;

import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OutcomeTypes;
import dev.cantrip.feature.value.SendOptions;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.TagSet;
import dev.cantrip.tag.Tagged;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Trait;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.SpawnOptions;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;

/** What scripts can do with an entity's own tags, attributes and links, and {@code spawn}. */
final class EntityApi {
    private static final ValueType<String> SET = Types.rule(AttributeSet.KIND);
    private static final String WINGS = "attributeSet('Wings', { Lift: 5 })";

    private static final String TIME_SCALE =
            "How fast its effects, procs, cooldowns, runs and timeouts pass. Default 1.";

    private EntityApi() {}

    static void declare(Declarations game) {
        Members<Tagged> tagged =
                game.members(WorldTypes.TAGGED).printed(self -> self instanceof TagSet set ? "tags " + set : "tags");
        tagged.query("has", "Tests its tags against a query.", "goblin.has({ none: ['State.Burning'] })")
                .param("query", WorldTypes.TAG_QUERY.unread())
                .returns(
                        Types.BOOLEAN,
                        (self, query) -> query.isString()
                                ? self.has(query.string())
                                : self.has(WorldTypes.TAG_QUERY.read(query)));
        declareView(game.members(WorldTypes.VIEW_OBJECT));
        declareEntity(game.members(WorldTypes.ENTITY_OBJECT));
        declareSpawn(game);
    }

    private static ObjectType<View> values(String typing, ObjectType.AttributeValues which) {
        return ObjectType.attributes(typing, which).calledBy(view -> view.name() + "." + Names.word(which));
    }

    private static ObjectType<View> links(String typing) {
        return ObjectType.table(typing, View.class, new Links()).calledBy(view -> view.name() + ".links");
    }

    private static void declareView(Members<View> view) {
        view.property("name", "Unique among living entities.", Types.TEXT, View::name)
                .property(
                        "timeScale",
                        TIME_SCALE,
                        Types.ANY_NUMBER,
                        self -> self.entity().timeScale())
                .constant(
                        "base",
                        "The permanent values.",
                        values("Readonly<Values>", ObjectType.AttributeValues.BASE),
                        self -> self)
                .constant(
                        "bonus",
                        "Current less base.",
                        values("Readonly<Values>", ObjectType.AttributeValues.BONUS),
                        self -> self)
                .constant(
                        "links",
                        "Named references to other entities, such as `target`. One that was destroyed reads undefined.",
                        links("Readonly<Record<string, View | undefined>>"),
                        self -> self);
        view.query("is", "Is it the same entity? A view and its entity need not be `===`.", "goblin.is(hero)")
                .param("other", WorldTypes.VIEW.optional())
                .returns(Types.BOOLEAN, (self, other) -> self.is(other.orElse(null)));
        view.query("count", "Counts how many times it holds a tag, descendants included.", "goblin.count('State')")
                .param("tag", WorldTypes.TAG_NAME)
                .returns(Types.INTEGER, View::count);
        view.query("hasSet", "Does it have that set, or one that extends it?", "goblin.hasSet(" + WINGS + ")")
                .param("set", SET)
                .returns(Types.BOOLEAN, View::hasSet);
    }

    private static void declareEntity(Members<Entity> entity) {
        entity.constant("name", "Unique among living entities.", Types.TEXT, Entity::name)
                .constant(
                        "base",
                        "The permanent values. Writable: `hero.base.Armor += 5`.",
                        values("Values", ObjectType.AttributeValues.BASE),
                        self -> self)
                .constant(
                        "links",
                        "Named references to other entities. Writable: `hero.links.target = goblin`.",
                        links("Record<string, Entity | undefined>"),
                        self -> self)
                .property("exists", "False once it is destroyed.", Types.BOOLEAN, Entity::exists)
                .property(
                        "timeScale",
                        TIME_SCALE + " Writable; 0 pauses them.",
                        Types.ANY_NUMBER,
                        Entity::timeScale,
                        Entity::setTimeScale);
        entity.action("addSet", "Gives it a set of attributes.", "goblin.addSet(" + WINGS + ", { Lift: 8 })")
                .param("set", SET)
                .param("attributes", WorldTypes.VALUES.orElse(Map.of()))
                .does(Entity::addSet);
        entity.action(
                        "removeSet",
                        "Takes a set away. Lasting modifiers on it lie dormant.",
                        "goblin.addSet(" + WINGS + ")\ngoblin.removeSet('Wings')")
                .param("set", SET)
                .does(Entity::removeSet);
        entity.action("addTag", "Gives it one more count of a tag.", "goblin.addTag('State.Burning')")
                .param("tag", WorldTypes.TAG_NAME)
                .does(Entity::addTag);
        entity.action(
                        "removeTag",
                        "Takes back one `addTag` of that very tag.",
                        "goblin.addTag('State.Burning')\ngoblin.removeTag('State.Burning')")
                .param("tag", WorldTypes.TAG_NAME)
                .does(Entity::removeTag);
        entity.action(
                        "send",
                        "Sends an event to its machines, effects and abilities, then to listeners. `ok` if one of the first three took it.",
                        """
                        tags('Event.Shout')
                        hero.grant(ability('Startle', { trigger: 'Event.Shout' }))
                        hero.send('Event.Shout', { source: goblin })""")
                .param("event", WorldTypes.TAG_NAME)
                .param("options", SendOptions.WITH_DELAY)
                .returns(
                        OutcomeTypes.OUTCOME,
                        (self, event, sent) -> self.sendAfter(sent.delay(), event, sent.source(), sent.params()));
        entity.action("destroy", "Removes it from the world, and ends its effects and abilities.", "goblin.destroy()")
                .does(Entity::destroy);
    }

    private static void declareSpawn(Declarations game) {
        game.spawnOption(
                Option.of("sets", SET.list(), "Its attribute sets."), names -> Trait.rules(AttributeSet.KIND, names));
        game.spawnOption(
                Option.of(
                        "attributes", WorldTypes.VALUES, "Initial base values: bounded, but no hook or listener runs."),
                values -> blueprint -> values.forEach(
                        (attribute, base) -> Trait.value(attribute, base).plan(blueprint)));
        game.spawnOption(
                Option.of("tags", WorldTypes.TAG_NAME.list(), "Tags, as if by `addTag`, but no listener runs."),
                tags -> Trait.tags(tags.toArray(String[]::new)));
        game.exports()
                .action(
                        "spawn",
                        "Makes an entity. Names are unique among the living; without one, it is given one.",
                        "spawn('barrel', { sets: [attributeSet('Wood', { Planks: 12 })], tags: ['State.Burning'] })")
                .typed("(name: string, options?: SpawnOptions): Entity", "(options: SpawnOptions): Entity")
                .handles(
                        WorldTypes.ENTITY,
                        List.of(
                                new Member.Parameter("name", Types.TEXT),
                                new Member.Parameter("options", ValueType.of("SpawnOptions"))),
                        EntityApi::spawn);
    }

    private static Entity spawn(World world, Call call) {
        boolean named = call.argument(0, "name").isString() || call.count() > 1;
        FeatureSet features = world.registry().features();
        OptionValues options = features.spawnOptions().read(call.argument(named ? 1 : 0, "options"));
        ArrayDeque<Trait> traits = new ArrayDeque<>();
        for (SpawnOptions each : features.all(SpawnOptions.class)) {
            if (options.hasAny(each.options())) {
                traits.addFirst(each.trait().apply(options));
            }
        }
        Trait[] all = traits.toArray(Trait[]::new);
        return named ? world.spawn(call.argument(0, "name").string(), all) : world.spawn(all);
    }

    private static final class Links implements ObjectType.Table<View> {
        @Override
        public List<String> keys(View self) {
            return List.copyOf(self.entity().links().keySet());
        }

        @Override
        public void get(View self, String key, ValueWriter out) {
            WorldTypes.VIEW.write(self.link(key).orElse(null), out);
        }

        @Override
        public void set(View self, String key, Argument value) {
            self.entity().setLink(key, value.isPresent() ? WorldTypes.ENTITY.read(value) : null);
        }
    }
}
