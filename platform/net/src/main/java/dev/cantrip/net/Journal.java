package dev.cantrip.net;

import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Subscription;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What has happened on the server since the last frame, of the things that leave no trace in its state. */
final class Journal implements AutoCloseable {
    final List<CueEvent> cues = new ArrayList<>();
    /** Of the entities that clients possess. */
    final List<AbilityEvent> abilities = new ArrayList<>();

    private final List<Subscription> subscriptions;

    Journal(Game game, Collection<Seat> seats) {
        subscriptions = List.of(
                game.observe(CueEvent.class, cue -> {
                    if (!seats.isEmpty()) {
                        cues.add(cue);
                    }
                }),
                game.observe(AbilityEvent.class, event -> {
                    if (seats.stream().anyMatch(seat -> seat.possesses(event.entity()))) {
                        abilities.add(event);
                    }
                }));
    }

    /** What came of the attempts at an ability, from that event on. Empty if there was none. */
    Optional<Outcome> outcome(int from, @Nullable Entity entity, String ability) {
        List<AbilityEvent> attempts = abilities.subList(from, abilities.size()).stream()
                .filter(event ->
                        event.entity().equals(entity) && event.ability().equals(ability))
                .toList();
        if (attempts.stream().anyMatch(event -> event.change() == AbilityEvent.Change.ACTIVATED)) {
            return Optional.of(Outcome.OK);
        }
        return attempts.stream()
                .filter(event -> event.change() == AbilityEvent.Change.REFUSED)
                .findFirst()
                .map(event -> Outcome.refused(event.reasons()));
    }

    void clear() {
        cues.clear();
        abilities.clear();
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
    }
}
