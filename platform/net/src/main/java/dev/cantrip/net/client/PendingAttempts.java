package dev.cantrip.net.client;

import dev.cantrip.feature.net.Attempt;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A client's requests that the server has not answered, and what listeners hear when it does. */
final class PendingAttempts {
    /** An attempt, with the entity that the client possessed and the client's time when it was sent. */
    record Sent(Attempt attempt, @Nullable Entity entity, long at, PredictedChanges predicted) {}

    /** What a frame's answers come to. Its code queues the frame's events, less those that predictions have shown. */
    record Settled(boolean anyConfirmed, Runnable tell) {}

    final List<BiConsumer<String, Outcome>> listeners = new ArrayList<>();

    private final Mirror mirror;

    /** By number, oldest first. */
    private final Map<Long, Sent> waiting = new LinkedHashMap<>();

    private long numbers;
    private long lastRoundTrip;

    PendingAttempts(Mirror mirror) {
        this.mirror = mirror;
    }

    Collection<Sent> all() {
        return waiting.values();
    }

    long nextNumber() {
        return numbers + 1;
    }

    void add(Sent sent) {
        waiting.put(++numbers, sent);
    }

    long roundTrip() {
        return Math.max(
                lastRoundTrip, all().stream().findFirst().map(this::waited).orElse(0L));
    }

    private long waited(Sent sent) {
        return mirror.world.scheduler().now() - sent.at;
    }

    List<Consumer<Entity>> changesTo(Entity entity) {
        return all().stream()
                .filter(sent -> entity.equals(sent.entity))
                .flatMap(sent -> sent.predicted.changes.stream())
                .toList();
    }

    Settled settle(IncomingFrame frame) {
        BitSet shown = new BitSet();
        List<Event> events = new ArrayList<>(frame.events);
        List<List<CueEvent>> unconfirmed = new ArrayList<>();
        List<Runnable> verdicts = new ArrayList<>();
        boolean anyConfirmed = false;
        for (IncomingFrame.Answer answer : frame.answers) {
            Sent sent = waiting.remove(answer.request());
            if (sent != null) {
                lastRoundTrip = waited(sent);
                anyConfirmed |= answer.outcome().ok() && !sent.predicted.isEmpty();
                unconfirmed.add(match(sent.predicted.cues, frame.cues, answer, shown));
                verdicts.add(() -> tell(sent, answer.outcome(), events));
            }
        }
        return new Settled(anyConfirmed, () -> {
            unconfirmed.forEach(this::takeBack);
            IntStream.range(0, frame.cues.size())
                    .filter(i -> !shown.get(i))
                    .forEach(i -> mirror.tell(frame.cues.get(i)));
            verdicts.forEach(Runnable::run);
            events.forEach(mirror::tell);
        });
    }

    /** Marks the server's cues that a prediction has shown, and returns those of the prediction that it did not have. */
    private static List<CueEvent> match(
            List<CueEvent> predicted, List<CueEvent> cues, IncomingFrame.Answer answer, BitSet shown) {
        List<CueEvent> unconfirmed = new ArrayList<>();
        int end = Math.min(cues.size(), answer.firstCue() + answer.cues());
        for (CueEvent cue : predicted) {
            IntStream.range(answer.firstCue(), end)
                    .filter(i -> !shown.get(i) && cues.get(i).equals(cue))
                    .findFirst()
                    .ifPresentOrElse(shown::set, () -> unconfirmed.add(cue));
        }
        return unconfirmed;
    }

    /** Leaves as many of each cue showing as if these had never been heard. One that was executed cannot be unheard. */
    private void takeBack(List<CueEvent> cues) {
        List<CueEvent> opposites = new ArrayList<>();
        for (CueEvent cue : cues) {
            if (cue.change() != CueEvent.Change.EXECUTED && !opposites.remove(cue)) {
                boolean added = cue.change() == CueEvent.Change.ADDED;
                opposites.add(
                        new CueEvent(cue.entity(), cue.tag(), added ? CueEvent.Change.REMOVED : CueEvent.Change.ADDED));
            }
        }
        opposites.forEach(mirror::tell);
    }

    /** Gives up on every request, as when the server is lost. The result queues the events. */
    Runnable abandon(String why) {
        Outcome outcome = Outcome.refused(List.of(new Reason(Reason.Kind.AUTHORITY, why)));
        List<Sent> all = List.copyOf(all());
        waiting.clear();
        return () -> all.forEach(sent -> {
            takeBack(sent.predicted.cues);
            tell(sent, outcome, new ArrayList<>());
        });
    }

    private void tell(Sent sent, Outcome outcome, List<Event> events) {
        String subject = sent.attempt.subject();
        mirror.run("The answer to " + subject, false, () -> sent.attempt.answered(outcome, events));
        listeners.forEach(listener -> mirror.later(() -> listener.accept(subject, outcome)));
    }
}
