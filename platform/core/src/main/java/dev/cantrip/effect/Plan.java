package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.DeclaredParams;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import dev.cantrip.world.values.Captures;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Measure;
import dev.cantrip.world.values.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An effect with its names looked up in one game, so that applying it looks up nothing more. */
final class Plan {
    record Entry(
            ExecutionEntry entry, @Nullable Execution execution, TagSet tags, boolean scoped, boolean conditional) {}

    record Constant(Attribute attribute, Op op, double magnitude) {}

    private static final int MOST_VARIANTS = 64;

    final Registry registry;
    final Effect effect;
    final TagSet tags;
    /** What {@code removes} and {@code immuneTo} are matched against. */
    final TagSet tagsAndGrants;

    final List<Tag> grants;
    final List<Tag> cues;
    final Modifier[] modifiers;
    final Entry[] entries;
    /** Of the modifiers that count in current values, and the attributes that they name. */
    final LastingModifier.Form[] shapes;

    final Attribute[] attributes;
    final Snapshots snapshots;
    /** The result of an application that changed nothing. */
    final Applied done;
    /** Does it have anything to check before it is applied? */
    final boolean conditional;

    /** Does it do anything once it has been applied? */
    final boolean consequential;

    /** The modifiers, if each always counts and has a constant magnitude. Executing them then computes nothing. */
    final Constant @Nullable [] constantModifiers;

    /** The one constant modifier, if executing it is all that a hit does. */
    final @Nullable Constant only;

    /** The one execution, if running it is all that a hit does. */
    final @Nullable Entry onlyEntry;

    /** What each application of a lasting effect computes, if that is all constant. */
    final @Nullable Computed constants;

    /** Does a change of tags end or inhibit it? */
    final boolean reactive;

    final DeclaredParams declaredParams;
    final boolean hasCues;
    final boolean hasConditionals;
    final List<HitReaction> reactions;

    /** The exclusive group that it is in. */
    final @Nullable Tag group;

    /** Is it among its owner's {@link Influences}? */
    final boolean influential;

    /** The result of the last hit. The next is often the same. */
    Applied recentResult;

    /** The same effect with the tags that applications have lately added. */
    private final Map<List<Tag>, Plan> variants = new HashMap<>();

    private final boolean snapshotsSource;
    private final boolean snapshotsTarget;

    /** The last spec that was made. The next is often the same, as when one source hits many targets. */
    private @Nullable Spec recent;

    /** The attributes that its source had then. */
    private List<Attribute> recentAttributes = List.of();

    /** What the last active effect was given to keep. */
    private @Nullable SpecDetails recentDetails;

    private Spans recentSpans = Spans.ENDLESS;
    private double recentChance = Double.NaN;
    private List<Reason> recentMiss = List.of();

    Plan(Effect effect, Registry registry) {
        this(effect, registry, Additions.NONE, new DeclaredParams(List.of(effect), Effect.KIND, registry));
    }

