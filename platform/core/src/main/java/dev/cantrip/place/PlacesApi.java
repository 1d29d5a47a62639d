package dev.cantrip.place;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What scripts and the prompt have of positions and queries. */
final class PlacesApi {
    private static final Option<Vec3> AT = Option.of(
            "at", Types.VECTOR, "Its starting `position`. A body starts here too, even if it has an `at` of its own.");

    private static final Option<TagQuery> TAGS =
            Option.of("tags", WorldTypes.TAG_QUERY, "Finds only the entities whose tags match this.");
    private static final Option<Argument> NEAR = Option.of(
            "near",
            Types.ANY.typed("View | Vec3", WorldTypes.VIEW, Types.VECTOR),
            "Finds only the entities that have a position, and sorts them by distance from this point or entity. An entity does not find itself.");
    private static final Option<Double> WITHIN = Option.of(
            "within",
            Types.ANY_NUMBER,
            "Finds only the entities at this distance from `near`, or closer. It needs `near`.");
    private static final Option<Integer> LIMIT = Option.of(
            "limit", Types.INTEGER.reads(PlacesApi::limit), "The most entities to return. Default: no limit.");

    private static final ValueType<Query> QUERY = OptionsType.of(
                    "QueryOptions", "The options of `world.query`.", List.of(TAGS, NEAR, WITHIN, LIMIT))
            .map(PlacesApi::query)
            .orElse(Query.all());

    private PlacesApi() {}

    static void declare(Declarations game) {
        game.spawnOption(AT, Places::at);
        game.entities()
                .property(
                        "position",
                        "Where the entity is, or undefined if it has no position. To move it, assign a point: `hero.position = [3, 0, 4]`. An entity with a body is where its body is.",
                        Types.VECTOR.optional(),
                        PlacesApi::position,
                        (entity, to) -> Places.setPosition(entity, to.orElse(null)));
        game.world()
                .through(Places::of)
                .query(
                        "query",
                        "Finds living entities by their tags and their distance. They come oldest first, or with `near` nearest first.",
                        """
                        hero.position = [0, 0, 0]
                        goblin.position = [3, 0, 4]
                        world.query({ near: hero, within: 5 })""")
                .param("options", QUERY)
                .returns(WorldTypes.ENTITY.list(), Places::query);
        game.prompt().entitySection("Position", PlacesApi::lines);
    }

    private static Optional<Vec3> position(Entity entity) {
        Optional<Vec3> at = Places.position(entity);
        PlacesFeature.OWN.explainRead(
                entity,
                () -> entity + ".position",
                () -> at.map(PlacesApi::text).orElse("undefined"));
        return at;
    }

    private static Query query(OptionValues options) {
        Query query = options.refine(Query.all(), TAGS, Query::tags);
        query = options.refine(query, NEAR, PlacesApi::near);
        query = options.refine(query, WITHIN, Query::within);
        return options.refine(query, LIMIT, Query::limit);
    }

    private static Query near(Query query, Argument given) {
        return given.isArray()
                ? query.near(Types.VECTOR.read(given))
                : query.near(given.to(View.class, "an entity, or a point such as [0, 0, 0]"));
    }

    private static int limit(Argument given) {
        double count = given.number();
        given.require(count >= 0 && count == Math.rint(count), "a whole number, 0 or more");
        return (int) count;
    }

    /** A body's is in the section for its body. */
    private static List<Text> lines(Entity entity) {
        return PlacesFeature.OWN.peek(entity).map(own -> own.at).stream()
                .map(at -> Text.of(text(at)))
                .toList();
    }

    private static String text(Vec3 at) {
        return at.toList().stream().map(Figures::number).collect(Collectors.joining(", ", "[", "]"));
    }
}
