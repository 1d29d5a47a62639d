package dev.cantrip.world;

import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.trace.Step;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One entity's tags, and the ways in for subsystems, which grant tags and cues from inside a call. */
public final class Tags {
    /** Reactions nest on the stack, and ending an effect is never cut off, so they have a limit of their own. */
    private static final int DEEPEST_REACTION = 128;

    private final Entity entity;
    TagCounts counts;
    /** What a destroyed entity reads as, whatever its effects took back as they ended. */
    @Nullable
    TagCounts last;

    /** Has a tag come or gone since {@code when} was last tested? No query asks how often one is held. */
    private boolean whenIsStale;

    Tags(Entity entity) {
        this.entity = entity;
        counts = new TagCounts(entity.world().registry().tags());
    }

    /** Live, and not to be changed. */
    public TagCounts counts() {
        return last != null ? last : counts;
    }

    /** Counts declared tags up (1) or down (-1), then tells listeners and everything that depends on them. */
    public void change(List<Tag> tags, int amount) {
        change(tags, amount, false);
    }

    /** Counts declared tags up as a state is read, telling nobody. */
    public void restore(List<Tag> tags) {
        boolean anyNew = false;
        for (Tag tag : tags) {
            anyNew |= !counts.holdsExactly(tag);
            counts.add(tag, 1, false);
        }
        if (anyNew && entity.attributes().conditional > 0) {
            conditionalModifiers().forEach(modifier -> modifier.whenHolds = holds(modifier));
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
        Set<Tag> relevant = new LinkedHashSet<>();
        query.forEachTag(asked -> counts.exact().stream()
                .filter(held -> held.satisfies(counts.resolve(asked)))
                .forEach(relevant::add));
        return entity + " has "
                + (relevant.isEmpty()
                        ? "no such tag"
                        : relevant.stream().map(Tag::name).collect(Collectors.joining(", ")));
    }

    public void cue(List<Tag> cues, CueEvent.Change change) {
        Announcements announcements = entity.world().announcements;
        if (!cues.isEmpty() && announcements.cues.isHeard()) {
            cues.forEach(cue -> announcements.add(new CueEvent(entity, cue, change)));
            announcements.deliver();
        }
    }

    void change(List<Tag> tags, int amount, boolean loose) {
        if (tags.isEmpty()) {
            return;
        }
        World world = entity.world();
        for (int i = 0; i < tags.size(); i++) {
            Tag tag = tags.get(i);
            int crossed = counts.add(tag, amount, loose);
            whenIsStale |= entity.attributes().conditional > 0 && counts.exactCount(tag) <= 1;
            if (crossed > 0 && world.trace().isRecording()) {
                world.trace().add(Step.Kind.TAG, entity.name(), "", (amount > 0 ? "+" : "−") + tag);
            }
            for (Tag each = tag;
                    crossed-- > 0 && each != null && world.announcements.tags.isHeard();
                    each = each.parent()) {
                world.announcements.add(
                        new TagEvent(entity, each, amount > 0, world.calls().cause()));
            }
        }
        world.announcements.deliver();
        react(tags);
    }

    /** Lets each subsystem react, then recomputes {@code when} and derived modifiers, once. */
    void react(List<Tag> changed) {
        World world = entity.world();
        if (world.reactions == DEEPEST_REACTION) {
            world.calls().cutOff("", DEEPEST_REACTION + " levels of tag changes");
        } else {
            world.reactions++;
            try {
                for (int i = 0; i < world.subsystems.size() && entity.exists(); i++) {
                    world.subsystems.get(i).tagsChanged(entity);
                }
            } finally {
                world.reactions--;
            }
        }
        Attributes attributes = entity.attributes();
        if (whenIsStale) {
            whenIsStale = false;
            for (LastingModifier modifier : conditionalModifiers()) {
                if (modifier.whenHolds != holds(modifier)) {
                    modifier.whenHolds = !modifier.whenHolds;
                    modifier.changed();
                }
            }
        }
        if (attributes.isWatched()) {
            attributes.invalidate(read ->
                    read.key() instanceof Tag followed && changed.stream().anyMatch(tag -> tag.satisfies(followed)));
        }
        world.settle();
    }

    private List<LastingModifier> conditionalModifiers() {
        return entity.attributes().cells().stream()
                .flatMap(cell -> cell.modifiers.stream())
                .filter(each -> each.shape.when() != null)
                .sorted(LastingModifier.OLDEST_FIRST)
                .toList();
    }

    private boolean holds(LastingModifier modifier) {
        return Objects.requireNonNull(modifier.shape.when()).matches(counts);
    }
}