    private Plan(Effect effect, Registry registry, Additions additions, DeclaredParams declaredParams) {
        this.registry = registry;
        this.effect = effect;
        this.declaredParams = declaredParams;
        tags = registry.tags()
                .setOf(Stream.concat(effect.tags.stream(), additions.tags().stream())
                        .toList());
        tagsAndGrants = tags.with(effect.grants);
        grants = registry.tags().setOf(effect.grants).list();
        cues = registry.tags().setOf(effect.cues).list();
        modifiers = Stream.concat(effect.modifiers.stream(), additions.modifiers().stream())
                .toArray(Modifier[]::new);
        entries = effect.executions.stream()
                .map(entry -> new Entry(
                        entry,
                        entry.execution(registry),
                        tags.with(entry.tags),
                        !entry.scoped().isEmpty(),
                        !entry.conditionals.isEmpty()))
                .toArray(Entry[]::new);
        shapes = IntStream.range(0, effect.modifiesCurrent() ? modifiers.length : 0)
                .mapToObj(i -> new LastingModifier.Form(
                        effect.name(),
                        i,
                        modifiers[i].op(),
                        modifiers[i].channel(),
                        modifiers[i].when(),
                        modifiers[i].against(),
                        modifiers[i].magnitude().curves()))
                .toArray(LastingModifier.Form[]::new);
        attributes = Arrays.stream(modifiers, 0, shapes.length)
                .map(Modifier::attribute)
                .toArray(Attribute[]::new);
        snapshots = Stream.concat(
                        effect.magnitudes().map(magnitude -> magnitude.snapshots(registry)),
                        Arrays.stream(entries)
                                .map(entry -> entry.execution == null ? Snapshots.NONE : entry.execution.snapshots))
                .reduce(Snapshots.NONE, Snapshots::with);
        hasConditionals = Arrays.stream(entries).anyMatch(Entry::conditional);
        reactions = registry.provided(HitReaction.class).stream()
                .filter(each -> !effect.get(each.option()).isEmpty())
                .toList();
        group = effect.exclusive == null ? null : registry.tags().get(effect.exclusive.group());
        influential = !reactions.isEmpty() || !effect.adjusts.isEmpty() || group != null;
        conditional = effect.requires != null || effect.removedWhen != null || !effect.guards.isEmpty();
        consequential = effect.removes != null || !effect.whenApplied.isEmpty() || effect.endsWithSource != null;
        constantModifiers = Arrays.stream(modifiers).allMatch(Plan::isConstant)
                ? Arrays.stream(modifiers)
                        .map(each -> new Constant(
                                each.attribute(),
                                each.op(),
                                each.magnitude().constant().orElseThrow()))
                        .toArray(Constant[]::new)
                : null;
        constants = Computed.ifConstant(effect, List.of(modifiers));
        reactive = effect.removedWhen != null || effect.activeWhile != null;
        hasCues = !cues.isEmpty();
        boolean bare = !hasCues && effect.tick == null;
        only = bare && entries.length == 0 && constantModifiers != null && constantModifiers.length == 1
                ? constantModifiers[0]
                : null;
        onlyEntry =
                bare && entries.length == 1 && modifiers.length == 0 && !hasConditionals && entries[0].execution != null
                        ? entries[0]
                        : null;
        snapshotsSource = !snapshots.source().isEmpty();
        snapshotsTarget = !snapshots.target().isEmpty();
        done = new Applied(this, null, tags, null);
        recentResult = done;
    }

    /** The effect as an application with those additions makes it. */
    Plan with(Additions additions) {
        if (additions.duration() != null && effect.isInstant()) {
            throw new CantripException(effect + " is instant, so an application cannot give it a 'duration'.");
        }
        if (!additions.modifiers().isEmpty()) {
            additions.check(registry);
            return new Plan(effect, registry, additions, declaredParams);
        }
        if (additions.tags().isEmpty()) {
            return this;
        }
        if (variants.size() > MOST_VARIANTS) {
            variants.clear();
        }
        return variants.computeIfAbsent(additions.tags(), key -> new Plan(effect, registry, additions, declaredParams));
    }

    @SuppressWarnings("ReferenceEquality")
    Applied result(TagSet withAdded, @Nullable Measure measures) {
        if (recentResult.measures != measures || recentResult.tags() != withAdded) {
            recentResult = new Applied(this, null, withAdded, measures);
        }
        return recentResult;
    }

    /** The result of a hit that touched one attribute. */
    Applied result(Attribute attribute, double amount, double change) {
        Measure last = recentResult.measures;
        boolean same = last != null && last.next() == null && last.says(attribute, amount, change);
        return result(tags, same ? last : new Measure(attribute, amount, change, null));
    }

    private static boolean isConstant(Modifier modifier) {
        OptionalDouble constant = modifier.magnitude().constant();
        return constant.isPresent() && modifier.when() == null && modifier.against() == null;
    }

