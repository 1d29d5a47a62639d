package dev.cantrip.world.narration;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.EventType;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.feature.prompt.Narrator;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.world.Event;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.PromptItems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Words the events of one world for one log: by their features' narrators, or else by their fields. It follows the features as
 * they come and go. A narrator that fails gets a line that says so, and the game does not hear of it.
 */
public final class Narration {
    /** A narrator at work. */
    private record Working<E extends Event>(Class<E> type, Origin origin, Supplier<Narrator<E>> narrator) {}

    private final World world;
    private @Nullable FeatureSet features;
    private Map<PromptItems.Wording<?>, Working<?>> byWording = Map.of();
    private final Map<Class<?>, Working<?>> byType = new HashMap<>();

    public Narration(World world) {
        this.world = world;
    }

    /** An event that no feature declares or words gets no line. */
    public void tell(Event event, EventLog log) {
        followFeatures();
        Working<?> working = byType.get(event.getClass());
        if (working != null) {
            tell(working, event, log);
        }
    }

    private <E extends Event> void tell(Working<E> working, Event event, EventLog log) {
        guarded(working, log, () -> working.narrator.get().tell(working.type.cast(event), log));
    }

    /** Tells of the changes that raise no event. */
    public void compare(EventLog log) {
        followFeatures();
        for (Working<?> working : byWording.values()) {
            guarded(working, log, () -> working.narrator.get().compare(world, log));
        }
    }

    private void guarded(Working<?> working, EventLog log, Runnable code) {
        try {
            FeatureCode.read(world, "The narrator", working.origin, () -> {
                code.run();
                return true;
            });
        } catch (CantripException e) {
            log.add(working.type.getSimpleName(), Style.BAD, "could not be shown", String.valueOf(e.getMessage()));
        }
    }

    /** A narrator keeps its memory for as long as its feature stays. */
    private void followFeatures() {
        FeatureSet now = world.registry().features();
        if (now.equals(features)) {
            return;
        }
        features = now;
        byType.clear();
        now.events().forEach(event -> byType.put(event.javaClass(), byFields(event)));
        Map<PromptItems.Wording<?>, Working<?>> earlier = byWording;
        byWording = new LinkedHashMap<>();
        for (PromptItems.Wording<?> wording : now.all(PromptItems.Wording.class)) {
            Working<?> working = earlier.containsKey(wording) ? earlier.get(wording) : start(wording);
            byWording.put(wording, working);
            byType.put(wording.type(), working);
        }
    }

    /** The narrator is made on first use, where a failure to make it can be shown. */
    private static <E extends Event> Working<E> start(PromptItems.Wording<E> wording) {
        List<Narrator<E>> made = new ArrayList<>(1);
        return new Working<>(wording.type(), wording.origin(), () -> {
            if (made.isEmpty()) {
                made.add(wording.narrator().get());
            }
            return made.get(0);
        });
    }

    private static <E extends Event> Working<E> byFields(EventType<E> type) {
        Narrator<E> narrator = new FieldNarrator<>(type);
        return new Working<>(type.javaClass(), Origin.UNKNOWN, () -> narrator);
    }
}
