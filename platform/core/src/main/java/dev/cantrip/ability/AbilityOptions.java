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

    static final Option<List<Tag>> TAGS =
            CommonOptions.tags("tags", "Describe the ability, for others' `blocks` and `cancels`.");
    static final Option<Map<Attribute, Magnitude>> COST = Option.<Map<Attribute, Magnitude>>lazy(
                    "cost",
                    () -> EffectTypes.MAGNITUDE.keyedBy(WorldTypes.ATTRIBUTE, Attribute::of),
                    (cost, references) -> {
                        cost.keySet().forEach(references::attribute);
                        cost.values().forEach(amount -> amount.references(references));
                    },
                    "Subtracted from the owner's base values.")
            .orElse(Map.of());
    static final Option<Magnitude> COOLDOWN =
            CommonOptions.magnitude("cooldown", "The wait before it can be used again.");
    static final Option<Magnitude> CHARGES = CommonOptions.magnitude(
                    "charges",
                    "Default 1. They refill one at a time, each taking `cooldown`. It is read live, and rounded down.")
            .orElse(Magnitude.of(1));
    static final Option<Tag> CLOCK = CommonOptions.tag(
            "clock", "Its own cooldown is then a number of these events, as they are sent to the owner.");
    static final Option<Magnitude> SPEED = CommonOptions.magnitude(
            "speed", "Computed at activation. It divides `commitAt`, the timeline's times, `period` and `duration`.");
    static final Option<Map<Tag, Magnitude>> SHARED_COOLDOWNS = Option.<Map<Tag, Magnitude>>lazy(
                    "sharedCooldowns",
                    () -> EffectTypes.MAGNITUDE.keyedBy(WorldTypes.TAG, Tag::of),
                    (cooldowns, references) -> {
                        references.tags(cooldowns.keySet());
                        cooldowns.values().forEach(seconds -> seconds.references(references));
                    },
                    "Run beside its own, and hold back every ability that lists the same tag: a global cooldown.")
            .orElse(Map.of());

    /** In flicks. */
    static final Option<Long> COMMIT_AT = Option.<Long>lazy(
                    "commitAt",
                    () -> Types.SECONDS.map(AbilityOptions::commitAt).described(Flicks::format),
                    "When the cost is paid and the cooldowns start. Default 0.")
            .orElse(0L);

    static final Option<TagQuery> REQUIRES = CommonOptions.query("requires", "Refused unless the owner matches.");
    static final Option<List<Condition>> GUARD = CommonOptions.conditions("guard", "Refused unless all pass.");
    static final Option<Tag> TRIGGER = CommonOptions.tag("trigger", "Activates when the owner is sent this event.");
    static final Option<List<Tag>> GRANTS = CommonOptions.tags("grants", "Tags that the owner holds while it runs.");
    static final Option<List<String>> EFFECTS =
            CommonOptions.rules("effects", Effect.KIND, "Effects that the owner has while it runs.");
    static final Option<List<Tag>> CUES = CommonOptions.tags("cues", "Raise `cue` events when it starts and ends.");
    static final Option<TagQuery> BLOCKS =
            CommonOptions.query("blocks", "While it runs, refuses abilities whose `tags` match.");
    static final Option<TagQuery> CANCELS =
            CommonOptions.query("cancels", "On activation, cancels abilities whose `tags` match.");
    static final Option<TagQuery> CANCELLED_WHEN =
            CommonOptions.query("cancelledWhen", "Cancelled once the owner matches.");
    static final Option<Magnitude> DURATION =
            CommonOptions.magnitude("duration", "Default: until the last timeline step.");
    static final Option<Magnitude> PERIOD = CommonOptions.magnitude("period", "How often `tick` runs.");
    static final Option<Consumer<Run>> ACTIVATE = code("activate", "Runs on activation.");

    /** By flicks after activation. */
    static final Option<NavigableMap<Long, Consumer<Run>>> TIMELINE = Option.lazy(
                    "timeline", AbilityOptions::timelineType, "Steps, by seconds after activation.")
            .orElse(Collections.emptyNavigableMap());

    static final Option<Consumer<Run>> TICK = code("tick", "Runs each period.");
    static final Option<Consumer<Run>> END =
            Option.lazy("end", () -> Types.handler("run", AbilityApi.ENDED_RUN), "Runs when it ends or is cancelled.");
    static final Option<Ability.Net> NET = Option.lazy(
                    "net",
                    () -> Types.choice(Ability.Net.class),
                    "On a client: shown at once (the default), left to wait for the server, or never requested.")
            .orElse(Ability.Net.PREDICTED);
    static final Option<Map<String, ClientAccess.Range>> CLIENT_PARAMS = Option.lazy(
                    "clientParams",
                    AbilityOptions::clientParamsType,
                    (ranges, references) -> ranges.keySet().forEach(references::param),
                    "The params that a client may give, each with its lowest and highest value. It may give no others.")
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
