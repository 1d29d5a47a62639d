package dev.cantrip.runtime;

import dev.cantrip.feature.EventType;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Member;
import dev.cantrip.plugin.PluginJar;
import dev.cantrip.plugin.RunningPlugin;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.PromptItems;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A jar that a project could run, and where it lives.
 *
 * @param stamp the file's, when the jar was read from it
 */
record Offer(Path file, Stamp stamp, Scope scope, PluginJar jar) {
    static Offer read(Path file, Scope scope) {
        Stamp before = Stamp.of(file);
        return new Offer(file, before, scope, PluginJar.read(file));
    }

    String id() {
        return jar.id();
    }

    PluginInfo describe(RunningPlugin running) {
        Stream<String> rules = running.source().entries().stream()
                .map(entry -> entry.definition().kind().label() + " "
                        + entry.definition().name() + (entry.replaces() ? " (replaces the game's)" : ""));
        List<String> provides = Stream.concat(
                        running.source().features().stream().flatMap(Offer::namesIn), rules)
                .toList();
        return new PluginInfo(id(), jar.version(), jar.description(), file, scope, jar.needs(), provides);
    }

    /** What scripts and the prompt get from a feature, by the names that they use. */
    private static Stream<String> namesIn(Declared feature) {
        return Stream.of(
                        feature.all(RuleType.class)
                                .map(rule -> "kind of rule " + rule.kind().id()),
                        feature.all(Member.class)
                                .filter(member -> member.owner() == null)
                                .map(member -> "export " + member.name()),
                        feature.all(StateHooks.class).map(state -> "subsystem " + state.key.name()),
                        feature.all(EventType.class).map(event -> "event " + event.name()),
                        feature.all(PromptItems.Command.class).map(command -> "command :" + command.name()))
                .flatMap(names -> names);
    }
}
