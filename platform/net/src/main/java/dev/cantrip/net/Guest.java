package dev.cantrip.net;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.input.Input;
import dev.cantrip.input.Key;
import dev.cantrip.input.RemoteInput;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A client that has joined, as the server sees it: its player, its intents, and what is sent to it alone. */
final class Guest {
    /** The most presses and releases of one key that may wait, since a frame takes one. */
    private static final int MOST_WAITING = 1000;

    /** The verdict on a request, and which of the frame's cues it can have caused. */
    private record Answer(long request, boolean ok, List<Reason> reasons, int firstCue, int cues) {}

    /** A key press that its client expects to activate an ability. It is answered once a frame has taken it. */
    private static final class Press {
        final long request;
        final Key key;
        final long entity;
        final Ability ability;
        /** How many presses and releases of its key have queued up behind it. */
        long behind;

        Press(long request, Key key, long entity, Ability ability) {
            this.request = request;
            this.key = key;
            this.entity = entity;
            this.ability = ability;
        }
    }

    final Player player;
    boolean needsEverything = true;
    /** It has said goodbye, and stays only until frames have taken its last keys. */
    boolean leaving;

    private final Broadcast broadcast;
    private final Journal journal;
    private final int personal;
    private final Encoder scratch;
    private final Encoder changes = new Encoder();
    private final List<Answer> answers = new ArrayList<>();
    private final List<Press> presses = new ArrayList<>();
    private @Nullable Sent own;
    private byte[] input = {};

    Guest(Player player, Broadcast broadcast, Journal journal) {
        this.player = player;
        this.broadcast = broadcast;
        this.journal = journal;
        personal = broadcast.mask(true);
        scratch = broadcast.encoder();
    }

    /** Reads a whole message, and returns what it asks for, still to be done. */
    Runnable read(Decoder in) throws Dismissal {
        Input keys = Input.of(player);
        Runnable intent = switch (in.choice(Protocol.ToServer.values())) {
            case HELLO -> throw new Dismissal("The client said hello twice.");
            case GOODBYE -> () -> leaving = true;
            case KEEP_ALIVE -> () -> {};
            case ACTIVATE -> readActivation(in);
            case BUTTON -> readButton(in);
            case AXIS -> readAxis(in);
            case FLUSH -> keys::flush;
        };
        in.finish();
        return intent;
    }

    private Ability readAbility(Decoder in) {
        return player.world().registry().get(Ability.KIND, in.text());
    }

    private Runnable readActivation(Decoder in) {
        long request = in.id();
        Entity entity = broadcast.entity(in.id());
        Ability ability = readAbility(in);
        long targetId = in.id();
        Entity target = broadcast.entity(targetId);
        Params params = in.params();
        Optional<Reason> refusal = Protocol.forbids(player, entity, ability, params)
                .or(() ->
                        targetId != 0 && target == null ? Optional.of(Protocol.lostTarget(ability)) : Optional.empty());
        return () -> refusal.ifPresentOrElse(
                reason -> answers.add(new Answer(request, false, List.of(reason), 0, 0)),
                () -> activate(request, Objects.requireNonNull(entity), ability, target, params));
    }

    private void activate(long request, Entity entity, Ability ability, @Nullable Entity target, Params params) {
        int firstCue = journal.cues.size();
        int firstEvent = journal.abilities.size();
        Outcome outcome = null;
        try {
            outcome = Abilities.of(entity).activate(ability.name(), target, params);
        } finally {
            // A rule's failure is thrown once the call has done its work, which may have been to activate it.
            outcome = outcome != null
                    ? outcome
                    : journal.outcome(firstEvent, entity, ability.name()).orElse(Outcome.OK);
            answer(request, entity, ability, outcome, firstCue);
        }
    }

    private void answer(long request, Entity entity, Ability ability, Outcome outcome, int firstCue) {
        List<Reason> reasons = broadcast.facets.abilities.forOwner(entity, ability.name(), outcome.reasons(), true);
        answers.add(new Answer(
                request, outcome.ok(), reasons, firstCue, outcome.ok() ? journal.cues.size() - firstCue : 0));
    }

