package dev.cantrip.properties;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.ability.Run;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.EffectStep;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Params;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a game's rules from a seed, with every option in play. Their code keeps no state of its own. */
final class RandomRules {
    static final List<String> TAGS = List.of("A.B", "A.C", "A.B.D", "E", "F.G");
    static final List<String> EVENTS = List.of("Event.Hit", "Event.Hit.Crit", "Event.Turn");
    static final List<String> CUES = List.of("Cue.Flame", "Cue.Frost");
    static final List<Attribute> ATTRIBUTES = Stream.of("Health", "MaxHealth", "Power", "Speed", "Focus")
            .map(Attribute::of)
            .toList();
    static final Attribute INCOMING = Attribute.of("Incoming");
    static final int EFFECTS = 10;
    static final int ABILITIES = 4;

    private final SplittableRandom dice;

    private RandomRules(long seed) {
        dice = new SplittableRandom(seed);
    }

    static Source of(long seed) {
        RandomRules rules = new RandomRules(seed);
        Source source = Source.named("random");
        Stream.of(TAGS, EVENTS, CUES).flatMap(List::stream).forEach(source::tags);
        source.add(
                AttributeSet.named("Body")
                        .with("Health", AttributeOptions.base(80).min(0).max("MaxHealth"))
                        .with("MaxHealth", AttributeOptions.base(100).min(1).max(1000))
                        .with("Power", AttributeOptions.base(10).min(-50).max(50))
                        .with("Speed", AttributeOptions.base(6).min(0).max(20).mostNegative())
                        .with("Incoming", AttributeOptions.meta())
                        .postExecute(change -> {
                            if (change.attribute().equals("Incoming")) {
                                change.entity()
                                        .setBase(
                                                "Health",
                                                change.entity().base("Health")
                                                        - change.entity().get(INCOMING));
                            }
                        })
                        .build(),
                AttributeSet.named("Mind")
                        .with("Focus", AttributeOptions.base(5).min(-9).max("Power"))
                        .build(),
                Execution.named("strike")
                        .snapshotSource(ATTRIBUTES.get(2))
                        .snapshotTarget(ATTRIBUTES.get(3))
                        .runs((in, out) -> {
                            out.add(
                                    INCOMING,
                                    in.random().range(0, 2, "roll")
                                            + in.source().get("Power")
                                                    / (1 + in.target().get("Speed")));
                            out.source().add(ATTRIBUTES.get(0), 0.5);
                            if (in.random().chance(0.3, "crit")) {
                                out.succeed();
                            }
                        }));
        IntStream.range(0, EFFECTS).forEach(i -> source.add(rules.effect(i)));
        IntStream.range(0, ABILITIES).forEach(i -> source.add(rules.ability(i)));
        rules.listen(source);
        return source;
    }

    private Effect effect(int number) {
        EffectBuilder effect =
                Effect.named("Effect" + number).params(Params.of("P", 2)).tags(pick(TAGS));
        boolean lasting = chance(0.75);
        boolean executes = !lasting || chance(0.4);
        for (int i = dice.nextInt(3); i > 0; i--) {
            effect.modifiers(modifier());
        }
        if (executes && chance(0.6)) {
            ExecutionEntry entry = ExecutionEntry.of("strike");
            effect.execute(chance(0.5) ? entry : entry.scopedSource(modifier()).conditional(anyEffect()));
        }
        maybe(0.4, () -> effect.cues(pick(CUES)));
        maybe(0.1, () -> effect.requires(query()));
        maybe(0.1, () -> effect.chance(0.7));
        maybe(0.15, () -> effect.removes(TagQuery.of(pick(TAGS))));
        maybe(0.1, () -> effect.followUps(Effect.FollowUp.APPLIED, anyEffect()));
        if (lasting) {
            lastingOptions(effect, executes);
        }
        return effect.build();
    }

    private void lastingOptions(EffectBuilder effect, boolean periodic) {
        effect.duration(chance(0.2) ? Magnitude.of(Double.POSITIVE_INFINITY) : seconds(8));
        if (periodic) {
            effect.period(seconds(3)).resume(pick(List.of(Effect.Resume.values())));
            maybe(0.3, effect::executeOnApply);
            maybe(0.3, () -> effect.tick(handler()));
        }
        maybe(0.6, () -> effect.grants(pick(TAGS)));
        maybe(0.2, () -> effect.abilities(anyAbility()));
        maybe(0.3, () -> effect.activeWhile(query()));
        maybe(0.15, () -> effect.removedWhen(TagQuery.of(pick(TAGS))));
        maybe(0.1, () -> effect.immuneTo(TagQuery.of(pick(TAGS))).negated(handler()));
        maybe(0.1, effect::endsWithSource);
        maybe(0.1, () -> effect.endsWithSource(TagQuery.of(pick(TAGS))));
        maybe(0.2, () -> effect.followUps(Effect.FollowUp.EXPIRED, anyEffect()));
        maybe(0.1, () -> effect.followUps(Effect.FollowUp.REMOVED, anyEffect()));
        maybe(0.3, () -> effect.on(pick(EVENTS), handler()));
        maybe(
                0.5,
                () -> effect.stacking(new Stacking(
                        chance(0.4),
                        1 + dice.nextInt(3),
                        pick(List.of(Stacking.Duration.values())),
                        0,
                        chance(0.3),
                        chance(0.4) ? Stacking.Expiry.ONE : Stacking.Expiry.ALL,
                        chance(0.3) ? List.of(anyEffect()) : List.of(),
                        chance(0.2),
                        chance(0.5))));
    }

