package dev.cantrip.data;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1.json");

    @TempDir
    Path folder;

    /** The other process of {@link #aSaveContinuesInANewProcess}. */
    public static void main(String[] arguments) {
        World world = Camp.game().world();
        Saves.read(world, Path.of(arguments[0]));
        world.advance(10);
        System.out.print(world.hash());
    }

    private static World opened(Path file) {
        World world = Camp.game().world();
        Saves.read(world, file);
        return world;
    }

    private static void assertRefused(World world, Path file, String... parts) {
        Entity bystander = world.spawn();
        String before = world.hash();
        assertThatThrownBy(() -> Saves.read(world, file))
                .isInstanceOf(CantripException.class)
                .hasMessageContainingAll(parts)
                .hasMessageContaining(file.getFileName().toString());
        assertThat(world.hash()).isEqualTo(before);
        assertThat(bystander.exists()).isTrue();
    }

    @Test
    void aSaveThatWasEditedElsewhereOpensOrNamesItsEncoding() throws IOException {
        String text = Files.readString(FORMAT_1);
        String edited = "// before the boss\n"
                + text.replace("\"format\": 1", "\"format\": 1.0").replaceFirst("}\\s*$", ",}");
        assertThat(opened(Files.writeString(folder.resolve("edited.json"), edited))
                        .hash())
                .isEqualTo(opened(FORMAT_1).hash());
        assertRefused(
                Camp.game().world(),
                Files.writeString(folder.resolve("ansi.json"), text, StandardCharsets.ISO_8859_1),
                "not in UTF-8");
    }

    @Test
    void aSaveContinuesInANewProcess() throws Exception {
        World world = Camp.scene().world();
        Path file = folder.resolve("camp.json");
        Saves.write(world, file);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process other = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), SavesTest.class.getName(), file.toString())
                .start();
        world.advance(10);
        assertThat(new String(other.getInputStream().readAllBytes(), UTF_8)).isEqualTo(world.hash());
    }

    @Test
    void formatOneOpensWhole() {
        World world = opened(FORMAT_1);
        Entity hero = world.entity("hero").orElseThrow();
        Entity goblin = hero.link("target").orElseThrow();
        assertThat(world.time()).isEqualTo(1.5);
        assertThat(goblin.name()).isEqualTo("gobelin \"é\"");
        assertThat(hero.get(Camp.HEALTH)).isEqualTo(0.1 + 0.2);
        assertThat(hero.get(Camp.ARMOR)).isEqualTo(10 + (0.1 * 4 + 5));
        assertThat(hero.has("Kind.Undead")).isTrue();
        assertThat(goblin.has("State.Burning")).isTrue();
        assertThat(Effects.of(hero).find("Song").orElseThrow().remaining()).isInfinite();
        assertThat(Abilities.of(hero).cooldown("Smite")).isEqualTo(3.5);
        assertThat(Abilities.of(hero).level("Smite")).hasValue(3);
        assertThat(world.random().next("crit")).as("the second draw of seed 7").isEqualTo(0.043790810170310945);

        world.advance(10);
        assertThat(goblin.get(Camp.HEALTH))
                .as("four ticks of two stacks, from a dead imp's snapshot of 4 + 2")
                .isEqualTo(100 - 4 * 2 * 6);
        assertThat(hero.get(Camp.ARMOR))
                .as("Smite let go of Brace, and Song follows Power")
                .isEqualTo(10 + 0.1 * 7);
    }

    @Test
    void itOpensAfterTheRulesHaveGrown() {
        List<Definition> rules = new ArrayList<>(Camp.rules(Camp.vitals()
                .with("Mana", AttributeOptions.base(500).max("Health"))
                .build()));
        rules.add(Effect.named("New").build());
        World world = Camp.game(rules).world();
        Saves.read(world, FORMAT_1);
        assertThat(world.entities()).extracting(entity -> entity.get("Mana")).containsExactly(0.1 + 0.2, 88.0);
    }

    @Test
    void aRuleThatIsGoneIsNamed() {
        List<Definition> rules = new ArrayList<>(Camp.rules(Camp.vitals().build()));
        rules.removeIf(rule -> rule.name().equals("Song"));
        rules.add(Effect.named("Songs").build());
        assertRefused(Camp.game(rules).world(), FORMAT_1, "effect 'Song' on hero", "Did you mean 'Songs'?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format": 1|"format": 2|from a newer version
            "format": 1,||not a Cantrip save
            "stacks": 2|"stacks": 0|'stacks' must be a whole number from 1
            "stacks": 2|"staks": 2|Did you mean 'stacks'?
            "stacks": 2|"stacks": 2, "stacks": 3|the field 'stacks' appears twice
            "stacks": 2|"stacks": null|no null
            "stacks": 2,|"stacks": 2|not valid JSON: a comma is missing.
            "stacks": 2|"stacks" 2|a colon is missing after a name.
            "stacks": 2|stacks: 2|a name in double quotes should come here.
            "stacks": 2|"stacks": NaN|'NaN' is not a value.
            "stacks": 2|"stacks": two|'two' is not a value.
            "stacks": 2|"stacks": 02|a number is not written like
            "stacks": 2|"stacks": [2}|this bracket does not match
            "stacks": 2|"stacks": "2|a text is not closed on its line
            "stacks": 2|"stacks": "C:\\saves"|a backslash in a text must be doubled.
            "stacks": 2|"stacks": @|a value is missing, or a character is out of place.
            "Vitals.Health": 88.0|"Vitals.Health": "88"|must be a finite number, not '88'
            "Vitals.Health": 88.0|"Vitals.Health": 1e999|must be a finite number
            "Vitals.Health": 88.0|"Vitals.Helth": 88|Did you mean 'Health'?
            "Kind.Undead": 1|"Kind.Undaed": 1|Did you mean 'Kind.Undead'?
            "source": 3|"source": 9|no entity has that id
            "id": 2|"id": 1|another entity has the id 1
            "period": 705600000|"period": 0|'period' must be a whole number from 705600
            "ticksAt": 1411200000|"ticksAt": 5|'ticksAt' must be a whole number from 1058400000
            """)
    void aBadEditIsNamed(String from, String to, String message) throws IOException {
        String text = Files.readString(FORMAT_1);
        assertThat(text).contains(from);
        assertRefused(
                Camp.scene().world(),
                Files.writeString(folder.resolve("edited.json"), text.replace(from, to == null ? "" : to)),
                message);
    }

    @Test
    void aSaveCutAnywhereIsRefusedAsTruncated() throws IOException {
        byte[] whole = Files.readString(FORMAT_1).strip().getBytes(UTF_8);
        World world = Camp.game().world();
        for (int length = 1; length < whole.length; length += 3) {
            Path cut = Files.write(folder.resolve("cut.json"), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> Saves.read(world, cut)).hasMessageContaining("truncated");
        }
    }

    @Test
    void anEditorsEncodingAndLineEndingsChangeNothing() throws IOException {
        String text = Files.readString(FORMAT_1).replace("\n", "\r\n");
        String hash = opened(FORMAT_1).hash();
        assertThat(opened(Files.writeString(folder.resolve("a.json"), "\uFEFF" + text))
                        .hash())
                .isEqualTo(hash);
        assertThat(opened(Files.writeString(folder.resolve("b.json"), text, UTF_16))
                        .hash())
                .isEqualTo(hash);
        assertRefused(
                Camp.game().world(),
                Files.writeString(folder.resolve("c.json"), text, StandardCharsets.ISO_8859_1),
                "UTF-8");
    }

    @Test
    void limitsAndMissingFilesAreNamed() throws IOException {
        World world = Camp.game().world();
        assertRefused(world, folder.resolve("absent.json"), "no such file");
        assertRefused(world, Files.writeString(folder.resolve("empty.json"), ""), "empty");
        assertRefused(
                world,
                Files.writeString(folder.resolve("deep.json"), "{\"a\":" + "[".repeat(100_000)),
                "deeper than 100");
        for (String other : List.of("hello", "<save/>", "Name,Hp\nBat,3", "[]", "\0\0\0{\uffff\uffff")) {
            assertRefused(world, Files.writeString(folder.resolve("other.json"), other), "This is not a save");
        }
        Path huge = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(Saves.LARGEST + 1);
        }
        assertRefused(world, huge, "512 MB");
        assertThatThrownBy(() -> Saves.write(world, folder.resolve("no/where.json")))
                .hasMessageContaining("no such folder");
    }

    @Test
    void aWriteThatFailsLeavesThePreviousFileWhole() throws IOException {
        Path file = Files.copy(FORMAT_1, folder.resolve("camp.json"));
        World world = Camp.game().world();
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Saves.write(world, file)).hasMessageContaining("Cannot write");
        assertThat(Thread.interrupted()).isTrue();
        assertThat(file).hasSameBinaryContentAs(FORMAT_1);
        assertThat(folder.toFile().list()).containsExactly("camp.json");
    }
}
