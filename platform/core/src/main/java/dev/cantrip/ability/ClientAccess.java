package dev.cantrip.ability;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a client may ask of an ability, and what it may be told of a refusal. A client checks first, to save a round trip. */
final class ClientAccess {
    /** The values that a client may give one param, both ends included. */
    record Range(double min, double max) {
        Range {
            if (Numbers.finite("A client param's lowest value", min)
                    > Numbers.finite("A client param's highest value", max)) {
                throw new CantripException("A client param's range must run from low to high, not from "
                        + Numbers.format(min) + " to " + Numbers.format(max) + ".");
            }
        }

        boolean holds(Params params, String name) {
            return params.isNumber(name) && params.get(name) >= min && params.get(name) <= max;
        }

        @Override
        public String toString() {
            return "from " + Numbers.format(min) + " to " + Numbers.format(max);
        }
    }

    private ClientAccess() {}

    /** Why a client may not activate it with these params, if it may not. */
    static Optional<Reason> refusal(Ability ability, Params params, Registry registry) {
        if (ability.net == Ability.Net.SERVER_ONLY) {
            return refused("Only the server has the authority to activate " + ability.name() + ".");
        }
        for (String name : params.names()) {
            Range range = ability.clientParams.get(name);
            if (range == null) {
                return refused(ability.name() + " takes no param " + Names.quote(name)
                        + " from a client, since its 'clientParams' does not list it."
                        + Names.hint(name, ability.clientParams.keySet()));
            }
            if (!range.holds(params, name)) {
                return refused("A client may give " + ability.name() + " a " + Names.quote(name) + " " + range
                        + ", not " + params.describe(name) + ".");
            }
        }
        return ability.clientParams.entrySet().stream()
                .filter(each ->
                        !params.has(each.getKey()) && isNeeded(each.getKey(), each.getValue(), ability, registry))
                .findFirst()
                .flatMap(each -> refused("A client must give " + ability.name() + " a " + Names.quote(each.getKey())
                        + " " + each.getValue() + "."));
    }

    /** Leaving a param out must not be a way around its range, by way of an effect's default. */
    private static boolean isNeeded(String param, Range range, Ability ability, Registry registry) {
        return ability.effects.stream()
                .map(effect -> registry.get(Effect.KIND, effect).defaultParams())
                .anyMatch(defaults -> defaults.has(param) && !range.holds(defaults, param));
    }

    /** Those of an event's params that the ability takes from a client. */
    static Params declaredAmong(Ability ability, Params params) {
        Map<String, Double> values = params.toMap();
        values.keySet().retainAll(ability.clientParams.keySet());
        return Params.of(values);
    }

    /**
     * On a server: the reasons for a refusal, without any value or tag that the entity's owner is not sent.
     *
     * @param ownParams the params, which a guard's reason lists, came from that client
     */
    static List<Reason> forOwner(Entity entity, String ability, List<Reason> reasons, boolean ownParams) {
        Registry registry = entity.world().registry();
        return reasons.stream()
                .map(reason -> new Reason(
                        reason.kind(),
                        reason.word(),
                        switch (reason.kind()) {
                            case ERROR -> ability + " failed on the server.";
                            case COST ->
                                hasHiddenCost(registry.get(Ability.KIND, ability), registry)
                                        ? entity + " cannot afford " + ability + "."
                                        : reason.message();
                            case GUARD ->
                                ownParams
                                        ? reason.message()
                                        : "A guard of " + ability + " does not hold for " + entity + ".";
                            default ->
                                KeptTags.mayCause(
                                                reason.kind(),
                                                registry.get(Ability.KIND, ability),
                                                new Recipient(registry, true))
                                        ? entity + " cannot use " + ability + " now."
                                        : reason.message();
                        }))
                .distinct()
                .toList();
    }

    /** A computed cost may itself be a hidden value, which a client could learn from a refusal. */
    private static boolean hasHiddenCost(Ability ability, Registry registry) {
        return ability.cost.values().stream()
                        .anyMatch(magnitude -> magnitude.constant().isEmpty())
                || ability.cost.keySet().stream()
                        .flatMap(attribute -> registry.declarations(attribute).stream())
                        .anyMatch(options ->
                                options.audience() == Replicate.NONE || isHidden(options.minAttribute(), registry));
    }

    private static boolean isHidden(@Nullable Attribute attribute, Registry registry) {
        return attribute != null
                && registry.declarations(attribute).stream().anyMatch(options -> options.audience() == Replicate.NONE);
    }

    private static Optional<Reason> refused(String sentence) {
        return Optional.of(new Reason(Reason.Kind.AUTHORITY, sentence));
    }
}
