package dev.cantrip.effect;

import dev.cantrip.feature.net.Prediction;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import java.util.ArrayList;
import java.util.List;

/**
 * The tags, effects and cues that a running ability or an active state gives its entity for as long as it lasts. Each step
 * can set off listeners that end the holder, so only what was given is taken back, and nothing is given after that.
 */
public final class Holding {
    /** An effect that is held, as it is stored: by its age. The rest follows from the holder's rule. */
    public record Held(long order) {}

    public static final Codec<List<Held>> CODEC =
            Codecs.record(Held.class).field("order", Codecs.AGE).list();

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
            entity.tagState().change(tagsGiven, 1);
        }
        effects.forEach(effect -> hold(effect, options));
        if (!closed) {
            cuesGiven = declared(cues);
            entity.tagState().cue(cuesGiven, CueEvent.Change.ADDED);
        }
    }

    /**
     * On a client: predicts what {@link #give} would do, with the entity as the source.
     *
     * @param stays false for a holder that ends at once, and so takes it all back
     */
    public void predict(Prediction prediction, List<String> effects, SpecOptions options, boolean stays) {
        if (stays) {
            prediction.grant(declared(grants));
        } else {
            prediction.briefly(() -> prediction.grant(declared(grants)));
        }
        List<Tag> showing = new ArrayList<>();
        effects.forEach(effect -> showing.addAll(PredictedEffects.apply(prediction, entity, effect, options, stays)));
        prediction.cue(declared(cues), CueEvent.Change.ADDED);
        showing.addAll(declared(cues));
        prediction.cue(stays ? List.of() : showing, CueEvent.Change.REMOVED);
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
        entity.tagState().change(tags, -1);
        while (!held.isEmpty()) {
            release(held.remove(0));
        }
        List<Tag> shown = cuesGiven;
        cuesGiven = List.of();
        entity.tagState().cue(shown, CueEvent.Change.REMOVED);
    }

    /** Takes back every effect but these. */
    public void keepOnly(List<String> effects) {
        List<ActiveEffect> lost =
                held.stream().filter(each -> !effects.contains(each.effect())).toList();
        held.removeAll(lost);
        lost.forEach(Holding::release);
    }

    public List<Held> save() {
        return held.stream()
                .filter(each -> !each.hasEnded())
                .map(each -> new Held(each.age))
                .toList();
    }

    /** Counts all as given, and tells nobody. */
    public void load(List<Held> saved) {
        tagsGiven = declared(grants);
        cuesGiven = declared(cues);
        entity.tagState().restore(tagsGiven);
        held.addAll(find(entity, saved));
    }

    /** Takes back the effects of a holder whose rule is gone, once listeners can hear of it. */
    public static void abandon(Entity entity, List<Held> saved, StateReader reader) {
        List<ActiveEffect> held = find(entity, saved);
        reader.whenHeard(() -> held.forEach(Holding::release));
    }

    /** But for any that a reload has ended. */
    private static List<ActiveEffect> find(Entity entity, List<Held> saved) {
        return saved.stream()
                .flatMap(each -> Effects.of(entity).matching(active -> active.age == each.order).stream())
                .toList();
    }

    /** Takes back the one stack that the holder applied. Unlike a call, this is never cut off. */
    private static void release(ActiveEffect effect) {
        if (!effect.hasEnded()) {
            effect.owner.system.lifecycle.removeStacks(effect, 1);
        }
    }

    private List<Tag> declared(List<Tag> tags) {
        return entity.world().registry().tags().setOf(tags).list();
    }
}
