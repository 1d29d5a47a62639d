package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.CommonOptions;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectTypes;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Condition;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The options of an ability. To add one, give it a constant here and a place in {@link #ALL}, give {@link AbilityBuilder}
 * a method that sets it, and read it with {@link Ability#get}.
 */
final class AbilityOptions {

    static final Option<List<Tag>> TAGS = CommonOptions.tags(
            "tags", "Tags that describe the ability, for the `blocks` and `cancels` of other abilities to match.");
    static final Option<Map<Attribute, Magnitude>> COST = Option.<Map<Attribute, Magnitude>>lazy(
                    "cost",
                    () -> EffectTypes.MAGNITUDE.keyedBy(WorldTypes.ATTRIBUTE, Attribute::of),
                    (cost, references) -> {
                        cost.keySet().forEach(references::attribute);
                        cost.values().forEach(amount -> amount.references(references));
                    },
                    "How much to subtract from each of the owner's base values. The ability is refused if one would fall below its `min`, or below 0 if it has none.")
            .orElse(Map.of());
    static final Option<Magnitude> COOLDOWN = CommonOptions.magnitude(
            "cooldown", "The seconds until the ability can be used again. Default: no cooldown.");
    static final Option<Magnitude> CHARGES = CommonOptions.magnitude(
                    "charges",
                    "How many uses can be stored. They refill one at a time, and each takes `cooldown`. The number is computed afresh when needed, and rounded down. Default 1.")
            .orElse(Magnitude.of(1));
    static final Option<Tag> CLOCK = CommonOptions.tag(
            "clock",
            "Counts `cooldown` in turns instead of seconds. A turn is an event with this tag that is sent to the owner.");
    static final Option<Magnitude> SPEED = CommonOptions.magnitude(
            "speed",
            "How fast a run goes, computed at activation. It divides `commitAt`, `period`, `duration` and the times in `timeline`, but no cooldown. Default 1.");
    static final Option<Map<Tag, Magnitude>> SHARED_COOLDOWNS = Option.<Map<Tag, Magnitude>>lazy(
                    "sharedCooldowns",
                    () -> EffectTypes.MAGNITUDE.keyedBy(WorldTypes.TAG, Tag::of),
                    (cooldowns, references) -> {
                        references.tags(cooldowns.keySet());
                        cooldowns.values().forEach(seconds -> seconds.references(references));
                    },
                    "More cooldowns to start, in seconds, each under a tag. One holds back every ability that lists the same tag, as a global cooldown does.")
            .orElse(Map.of());

    /** In flicks. */
    static final Option<Long> COMMIT_AT = Option.<Long>lazy(
                    "commitAt",
                    () -> Types.SECONDS.map(AbilityOptions::commitAt).described(Flicks::format),
                    "The seconds after activation at which the cost is paid and the cooldowns start. Default 0.")
            .orElse(0L);

    static final Option<TagQuery> REQUIRES =
            CommonOptions.query("requires", "The ability is refused unless the owner's tags match this.");
    static final Option<List<Condition>> GUARD = CommonOptions.conditions(
            "guard", "One or more conditions. The ability is refused unless all of them pass.");
    static final Option<Tag> TRIGGER = CommonOptions.tag(
            "trigger",
            "Activates the ability when the owner is sent an event with this tag, or with a descendant of it.");
    static final Option<List<Tag>> GRANTS =
            CommonOptions.tags("grants", "Tags that the owner holds while the ability runs.");
    static final Option<List<String>> EFFECTS = CommonOptions.rules(
            "effects",
            Effect.KIND,
            "Effects that the owner has while the ability runs. They get its level and params.");
    static final Option<List<Tag>> CUES =
            CommonOptions.tags("cues", "Tags for which a `cue` event fires when the ability starts and when it ends.");
    static final Option<TagQuery> BLOCKS = CommonOptions.query(
            "blocks", "While the ability runs, the owner's other abilities are refused if their `tags` match this.");
    static final Option<TagQuery> CANCELS = CommonOptions.query(
            "cancels", "On activation, the owner's other abilities are cancelled if their `tags` match this.");
    static final Option<TagQuery> CANCELLED_WHEN = CommonOptions.query(
            "cancelledWhen",
            "The ability is cancelled once the owner's tags match this, and is refused while they do.");
    static final Option<Magnitude> DURATION = CommonOptions.magnitude(
            "duration",
            "How many seconds a run lasts. Default: until the last step of `timeline`. With no timeline either, it ends at once.");
    static final Option<Magnitude> PERIOD = CommonOptions.magnitude("period", "The seconds between calls of `tick`.");
    static final Option<Consumer<Run>> ACTIVATE = code("activate", "Runs when the ability is activated.");

    /** By flicks after activation. */
    static final Option<NavigableMap<Long, Consumer<Run>>> TIMELINE = Option.lazy(
                    "timeline",
                    AbilityOptions::timelineType,
                    "Functions to run, each under its time in seconds after activation.")
            .orElse(Collections.emptyNavigableMap());

    static final Option<Consumer<Run>> TICK = code("tick", "Runs once every `period`.");
    static final Option<Consumer<Run>> END = Option.lazy(
            "end", () -> Types.handler("run", AbilityApi.ENDED_RUN), "Runs when the ability ends or is cancelled.");
    static final Option<Ability.Net> NET = Option.lazy(
                    "net",
                    () -> Types.choice(Ability.Net.class),
                    "What a client may do. 'predicted' shows the ability at once, 'confirmed' waits for the server, and 'serverOnly' cannot be requested. Default 'predicted'.")
            .orElse(Ability.Net.PREDICTED);
    static final Option<Map<String, ClientAccess.Range>> CLIENT_PARAMS = Option.lazy(
                    "clientParams",
                    AbilityOptions::clientParamsType,
                    (ranges, references) -> ranges.keySet().forEach(references::param),
                    "The params that a client may pass, each with its lowest and highest value. Default: none.")
            .orElse(Map.of());

    /** In the order that they are read and shown. */
    static final List<Option<?>> ALL = List.of(
            TAGS,
            COST,
            COOLDOWN,
            CHARGES,
            CLOCK,
            SHARED_COOLDOWNS,
            COMMIT_AT,
            REQUIRES,
            GUARD,
            TRIGGER,
            GRANTS,
            EFFECTS,
            CUES,
            BLOCKS,
            CANCELS,
            CANCELLED_WHEN,
            DURATION,
            PERIOD,
            SPEED,
            ACTIVATE,
            TIMELINE,
            TICK,
            END,
            NET,
            CLIENT_PARAMS);

    /** The order in which unknown names are reported. Those of any other option come after. */
    static final List<Option<?>> CHECKED_FIRST = List.of(
            TAGS,
            GRANTS,
            CUES,
            SHARED_COOLDOWNS,
            TRIGGER,
            REQUIRES,
            BLOCKS,
            CANCELS,
            CANCELLED_WHEN,
            EFFECTS,
            GUARD,
            COST,
            COOLDOWN,
            DURATION,
            PERIOD);

    private AbilityOptions() {}

    private static Option<Consumer<Run>> code(String name, String sentence) {
        return Option.lazy(name, () -> Types.handler("run", AbilityApi.RUN), sentence);
    }

    private static ValueType<NavigableMap<Long, Consumer<Run>>> timelineType() {
        return Types.byNumber(Types.handler("run", AbilityApi.RUN))
                .map(steps -> {
                    NavigableMap<Long, Consumer<Run>> timeline = new TreeMap<>();
                    steps.forEach((seconds, step) -> addStep(timeline, seconds, step));
                    return timeline;
                })
                .described(timeline ->
                        timeline.keySet().stream().map(Flicks::format).collect(Collectors.joining(", ")));
    }

    private static ValueType<Map<String, ClientAccess.Range>> clientParamsType() {
        return ValueType.<ClientAccess.Range>of("readonly [min: number, max: number]")
                .reads(range -> {
                    range.require(
                            range.isArray() && range.items().size() == 2,
                            "its lowest and highest value, such as [0, 1]");
                    return new ClientAccess.Range(
                            range.items().get(0).number(), range.items().get(1).number());
                })
                .byName()
                .checked(ranges -> ranges.keySet().forEach(name -> Names.check("a param", name)));
    }

    static long commitAt(double seconds) {
        return delay("'commitAt'", seconds);
    }

    /** Steps that fall at one time run in the order that they were added. */
    static void addStep(Map<Long, Consumer<Run>> timeline, double seconds, Consumer<Run> step) {
        timeline.merge(
                delay("A timeline step's time", seconds), Callbacks.given("A timeline step", step), Consumer::andThen);
    }

    private static long delay(String what, double seconds) {
        return Flicks.of(what, seconds) == 0 ? 0 : Flicks.span(what, seconds);
    }
}
