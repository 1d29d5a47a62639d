package dev.cantrip.world.parts;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.Receiver;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.calls.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Delivers a sent event: to the features, then to listeners. It is how one feature reaches its peers. */
public final class Sending {
    private static final Set<Reason.Kind> OWN_REASONS =
            Set.of(Reason.Kind.UNHANDLED, Reason.Kind.QUEUED, Reason.Kind.GUARD, Reason.Kind.AUTHORITY);

    private final World world;
    private final Channel<SentEvent> events;

    public Sending(World world, Channel<SentEvent> events) {
        this.world = world;
        this.events = events;
    }

    public Outcome send(SentEvent event, Sender sender) {
        CallStack calls = world.callStack();
        Trace trace = world.trace();
        // An event that nothing takes is worth explaining, unless it is one of many that a frame or a timer sends.
        boolean explainsRefusal = trace.isRecording() || !calls.isBusy();
        if (!calls.enterOrRefuse(AtWork.NOTHING)) {
            return Outcome.refused(calls.cutOffReasons());
        }
        boolean traced = trace.isOn();
        try {
            if (traced) {
                trace.open(
                        Step.Kind.EVENT,
                        event.tag().name(),
                        "sent to " + event.entity() + (event.source() == null ? "" : " by " + event.source()));
            }
            Outcome outcome = deliver(event, sender, 0);
            if (traced && explainsRefusal) {
                // An ability explains its own refusal.
                outcome.reasons().stream()
                        .filter(reason -> OWN_REASONS.contains(reason.kind()))
                        .forEach(reason -> trace.add(Step.Kind.OUTCOME, "not taken", "", reason.message()));
            }
            return outcome;
        } finally {
            if (traced) {
                trace.close();
            }
            calls.leave();
        }
    }

    private Outcome deliver(SentEvent event, Sender sender, int next) {
        List<Receiver> receivers = world.registry().provided(Receiver.class);
        return next == receivers.size()
                ? tellAll(event, sender, receivers)
                : receivers.get(next).around(event, () -> deliver(event, sender, next + 1));
    }

    private Outcome tellAll(SentEvent event, Sender sender, List<Receiver> receivers) {
        List<Reason> reasons = new ArrayList<>();
        OwnTime own = OwnTime.ifAny(event.entity());
        List<EventCounters.Start> counting = own == null ? List.of() : own.counters.waitingFor(event);
        boolean taken = false;
        for (boolean first : new boolean[] {true, false}) {
            for (Receiver receiver : receivers) {
                taken |=
                        receiver.isFirst() == first && event.entity().exists() && ask(receiver, event, sender, reasons);
            }
        }
        events.emit(event);
        if (own != null && !counting.isEmpty()) {
            taken |= own.counters.count(counting, world.calls());
        }
        if (!taken && reasons.isEmpty()) {
            reasons.add(
                    new Reason(Reason.Kind.UNHANDLED, "Nothing on " + event.entity() + " takes " + event.tag() + "."));
        }
        return taken ? Outcome.OK : Outcome.refused(reasons);
    }

    /** One that fails does not keep the event from the next. */
    private boolean ask(Receiver receiver, SentEvent event, Sender sender, List<Reason> reasons) {

        try {
            return receiver.receive(event, sender, reasons);
        } catch (RuntimeException | Error e) {
            reasons.add(world.fail(CantripException.failure("a receiver of " + event.tag(), Origin.UNKNOWN, e)));
            return false;
        }
    }
}
