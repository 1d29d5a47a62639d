package dev.cantrip.lab.plan;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.lab.worker.Rules;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Scenario;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One version of the rules, with what is known of it without a game to run it in.
 *
 * @param scenarios in order of definition
 */
public record Version(String name, Rules rules, Map<String, Outline> scenarios, TagTable tags) {
    /** A scenario without its code. */
    public record Outline(Map<String, Object> params, Origin origin) {}

    public static Version of(String name, Rules rules, Registry registry) {
        Map<String, Outline> scenarios = new LinkedHashMap<>();
        registry.all(Scenario.KIND)
                .forEach(each -> scenarios.put(each.name(), new Outline(each.params(), each.origin())));
        return new Version(name, rules, scenarios, registry.tags());
    }

    Outline outline(String scenario) {
        Outline outline = scenarios.get(scenario);
        if (outline == null) {
            throw new CantripException("There is no scenario " + Names.quote(scenario) + "."
                    + (scenarios.isEmpty()
                            ? " Define one with scenario(name, run), in main.js or a file that it imports."
                            : Names.hint(scenario, scenarios.keySet())));
        }
        return outline;
    }
}
