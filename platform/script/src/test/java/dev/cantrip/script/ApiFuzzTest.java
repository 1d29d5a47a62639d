package dev.cantrip.script;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.error.CantripException;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.Topic;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.FeatureSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Gives wrong types and extreme values to every function, method, option and setter. The functions come from the
 * typings' examples and the setters from the objects themselves, so a new one is tried without being listed here.
 */
class ApiFuzzTest extends FuzzedWorld {
    private final List<Topic> functions = ApiIndex.of(FeatureSet.BUILT_IN).topics().stream()
            // The lab is above this module, and gives simulate() wrong values in its own tests.
            .filter(topic -> !topic.example().isEmpty() && !topic.name().equals("simulate"))
            // These work only in a plugin, at a top level, or under the test runner.
            .filter(topic -> !topic.path().matches("[pP]lugin(Settings|Data).*|rulesVersion|.*toMatchSnapshot"))
            .toList();

    private final String names = functions.stream().map(Topic::name).distinct().collect(joining("|"));
    private final Set<String> called = new HashSet<>();
    private int wrongValues;

    @BeforeEach
    void standBetween() {
        session.eval(resource("abuse.js"));
        wrongValues = Integer.parseInt(session.eval("abuse.count").text());
    }

    @Test
    void everyFunctionAndOption() {
        features().forEach(piece -> spoilEachPlace(piece, name -> true));
        functions.forEach(topic -> spoilEachPlace(topic.example(), topic.name()::equals));
        assertThat(called).containsAll(functions.stream().map(Topic::name).toList());
    }

    private void spoilEachPlace(String piece, Predicate<String> wanted) {
        Checkpoint start = shop.game.checkpoint();
        String intercepted = piece.replaceAll("\\??\\.(" + names + ")\\(", "?.[abuse.via]('$1', ")
                .replaceAll(
                        "(?<![\\w.])(" + String.join("|", Workshop.EXPORTS) + ")\\(", "globalThis[abuse.via]('$1', ");
        shop.printed.clear();
        session.eval("var piece = () => {\n" + intercepted + "\n}; abuse.survey(piece)");
        List<String> places = shop.printed.stream()
                .filter(line -> line.matches("\\w+ \\d+(\\..*)?"))
                .toList();
        for (int place = 0; place < places.size(); place++) {
            String name = places.get(place).split(" ", 2)[0];
            called.add(name);
            for (int value = 0; wanted.test(name) && value < wrongValues; value++) {
                if (sampled(1)) {
                    start.restore();
                    run(
                            places.get(place) + " = wrong[" + value + "]",
                            "abuse.call(piece, " + place + ", " + value + ")");
                }
            }
        }
        start.restore();
    }

    @Test
    void everySetter() {
        features().forEach(session::eval);
        session.eval(
                "var roots = { hero, cart, pill: world.entity('pill'), driver, world, Burn, aura: hero.effect(Aura) }");
        Checkpoint start = shop.game.checkpoint();
        List<List<String>> paths = new ArrayList<>();
        collect(List.of("roots"), paths);
        assertThat(paths)
                .contains(List.of("roots", "cart", "body", "velocity"), List.of("roots", "aura", "params", "Gain"));
        for (List<String> path : paths) {
            String object = String.join(".", path.subList(0, path.size() - 1));
            String assignment = "abuse.set(" + object + ", '" + path.get(path.size() - 1) + "', ";
            for (int value = 0; value < wrongValues; value++) {
                if (sampled(1)) {
                    start.restore();
                    run(String.join(".", path) + " = wrong[" + value + "]", assignment + value + ")");
                }
            }
        }
    }

    private void collect(List<String> parent, List<List<String>> paths) {
        for (Member member : session.members(parent)) {
            List<String> path = new ArrayList<>(parent);
            path.add(member.name());
            boolean ofTheApi =
                    !member.owner().isEmpty() || member.kind() == Member.Kind.ATTRIBUTE || parent.contains("params");
            if (member.kind() != Member.Kind.FUNCTION && (ofTheApi || parent.size() == 1)) {
                if (parent.size() > 1) {
                    paths.add(path);
                }
                if (path.size() < 4) {
                    collect(path, paths);
                }
            }
        }
    }

    /** What the API has accepted must go on running, and must open again as a save. */
    private void run(String label, String code) {
        World world = shop.game.world();
        if (attempt(label, () -> session.eval(code + "; world.advance(1.25)"))) {
            attempt(label, () -> {
                try {
                    world.restore(Snapshot.of(world.snapshot().data().checkPlain()));
                } catch (CantripException refused) {
                    if (!refused.sentence().contains(" failed: ")) {
                        fault(label, "its save does not open: " + refused.sentence());
                    }
                }
            });
        }
    }
}
