package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.Physics;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.view.BodyPicture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code :view}: the bodies, drawn. */
public final class ViewCommand {
    private static final List<String> SIDES = List.of("side", "above", "top");
    private static final int WIDEST = 120;
    private static final int LINES = 22;

    private final Workbench bench;

    public ViewCommand(Workbench bench) {
        this.bench = bench;
    }

    public Command command() {
        return Command.named("view", "[side|above] [ENTITY]", "Draw the bodies and what containers hold.", this::view)
                .explained(
                        "It looks from the side, along Z, unless told otherwise. With an entity, it looks at that one close up.",
                        ":view above")
                .completing(typed -> typed.offer(names()));
    }

    private Stream<Suggestion> names() {
        return Stream.concat(
                Stream.of(new Suggestion("side", "along Z"), new Suggestion("above", "down Y")),
                Physics.of(bench.world()).bodies().stream()
                        .map(body -> new Suggestion(body.entity().name(), "body")));
    }

    private void view(Arguments typed) {
        List<String> words = new ArrayList<>(typed.words(0, 2));
        String side = words.stream().filter(SIDES::contains).findFirst().orElse("side");
        words.remove(side);
        if (words.size() > 1) {
            throw typed.misuse();
        }
        var picture = new BodyPicture(bench.world(), !side.equals("side"));
        int width = Math.min(WIDEST, bench.output().width());
        List<Text> lines =
                words.isEmpty() ? picture.draw(width, LINES) : picture.draw(body(words.get(0)), width, LINES);
        if (lines.isEmpty()) {
            bench.output().note("There is nothing to draw: spawn an entity with a body.");
        } else {
            bench.output().print(lines);
        }
    }

    private Body body(String name) {
        return Body.of(bench.world()
                .entity(bench.resolve(name))
                .orElseThrow(() -> new CantripException("There is no side or entity " + Names.quote(name) + "."
                        + Names.hint(name, names().map(Suggestion::text).toList()))));
    }
}
