package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Holding;
import dev.cantrip.error.CantripException;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes and reads one entity's grants, cooldowns and runs. */
final class AbilityState {
    private static final List<String> FIELDS = List.of("granted", "cooldowns", "sharedCooldowns", "running");
    private static final List<String> GRANT_FIELDS = List.of("ability", "order", "level");
    private static final List<String> RUN_FIELDS = List.of(
            "ability",
            "order",
            "target",
            "level",
            "params",
            "startedAt",
            "commitsAt",
            "period",
            "ticksAt",
            "endsAt",
            "holds");

    private AbilityState() {}

    static Data write(Abilities abilities, StateWriter writer) {
        List<Data> granted = abilities.direct.entrySet().stream()
                .sorted(Comparator.comparingLong(each -> each.getValue().age()))
                .map(each -> writer.putAge(
                                new Data().put("ability", each.getKey()),
                                "order",
                                each.getValue().age())
                        .put("level", each.getValue().level()))
                .toList();
        Data own = new Data();
        abilities.cooldowns.forEach((name, cooldown) -> own.putAny(name, cooldown.write(writer)));
        Data shared = new Data();
        abilities.shared.entrySet().stream()
                .sorted(Comparator.comparing(each -> each.getKey().name()))
                .forEach(each ->
                        shared.putAny(each.getKey().name(), each.getValue().write(writer)));
        return new Data()
                .putAny("granted", granted)
                .putAny("cooldowns", own)
                .putAny("sharedCooldowns", shared)
                .putAny(
                        "running",
                        abilities.runs.stream().map(run -> write(run, writer)).toList());
    }

    private static Data write(Run run, StateWriter writer) {
        Data data = writer.putAge(new Data().put("ability", run.ability()), "order", run.age);
        run.target().ifPresent(target -> data.put("target", writer.id(target)));
        data.put("level", run.level())
                .putAny("params", writer.params(run.params()))
                .put("startedAt", run.startedAt);
        writer.putTime(data, "commitsAt", run.commitsAt);
        writer.putTime(data, "period", run.period);
        writer.putTime(data, "ticksAt", run.ticksAt);
        writer.putTime(data, "endsAt", run.endsAt);
        return data.putAny(
                "holds",
                run.holding.save().stream()
                        .map(each -> writer.putAge(new Data(), "order", each.order()))
                        .toList());
    }

    static void read(Abilities abilities, Data data, StateReader reader) {
        Entity entity = abilities.entity;
        Map<String, Name> granted = new HashMap<>();
        for (Data grant : reader.only(data, FIELDS).children("granted")) {
            Ability ability =
                    reader.rule(Ability.KIND, reader.only(grant, GRANT_FIELDS).text("ability"), entity);
            if (ability != null) {
                Name stored = Name.of(Ability.KIND.nameKind(), grant.text("ability"));
                Name other = granted.putIfAbsent(ability.name(), stored);
                if (other != null && !other.equals(stored)) {
                    throw reader.migration().clash(other, stored);
                }
                abilities.direct.put(
                        ability.name(), new Abilities.Grant(grant.number("level"), reader.ownAge(grant, "order")));
            }
        }
        Data own = reader.migration().withCurrentKeys(Ability.KIND.nameKind(), null, data.child("cooldowns"));
        for (int i = 0; i < own.size(); i++) {
            Ability ability = reader.rule(Ability.KIND, own.key(i), entity);
            if (ability != null) {
                Data cooldown = own.child(own.key(i));
                int spent = reader.atMost(
                        ability.charges,
                        cooldown.whole("spent", 1, Integer.MAX_VALUE),
                        () -> "The count of spent charges of " + ability.name() + " on " + entity);
                abilities.ownCooldown(ability.name()).read(cooldown, spent, reader);
            }
        }
        Data shared = reader.migration().withCurrentKeys(NameKind.TAG, null, data.child("sharedCooldowns"));
        for (int i = 0; i < shared.size(); i++) {
            Tag tag = reader.tag(shared.key(i), entity.name());
            if (tag != null) {
                abilities.sharedCooldown(tag).read(shared.child(shared.key(i)), 1, reader);
            }
        }
        data.children("running").forEach(run -> readRun(abilities, reader.only(run, RUN_FIELDS), reader));
        abilities.runs.sort(Comparator.comparingLong(run -> run.age));
    }

    private static void readRun(Abilities abilities, Data data, StateReader reader) {

        Ability ability = reader.rule(Ability.KIND, data.text("ability"), abilities.entity);
        if (ability == null) {
            Holding.abandon(abilities.entity, holds(data, reader), reader);
            return;
        }
        if (abilities.isRunning(ability.name())) {
            throw new CantripException(ability + " is running twice.");
        }
        Entity target = data.has("target") ? reader.entity(data, "target") : null;
        Run run = new Run(
                abilities,
                ability,
                target,
                data.number("level"),
                reader.params(Ability.KIND, data.text("ability"), data.child("params")),
                reader.ownAge(data, "order"));

        run.startedAt = reader.past(data, "startedAt");
        run.commitsAt = reader.future(data, "commitsAt");
        run.endsAt = reader.future(data, "endsAt");
        if (ability.period != null && data.has("period")) {
            run.period = reader.span(data, "period");
            run.ticksAt = reader.future(data, "ticksAt");
        } else if (ability.period != null) {
            reader.afterwards(() -> {
                abilities.system.running.restartPeriod(run);
                run.schedule();
            });
        }
        if (reader.isReload() && ability.duration == null) {
            // Its length is its timeline's, which may have moved: a step that was put off must still run.
            long now = abilities.entity.world().scheduler().now();
            long lastStep = Flicks.after(run.startedAt, ability.lastStep());
            run.endsAt = lastStep > now ? lastStep : Math.min(run.endsAt, now + Flicks.SHORTEST);
        }
        run.holding.load(holds(data, reader));
        abilities.add(run);
        run.schedule();
    }

    private static List<Holding.Held> holds(Data data, StateReader reader) {
        return data.children("holds").stream()
                .map(each -> new Holding.Held(reader.age(each, "order")))
                .toList();
    }
}
