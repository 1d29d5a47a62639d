package dev.cantrip.repl.prompt.play;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.input.Binding;
import dev.cantrip.input.Contexts;
import dev.cantrip.input.Input;
import dev.cantrip.input.Key;
import dev.cantrip.input.feature.InputPrompt;
import dev.cantrip.physics.Body;
import dev.cantrip.repl.prompt.console.Screen;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.sheet.EntitySheet;
import dev.cantrip.repl.prompt.sheet.PlayerSheet;
import dev.cantrip.repl.prompt.view.BodyPicture;
import dev.cantrip.repl.prompt.view.Feed;
import dev.cantrip.state.MachinePrompt;
import dev.cantrip.state.Machines;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is on the screen during play. Recent events get the rows that the rest leaves, and never fewer than four, or three under a picture. */
final class Panel {
    private static final int LABEL = 12;
    private static final int FEWEST_EVENTS = 4;
    private static final int ROWS_BESIDE_PICTURE = 14;
    private static final int MOST_ENTITIES = 6;
    private static final int MOST_ATTRIBUTE_ROWS = 2;

    private final Workbench bench;
    private final World world;
    private final Screen screen;
    private final Feed feed;
    private final BodyPicture bodies;

    Panel(Workbench bench, Screen screen, Feed feed) {
        this.bench = bench;
        this.world = bench.world();
        this.screen = screen;
        this.feed = feed;
        this.bodies = BodyPicture.live(world);
    }

    List<Text> lines(Optional<Player> player) {
        var lines = new ArrayList<Text>();
        lines.add(Text.of(Style.STRONG, bench.project().name())
                .and(String.format(Locale.ROOT, "  %.1fs  ", world.time()))
                .and(player.map(PlayerSheet::heading).orElse(Text.of(Style.WARNING, "no player, so keys do nothing")))
                .and(Style.FAINT, "  Esc leaves"));
        if (!screen.reportsReleases() && player.isPresent()) {
            lines.add(Text.of(
                    Style.FAINT, "This terminal reports no key releases, so movement keys latch: press to hold,"));
            lines.add(Text.of(Style.FAINT, "and again to let go. Shift latches any letter."));
        }
        List<Text> picture =
                bodies.draw(screen.columns() - 1, Math.max(screen.rows() / 2, screen.rows() - ROWS_BESIDE_PICTURE));
        boolean pictured = !picture.isEmpty();
        lines.addAll(pictured ? picture : List.of(Text.EMPTY));
        player.map(Input::of).ifPresent(input -> input(lines, input, pictured));

        Optional<Entity> own = player.flatMap(Player::entity);
        // Other players come first, so that they are not the ones left out.
        List<Entity> others = Stream.concat(
                        world.players().all().stream().flatMap(each -> each.entity().stream()),
                        world.entities().stream())
                .distinct()
                .filter(each -> own.filter(each::equals).isEmpty())
                .filter(each ->
                        Body.find(each).isEmpty() || !Machines.of(each).names().isEmpty())
                .limit(MOST_ENTITIES)
                .toList();
        var states = new Table();
        own.ifPresent(entity -> states(states, entity));
        others.forEach(entity -> states(states, entity));
        section(lines, "States", states.lines());
        own.ifPresent(entity -> section(lines, "Attributes", flowing(EntitySheet.inBrief(entity))));
        own.filter(entity -> pictured).ifPresent(entity -> section(lines, "Tags", flowing(tags(entity))));
        section(lines, "Entities", EntitySheet.roster(others));

        int kept =
                Math.min(lines.size(), Math.max(1, screen.rows() - (pictured ? FEWEST_EVENTS - 1 : FEWEST_EVENTS + 1)));
        lines.subList(kept, lines.size()).clear();
        if (!pictured) {
            lines.add(Text.EMPTY);
        }
        section(lines, "Recent", feed.latest(Math.max(0, screen.rows() - lines.size())));
        return lines;
    }

    private void input(List<Text> lines, Input input, boolean brief) {
        String contexts =
                input.contexts().active().stream().map(Contexts.Entry::name).collect(Collectors.joining(" over "));
        section(lines, "Contexts", List.of(contexts.isEmpty() ? Text.of(Style.FAINT, "none") : Text.of(contexts)));
        String held = input.held().stream().map(Key::name).collect(Collectors.joining(" "));
        section(lines, "Held", List.of(held.isEmpty() ? Text.of(Style.FAINT, "none") : Text.of(Style.WARNING, held)));

        Map<String, List<Binding>> byAction = input.bindings().stream()
                .filter(Binding::isLive)
                .collect(Collectors.groupingBy(
                        binding -> binding.action().name(), LinkedHashMap::new, Collectors.toList()));
        var actions = new Table();
        var briefly = new ArrayList<Text>();
        byAction.forEach((action, bindings) -> {
            String keys = bindings.stream()
                    .map(Binding::key)
                    .filter(Objects::nonNull)
                    .map(Key::name)
                    .filter(key -> !key.startsWith("Gamepad_") && !key.contains("Mouse"))
                    .distinct()
                    .collect(Collectors.joining(" "));
            briefly.add(Text.of(action + " ").and(Style.STRONG, keys));
            actions.row(
                    Text.of(action),
                    Text.of(Style.STRONG, keys),
                    InputPrompt.state(input, bindings.get(0).action()));
        });
        section(lines, "Actions", brief ? flowing(briefly) : actions.lines());
    }

    private static void states(Table table, Entity entity) {
        for (String machine : Machines.of(entity).names()) {
            table.row(Text.of(Style.NAME, entity.name()), Text.of(machine), MachinePrompt.path(entity, machine));
        }
    }

    private static List<Text> tags(Entity entity) {
        TagCounts counts = entity.tagCounts();
        return counts.exact().stream()
                .map(tag -> Text.of(Style.WARNING, tag.name()).and(" ×" + counts.exactCount(tag)))
                .toList();
    }

    private List<Text> flowing(List<Text> items) {
        var rows = new ArrayList<Text>();
        for (Text item : items) {
            int last = rows.size() - 1;
            if (last >= 0 && LABEL + rows.get(last).width() + item.width() + 4 < screen.columns()) {
                rows.set(last, rows.get(last).and("   ").and(item));
            } else {
                rows.add(item);
            }
        }
        return rows.subList(0, Math.min(rows.size(), MOST_ATTRIBUTE_ROWS));
    }

    private static void section(List<Text> lines, String title, List<Text> rows) {
        for (int i = 0; i < rows.size(); i++) {
            String label = i == 0 ? title : "";
            lines.add(Text.of(Style.FAINT, label)
                    .and(" ".repeat(LABEL - label.length()))
                    .and(rows.get(i)));
        }
    }
}
