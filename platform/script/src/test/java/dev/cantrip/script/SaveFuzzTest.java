package dev.cantrip.script;

import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Edits each line of a save that uses every subsystem. It must be refused with the world untouched, or open and run. */
class SaveFuzzTest extends FuzzedWorld {
    private static final Pattern VALUE = Pattern.compile("( *(?:\".*?\": )?)([^\\[\\]{} ].*?)(?<![\\[\\]{},])(,?)");
    private static final List<String> WRONG = List.of(
            "0",
            "-1",
            "1",
            "2",
            "7",
            "0.5",
            "1e-320",
            "1e30",
            "-1e308",
            "2147483647",
            "4611686018427387903",
            "9223372036854775807",
            "true",
            "false",
            "\"\"",
            "\"\\u001b[2J\"",
            "\"hero\"",
            "[]",
            "{}",
            "[{}]");

    @Test
    void everyLine() throws IOException {
        features().forEach(session::eval);
        session.eval("spawn('ghost', { sets: [Stats] }); ox.apply(Aura, { source: ghost }); ghost.destroy()");
        session.eval("world.force('luck', 0.5); world.frameRate = 20; world.advance(0.75)");
        World world = shop.game.world();
        Path file = shop.folder.resolve("save.json");
        Saves.write(world, file);
        List<String> lines = Files.readAllLines(file);
        for (int at = 0; at < lines.size(); at++) {
            for (List<String> edited : edits(lines, at)) {
                Files.write(file, edited);
                open(
                        world,
                        file,
                        "line " + (at + 1) + lines.get(at) + " → "
                                + edited.get(Math.min(at, edited.size() - 1)).strip());
            }
        }
    }

    private List<List<String>> edits(List<String> lines, int at) {
        List<List<String>> edits = new ArrayList<>();
        Matcher value = VALUE.matcher(lines.get(at));
        int end = endOfItem(lines, at);
        if (value.matches()) {
            List<String> values = new ArrayList<>(WRONG);
            Matcher other = VALUE.matcher(lines.get(dice.nextInt(lines.size())));
            values.add(other.matches() ? other.group(2) : "3");
            for (String wrong : values) {
                if (sampled(2)) {
                    edits.add(spliced(lines, at, end, List.of(value.group(1) + wrong + value.group(3))));
                }
            }
        }
        if (sampled(5)) {
            edits.add(spliced(lines, at, end, List.of()));
        }
        if (!lines.get(at).contains("\": ") && sampled(5)) {
            edits.add(spliced(
                    lines,
                    at,
                    at,
                    List.of(String.join("\n", lines.subList(at, end)).replaceFirst(",?$", ","))));
        }
        return edits;
    }

    /** Past the line, and past the whole of an object or a list that it opens. */
    private static int endOfItem(List<String> lines, int at) {
        int end = at + 1;
        if (lines.get(at).endsWith("{") || lines.get(at).endsWith("[")) {
            String inside = " ".repeat(lines.get(at).indexOf(lines.get(at).strip()) + 1);
            while (lines.get(end++).startsWith(inside)) {
                // The closing bracket is the first line that is not indented further.
            }
        }
        return end;
    }

    private static List<String> spliced(List<String> lines, int from, int to, List<String> instead) {
        List<String> edited = new ArrayList<>(lines);
        edited.subList(from, to).clear();
        edited.addAll(from, instead);
        edited.add("");
        return edited;
    }

    private void open(World world, Path file, String label) {
        Snapshot start = world.snapshot();
        String before = world.hash();
        if (!attempt(label, () -> Saves.read(world, file))) {
            if (!world.hash().equals(before)) {
                fault(label, "a refused save changed the world");
            }
            return;
        }
        attempt(label, () -> session.eval("world.advance(1.25); world.players.forEach((each) => each.flush())"));
        attempt(label, () -> {
            try {
                world.restore(Snapshot.of(world.snapshot().data().checkPlain()));
            } catch (CantripException refused) {
                if (!refused.sentence().contains(" failed: ")) {
                    fault(label, "it opened, but its own save does not: " + refused.sentence());
                }
            }
        });
        attempt(label, () -> session.eval("world.entities.forEach((each) => each.exists && each.destroy())"));
        world.restore(start);
    }
}
