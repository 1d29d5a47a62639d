package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagSet;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Registry;
import dev.cantrip.world.SentEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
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
        Optional<Run> run = run(ability);
        change(ability, () -> run.ifPresent(each -> system.running.end(each, true)));
        return run.filter(Run::cancelled).isPresent();
    }

    public boolean isRunning(String ability) {
        return run(ability).isPresent();
    }

    /** Oldest first. */
    public List<Run> running() {
        return List.copyOf(runs);
    }

    /** The run that is under way. */
    public Optional<Run> run(String ability) {
        return runOf(rule(ability).name());
    }

    /**
     * The owner's seconds until an ability's own and shared cooldowns allow it; or for a tag, until that shared cooldown is
     * over. While a cooldown that has a clock is running, it is the number of events.
     */
    public double cooldown(String abilityOrTag) {
        Ability rule = ruleIfAny(abilityOrTag);
        return Flicks.seconds(rule == null ? sharedWait(sharedTag(abilityOrTag)) : waitFor(rule, mostCharges(rule)));
    }

    /** How many charges are not spent, whatever the shared cooldowns. */
    public int charges(String ability) {
        Cooldown own = cooldowns.get(ability);
        return Math.max(0, mostCharges(ability) - (own == null ? 0 : own.spent()));
    }

    /** How many it can store up now. */
    public int mostCharges(String ability) {
        return mostCharges(rule(ability));
    }

    /** A failure is thrown. */
    int mostCharges(Ability rule) {
        if (rule.charges.constant().isPresent()) {
            return rule.charges();
        }
        if (!entity.world().isAuthority()) {
            OptionalInt estimate = estimateCharges(rule);
            if (estimate.isEmpty() && levelOf(rule).isPresent()) {
                throw new CantripException(
                        "Only the server can work out the charges of " + rule.name() + " on " + entity + ".");
            }
            // A client that is not sent an entity's abilities reads their cooldowns as 0.
            return estimate.orElse(1);
        }
        Magnitudes magnitudes = ofCharges(rule);
        return Ability.wholeCharges(
                entity.world().random().withoutDrawing(() -> magnitudes.value(rule.charges, "the charges")));
    }

    /** On a client: empty if only the server can tell. */
    OptionalInt estimateCharges(Ability rule) {
        double count = ofCharges(rule).estimate(rule.charges);
        return Double.isNaN(count) ? OptionalInt.empty() : OptionalInt.of(Ability.wholeCharges(count));
    }

    private Magnitudes ofCharges(Ability rule) {
        TagSet tags = entity.world().registry().tags().setOf(rule.tags);
        return new Magnitudes(rule, tags, entity, entity, levelOf(rule).orElse(1), Params.none());
    }

    /**
     * For an ability, sets what remains for the charge that is refilling; if none is, it spends one. 0 or less refills it now,
     * and shared cooldowns are left as they are. For a tag, sets or starts that shared cooldown.
     */
    public void setCooldown(String abilityOrTag, double seconds) {
        long length = Flicks.of("A cooldown", Math.max(0, Numbers.finite("A cooldown", seconds)));
        changeCooldown(abilityOrTag, cooldown -> cooldown.setRemaining(length));
    }

    /** Takes time off the charge that is refilling, or off a shared cooldown. What is left over goes to the next charge. */
    public void reduceCooldown(String abilityOrTag, double seconds) {
        long length = Flicks.of("A reduction of a cooldown", seconds);
        changeCooldown(abilityOrTag, cooldown -> cooldown.reduce(length));
    }

    private void changeCooldown(String abilityOrTag, Consumer<Cooldown> change) {
        Ability rule = ruleIfAny(abilityOrTag);
        if (rule != null) {
            change(rule.name(), () -> change.accept(ownCooldown(rule)));
        } else {
            Tag tag = sharedTag(abilityOrTag);
            change("", () -> change.accept(sharedCooldown(tag)));
        }
    }

    private @Nullable Ability ruleIfAny(String name) {
        return entity.world().registry().find(Ability.KIND, name).orElse(null);
    }

    /** The tag of a name that is no ability's. One with no dot was more likely meant for an ability. */
    private Tag sharedTag(String name) {
        Registry registry = entity.world().registry();
        try {
            return registry.tags().get(name);
        } catch (CantripException noTag) {
            throw name.contains(".") ? noTag : Names.unknown("There is no ability", name, registry.names(Ability.KIND));
        }
    }

    /** Events and seconds cannot be compared, so a cooldown that has a clock comes before the shared ones. */
    long waitFor(Ability ability, int charges) {
        long wait = ownWait(ability, charges);
        if (wait == 0 || ability.clock == null) {
            for (Tag tag : ability.sharedTags) {
                wait = Math.max(wait, sharedWait(tag));
            }
        }
        return wait;
    }

    private long ownWait(Ability ability, int charges) {
        Cooldown own = cooldowns.get(ability.name());
        return charges == 0 ? Flicks.NEVER : own == null ? 0 : own.remaining(charges);
    }

    /** The wait in words, with the shared cooldown if that is what it waits for. */
    String describeWait(Ability ability, int charges) {
        long wait = waitFor(ability, charges);
        if (ability.clock != null && ownWait(ability, charges) > 0) {
            return EntityTimer.describe(wait, ability.clock);
        }
        for (Tag tag : ability.sharedTags) {
            if (sharedWait(tag) == wait) {
                return Flicks.format(wait) + " (" + tag + ")";
            }
        }
        return Flicks.format(wait);
    }

    private long sharedWait(Tag tag) {
        Cooldown cooldown = shared.get(entity.world().registry().tags().resolve(tag));
        return cooldown == null ? 0 : cooldown.remaining(1);
    }

    Cooldown ownCooldown(Ability ability) {
        return cooldowns.computeIfAbsent(ability.name(), key -> new Cooldown(this, ability));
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

    Optional<Run> runOf(String ability) {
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

    Stream<Cooldown> allCooldowns() {
        return Stream.concat(cooldowns.values().stream(), shared.values().stream());
    }

    void timeScaled() {
        runs.forEach(run -> run.timer.reschedule());
        allCooldowns().forEach(EntityTimer::reschedule);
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