    private Runnable readButton(Decoder in) throws Dismissal {
        Key key = Key.of(in.text());
        boolean down = in.flag();
        Press press = in.hasMore() ? new Press(in.id(), key, in.id(), readAbility(in)) : null;
        if (key.dimensions() != 0) {
            throw new CantripException(Names.quote(key.name()) + " is not a button.");
        }
        long waiting = RemoteInput.waiting(player, key);
        if (waiting >= MOST_WAITING || presses.size() >= MOST_WAITING) {
            throw new Dismissal("The client pressed keys faster than frames can take them.");
        }
        return () -> {
            if (down) {
                Input.of(player).press(key.name());
            } else {
                Input.of(player).release(key.name());
            }
            long added = RemoteInput.waiting(player, key) - waiting;
            presses.stream().filter(earlier -> earlier.key.equals(key)).forEach(earlier -> earlier.behind += added);
            if (press != null) {
                presses.add(press);
            }
        };
    }

    private Runnable readAxis(Decoder in) {
        Key key = Key.of(in.text());
        double[] value =
                in.rest(in::number).stream().mapToDouble(Double::doubleValue).toArray();
        if (key.dimensions() == 0
                || value.length != key.dimensions()
                || Arrays.stream(value).anyMatch(each -> Math.abs(each) > Protocol.FARTHEST_AXIS)) {
            throw new CantripException("It gives " + Names.quote(key.name()) + " a value that no axis can have.");
        }
        return () -> RemoteInput.move(player, key, value);
    }

    /** Its own part of this frame, if it has one. The shared part must have been made. */
    Optional<byte[]> changes() {
        answerPresses();
        Entity entity = player.entity().orElse(null);
        long id = entity == null ? 0 : broadcast.id(entity);
        boolean moved = needsEverything || id != (own == null ? 0 : own.id);
        if (moved) {
            own = entity == null ? null : new Sent(entity, id, Replicate.OWNER, broadcast.facets);
        }
        boolean changed = own != null && own.writeChanges(broadcast.facets, personal, scratch, changes.clear());
        RemoteInput.write(player, scratch.clear());
        boolean sameInput = scratch.holds(input);
        List<AbilityEvent> events = journal.abilities.stream()
                .filter(event -> event.entity().equals(entity))
                .toList();
        if (!moved && !changed && sameInput && answers.isEmpty() && events.isEmpty()) {
            return Optional.empty();
        }
        input = scratch.toBytes();
        Encoder out = new Encoder().whole(id).flag(changed);
        if (changed) {
            out.append(changes);
        }
        out.block(sameInput ? new byte[0] : input);
        out.list(answers, answer -> {
            out.whole(answer.request).flag(answer.ok).whole(answer.firstCue).whole(answer.cues);
            Protocol.writeReasons(answer.reasons, out);
        });
        out.list(events, event -> {
            out.text(event.ability()).choice(event.change());
            Protocol.writeReasons(
                    broadcast.facets.abilities.forOwner(event.entity(), event.ability(), event.reasons(), false), out);
        });
        answers.clear();
        return Optional.of(new Encoder().flag(true).block(out.toBytes()).toBytes());
    }

    private void answerPresses() {
        List<Press> taken = presses.stream()
                .filter(press -> RemoteInput.waiting(player, press.key) <= press.behind)
                .toList();
        presses.removeAll(taken);
        for (Press press : taken) {
            Entity entity = broadcast.entity(press.entity);
            Optional<Outcome> outcome = journal.outcome(0, entity, press.ability.name());
            if (entity != null && outcome.isPresent() && player.entity().equals(Optional.of(entity))) {
                answer(press.request, entity, press.ability, outcome.get(), 0);
            } else {
                var reason = new Reason(
                        Reason.Kind.UNHANDLED,
                        "On the server, " + press.key + " did not lead to " + press.ability.name() + ".");
                answers.add(new Answer(press.request, false, List.of(reason), 0, 0));
            }
        }
    }
}