    /** For a caller's own options. Params that a rule passes on were checked as they came in. */
    @SuppressWarnings("ReferenceEquality")
    Spec spec(Entity source, SpecOptions options) {
        declaredParams.check(options.params());
        options.params().checkBelongTo(source.world());
        effect.params.checkBelongTo(source.world());
        Additions additions = Additions.of(options.tags(), options.modifiers(), options.duration());
        Spec plain = spec(source, options.level(), options.params(), options.stacks());
        if (additions == Additions.NONE) {
            return plain;
        }
        return new Spec(
                effect,
                with(additions).tags,
                source,
                plain.level,
                plain.given,
                plain.stacks,
                plain.sourceTags,
                plain.sourceCaptures,
                additions,
                Factors.NONE);
    }

    @SuppressWarnings("ReferenceEquality")
    Spec spec(Entity source, double level, Params params, int stacks) {
        TagCounts sourceTags = source.tagCounts();
        Spec spec = recent;
        if (spec == null
                || spec.source != source
                || spec.sourceTags != sourceTags
                || spec.given != params
                || spec.stacks != stacks
                || Double.doubleToRawLongBits(spec.level) != Double.doubleToRawLongBits(level)
                || (snapshotsSource && !hasCurrentSnapshots(spec))) {
            List<Capture> captures = snapshotsSource ? capture(source, snapshots.source()) : List.of();
            spec = new Spec(effect, tags, source, level, params, stacks, sourceTags, captures);
            recent = spec;
            recentAttributes = source.attributeNames();
        }
        return spec;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean hasCurrentSnapshots(Spec spec) {
        boolean current = spec.source.attributeNames() == recentAttributes;
        for (int i = 0; current && i < spec.sourceCaptures.size(); i++) {
            current = Captures.isCurrent(spec.source.attributes(), spec.sourceCaptures.get(i));
        }
        return current;
    }

    /** What an active effect keeps of its spec. */
    SpecDetails shared(Spec spec) {
        if (recentDetails == null || !recentDetails.isSameAs(spec)) {
            recentDetails = new SpecDetails(spec);
        }
        return recentDetails;
    }

    Spans spans(long duration, long period) {
        if (duration != recentSpans.duration() || period != recentSpans.period()) {
            recentSpans = new Spans(duration, period);
        }
        return recentSpans;
    }

    void forgetRecentSpec() {
        recent = null;
        recentDetails = null;
    }

    List<Capture> captureTarget(Entity target) {
        return snapshotsTarget ? capture(target, snapshots.target()) : List.of();
    }

    /** An attribute that the entity lacks is left out, and fails only if it is read. */
    private static List<Capture> capture(Entity entity, List<Attribute> attributes) {
        Slot only = attributes.size() == 1 && entity.attributes().sent() == null
                ? entity.attributes().layout.find(attributes.get(0))
                : null;
        if (only != null) {
            return List.of(Captures.take(entity.attributes(), only.attribute));
        }
        List<Capture> captures = new ArrayList<>(attributes.size());
        for (Attribute held : entity.attributeNames()) {
            if (overlapsAny(held, attributes)) {
                captures.add(Captures.take(entity.attributes(), held));
            }
        }
        return captures;
    }

    static boolean overlapsAny(Attribute attribute, List<Attribute> others) {
        for (int i = 0; i < others.size(); i++) {
            if (others.get(i).overlaps(attribute)) {
                return true;
            }
        }
        return false;
    }

    /** Why it was refused when a roll against that probability failed. */
    List<Reason> missed(double probability) {
        if (probability != recentChance) {
            recentChance = probability;
            recentMiss = List.of(new Reason(
                    Reason.Kind.CHANCE,
                    effect.name() + " missed its chance of " + Numbers.format(probability * 100) + "%."));
        }
        return recentMiss;
    }

    Applied refused(List<Reason> reasons) {
        return new Applied(this, false, List.copyOf(reasons), null);
    }
}
