package dev.cantrip.plugins.threat;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.plugin.FeatureExtension;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Trait;
import java.util.List;
import java.util.stream.Collectors;
import org.pf4j.Extension;

/** Gives each entity a table of whom it most wants to attack. */
@Extension
public final class Threat implements FeatureExtension {
    static final Kind<PlainRule> PROFILE = PlainRule.kind("threatProfile", "threat profile");
    static final Option<Double> HALF_LIFE =
            Option.required("halfLife", Types.PERIOD, "The table is halved this often, counted from the spawn.");

    private static final CommandParameter<Entity> ENTITY = CommandParameter.entity("ENTITY");

    @Override
    public void declare(Declarations game) {
        game.rule(PROFILE, "Defines how fast threat fades.", "threatProfile('Forgetful', { halfLife: 5 })", HALF_LIFE);
        game.spawnOption(
                Option.of(
                        "threatProfile", Types.rule(PROFILE), "How fast its threat fades. Without one, it never does."),
                Threat::fadingBy);

        game.state(ThreatTable.KEY)
                .stored(ThreatTable.CODEC, ThreatTable::save, ThreatTable::load)
                .timer(ThreatTable.HALVING, ThreatTable::halve)
                .onEnd(ThreatTable::empty);
        game.state(Listings.KEY).onEnd(Listings::leaveEveryTable).onClear(Listings::clear);

        game.event("aggro", AggroChanged.class, "The top of an entity's threat table has changed.");
        declareMembers(game.entities()
                .group("threat", "ThreatTable", "Whom it most wants to attack.")
                .through(ThreatTable.KEY));
        game.prompt()
                .command(
                        "threat",
                        "Prints an entity's threat table, highest first.",
                        ":threat goblin",
                        List.of(ENTITY),
                        line -> print(line.get(ENTITY)));
    }

    private static void declareMembers(Members<ThreatTable> table) {
        table.printed(self -> self.highestFirst().stream()
                .map(row -> row.getKey().name() + " " + Figures.number(row.getValue()))
                .collect(Collectors.joining(", ", "threat [", "]")));
        table.action(
                        "add",
                        "Adds threat for an entity, which leaves the table at 0 or less.",
                        "goblin.threat.add(hero, 30)")
                .param("other", WorldTypes.ENTITY)
                .param("amount", Types.NUMBER)
                .does(ThreatTable::add);
        table.query("of", "Gives an entity's threat, or 0 if it is not in the table.", "goblin.threat.of(hero)")
                .param("other", WorldTypes.ENTITY)
                .returns(Types.NUMBER, ThreatTable::of);
        table.query(
                        "top",
                        "Gives the entity with the most threat. In a tie, the one that was on top stays.",
                        "goblin.threat.top()")
                .returns(WorldTypes.ENTITY.optional(), ThreatTable::top);
    }

    private static Trait fadingBy(String name) {
        return blueprint -> {
            PlainRule profile = blueprint.registry().get(PROFILE, name);
            blueprint.then(entity -> ThreatTable.KEY.of(entity).fadeBy(profile));
        };
    }

    private static List<Text> print(Entity entity) {
        var lines = new Table();
        ThreatTable.KEY
                .ofKnown(entity)
                .highestFirst()
                .forEach(row -> lines.row(Text.of(row.getKey().name()), Text.of(Figures.number(row.getValue()))));
        return lines.lines().isEmpty() ? List.of(Text.of("Nothing threatens " + entity.name() + ".")) : lines.lines();
    }
}
