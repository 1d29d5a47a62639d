package dev.cantrip.proc;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The state of the procs of one entity's effects, for those instances that have been asked about a hit. */
final class ProcStates {
    static final StateKey<Entity, ProcStates> KEY =
            StateKey.perEntity("procCooldowns", ProcStates.class, ProcStates::new);

    /**
     * @param order the instance's age
     * @param proc its place in the effect's list
     * @param left in flicks, of which a second's worth stand for an event on a clock
     */
    private record Cooling(long order, int proc, long left) {}

    private record Stored(List<Cooling> cooling) {}

    private final Entity entity;
    private final Map<ActiveEffect, List<ProcState>> byInstance = new HashMap<>();

    private ProcStates(Entity entity) {
        this.entity = entity;
    }

    static void declare(Declarations game) {
        Codec<Cooling> cooling = Codecs.record(Cooling.class)
                .field("order", Codecs.AGE)
                .field("proc", Codecs.integer(0, Integer.MAX_VALUE))
                .optional("left", Codecs.whole(1, Flicks.LONGEST), Flicks.NEVER);
        game.state(KEY)
                .notFollowed()
                .stored(
                        Codecs.record(Stored.class).optional("cooling", cooling.list()),
                        ProcStates::save,
                        ProcStates::load)
                .onClear(states -> states.byInstance.clear());
    }

    List<ProcState> of(ActiveEffect active) {
        return byInstance.computeIfAbsent(
                active,
                key -> key.definition().get(Proc.PROCS).stream()
                        .map(proc -> new ProcState(key, proc))
                        .toList());
    }

    void forget(ActiveEffect active) {
        Optional.ofNullable(byInstance.remove(active)).ifPresent(states -> states.forEach(state -> state.coolFor(0)));
    }

    private Stream<List<ProcState>> oldestFirst() {
        return byInstance.keySet().stream()
                .sorted(Comparator.comparingLong(ActiveEffect::age))
                .map(this::of);
    }

    private Stored save() {
        return new Stored(oldestFirst()
                .flatMap(states -> IntStream.range(0, states.size())
                        .filter(i -> states.get(i).left() > 0)
                        .mapToObj(i -> new Cooling(
                                states.get(i).active.age(), i, states.get(i).left())))
                .toList());
    }

    /** Those of an effect or a proc that a reload has taken away go with it. */
    private void load(Stored stored) {
        Map<Long, ActiveEffect> byAge = new HashMap<>();
        Effects.of(entity).active().forEach(active -> byAge.put(active.age(), active));
        for (Cooling each : stored.cooling) {
            ActiveEffect active = byAge.get(each.order);
            if (active != null
                    && each.proc < active.definition().get(Proc.PROCS).size()) {
                of(active).get(each.proc).coolFor(each.left);
            }
        }
    }

    /** A line for each that is cooling down. */
    List<Text> show() {
        var table = new Table();
        oldestFirst()
                .flatMap(List::stream)
                .filter(state -> state.left() > 0)
                .forEach(state -> table.row(
                        Text.of(state.active.effect()),
                        Text.of(state.describeLeft()),
                        Text.of(Style.FAINT, state.proc.toString())));
        return table.lines();
    }
}
