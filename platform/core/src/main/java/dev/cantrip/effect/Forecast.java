package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.Term;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Mirror;
import dev.cantrip.world.mirror.Projection;
import dev.cantrip.world.mirror.Values;
import dev.cantrip.world.values.Read;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A client's own entity as the server last described it, with predicted changes laid over. One is made afresh whenever
 * either changes, so nothing is ever undone. The only code that it runs is calculations, which cannot act.
 */
@Internal
public final class Forecast {
    /** A predicted application: what it does to any forecast, and the cues that it executes or shows. */
    public record Application(Consumer<Forecast> change, List<Tag> cues, boolean lasts) {}

    private final Entity entity;
    private final Mirror mirror;
    private final EffectSystem system;
    private final List<EffectFacet.Shown> effects;
    private final Map<EffectFacet.Shown, double[]> magnitudes = new HashMap<>();
    private final Projection values;
    private TagCounts tags;

    public Forecast(Entity entity, Mirror mirror, Values values, TagCounts tags, List<EffectFacet.Shown> effects) {
        this.entity = entity;
        this.mirror = mirror;
        this.system = EffectSystem.of(entity.world());
        this.tags = tags;
        this.effects = new ArrayList<>(effects);
        this.values = new Projection(values, this::terms);
    }

    public Values values() {
        return values.values();
    }

    public TagCounts tags() {
        return tags;
    }

    public List<EffectFacet.Shown> effects() {
        return List.copyOf(effects);
    }

    public void execute(Attribute attribute, Op op, double magnitude) {
        values.execute(attribute, op, magnitude);
    }

    public void grant(List<Tag> granted) {
        granted.forEach(tag -> tags = tags.with(tag, 1, false));
        values.settle();
    }

    /** A magnitude of an ability, or NaN if it fails, draws a random number or reads what this client is not sent. */
    public static double estimate(
            Mirror mirror,
            Definition rule,
            TagSet tags,
            Entity source,
            Entity target,
            double level,
            Params params,
            Magnitude magnitude) {
        return estimate(
                mirror,
                new Spec(rule, tags, source, level, params, 1, source.tagCounts(), List.of()),
                target,
                1,
                magnitude);
    }

    private static double estimate(Mirror mirror, Spec spec, Entity target, int stacks, Magnitude magnitude) {
        EffectSystem system = EffectSystem.of(target.world());
        Computation frame = system.take(spec, target, List.of(), stacks, 0);
        Set<Read> reads = new HashSet<>();
        frame.reads = reads;
        try {
            double value = mirror.withoutChance(() -> frame.compute(magnitude, Magnitudes.DURATION));
            boolean known = reads.stream()
                    .allMatch(read ->
                            !(read.key() instanceof Attribute attribute) || mirror.knows(read.entity(), attribute));
            return known ? value : Double.NaN;
        } catch (CantripException e) {
            // If it fails on the server too, it is reported there.
            return Double.NaN;
        } finally {
            frame.reads = null;
            system.giveBack();
        }
    }

    /** The entity applying an effect to itself now. Empty if that would be refused, or only the server can tell. */
    public Optional<Application> predict(String name, double level, Params params) {
        Plan plan = system.plan(name);
        Effect effect = plan.effect;
        if (!effect.guards.isEmpty()
                || effect.chance != null
                || (effect.requires != null && !effect.requires.matches(tags))
                || (effect.removedWhen != null && effect.removedWhen.matches(tags))
                || effects.stream().anyMatch(each -> isImmunity(each, plan))) {
            return Optional.empty();
        }
        Spec spec = new Spec(effect, plan.tags, entity, level, params, 1, tags, List.of());
        return effect.duration == null ? Optional.of(instant(plan, spec)) : lasting(plan, spec, effect.duration);
    }

    private static boolean isImmunity(EffectFacet.Shown shown, Plan plan) {
        TagQuery immuneTo = shown.effect().immuneTo;
        return !shown.inhibited() && immuneTo != null && immuneTo.matches(plan.tagsAndGrants);
    }

