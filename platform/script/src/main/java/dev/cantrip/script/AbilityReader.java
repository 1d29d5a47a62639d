package dev.cantrip.script;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.ability.Run;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.script.Arg.Options;
import java.util.List;

/** Reads the options of {@code ability}. */
final class AbilityReader {
    private static final String[] OPTIONS = """
            tags grants effects cues requires guard blocks cancels cancelledWhen cost cooldown charges sharedCooldowns
            commitAt trigger duration activate timeline period tick end net clientParams
            """.split("\\s");

    private static final List<String> NET = List.of("predicted", "confirmed", "serverOnly");

    private final Realm realm;
    private final PartReader parts;
    private final Shape<Run> run;
    private final Shape<Run> endedRun;

    AbilityReader(Realm realm, Shapes shapes, PartReader parts) {
        this.realm = realm;
        this.parts = parts;
        run = run("Run", shapes);
        endedRun = run("EndedRun", shapes).property("cancelled", Run::cancelled);
    }

    private static Shape<Run> run(String owner, Shapes shapes) {
        return new Shape<Run>(owner, self -> "The run of " + self.ability())
                .property("self", Run::self)
                .property("target", Run::target)
                .property("level", Run::level)
                .property("params", self -> shapes.of(self.params()))
                .action("end", (self, call) -> self.end());
    }

    Ability read(AbilityBuilder ability, Arg given) {
        Options options = given.body().options(OPTIONS);
        options.ifPresent("tags", tags -> ability.tags(Literals.strings(tags)));
        options.ifPresent("grants", tags -> ability.grants(Literals.strings(tags)));
        options.ifPresent("effects", effects -> ability.effects(parts.names(effects, Effect.KIND)));
        options.ifPresent("cues", tags -> ability.cues(Literals.strings(tags)));
        options.ifPresent("requires", query -> ability.requires(Literals.query(query)));
        options.ifPresent("guard", guards -> parts.conditions(guards).forEach(ability::guard));
        options.ifPresent("blocks", query -> ability.blocks(Literals.query(query)));
        options.ifPresent("cancels", query -> ability.cancels(Literals.query(query)));
        options.ifPresent("cancelledWhen", query -> ability.cancelledWhen(Literals.query(query)));
        options.get("cost")
                .entries()
                .forEach((name, amount) -> ability.cost(Attribute.of(name), parts.magnitude(amount)));
        options.ifPresent("cooldown", seconds -> ability.cooldown(parts.magnitude(seconds)));
        options.ifPresent("charges", count -> ability.charges(count.integer()));
        options.get("sharedCooldowns")
                .entries()
                .forEach((tag, seconds) -> ability.sharedCooldown(tag, parts.magnitude(seconds)));
        options.ifPresent(
                "net", policy -> ability.net(List.of(Ability.Net.values()).get(NET.indexOf(policy.oneOf(NET)))));
        options.get("clientParams").entries().forEach((name, range) -> {
            range.require(range.isArray() && range.items().size() == 2, "its lowest and highest value, such as [0, 1]");
            ability.clientParam(
                    name, range.items().get(0).number(), range.items().get(1).number());
        });
        options.ifPresent("commitAt", seconds -> ability.commitAt(seconds.number()));
        options.ifPresent("trigger", event -> ability.trigger(event.string()));
        options.ifPresent("duration", seconds -> ability.duration(parts.magnitude(seconds)));
        options.ifPresent(
                "activate", code -> ability.activate(realm.callback(code).taking(run)));
        Literals.byNumber(options.get("timeline"))
                .forEach((seconds, step) ->
                        ability.timeline(seconds, realm.callback(step).taking(run)));
        options.ifPresent("period", seconds -> ability.period(parts.magnitude(seconds)));
        options.ifPresent("tick", code -> ability.tick(realm.callback(code).taking(run)));
        options.ifPresent("end", code -> ability.end(realm.callback(code).taking(endedRun)));
        return ability.build();
    }
}
