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
            "How fast time passes for its effects, procs, cooldowns, ability runs and state timeouts. Default 1.";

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
        view.property("name", "Its name, which no other living entity has.", Types.TEXT, View::name)
                .property(
                        "timeScale",
                        TIME_SCALE,
                        Types.ANY_NUMBER,
                        self -> self.entity().timeScale())
                .constant(
                        "base",
                        "The attributes' base values, without the modifiers of lasting effects.",
                        values("Readonly<Values>", ObjectType.AttributeValues.BASE),
                        self -> self)
                .constant(
                        "bonus",
                        "Each attribute's current value minus its base value.",
                        values("Readonly<Values>", ObjectType.AttributeValues.BONUS),
                        self -> self)
                .constant(
                        "links",
                        "Named references to other entities, such as `target`. A link to a destroyed entity reads undefined.",
                        links("Readonly<Record<string, View | undefined>>"),
                        self -> self);
        view.query(
                        "is",
                        "Tests whether both are the same entity. Use it instead of `===`, since a view of an entity may be a different object.",
                        "goblin.is(hero)")
                .param("other", WorldTypes.VIEW.optional())
                .returns(Types.BOOLEAN, (self, other) -> self.is(other.orElse(null)));
        view.query(
                        "count",
                        "Counts how many times the entity holds a tag or one of its descendants.",
                        "goblin.count('State')")
                .param("tag", WorldTypes.TAG_NAME)
                .returns(Types.INTEGER, View::count);
        view.query(
                        "hasSet",
                        "Tests whether the entity has that attribute set, or a set that extends it.",
                        "goblin.hasSet(" + WINGS + ")")
                .param("set", SET)
                .returns(Types.BOOLEAN, View::hasSet);
    }

    private static void declareEntity(Members<Entity> entity) {
        entity.constant("name", "Its name, which no other living entity has.", Types.TEXT, Entity::name)
                .constant(
                        "base",
                        "The attributes' base values, which are permanent. You can assign to them: `hero.base.Armor += 5`.",
                        values("Values", ObjectType.AttributeValues.BASE),
                        self -> self)
                .constant(
                        "links",
                        "Named references to other entities. You can assign to them: `hero.links.target = goblin`.",
                        links("Record<string, Entity | undefined>"),
                        self -> self)
                .property("exists", "False once it is destroyed.", Types.BOOLEAN, Entity::exists)
                .property(
                        "timeScale",
                        TIME_SCALE + " You can assign from 0, which pauses them, to 1,000,000.",
                        Types.ANY_NUMBER,
                        Entity::timeScale,
                        Entity::setTimeScale);
        entity.action(
                        "addSet",
                        "Gives the entity an attribute set. `attributes` replaces some of the starting values.",
                        "goblin.addSet(" + WINGS + ", { Lift: 8 })")
                .param("set", SET)
                .param("attributes", WorldTypes.VALUES.orElse(Map.of()))
                .does(Entity::addSet);
        entity.action(
                        "removeSet",
                        "Takes an attribute set away. Lasting modifiers of its attributes do nothing until the set is added again.",
                        "goblin.addSet(" + WINGS + ")\ngoblin.removeSet('Wings')")
                .param("set", SET)
                .does(Entity::removeSet);
        entity.action(
                        "addTag",
                        "Gives the entity a tag. Tags are counted, so adding one twice takes two `removeTag` calls to undo.",
                        "goblin.addTag('State.Burning')")
                .param("tag", WorldTypes.TAG_NAME)
                .does(Entity::addTag);
        entity.action(
                        "removeTag",
                        "Undoes one `addTag` of exactly that tag. It does not remove a tag that an effect, an ability or a state grants.",
                        "goblin.addTag('State.Burning')\ngoblin.removeTag('State.Burning')")
                .param("tag", WorldTypes.TAG_NAME)
                .does(Entity::removeTag);
        entity.action(
                        "send",
                        "Sends an event to the entity's machines, effects and abilities, and then to listeners. The result is `ok` if a machine, an effect or an ability took it, or counted it as a turn.",
                        """
                        tags('Event.Shout')
                        hero.grant(ability('Startle', { trigger: 'Event.Shout' }))
                        hero.send('Event.Shout', { source: goblin })""")
                .param("event", WorldTypes.TAG_NAME)
                .param("options", SendOptions.WITH_DELAY)
                .returns(
                        OutcomeTypes.OUTCOME,
                        (self, event, sent) -> self.sendAfter(sent.delay(), event, sent.source(), sent.params()));
        entity.action(
                        "destroy",
                        "Removes the entity from the world, and ends its effects and abilities.",
                        "goblin.destroy()")
                .does(Entity::destroy);
    }

    private static void declareSpawn(Declarations game) {
        game.spawnOption(
                Option.of("sets", SET.list(), "Its attribute sets."), names -> Trait.rules(AttributeSet.KIND, names));
        game.spawnOption(
                Option.of(
                        "attributes",
                        WorldTypes.VALUES,
                        "Base values to use in place of the sets' starting values. Bounds apply, but no hook or listener runs."),
                values -> blueprint -> values.forEach(
                        (attribute, base) -> Trait.value(attribute, base).plan(blueprint)));
        game.spawnOption(
                Option.of("tags", WorldTypes.TAG_NAME.list(), "Tags to give it, as `addTag` would. No listener runs."),
                tags -> Trait.tags(tags.toArray(String[]::new)));
        game.exports()
                .action(
                        "spawn",
                        "Creates an entity. No two living entities can share a name. If you leave the name out, one is made up.",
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
