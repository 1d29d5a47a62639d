package dev.cantrip.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** Saves and exported entities, to and from streams. */
class StreamsTest {
    private static final Path EXPORT_1 = Path.of("src/test/resources/format-1-export.json");
    private static final int EDITS = 60 * Integer.getInteger("cantrip.fuzz", 1);

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static String exported(String name) {
        var bytes = new ByteArrayOutputStream();
        Saves.write(Camp.scene().world().entity(name).orElseThrow().export(), bytes);
        return bytes.toString(UTF_8);
    }

    @Test
    void aWorldGoesThroughAnyStreamWhichIsLeftOpen() throws IOException {
        World first = Camp.scene().world();
        var bytes = new ByteArrayOutputStream();
        try (var zipped = new GZIPOutputStream(bytes)) {
            Saves.write(first, zipped);
            zipped.write('\n');
        }
        World second = Camp.game().world();
        try (var in = new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            Saves.read(second, in);
            assertThat(in.read()).isEqualTo(-1);
        }

        assertThat(second.hash()).isEqualTo(first.hash());
    }

    @Test
    void anExportOfFormat1Opens() throws IOException {
        World world = Camp.game().world();
        world.advance(100);
        Entity hero = world.importEntity(Saves.readExport(stream(Files.readString(EXPORT_1))));

        // Smite was aimed at the goblin, so it ends and takes Brace with it. Song adds a tenth of its source's Power of
        // 4.
        assertThat(List.of(hero.get(Camp.ARMOR), Abilities.of(hero).cooldown("Smite")))
                .containsExactly(10.4, 3.5);
        assertThat(hero.has("Kind.Undead")).isTrue();
    }

    @Test
    void theWrongSortOfFileIsNamed() {
        World world = Camp.scene().world();
        var save = new ByteArrayOutputStream();
        Saves.write(world, save);
        String export = exported("hero");

        assertThatThrownBy(() -> Saves.read(world, stream(export)))
                .hasMessageContaining("one exported entity, not a world");
        assertThatThrownBy(() -> Saves.readExport(stream(save.toString(UTF_8)))).hasMessageContaining("a whole world");
        assertThatThrownBy(() -> Saves.readExport(stream(export.substring(0, 200))))
                .hasMessageContaining("truncated");
        assertThatThrownBy(() -> Saves.readExport(stream(export.replace("\"format\": 1", "\"format\": 2"))))
                .hasMessageContaining("newer version");
    }

    @Test
    void aMistakeInAnExportDoesNotCallItASave() {
        String export = exported("hero");
        for (String bad :
                List.of("", "[]", "{}", "{ 1 }", "{ \"format\": null }", export + "1", export.substring(0, 99))) {
            assertThatThrownBy(() -> Saves.readExport(stream(bad)))
                    .hasMessageContainingAll("<export>", " export")
                    .hasMessageNotContaining("save");
        }
        assertThatThrownBy(() -> Saves.readExport(Path.of("absent.json")))
                .hasMessage("Cannot read the export 'absent.json': there is no such file.");
    }

    @Test
    void anEditedExportIsImportedOrRefusedWithTheWorldUntouched() {
        List<String> values = List.of("0", "-1", "2", "1e300", "9223372036854775807", "true", "[]", "{}", "\"x\"");
        var random = new Random(3);
        for (String name : List.of("hero", "gobelin \"é\"")) {
            String export = exported(name);
            List<MatchResult> places = Pattern.compile("(?<=: )(\"[^\"\\\\]*\"|[\\w.-]+)")
                    .matcher(export)
                    .results()
                    .toList();
            for (int round = 0; round < EDITS; round++) {
                MatchResult place = places.get(random.nextInt(places.size()));
                String edited = export.substring(0, place.start())
                        + values.get(random.nextInt(values.size()))
                        + export.substring(place.end());
                World world = Camp.scene().world();
                world.game().sendWarningsTo(warning -> {});
                String before = world.hash();
                try {
                    world.importEntity(Saves.readExport(stream(edited)), "guest");
                } catch (CantripException refusal) {
                    assertThat(world.hash()).as(edited).isEqualTo(before);
                    continue;
                }
                var save = new ByteArrayOutputStream();
                Saves.write(world, save);
                World opened = Camp.game().world();
                Saves.read(opened, stream(save.toString(UTF_8)));
                assertThat(opened.hash()).as(edited).isEqualTo(world.hash());
            }
        }
    }
}
