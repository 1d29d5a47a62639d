package dev.cantrip.net;

import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.ability.Prediction;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.mirror.Mirror;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A client's requests that the server has not answered, and what listeners hear when it does. */
final class Pending {
    /** A request, with the mirror's time when it was sent, and its prediction if it has one. */
    record Request(
            Entity entity,
            String ability,
            long sentAt,
            @Nullable Prediction prediction) {}

    /** What a frame's answers come to: its events, still to be queued, less those that predictions have shown. */
    record Settled(boolean anyConfirmed, List<Runnable> events) {}

    final List<Consumer<Client.Answer>> listeners = new ArrayList<>();

    private final Mirror mirror;
    /** Oldest first. */
    private final Map<Long, Request> requests = new LinkedHashMap<>();

    private long numbers;
    private long lastRoundTrip;

    Pending(Mirror mirror) {
        this.mirror = mirror;
    }

    int size() {
        return requests.size();
    }

    long nextNumber() {
        return numbers + 1;
    }

    void add(Request request) {
        requests.put(++numbers, request);
    }

    /** About how long the server takes to answer, by the mirror's clock. It is 0 until something has been asked. */
    long roundTrip() {
        return Math.max(
                lastRoundTrip,
                requests.values().stream().findFirst().map(this::waited).orElse(0L));
    }

    private long waited(Request request) {
        return mirror.world().scheduler().now() - request.sentAt;
    }

    boolean hasOtherThan(String ability) {
        return requests.values().stream().anyMatch(request -> !request.ability.equals(ability));
    }

    List<Prediction> predictions(Entity entity) {
        return requests.values().stream()
                .filter(request -> request.entity.equals(entity))
                .map(Request::prediction)
                .filter(Objects::nonNull)
                .toList();
    }

    Settled settle(Frame frame) {
        BitSet shown = new BitSet();
        List<AbilityEvent> abilityEvents = new ArrayList<>(frame.abilityEvents);
        List<Runnable> events = new ArrayList<>();
        List<Runnable> verdicts = new ArrayList<>();
        boolean anyConfirmed = false;
        for (Frame.Answer answer : frame.answers) {
            Request request = requests.remove(answer.request());
            if (request == null) {
                continue;
            }
            lastRoundTrip = waited(request);
            Outcome outcome = answer.outcome();
            if (request.prediction != null) {
                List<CueEvent> unconfirmed = match(request.prediction.cues(), frame.cues, answer, shown);
                events.add(() -> takeBack(unconfirmed));
            }
            if (request.prediction != null && outcome.ok()) {
                anyConfirmed = true;
                abilityEvents.remove(
                        new AbilityEvent(request.entity, request.ability, AbilityEvent.Change.ACTIVATED, List.of()));
            }
            if (!outcome.ok()) {
                abilityEvents.stream()
                        .filter(event -> event.change() == AbilityEvent.Change.REFUSED
                                && event.ability().equals(request.ability))
                        .findFirst()
                        .ifPresent(abilityEvents::remove);
            }
            verdicts.add(() -> tell(request, outcome));
        }
        IntStream.range(0, frame.cues.size())
                .filter(i -> !shown.get(i))
                .forEach(i -> events.add(() -> mirror.tell(frame.cues.get(i))));
        events.addAll(verdicts);
        abilityEvents.forEach(event -> events.add(() -> mirror.tell(event)));
        return new Settled(anyConfirmed, events);
    }

    /** Marks the server's cues that a prediction has shown, and returns those of the prediction that it did not have. */
    private static List<CueEvent> match(
            List<CueEvent> predicted, List<CueEvent> cues, Frame.Answer answer, BitSet shown) {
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
        List<Request> all = List.copyOf(requests.values());
        requests.clear();
        return () -> all.forEach(request -> {
            takeBack(request.prediction == null ? List.of() : request.prediction.cues());
            tell(request, outcome);
        });
    }

    private void tell(Request request, Outcome outcome) {
        if (!outcome.ok()) {
            mirror.tell(refusal(request, outcome));
        }
        var answer = new Client.Answer(request.ability, outcome);
        listeners.forEach(listener -> mirror.later(() -> listener.accept(answer)));
    }

    private static AbilityEvent refusal(Request request, Outcome outcome) {
        return new AbilityEvent(request.entity, request.ability, AbilityEvent.Change.REFUSED, outcome.reasons());
    }
}
