package dev.cantrip.world.saving;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Remembers how entities looked before a reload, which is silent, so that listeners can hear the difference after it. */
public final class ReloadChanges {
    private static final String CAUSE = "reload";

    private record Look(Entity entity, Map<Attribute, Double> values, TagCounts tags, List<Tag> cues) {}

    private final World world;
    private final List<Look> looks;

    public ReloadChanges(World world) {
        this.world = world;
        this.looks = world.state().entities.values().stream().map(this::look).toList();
    }

    private Look look(Entity entity) {
        List<Tag> cues = world.parts().cues(entity);
        Map<Attribute, Double> values = new LinkedHashMap<>();
        entity.attributeNames().forEach(attribute -> values.put(attribute, entity.get(attribute)));
        return new Look(entity, values, entity.tagState().counts, cues);
    }

    public void announce(List<Runnable> steps) {
        List<AttributeEvent> values = new ArrayList<>();
        looks.forEach(before -> compare(before, look(before.entity), values));
        CallStack calls = world.callStack();
        calls.run(CAUSE, () -> {
            world.announcements().deliver();
            values.forEach(world.recomputation().events::emit);
            steps.forEach(Runnable::run);
            looks.forEach(look -> applyRules(look.entity, CAUSE));
            world.parts().rulesChanged();
            calls.takeUnhandled();
        });
    }

    /** Ends, inhibits and resumes whatever the rules in force see otherwise than those that the state was written under. */
    static void applyRules(Entity entity, String cause) {
        World world = entity.world();
        world.callStack().nextCause();
        world.callStack().blame(AtWork.of(cause));
        world.parts().rulesChanged(entity);
        entity.tagState().reactAnew();
    }

    private void compare(Look before, Look after, List<AttributeEvent> values) {
        Entity entity = before.entity;
        after.values.forEach((attribute, now) -> {
            double was = before.values.getOrDefault(attribute, now);
            if (was != now) {
                values.add(new AttributeEvent(entity, attribute.shortName(), was, now, CAUSE));
            }
        });
        without(deepestFirst(before.tags), after.tags.all())
                .forEach(tag -> world.announcements().add(new TagEvent(entity, tag, false, CAUSE)));
        without(deepestFirst(after.tags), before.tags.all())
                .forEach(tag -> world.announcements().add(new TagEvent(entity, tag, true, CAUSE)));
        without(before.cues, after.cues)
                .forEach(cue -> world.announcements().add(new CueEvent(entity, cue, CueEvent.Change.REMOVED)));
        without(after.cues, before.cues)
                .forEach(cue -> world.announcements().add(new CueEvent(entity, cue, CueEvent.Change.ADDED)));
    }

    /** As in any other change, a tag's event comes before its ancestors'. */
    private static List<Tag> deepestFirst(TagCounts tags) {
        return tags.all().stream()
                .sorted(Comparator.comparingInt(Tag::depth).reversed())
                .toList();
    }

    /** Each of the others cancels one of these. */
    private static List<Tag> without(List<Tag> these, List<Tag> others) {
        Map<Tag, Integer> left = new HashMap<>();
        others.forEach(tag -> left.merge(tag, 1, Integer::sum));
        return these.stream()
                .filter(tag -> left.merge(tag, -1, Integer::sum) < 0)
                .toList();
    }
}
