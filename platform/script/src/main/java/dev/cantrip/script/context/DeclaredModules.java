package dev.cantrip.script.context;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.member.Member;
import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.script.module.ApiModules;
import dev.cantrip.script.module.PluginRequirement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The modules {@code 'cantrip'}, {@code 'host'} and {@code 'plugin:ID'}, made from what features export. */
final class DeclaredModules implements ApiModules {
    private static final String PLUGIN = "plugin:";
    private static final String HOST = "host";

    private final ScriptContext context;

    DeclaredModules(ScriptContext context) {
        this.context = context;
    }

    @Override
    public Optional<String> code(String specifier, Supplier<Origin> origin) {
        if (specifier.startsWith(PLUGIN)) {
            requirePlugin(specifier.substring(PLUGIN.length()), origin.get());
        } else if (specifier.equals(HOST) && !exports().containsKey(HOST)) {
            throw new CantripException(
                    "Cannot import 'host': that is the API of a game that embeds Cantrip, and this program declares none."
                            + " Give the game's jar with --host-jar JAR, or write its path in the project's host.txt."
                            + " In Java, use ProjectOptions.withFeature.",
                    origin.get());
        } else if (!exports().containsKey(specifier)) {
            return Optional.empty();
        }
        Optional<PluginModules.Main> main = PluginModules.idIn(specifier).flatMap(PluginModules.of(context)::main);
        List<String> declared = new ArrayList<>(exports().getOrDefault(specifier, List.of()));
        main.ifPresent(script -> declared.removeAll(script.exports()));
        return Optional.of("export const { " + String.join(", ", declared)
                + " } = globalThis[Symbol.for('cantrip')](" + Sandbox.literal(specifier) + ");"
                + main.map(PluginModules.Main::reexport).orElse(""));
    }

    private void requirePlugin(String id, Origin origin) {
        try {
            context.mode().require(new PluginRequirement(Names.check("a plugin", id), null, origin, true));
        } catch (CantripException mistake) {
            throw mistake.at(origin);
        }
    }

    @Override
    public Map<String, List<String>> exports() {
        Map<String, List<String>> names = new LinkedHashMap<>();
        context.binding()
                .exports()
                .forEach((module, all) ->
                        names.put(module, all.stream().map(Member::name).toList()));
        PluginModules.of(context)
                .mains()
                .forEach((id, main) -> names.merge(
                        PLUGIN + id,
                        main.exports(),
                        (ofJava, ofScript) -> Stream.concat(ofJava.stream(), ofScript.stream())
                                .toList()));
        return names;
    }
}
