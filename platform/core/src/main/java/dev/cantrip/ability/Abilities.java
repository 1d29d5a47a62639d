package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.SentEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entity's abilities: {@code Abilities.of(hero).activate("Fireball", goblin)}. */
public final class Abilities {
    /** A direct grant. Those of effects are not stored: they are read off the effects. */
    record Grant(double level, long age) {}

    final Entity entity;
    final AbilitySystem system;
    final Map<String, Grant> direct = new HashMap<>();
    /** Oldest first. */
    final List<Run> runs = new ArrayList<>();

    final Map<String, Cooldown> cooldowns = new TreeMap<>();
    final Map<Tag, Cooldown> shared = new HashMap<>();
    /** Anyone's runs that have this entity as their target, by age. */
    final Map<Long, Run> aimedAt = new TreeMap<>();

    Abilities(Entity entity, AbilitySystem system) {
        this.entity = entity;
        this.system = system;
    }

    public static Abilities of(Entity entity) {
        return AbilitiesFeature.ABILITIES.of(entity);
    }

    public void grant(String ability) {
        grant(ability, 1);
    }

    /** Of several grants of one ability, the newest one's level counts. */
    public void grant(String ability, double level) {
        String name = rule(ability).name();
        Numbers.finite("'level'", level);
        change(name, () -> direct.put(name, new Grant(level, entity.world().nextAge())));
    }

    /** Takes back a direct grant. A run that loses its last grant is cancelled. */
    public void revoke(String ability) {
        String name = rule(ability).name();
        change(name, () -> {
            direct.remove(name);
            system.grantsWithdrawn(entity);
        });
    }

    /** The names of those granted, directly or by an effect, oldest grant first. */
    public List<String> granted() {
        Stream<Map.Entry<String, Long>> byEffects = Effects.of(entity).grantingAny().stream()
                .flatMap(active -> active.definition().abilities().stream().map(name -> Map.entry(name, active.age())));
        return Stream.concat(
                        direct.entrySet().stream().map(each -> Map.entry(each.getKey(), each.getValue().age)),
                        byEffects)
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
    }

    /** Empty unless it is granted. */
    public OptionalDouble level(String ability) {
        return levelOf(rule(ability));
    }

    OptionalDouble levelOf(Ability rule) {
        String ability = rule.name();
        Grant newest = direct.get(ability);
        ActiveEffect active = Effects.of(entity).granting(ability).orElse(null);
        if (active != null && (newest == null || active.age() > newest.age)) {
            return OptionalDouble.of(active.level());
        }
        return newest == null ? OptionalDouble.empty() : OptionalDouble.of(newest.level);
    }

    public Outcome activate(String ability) {
        return activate(ability, null, Params.none());
    }

    public Outcome activate(String ability, Entity target) {
        return activate(ability, target, Params.none());
    }

    /** A refusal lists every reason. With no target, the owner's {@code target} link is used. On a client this is a request, and {@code ok} says only that it was sent. */
    public Outcome activate(String ability, @Nullable Entity target, Params params) {
        return entity.world().calls().alone(() -> attempt(ability, target, params));
    }

    private Outcome attempt(String ability, @Nullable Entity target, Params params) {
        Run run = prepare(ability, target, params);
        if (!entity.world().isAuthority() && entity.isChangeable()) {
            return ActivationRequests.request(ServerLink.of(entity.world()).orElseThrow(), run, target, true);
        }
        system.checkParams(List.of(run.ability), run.params());
        return entity.isChangeable() ? system.activating.activate(run, null) : Outcome.refused(List.of());
    }

    public Outcome canActivate(String ability) {
        return canActivate(ability, null, Params.none());
    }

    /** Spends nothing, not even a random draw. */
    public Outcome canActivate(String ability, @Nullable Entity target, Params params) {
        return entity.world().calls().alone(() -> ask(ability, target, params));
    }

    private Outcome ask(String ability, @Nullable Entity target, Params params) {
        Run run = prepare(ability, target, params);
        if (!entity.world().isAuthority() && entity.exists()) {
            return ActivationRequests.request(ServerLink.of(entity.world()).orElseThrow(), run, target, false);
        }
        system.checkParams(List.of(run.ability), run.params());
        return entity.exists() ? system.activating.canActivate(run) : Outcome.refused(List.of());
    }

