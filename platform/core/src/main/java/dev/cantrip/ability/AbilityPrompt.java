package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.PromptDeclarations;
import dev.cantrip.feature.prompt.Explainer;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** What the prompt shows of abilities. */
final class AbilityPrompt {
    private AbilityPrompt() {}

    static void declare(Declarations game) {
        PromptDeclarations prompt = game.prompt();
        prompt.entitySection("Abilities", AbilityPrompt::abilities);
        prompt.narrate(
                AbilityEvent.class,
                (event, log) -> log.add(
                        event.entity().name(),
                        event.change() == AbilityEvent.Change.REFUSED ? Style.BAD : Style.PLAIN,
                        event.ability() + " " + Names.word(event.change()),
                        event.reasons().stream().map(Reason::message).collect(Collectors.joining(" "))));
        prompt.why("ability", "For an ability it gives every reason why it cannot be used now.", new Refusals());
    }

    private static List<Text> abilities(Entity entity) {
        Abilities abilities = Abilities.of(entity);
        var table = new Table();
        for (String name : abilities.granted()) {
            Ability ability = abilities.rule(name);
            OptionalInt charges = entity.world().isAuthority()
                    ? OptionalInt.of(abilities.mostCharges(ability))
                    : abilities.estimateCharges(ability);
            Text cooling = cooling(abilities, ability, charges.orElse(Integer.MAX_VALUE));
            Text state = abilities.isRunning(name)
                    ? Text.of(Style.WARNING, "running").and(", ").and(cooling)
                    : cooling;
            var notes = new ArrayList<String>();
            if (charges.orElse(1) > 1) {
                notes.add(abilities.charges(name) + " of " + charges.getAsInt() + " charges");
            }
            abilities
                    .run(name)
                    .filter(run -> run.speed != 1)
                    .ifPresent(run -> notes.add("speed " + Figures.number(run.speed)));
            abilities
                    .run(name)
                    .filter(run -> run.delayed > 0)
                    .ifPresent(run -> notes.add("delayed " + Flicks.format(run.delayed)));
            abilities.level(name).stream()
                    .filter(level -> level != 1)
                    .forEach(level -> notes.add("level " + Figures.number(level)));
            table.row(Text.of(name), state, Text.of(Style.FAINT, String.join(", ", notes)));
        }
        return table.lines();
    }

    private static Text cooling(Abilities abilities, Ability ability, int charges) {
        long wait = abilities.waitFor(ability, charges);
        if (wait == 0 || charges == 0) {
            return wait == 0 ? Text.of(Style.GOOD, "off cooldown") : Text.of(Style.BAD, "no charges");
        }
        String left = ability.clock == null
                ? Figures.seconds(Flicks.seconds(wait))
                : abilities.describeWait(ability, charges);
        return Text.of(Style.BAD, "cooldown " + left);
    }

    private static List<Text> verdict(Entity entity, String name) {
        Outcome outcome = Abilities.of(entity).canActivate(name);
        var lines = new ArrayList<Text>();
        lines.add(Text.of(Style.NAME, entity.name())
                .and(outcome.ok() ? Style.GOOD : Style.BAD, outcome.ok() ? " can use " : " cannot use ")
                .and(Style.NAME, name)
                .and(outcome.ok() ? " now." : " now:"));
        var table = new Table();
        outcome.reasons().forEach(reason -> table.row(Text.of(Style.FAINT, reason.word()), Text.of(reason.message())));
        table.lines().forEach(line -> lines.add(line.indented()));
        if (outcome.ok() && !entity.world().isAuthority()) {
            lines.add(Text.of(
                    Style.FAINT,
                    "Its guards, and costs in values that this client is not sent, are left to the server."));
        }
        return lines;
    }

    /** Says what keeps an ability from being used. */
    private static final class Refusals implements Explainer {
        @Override
        public Map<String, String> names(Entity entity) {
            var names = new LinkedHashMap<String, String>();
            Abilities.of(entity).granted().forEach(name -> names.put(name, "ability"));
            return names;
        }

        @Override
        public List<Text> explain(Entity entity, String name) {
            Registry registry = entity.world().registry();
            if (registry.find(Ability.KIND, name).isPresent()) {
                return verdict(entity, name);
            }
            // An ability is often named after the effect that it applies: CastFireball for Fireball.
            List<String> alike = Abilities.of(entity).granted().stream()
                    .filter(each -> each.contains(name))
                    .toList();
            boolean meant = alike.size() == 1
                    && !registry.withName(name).isEmpty()
                    && entity.world().entity(name).isEmpty();
            return meant ? verdict(entity, alike.get(0)) : List.of();
        }
    }
}
