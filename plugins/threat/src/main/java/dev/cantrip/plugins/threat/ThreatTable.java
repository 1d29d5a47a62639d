package dev.cantrip.plugins.threat;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One entity's threat, by who has earned it. Every amount is above 0. */
final class ThreatTable {
    static final StateKey<Entity, ThreatTable> KEY = StateKey.perEntity("threat", ThreatTable.class, ThreatTable::new);
    static final String HALVING = "halving";

    record Saved(
            Map<Entity, Double> table,
            @Nullable Entity top,
            @Nullable PlainRule profile) {}

    static final Codec<Saved> CODEC = Codecs.record(Saved.class)
            .optional("table", Codecs.map("entity", Codecs.ENTITY, "amount", Codecs.NUMBER))
            .sentTo(Replicate.OWNER)
            .optional("top", Codecs.ENTITY)
            .sentTo(Replicate.OWNER)
            .optional("profile", Codecs.rule(Threat.PROFILE));

    private final Entity owner;
    private final Map<Entity, Double> amounts = new LinkedHashMap<>();
    private @Nullable Entity top;
    private @Nullable PlainRule profile;

    private ThreatTable(Entity owner) {
        this.owner = owner;
    }

    double of(Entity other) {
        return amounts.getOrDefault(other, 0.0);
    }

    Optional<Entity> top() {
        return Optional.ofNullable(top);
    }

    List<Map.Entry<Entity, Double>> highestFirst() {
        return amounts.entrySet().stream()
                .sorted(Map.Entry.<Entity, Double>comparingByValue()
                        .reversed()
                        .thenComparing(row -> !row.getKey().equals(top)))
                .toList();
    }

    void add(Entity other, double amount) {
        if (other.exists()) {
            set(other, Numbers.finite("The threat of " + other.name(), of(other) + amount));
            chooseTopAmong(amount < 0 && other.equals(top) ? amounts.keySet() : Set.of(other));
        }
    }

    void remove(Entity other) {
        set(other, 0);
        chooseTopAmong(other.equals(top) ? amounts.keySet() : Set.of());
    }

    void fadeBy(PlainRule rule) {
        profile = rule;
        KEY.startTimer(owner, HALVING, rule.get(Threat.HALF_LIFE));
    }

    /** It does nothing once the profile has been retired. */
    void halve() {
        if (profile != null) {
            fadeBy(profile);
            List.copyOf(amounts.keySet()).forEach(other -> set(other, of(other) / 2));
            chooseTopAmong(Set.of());
        }
    }

    /** No listener hears of this. */
    void empty() {
        List.copyOf(amounts.keySet()).forEach(other -> set(other, 0));
        top = null;
    }

    private void set(Entity other, double amount) {
        if (amount > 0) {
            amounts.put(other, amount);
            Listings.KEY.of(other).add(owner);
        } else if (amounts.remove(other) != null) {
            Listings.KEY.of(other).remove(owner);
        }
    }

    /** @param rivals all who may now have more than the top has */
    private void chooseTopAmong(Set<Entity> rivals) {
        Optional<Entity> before = top();
        top = amounts.containsKey(top) ? top : null;
        for (Entity rival : rivals) {
            top = of(rival) > (top == null ? 0 : of(top)) ? rival : top;
        }
        if (!top().equals(before)) {
            owner.world().emit(new AggroChanged(owner, before, top()));
        }
    }

    Saved save() {
        return new Saved(new LinkedHashMap<>(amounts), top, profile);
    }

    void load(Saved saved) {
        empty();
        saved.table.forEach(this::set);
        top = saved.top;
        profile = saved.profile;
    }
}
