package dev.cantrip.repl.prompt.command;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.input.Input;
import dev.cantrip.physics.Container;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code :why}: the last application, an attribute's value, or what keeps an ability from being used. */
final class Why {
    private final Workbench bench;
    private final World world;

    Why(Workbench bench) {
        this.bench = bench;
        this.world = bench.world();
    }

    Command command() {
        return Command.named(
                        "why",
                        "[ENTITY ATTRIBUTE|ABILITY|ITEM]",
                        "Explain the last hit, a value or an ability.",
                        typed -> bench.output().print(explain(typed)))
                .explained(
                        "Alone, it gives every read, roll and change of the last application or tick, even one that was rolled"
                                + " back. For an attribute it gives each modifier, and for an ability every reason why it cannot be used now. After a key"
                                + " press, or given a player, it follows the last key to where it stopped."
                                + " For a container and an item, it says why that is or is not content.",
                        ":why goblin Armor")
                .completing(this::complete);
    }

    /** The living entity of that name. */
    static Entity entity(World world, String name) {
        return world.entity(name)
                .orElseThrow(() -> new CantripException("There is no entity " + Names.quote(name) + "."
                        + Names.hint(
                                name,
                                world.entities().stream().map(Entity::name).toList())));
    }

    private Completions complete(Arguments typed) {
        List<String> before = typed.finished();
        if (before.isEmpty()) {
            var vocabulary = new Vocabulary(world.game());
            return typed.offerWords(Stream.concat(vocabulary.entities(), vocabulary.players()));
        }
        return typed.offer(world.entity(before.get(0)).filter(entity -> before.size() == 1).stream()
                .flatMap(entity -> Stream.concat(subjects(entity), items(entity))));
    }

    private Stream<Suggestion> items(Entity entity) {
        return Container.find(entity).isPresent() ? new Vocabulary(world.game()).entities() : Stream.empty();
    }

    private static Stream<Suggestion> subjects(Entity entity) {
        return Stream.concat(
                Vocabulary.attributes(entity),
                Abilities.of(entity).granted().stream().map(name -> new Suggestion(name, "ability")));
    }

    private List<Text> explain(Arguments typed) {
        List<String> words = typed.words(0, 2);
        if (words.size() < 2 && !world.isAuthority() && !typed.whole().contains(".")) {
            throw new CantripException(
                    "Hits and keys are worked out on the server. A client can explain a value or an ability, as in :why me Health.");
        }
        if (words.isEmpty()) {
            return world.trace()
                    .last()
                    .map(Why::painted)
                    .orElseGet(() -> Text.lines(Style.FAINT, Explanations.explain(world)));
        }
        Optional<Player> player = world.players().named(words.get(0));
        if (words.size() == 1 && player.isPresent()) {
            return Input.of(player.get())
                    .lastPress()
                    .map(Why::painted)
                    .orElse(Text.lines(Style.FAINT, "No frame has read a key of theirs yet."));
        }
        if (words.size() == 1) {
            words = List.of(words.get(0).split("\\.", 2));
        }
        if (words.size() == 1) {
            throw typed.misuse();
        }
        return explain(entity(world, bench.resolve(words.get(0))), words.get(1));
    }

    private List<Text> explain(Entity entity, String name) {
        if (entity.attributes().declares(Attribute.of(name))) {
            return painted(Explanations.explain(entity, Attribute.of(name)));
        }
        if (world.registry().find(Ability.KIND, name).isPresent()) {
            return ability(entity, name);
        }
        if (Container.find(entity).isPresent()) {
            return painted(Container.of(entity).explain(entity(world, name)));
        }
        if (world.entity(name).isPresent()) {
            throw new CantripException(entity.name() + " is not a container, so it cannot hold " + name + ".");
        }
        // An ability is often named after the effect that it applies: CastFireball for Fireball.
        List<String> alike = Abilities.of(entity).granted().stream()
                .filter(each -> each.contains(name))
                .toList();
        if (alike.size() == 1 && !world.registry().withName(name).isEmpty()) {
            return ability(entity, alike.get(0));
        }
        throw new CantripException(entity.name() + " has no attribute or ability " + Names.quote(name) + "."
                + Names.hint(name, subjects(entity).map(Suggestion::text).toList()));
    }

    private static List<Text> ability(Entity entity, String name) {
        Outcome outcome = Abilities.of(entity).canActivate(name);
        var lines = new ArrayList<Text>();
        lines.add(Text.of(Style.NAME, entity.name())
                .and(outcome.ok() ? Style.GOOD : Style.BAD, outcome.ok() ? " can use " : " cannot use ")
                .and(Style.NAME, name)
                .and(outcome.ok() ? " now." : " now:"));
        var table = new Table();
        outcome.reasons()
                .forEach(reason -> table.row(
                        Text.of(Style.FAINT, reason.kind().name().toLowerCase(Locale.ROOT)),
                        Text.of(reason.message())));
        table.lines().forEach(line -> lines.add(line.indented()));
        if (outcome.ok() && !entity.world().isAuthority()) {
            lines.add(Text.of(
                    Style.FAINT,
                    "Its guards, and costs in values that this client is not sent, are left to the server."));
        }
        return lines;
    }

    /** Colours the engine's own layout, which has one line for each step. */
    private static List<Text> painted(Step root) {
        var lines = new ArrayList<Text>();
        Iterator<String> rendered = root.render().lines().iterator();
        paint(root, rendered, lines);
        rendered.forEachRemaining(line -> lines.add(Text.of(line)));
        return lines;
    }

    private static void paint(Step step, Iterator<String> rendered, List<Text> lines) {
        String line = rendered.hasNext() ? rendered.next() : "";
        int label = line.indexOf(step.label());
        int labelEnd = label + step.label().length();
        int detail =
                line.endsWith(step.detail()) ? line.length() - step.detail().length() : line.length();
        if (label < 0 || detail < labelEnd) {
            lines.add(Text.of(line));
        } else {
            boolean result =
                    step.kind() == Step.Kind.CHANGE || step.kind() == Step.Kind.TAG || step.kind() == Step.Kind.OUTCOME;
            lines.add(Text.of(Style.FAINT, line.substring(0, label))
                    .and(result ? Style.STRONG : step.children().isEmpty() ? Style.PLAIN : Style.NAME, step.label())
                    .and(Style.NUMBER, line.substring(labelEnd, detail))
                    .and(result ? Style.PLAIN : Style.FAINT, line.substring(detail)));
        }
        step.children().forEach(child -> paint(child, rendered, lines));
    }
}
