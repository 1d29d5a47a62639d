package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Holding;
import dev.cantrip.error.CantripException;
import dev.cantrip.store.Name;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.StateReader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fits one entity's stored grants, cooldowns and runs to the rules in force. */
final class AbilityLoader {
    private AbilityLoader() {}

    static void load(Abilities abilities, SavedAbilities saved, StateReader reader) {
        loadGrants(abilities, saved.granted(), reader);
        saved.cooldowns().forEach((name, charges) -> {
            Ability ability = reader.rule(Ability.KIND, name);
            if (ability != null) {
                int spent = reader.atMost(
                        ability.mostSpent(),
                        charges.spent(),
                        () -> "The count of spent charges of " + ability.name() + " on " + abilities.entity);
                abilities.ownCooldown(ability).load(charges, spent, reader);
            }
        });
        saved.sharedCooldowns().forEach((name, charges) -> {
            Tag tag = reader.tag(name);
            if (tag != null) {
                abilities.sharedCooldown(tag).load(charges, 1, reader);
            }
        });
        saved.running().forEach(use -> loadRun(abilities, use, reader));
        abilities.runs.sort(Comparator.comparingLong(run -> run.age));
    }

    private static void loadGrants(Abilities abilities, List<SavedAbilities.Granted> grants, StateReader reader) {
        Map<String, Name> storedNames = new HashMap<>();
        for (SavedAbilities.Granted grant : grants) {
            Ability ability = reader.rule(Ability.KIND, grant.ability());
            if (ability != null) {
                Name stored = Name.of(Ability.KIND.nameKind(), grant.ability());
                Name other = storedNames.putIfAbsent(ability.name(), stored);
                if (other != null && !other.equals(stored)) {
                    throw reader.clash(other, stored);
                }
                abilities.direct.put(ability.name(), new Abilities.Grant(grant.level(), grant.order()));
            }
        }
    }

    private static void loadRun(Abilities abilities, SavedAbilities.Use use, StateReader reader) {
        Ability ability = reader.rule(Ability.KIND, use.ability());
        if (ability == null) {
            Holding.abandon(abilities.entity, use.holds(), reader);
            return;
        }
        if (abilities.isRunning(ability.name())) {
            throw new CantripException(ability + " is running twice.");
        }
        Params params = reader.params(Ability.KIND, use.ability(), use.params());
        Run run = new Run(abilities, ability, use.target(), use.level(), params, use.order());
        run.startedAt = use.startedAt();
        run.commitsAt = use.commitsAt();
        run.endsAt = use.endsAt();
        run.speed = use.speed();
        run.delayed = use.delayed();
        run.lastStep = use.lastStep();
        long now = abilities.entity.now();
        for (var step = run.nextStep(); step != null && run.timeOf(step.getKey()) <= now; step = run.nextStep()) {
            run.lastStep = step.getKey();
        }
        if (ability.period != null && use.period() != Flicks.NEVER) {
            run.period = use.period();
            run.ticksAt = use.ticksAt();
        } else if (ability.period != null) {
            reader.afterwards(() -> {
                abilities.system.running.restartPeriod(run);
                run.schedule();
            });
        }
        if (reader.isReload() && ability.duration == null) {
            // Its length is its timeline's, which may have moved: a step that was put off must still run.
            long lastStep = run.timeOf(ability.lastStep());
            run.endsAt = lastStep > now ? lastStep : Math.min(run.endsAt, now + Flicks.SHORTEST);
        }
        run.holding.load(use.holds());
        abilities.add(run);
        run.schedule();
        Entity target = use.target();
        if (reader.isResumed() && target != null && !target.exists()) {
            // The target was destroyed while this ability's plugin was disabled.
            reader.whenHeard(() -> abilities.system.running.end(run, true));
        }
    }
}
