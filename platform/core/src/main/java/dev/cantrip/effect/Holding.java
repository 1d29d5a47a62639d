package dev.cantrip.effect;

import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * The tags, effects and cues that a running ability or an active state gives its entity for as long as it lasts. Each step
 * can set off listeners that end the holder, so only what was given is taken back, and nothing is given after that.
 */
@Internal
public final class Holding {
    private final Entity entity;
    private final List<Tag> grants;
    private final List<Tag> cues;
    private final List<ActiveEffect> held = new ArrayList<>();
    private List<Tag> tagsGiven = List.of();
    private List<Tag> cuesGiven = List.of();
    private boolean closed;

    public Holding(Entity entity, List<Tag> grants, List<Tag> cues) {
        this.entity = entity;
        this.grants = grants;
        this.cues = cues;
    }

    /** Gives the tags, then these effects, then the cues. */
    public void give(List<String> effects, SpecOptions options) {
        if (!closed) {
            tagsGiven = declared(grants);
            entity.tags().change(tagsGiven, 1);
        }
        effects.forEach(effect -> hold(effect, options));
        if (!closed) {
            cuesGiven = declared(cues);
            entity.tags().cue(cuesGiven, CueEvent.Change.ADDED);
        }
    }

    public void hold(String effect, SpecOptions options) {
        if (!closed && entity.exists()) {
            Effects.of(entity).applyHeld(effect, options).active().ifPresent(closed ? Holding::release : held::add);
        }
    }

    /** The holder is ending: give no more. */
    public void close() {
        closed = true;
    }

    public void takeBack() {
        List<Tag> tags = tagsGiven;
        tagsGiven = List.of();
        entity.tags().change(tags, -1);
        while (!held.isEmpty()) {
            release(held.remove(0));
        }
        List<Tag> shown = cuesGiven;
        cuesGiven = List.of();
        entity.tags().cue(shown, CueEvent.Change.REMOVED);
    }

    /** Takes back every effect but these. */
    public void keepOnly(List<String> effects) {
        List<ActiveEffect> lost =
                held.stream().filter(each -> !effects.contains(each.effect())).toList();
        held.removeAll(lost);
        lost.forEach(Holding::release);
    }

    /** Only the effects need writing: the rest follows from the holder's rule. */
    public List<Data> write(StateWriter writer) {
        return held.stream()
                .filter(each -> !each.ended)
                .map(each -> writer.putAge(new Data(), "order", each.age))
                .toList();
    }

    /** Counts all as given, and tells nobody. */
    public void read(List<Data> written, StateReader reader) {
        tagsGiven = declared(grants);
        cuesGiven = declared(cues);
        entity.tags().restore(tagsGiven);
        held.addAll(find(entity, written, reader));
    }

    /** Takes back the effects of a holder whose rule is gone, once listeners can hear of it. */
    public static void abandon(Entity entity, List<Data> written, StateReader reader) {
        List<ActiveEffect> held = find(entity, written, reader);
        reader.whenHeard(() -> held.forEach(Holding::release));
    }

    /** But for any that a reload has ended. */
    private static List<ActiveEffect> find(Entity entity, List<Data> written, StateReader reader) {
        return written.stream()
                .map(each -> reader.age(each, "order"))
                .flatMap(age -> Effects.of(entity).matching(active -> active.age == age).stream())
                .toList();
    }

    /** Takes back the one stack that the holder applied. Unlike a call, this is never cut off. */
    private static void release(ActiveEffect effect) {
        if (!effect.ended) {
            effect.owner.system.lifecycle.removeStacks(effect, 1);
        }
    }

    private List<Tag> declared(List<Tag> tags) {
        return entity.world().registry().tags().setOf(tags).list();
    }
}
