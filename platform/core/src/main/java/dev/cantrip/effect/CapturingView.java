package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Opponent;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagHolder;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.View;
import dev.cantrip.world.values.Captures;
import dev.cantrip.world.values.Read;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The source, the target, or an entity reached through their links, as a calculation reads it. */
final class CapturingView implements View, TagHolder {
    enum Role {
        SOURCE,
        TARGET
    }

    /** This party with the effect's tags: what the other party's {@code against} modifiers are tested on. */
    final TagHolder asOpponent = new Opponent() {
        @Override
        public TagHolder other() {
            return CapturingView.this;
        }

        @Override
        public TagHolder effect() {
            return frame.tagSet();
        }
    };

    /** The running execution's scoped modifiers, by the full name of their attribute. */
    @Nullable
    Map<Attribute, List<Term>> scoped;

    private final Computation frame;
    private final Role role;
    /** One that was reached through links is read live, and not followed. */
    private final boolean linked;

    private @Nullable Entity bound;

    CapturingView(Computation frame, Role role, @Nullable Entity linked) {
        this.frame = frame;
        this.role = role;
        this.linked = linked != null;
        this.bound = linked;
    }

    void bind(Entity entity) {
        bound = entity;
    }

    @Override
    public Entity entity() {
        frame.checkRunning();
        return bound();
    }

    Entity bound() {
        return Objects.requireNonNull(bound);
    }

    @Override
    public double get(Attribute attribute) {
        return frame.readsLive ? readLive(attribute) : readOtherwise(attribute);
    }

    private double readLive(Attribute attribute) {
        return bound().attributes().readLive(attribute, opponent());
    }

    private double readOtherwise(Attribute attribute) {
        if (!frame.readsPlainly) {
            return read(attribute, Formula.LAST_CHANNEL);
        }
        Capture snapshot = snapshot(attribute);
        return snapshot == null
                ? readLive(attribute)
                : snapshot.read(frame.formula, Formula.LAST_CHANNEL, opponent(), List.of());
    }

    private TagHolder opponent() {
        return (role == Role.SOURCE ? frame.target : frame.source).asOpponent;
    }

    @Override
    public double base(Attribute attribute) {
        return read(attribute, Read.BASE);
    }

    double read(Attribute attribute, int upTo) {
        Entity entity = entity();
        Capture snapshot = snapshot(attribute);
        TagHolder other = opponent();
        List<Term> extra = scoped == null ? List.of() : scopedOn(scoped, attribute);
        double value;
        if (snapshot != null) {
            value = upTo == Read.BASE ? snapshot.base() : snapshot.read(frame.formula, upTo, other, extra);
        } else {
            if (isFollowed()) {
                frame.follow(
                        entity.attributes().declares(attribute)
                                ? Read.attribute(entity, entity.attributes().resolve(attribute), upTo)
                                : Read.sets(entity));
            }
            value = entity.attributes().read(attribute, upTo, other, extra);
        }
        if (frame.trace.isRecording()) {
            Capture seen = snapshot != null ? snapshot : Captures.take(entity.attributes(), attribute);
            String which = upTo == Read.BASE ? "base" : upTo < Formula.LAST_CHANNEL ? "up to channel " + upTo : "";
            String detail = Stream.of(
                            snapshot != null ? "snapshot" : "",
                            which,
                            upTo == Read.BASE ? "" : seen.describe(upTo, other, extra))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            frame.trace.add(Step.Kind.READ, entity.attributes().label(seen.attribute()), Numbers.format(value), detail);
        }
        return value;
    }

    private static List<Term> scopedOn(Map<Attribute, List<Term>> scoped, Attribute attribute) {
        return scoped.entrySet().stream()
                .filter(each -> each.getKey().overlaps(attribute))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(List.of());
    }

    /** Null if the read is live, or if the name could mean two captures: the live read then says so. */
    private @Nullable Capture snapshot(Attribute attribute) {
        List<Attribute> named = role == Role.SOURCE ? frame.snapshots.source() : frame.snapshots.target();
        if (linked || !Plan.overlapsAny(attribute, named)) {
            return null;
        }
        Capture found = null;
        List<Capture> captures = role == Role.SOURCE ? frame.spec().sourceCaptures : frame.targetCaptures;
        for (int i = 0; i < captures.size(); i++) {
            Capture capture = captures.get(i);
            if (capture.attribute().overlaps(attribute) && Plan.overlapsAny(capture.attribute(), named)) {
                if (found != null) {
                    return null;
                }
                found = capture;
            }
        }
        return found;
    }

    private boolean isFollowed() {
        return frame.reads != null && !linked;
    }

    @Override
    public boolean hasAttribute(Attribute attribute) {
        return followingSets().attributes().declares(attribute) || snapshot(attribute) != null;
    }

    /** On a client too, so that a prediction takes the server's path, and is given up if it needs a hidden value. */
    @Override
    public List<Attribute> attributeNames() {
        return entity().attributes().declared();
    }

    @Override
    public boolean hasSet(String set) {
        return followingSets().hasSet(set);
    }

    private Entity followingSets() {
        if (isFollowed()) {
            frame.follow(Read.sets(entity()));
        }
        return entity();
    }

    @Override
    public boolean has(TagQuery query) {
        frame.checkRunning();
        return noted(query, frame.world.registry().tags().check(query).matches(this));
    }

    @Override
    public boolean has(String tag) {
        frame.checkRunning();
        Tag declared = frame.world.registry().tags().get(tag);
        return noted(declared, holds(declared));
    }

    @Override
    public int count(String tag) {
        frame.checkRunning();
        Tag declared = frame.world.registry().tags().get(tag);
        int count = tags(declared).count(declared);
        if (frame.trace.isRecording()) {
            frame.trace.add(Step.Kind.READ, bound() + " counts " + declared, Integer.toString(count), "");
        }
        return count;
    }

    private boolean noted(Object question, boolean answer) {
        if (frame.trace.isRecording()) {
            frame.trace.add(Step.Kind.READ, bound() + " has " + question, answer ? "yes" : "no", "");
        }
        return answer;
    }

    @Override
    public boolean holds(Tag tag) {
        return tags(tag).holds(tag);
    }

    @Override
    public Tag resolve(Tag tag) {
        return frame.world.registry().tags().resolve(tag);
    }

    @Override
    public boolean holdsExactly(Tag tag) {
        return tags(tag).holdsExactly(tag);
    }

    private TagCounts tags(Tag asked) {
        if (role == Role.SOURCE && !linked) {
            return frame.spec().sourceTags;
        }
        if (isFollowed()) {
            frame.follow(Read.tag(bound(), asked));
        }
        return bound().tagCounts();
    }

    @Override
    public Optional<View> link(String name) {
        return entity().link(name).map(other -> new CapturingView(frame, role, other));
    }

    /** One of its active effects, whose params are followed like the calculation's own. */
    EffectView view(ActiveEffect active) {
        Params params = frame.watch(active.params(), active.owner.entity, active.age, !linked);
        return new Seen(
                active.effect(),
                new CapturingView(frame, role, active.source()),
                active.stacks(),
                active.remaining(),
                params,
                active.inhibited());
    }

    private record Seen(String effect, View source, int stacks, double remaining, Params params, boolean inhibited)
            implements EffectView {}
}