    private Ability ability(int number) {
        AbilityBuilder ability = Ability.named("Ability" + number)
                .tags(pick(TAGS))
                .duration(
                        chance(0.5)
                                ? Magnitude.of(2)
                                : Magnitude.of(in -> 1 + in.source().get("Speed") / 8));
        maybe(0.6, () -> ability.grants(pick(TAGS)));
        maybe(0.5, () -> ability.effects(anyEffect()));
        maybe(0.5, () -> ability.cues(pick(CUES)));
        maybe(0.5, () -> ability.cost(pick(ATTRIBUTES), 1));
        maybe(0.5, () -> ability.cooldown(seconds(8)).charges(1 + dice.nextInt(2)));
        maybe(0.3, () -> ability.sharedCooldown("E", seconds(3)));
        maybe(0.3, () -> ability.commitAt(0.5));
        maybe(0.3, () -> ability.trigger(pick(EVENTS)));
        maybe(0.3, () -> ability.cancels(query()).blocks(query()));
        maybe(0.3, () -> ability.cancelledWhen(TagQuery.of(pick(TAGS))));
        maybe(0.5, () -> ability.period(seconds(3)).tick(step()));
        maybe(0.6, () -> ability.timeline(dice.nextInt(4) * 0.5, step()));
        maybe(0.3, () -> ability.end(step()));
        return ability.build();
    }

    /** Listeners that apply, remove and destroy, now and then, by the world's own dice. */
    private void listen(Source source) {
        source.on(ErrorEvent.class, event -> {});
        source.on(AttributeEvent.class, reaction(AttributeEvent::entity));
        source.on(TagEvent.class, reaction(TagEvent::entity));
        source.on(CueEvent.class, reaction(CueEvent::entity));
        source.on(EffectEvent.class, reaction(EffectEvent::entity));
        source.on(AbilityEvent.class, reaction(AbilityEvent::entity));
    }

    private <E> Consumer<E> reaction(Function<E, Entity> subject) {
        double often = pick(List.of(0.0, 0.05, 0.25));
        return event -> {
            Entity entity = subject.apply(event);
            if (entity.world().random().chance(often, "react")) {
                RandomCalls.act(entity, new SplittableRandom((long)
                        entity.world().random().integer(0, 1e9, "react")));
            }
        };
    }

    private Consumer<EffectStep> handler() {
        long seed = dice.nextLong();
        return chance(0.3)
                ? step -> step.active().remove(1)
                : step -> RandomCalls.act(step.self(), new SplittableRandom(seed));
    }

    private Consumer<Run> step() {
        long seed = dice.nextLong();
        return chance(0.1)
                ? Run::end
                : run -> RandomCalls.act(run.target().orElse(run.self()), new SplittableRandom(seed));
    }

    private Modifier modifier() {
        Op op = pick(List.of(Op.values()));
        return new Modifier(
                pick(ATTRIBUTES),
                op,
                magnitude(),
                chance(0.2) ? query() : null,
                chance(0.15) ? query() : null,
                dice.nextInt(3));
    }

    private Magnitude magnitude() {
        Attribute read = pick(ATTRIBUTES);
        Attribute otherwise = pick(ATTRIBUTES);
        String tag = pick(TAGS);
        String effect = anyEffect();
        return switch (dice.nextInt(10)) {
            case 0 -> Magnitude.param("P");
            case 1 -> Magnitude.source(read).coefficient(0.1);
            case 2 -> Magnitude.target(read).coefficient(0.1).upTo(0);
            case 3 ->
                (chance(0.5) ? Magnitude.source(read) : Magnitude.target(read))
                        .coefficient(0.1)
                        .snapshot();
            case 4 ->
                Magnitude.of(in -> in.target().getOr(in.target().has(tag) ? read : otherwise, 1) / 7 + in.stacks());
            case 5 ->
                Magnitude.of(in -> Effects.find(in.target(), effect, null)
                        .map(found -> found.params().get("P"))
                        .orElse(1.0));
            default -> Magnitude.of(0.25 * (1 + dice.nextInt(9)));
        };
    }

    private Magnitude seconds(int mostQuarters) {
        double seconds = 0.25 * (1 + dice.nextInt(mostQuarters));
        return chance(0.7)
                ? Magnitude.of(seconds)
                : Magnitude.of(in -> seconds * 20 / (14 + in.source().get("Speed")));
    }

    private TagQuery query() {
        return switch (dice.nextInt(5)) {
            case 0 -> TagQuery.of(pick(TAGS));
            case 1 -> TagQuery.any(TagQuery.exact(pick(TAGS)), TagQuery.none("A"));
            default -> TagQuery.none(pick(TAGS));
        };
    }

    private String anyEffect() {
        return "Effect" + dice.nextInt(EFFECTS);
    }

    private String anyAbility() {
        return "Ability" + dice.nextInt(ABILITIES);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(dice.nextInt(choices.size()));
    }

    private boolean chance(double probability) {
        return dice.nextDouble() < probability;
    }

    private void maybe(double probability, Runnable option) {
        if (chance(probability)) {
            option.run();
        }
    }
}
