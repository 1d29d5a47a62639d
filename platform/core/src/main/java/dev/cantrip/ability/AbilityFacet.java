package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Internal;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.Mirror;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity's direct grants, cooldowns and runs. A run's params stay on the server. */
@Internal
public final class AbilityFacet implements Facet<AbilityFacet.Shown> {
    /** Takes the place of activation on a mirror. */
    public interface Requests {
        /** With {@code send} false, it only asks. */
        Outcome request(Entity entity, Ability ability, @Nullable Entity target, Params params, boolean send);
    }

    /** A cooldown. */
    record Wait(int spent, long refillsAt, long each) {
        static final Wait NONE = new Wait(0, 0, 0);

        Wait at(long time) {
            long refilled = time < refillsAt ? 0 : each == 0 ? spent : Math.min(spent, 1 + (time - refillsAt) / each);
            return refilled == spent ? NONE : new Wait(spent - (int) refilled, refillsAt + refilled * each, each);
        }
    }

    /** A run. */
    record Use(Ability ability, long age, @Nullable Entity target, double level, long endsAt) {}

    /** All of an entity's abilities. Only a {@link Prediction} changes one, and only its own copy. */
    public static final class Shown {
        final Map<String, Abilities.Grant> direct = new HashMap<>();
        final Map<String, Wait> cooldowns = new HashMap<>();
        final Map<Tag, Wait> shared = new HashMap<>();
        final List<Use> runs = new ArrayList<>();

        public Shown copy() {
            Shown copy = new Shown();
            copy.direct.putAll(direct);
            copy.cooldowns.putAll(cooldowns);
            copy.shared.putAll(shared);
            copy.runs.addAll(runs);
            return copy;
        }
    }

    private enum Entry {
        GRANT,
        COOLDOWN,
        SHARED_COOLDOWN,
        RUN
    }

    private final World world;
    private final AbilitySystem system;

    public AbilityFacet(World world) {
        this.world = world;
        this.system = AbilitiesFeature.SYSTEM.of(world);
    }

    public void route(Requests requests) {
        system.requests = requests;
    }

    /**
     * On a server: the reasons for a refusal, without any value that the entity's owner is not sent.
     *
     * @param ownParams the params, which a guard's reason lists, came from that client
     */
    public List<Reason> forOwner(Entity entity, String ability, List<Reason> reasons, boolean ownParams) {
        return reasons.stream()
                .map(reason -> new Reason(
                        reason.kind(),
                        switch (reason.kind()) {
                            case ERROR -> ability + " failed on the server.";
                            case COST ->
                                hasHiddenCost(ability) ? entity + " cannot afford " + ability + "." : reason.message();
                            case GUARD ->
                                ownParams
                                        ? reason.message()
                                        : "A guard of " + ability + " does not hold for " + entity + ".";
                            default -> reason.message();
                        }))
                .distinct()
                .toList();
    }

    /** A computed cost may be some hidden value itself, which a refusal would tell for nothing. */
    private boolean hasHiddenCost(String ability) {
        Map<Attribute, Magnitude> cost = world.registry().get(Ability.KIND, ability).cost;
        return cost.values().stream().anyMatch(magnitude -> magnitude.constant().isEmpty())
                || cost.keySet().stream()
                        .flatMap(attribute -> world.registry().declarations(attribute).stream())
                        .anyMatch(options -> options.audience() == Replicate.NONE || isHidden(options.minAttribute()));
    }

    private boolean isHidden(@Nullable Attribute attribute) {
        return attribute != null
                && world.registry().declarations(attribute).stream()
                        .anyMatch(options -> options.audience() == Replicate.NONE);
    }

    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        Abilities abilities = system.ifAny(entity);
        if (abilities == null) {
            return;
        }
        abilities.direct.forEach((name, grant) ->
                out.choice(Entry.GRANT).text(name).number(grant.level()).whole(grant.age()));
        abilities.cooldowns.forEach((name, cooldown) -> write(Entry.COOLDOWN, name, cooldown.shown(), out));
        abilities.shared.forEach((tag, cooldown) -> write(Entry.SHARED_COOLDOWN, tag.name(), cooldown.shown(), out));
        for (Run run : abilities.runs) {
            out.choice(Entry.RUN)
                    .text(run.ability())
                    .whole(run.age)
                    .entity(run.target().orElse(null))
                    .number(run.level())
                    .time(run.endsAt);
        }
    }

    private static void write(Entry entry, String name, Wait wait, Encoder out) {
        if (wait.spent > 0) {
            out.choice(entry).text(name).whole(wait.spent).whole(wait.refillsAt).whole(wait.each);
        }
    }

    @Override
    public Shown read(Decoder in) {
        Shown shown = new Shown();
        while (in.hasMore()) {
            switch (in.choice(Entry.values())) {
                case GRANT -> shown.direct.put(ability(in).name(), new Abilities.Grant(in.number(), in.id()));
                case COOLDOWN -> {
                    Ability ability = ability(in);
                    shown.cooldowns.put(ability.name(), readWait(in, ability.charges));
                }
                case SHARED_COOLDOWN -> shown.shared.put(world.registry().tags().get(in.text()), readWait(in, 1));
                case RUN -> shown.runs.add(new Use(ability(in), in.id(), in.entityOrNull(), in.number(), in.time()));
            }
        }
        return shown;
    }

    private Ability ability(Decoder in) {
        return world.registry().get(Ability.KIND, in.text());
    }

    private static Wait readWait(Decoder in, int charges) {
        return new Wait(in.integer(charges), in.whole(2 * Flicks.LONGEST), in.whole(Flicks.LONGEST));
    }

    @Override
    public void show(Entity entity, Shown shown, Mirror mirror) {
        Abilities abilities = system.of(entity);
        List<Run> before = abilities.running();
        abilities.clear();
        abilities.direct.putAll(shown.direct);
        shown.cooldowns.forEach((name, wait) -> abilities.ownCooldown(name).show(wait));
        shown.shared.forEach((tag, wait) -> abilities.sharedCooldown(tag).show(wait));
        for (Use use : shown.runs) {
            Run run = before.stream()
                    .filter(each -> each.age == use.age && each.ability.equals(use.ability))
                    .findFirst()
                    .orElseGet(() -> new Run(abilities, use.ability, use.target, use.level, Params.none(), use.age));
            run.ended = false;
            run.endsAt = use.endsAt;
            abilities.runs.add(run);
        }
    }

    @Override
    public void retire(Entity entity, Mirror mirror) {
        system.of(entity).clear();
    }
}