    Run prepare(String ability, @Nullable Entity target, Params params) {
        params.checkBelongTo(entity.world());
        entity.world().checkOwn(target);
        Entity aim = target != null ? target : entity.link("target").orElse(null);
        Ability rule = rule(ability);
        return new Run(
                this,
                rule,
                aim,
                levelOf(rule).orElse(1),
                Params.none().with(params),
                entity.world().nextAge());
    }

    /** The most specific trigger first. */
    List<Ability> triggeredBy(SentEvent event) {
        TagTable tags = event.entity().world().registry().tags();
        return granted().stream()
                .map(this::rule)
                .filter(ability -> ability.trigger != null && event.satisfies(ability.trigger))
                .sorted(Comparator.comparingInt(ability ->
                        -tags.resolve(Objects.requireNonNull(ability.trigger)).depth()))
                .toList();
    }

    /** False if it was not running. */
    public boolean cancel(String ability) {
        Optional<Run> run = run(rule(ability).name());
        change(ability, () -> run.ifPresent(each -> system.running.end(each, true)));
        return run.filter(Run::cancelled).isPresent();
    }

    public boolean isRunning(String ability) {
        return run(rule(ability).name()).isPresent();
    }

    /** Oldest first. */
    public List<Run> running() {
        return List.copyOf(runs);
    }

    /** Seconds until its own and its shared cooldowns allow it. */
    public double cooldown(String ability) {
        return Flicks.seconds(waitFor(rule(ability)));
    }

    /** How many charges are ready. */
    public int charges(String ability) {
        Cooldown own = cooldowns.get(ability);
        return rule(ability).charges - (own == null ? 0 : own.spent());
    }

    /**
     * Sets what remains for the charge that is refilling; if none is, it spends one. 0 or less refills it now. Shared
     * cooldowns are left as they are.
     */
    public void setCooldown(String ability, double seconds) {
        String name = rule(ability).name();
        long length = Flicks.of("A cooldown", Math.max(0, Numbers.finite("A cooldown", seconds)));
        change(name, () -> ownCooldown(name).setRemaining(length));
    }

    long waitFor(Ability ability) {
        Cooldown own = cooldowns.get(ability.name());
        long wait = own == null ? 0 : own.remaining(ability.charges);
        for (Tag tag : ability.sharedTags) {
            wait = Math.max(wait, sharedWait(tag));
        }
        return wait;
    }

    /** Names the shared cooldown, if that is what it waits for. */
    String sharedCause(Ability ability) {
        for (Tag tag : ability.sharedTags) {
            if (sharedWait(tag) == waitFor(ability)) {
                return " (" + tag + ")";
            }
        }
        return "";
    }

    private long sharedWait(Tag tag) {
        Cooldown cooldown = shared.get(entity.world().registry().tags().resolve(tag));
        return cooldown == null ? 0 : cooldown.remaining(1);
    }

    Cooldown ownCooldown(String ability) {
        return cooldowns.computeIfAbsent(ability, key -> new Cooldown(this, key));
    }

    Cooldown sharedCooldown(Tag tag) {
        return shared.computeIfAbsent(entity.world().registry().tags().get(tag), key -> new Cooldown(this, null));
    }

    Ability rule(String name) {
        return entity.world().registry().get(Ability.KIND, name);
    }

    void add(Run run) {
        runs.add(run);
        changed();
        run.target()
                .filter(Entity::exists)
                .ifPresent(target -> system.of(target).aimedAt.put(run.age, run));
    }

    void forget(Run run) {
        runs.remove(run);
        changed();
        run.target().ifPresent(target -> system.of(target).aimedAt.remove(run.age));
    }

    Optional<Run> run(String ability) {
        for (int i = 0; i < runs.size(); i++) {
            if (runs.get(i).ability().equals(ability)) {
                return Optional.of(runs.get(i));
            }
        }
        return Optional.empty();
    }

    private void change(String ability, Runnable change) {
        if (entity.isChangeable()) {
            entity.world().calls().run(ability, () -> {
                changed();
                change.run();
            });
        }
    }

    /** Tells clients and lasting modifiers. */
    void changed() {
        AbilitiesFeature.ABILITIES.changed(entity);
    }

    void clear() {
        runs.forEach(run -> run.ended = true);
        runs.clear();
        direct.clear();
        cooldowns.clear();
        shared.clear();
        aimedAt.clear();
    }
}