    private Application instant(Plan plan, Spec spec) {
        Consumer<Forecast> change = forecast -> {};
        for (Modifier modifier : plan.modifiers) {
            if (counts(modifier)) {
                double magnitude = estimate(mirror, spec, entity, 1, modifier.magnitude());
                change = change.andThen(forecast -> forecast.execute(modifier.attribute(), modifier.op(), magnitude));
            }
        }
        return new Application(change, plan.cues, false);
    }

    private Optional<Application> lasting(Plan plan, Spec spec, Magnitude duration) {
        double seconds = estimate(mirror, spec, entity, 1, duration);
        if (!(seconds > 0)) {
            return Optional.empty();
        }
        long length = Flicks.down(seconds * Flicks.PER_SECOND);
        TagQuery activeWhile = plan.effect.activeWhile;
        var shown = new EffectFacet.Shown(
                plan.effect,
                Decoder.HIGHEST_ID + entity.world().nextAge(),
                entity,
                spec.level,
                spec.given,
                1,
                length,
                activeWhile != null && !activeWhile.matches(tags));
        boolean showsCues = stackedOn(shown) < 0 && !shown.inhibited();
        return Optional.of(new Application(forecast -> forecast.add(shown), showsCues ? plan.cues : List.of(), true));
    }

    private int stackedOn(EffectFacet.Shown added) {
        Stacking stacking = added.effect().stacking;
        return IntStream.range(0, effects.size())
                .filter(i -> stacking != null
                        && effects.get(i).effect().equals(added.effect())
                        && (!stacking.perSource() || effects.get(i).source().equals(entity)))
                .findFirst()
                .orElse(-1);
    }

    /** Takes the effect as if applied at time 0, and adds it as if applied now. */
    private void add(EffectFacet.Shown undated) {
        long length = undated.expiresAt();
        EffectFacet.Shown added =
                undated.expiringAt(Flicks.after(entity.world().scheduler().now(), length));
        int index = stackedOn(added);
        Stacking stacking = added.effect().stacking;
        if (stacking == null || index < 0) {
            effects.add(added);
            grant(added.inhibited() ? List.of() : system.plan(added.effect().name()).grants);
            return;
        }
        EffectFacet.Shown old = effects.get(index);
        if (old.stacks() < stacking.limit() || !stacking.denies()) {
            long expiresAt = switch (stacking.duration()) {
                case REFRESH -> added.expiresAt();
                case KEEP -> old.expiresAt();
                case EXTEND -> Flicks.after(old.expiresAt(), length);
            };
            effects.set(
                    index,
                    new EffectFacet.Shown(
                            old.effect(),
                            old.age(),
                            entity,
                            added.level(),
                            added.params(),
                            Math.min(stacking.limit(), old.stacks() + 1),
                            expiresAt,
                            old.inhibited()));
            values.settle();
        }
    }

    private boolean counts(Modifier modifier) {
        TagQuery when = modifier.when();
        return modifier.against() == null && (when == null || when.matches(tags));
    }

    private List<Term> terms(Attribute attribute) {
        List<Term> terms = new ArrayList<>();
        for (EffectFacet.Shown shown : effects) {
            Effect effect = shown.effect();
            for (int i = 0; effect.modifiesCurrent() && !shown.inhibited() && i < effect.modifiers.size(); i++) {
                Modifier modifier = effect.modifiers.get(i);
                if (modifier.attribute().overlaps(attribute) && counts(modifier)) {
                    double magnitude = magnitudes.computeIfAbsent(shown, this::estimateAll)[i];
                    if (Double.isFinite(magnitude)) {
                        terms.add(new Term(
                                modifier.op(),
                                modifier.channel(),
                                modifier.op().scale(magnitude, shown.stacks()),
                                null,
                                effect.name()));
                    }
                }
            }
        }
        return terms;
    }

    private double[] estimateAll(EffectFacet.Shown shown) {
        Plan plan = system.plan(shown.effect().name());
        Spec spec = new Spec(
                plan.effect,
                plan.tags,
                shown.source(),
                shown.level(),
                shown.params(),
                1,
                shown.source().tagCounts(),
                List.of());
        return Arrays.stream(plan.modifiers)
                .mapToDouble(modifier -> estimate(mirror, spec, entity, shown.stacks(), modifier.magnitude()))
                .toArray();
    }
}
