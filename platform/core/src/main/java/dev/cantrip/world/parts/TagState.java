package dev.cantrip.world.parts;

import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.index.TagWatch;
import dev.cantrip.trace.Step;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.Announcements;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Watchers;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One entity's tags. Features grant tags and cues through it, from inside a call. */
public final class TagState {
    /** Reactions nest on the stack, and ending an effect is never cut off, so they have a limit of their own. */
    private static final int DEEPEST_REACTION = 128;

    private final Entity entity;
    public TagCounts counts;
    /** What a destroyed entity reads as, whatever its effects took back as they ended. */
    @Nullable
    public TagCounts last;

    /** Has a tag come or gone since {@code when} was last tested? No query asks how often one is held. */
    private boolean whenIsStale;

    /** The same, since the subsystems last finished reacting. */
    private boolean subsystemsAreStale;

    public TagState(Entity entity) {
        this.entity = entity;
        counts = entity.world().registry().tags().noCounts();
    }

    /** As they stand now. */
    public TagCounts counts() {
        return last != null ? last : counts;
    }

    /** Counts declared tags up (1) or down (-1), then tells listeners and everything that depends on them. */
    public void change(List<Tag> tags, int amount) {
        change(tags, amount, false);
    }

    /**
     * Like {@link #change}, for a subsystem that is part way through reacting to this entity's tags. It alone reacts now.
     * The other subsystems and {@code when} have their turn once it has finished.
     */
    public void changeAmidReaction(List<Tag> tags, int amount, StateSlot<Entity, ?> reacting) {
        if (!tags.isEmpty()) {
            count(tags, amount, false);
            letReact(List.of(reacting));
            recomputeReaders(tags);
        }
    }

    /** Counts declared tags up as a state is read, telling nobody. */
    public void restore(List<Tag> tags) {
        boolean anyNew = false;
        for (int i = 0; i < tags.size(); i++) {
            Tag tag = tags.get(i);
            anyNew |= !counts.holdsExactly(tag);
            counts = counts.with(tag, 1, false);
        }
        if (anyNew) {
            wrongWhens().forEach(modifier -> modifier.setWhenHolds(!modifier.whenHolds));
        }
    }

    /**
     * Adds a reason if what a rule requires does not hold, and one if what would end it holds already.
     *
     * @param ends how the rule would end, such as {@code is removed}
     */
    public void check(
            Definition rule,
            @Nullable TagQuery requires,
            @Nullable TagQuery endsWhen,
            String ends,
            List<Reason> reasons) {
        if (requires != null && !requires.matches(counts)) {
            reasons.add(new Reason(
                    Reason.Kind.TAGS, rule.name() + " requires " + requires + ", and " + describe(requires) + "."));
        }
        if (endsWhen != null && endsWhen.matches(counts)) {
            reasons.add(new Reason(
                    Reason.Kind.TAGS,
                    rule.name() + " " + ends + " by " + endsWhen + ", and " + describe(endsWhen) + "."));
        }
    }

    /** The tags held that a query asks about. */
    private String describe(TagQuery query) {
        List<Tag> held = counts.exact();
        Set<String> relevant = new LinkedHashSet<>();
        query.forEachTag(asked -> {
            for (Tag tag : held) {
                if (tag.satisfies(counts.resolve(asked))) {
                    relevant.add(tag.name());
                }
            }
        });
        return entity + " has " + (relevant.isEmpty() ? "no such tag" : String.join(", ", relevant));
    }

    public void cue(List<Tag> cues, CueEvent.Change change) {
        Announcements announcements = entity.world().announcements();
        if (!cues.isEmpty() && announcements.cues.isHeard()) {
            cues.forEach(cue -> announcements.add(new CueEvent(entity, cue, change)));
            announcements.deliver();
        }
    }

    public void change(List<Tag> tags, int amount, boolean loose) {
        if (!tags.isEmpty()) {
            count(tags, amount, loose);
            react(tags);
        }
    }

    private void count(List<Tag> tags, int amount, boolean loose) {
        int size = tags.size();
        World world = entity.world();
        world.parts().changed(entity, Parts.Basic.TAGS);
        boolean told = world.announcements().tags.isHeard() || world.trace().isRecording();
        for (int i = 0; i < size; i++) {
            Tag tag = tags.get(i);
            TagCounts before = counts;
            counts = before.with(tag, amount, loose);
            if (!(amount > 0 ? before : counts).holdsExactly(tag)) {
                subsystemsAreStale = true;
                whenIsStale |= entity.attributes().hasConditional();
                if (told) {
                    tell(tag, amount > 0, amount > 0 ? before : counts);
                }
            }
        }
        if (told) {
            world.announcements().deliver();
        }
    }

    /** Raises the events for a tag, and for each ancestor that came or went with it. */
    private void tell(Tag tag, boolean added, TagCounts without) {
        World world = entity.world();
        if (world.trace().isRecording() && !without.holds(tag)) {
            world.trace().add(Step.Kind.TAG, entity.name(), "", (added ? "+" : "−") + tag);
        }
        if (world.announcements().tags.isHeard()) {
            for (Tag each = tag; each != null && !without.holds(each); each = each.parent()) {
                world.announcements()
                        .add(new TagEvent(entity, each, added, world.callStack().cause()));
            }
        }
    }

    /** Has everything that asks about tags ask again, as after a reload. */
    public void reactAnew() {
        subsystemsAreStale = true;
        react(List.of());
    }

    /** Lets each subsystem react, then recomputes {@code when} and derived modifiers, once. */
    private void react(List<Tag> changed) {
        if (subsystemsAreStale) {
            letReact(entity.world().parts().hearingTags());
            subsystemsAreStale = false;
        }
        if (whenIsStale) {
            testWhens();
        }
        recomputeReaders(changed);
    }

    private void recomputeReaders(List<Tag> changed) {
        if (entity.attributes().isWatched()) {
            changed.forEach(tag -> Watchers.tagCounted(entity, tag));
        }
        entity.world().settle();
    }

    private void letReact(List<StateSlot<Entity, ?>> subsystems) {
        World world = entity.world();
        if (world.parts().reactions == DEEPEST_REACTION) {
            world.callStack().cutOff("", DEEPEST_REACTION + " levels of tag changes");
            return;
        }
        world.parts().reactions++;
        try {
            for (int i = 0; i < subsystems.size() && entity.exists(); i++) {
                subsystems.get(i).tagsChanged(entity);
            }
        } finally {
            world.parts().reactions--;
        }
    }

    private void testWhens() {
        whenIsStale = false;
        for (LastingModifier modifier : wrongWhens()) {
            modifier.setWhenHolds(!modifier.whenHolds);
            modifier.changed();
        }
    }

    /** The modifiers whose {@code when} has come to hold, or ceased to, oldest first. */
    private List<LastingModifier> wrongWhens() {
        TagWatch<LastingModifier> conditional = entity.attributes().conditional();
        return conditional == null ? List.of() : conditional.due(counts, each -> each.whenHolds != holds(each));
    }

    private boolean holds(LastingModifier modifier) {
        return Objects.requireNonNull(modifier.form.when()).matches(counts);
    }
}
