package dev.cantrip.data;

import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages good files at random, from a seed. {@code -Dcantrip.fuzz=N} runs N times as many. */
@Timeout(3600)
class FileFuzzTest extends InFolder {
    private static final int CASES = 20 * Integer.getInteger("cantrip.fuzz", 1);

    private static final Map<String, String> SAMPLES = Map.of(
            "tags.ini",
            """
            [/Script/GameplayTags.GameplayTagsSettings]
            +GameplayTagRedirects=(OldTagName="Hot",NewTagName="État.Feu")
            +GameplayTagList=(Tag="État.Feu",DevComment="Burns, \\"slowly\\"")
            -GameplayTagList=(Tag=Wet)
            +GameplayTagTableList=/Game/T.T
            """,
            "tags.csv",
            "Our tags\n\n---,Tag,DevComment\n0,A.One,\"Hot; very,\nhot\"\n1,B,\n",
            "curves.csv",
            "Name;1;2,5;10\nFire;8,5;;1.040,5\n\"Ice\";1;2;3\n",
            "attributes.csv",
            "---\tBaseValue\tMaxValue\nVitals.Health\t\"500.0\"\t1\nVitals.Mana\t-2e3\t\n",
            "table.json",
            "[\n{ \"Name\": \"Bat\", \"1\": 1.5, \"Tag\": \"A.B\", \"BaseValue\": 2, \"Drops\": [{ \"N\": null }] },\n"
                    + "{ \"Name\": \"Rat\", \"1\": \"2\", \"Tag\": \"C\\u00e9\", \"BaseValue\": true }\n]",
            "tags.cpp",
            """
            #if 0 // It's off
            UE_DEFINE_GAMEPLAY_TAG(A, R"x(No)x");
            #else
            UE_DEFINE_GAMEPLAY_TAG_COMMENT(B, "État.Feu", "Burns \\u00e9"); /* '"' */
            #endif
            C = M.AddNativeGameplayTag(FName(TEXT("C." "D")), Why); M.AddNativeGameplayTag(Name + "x");
            """,
            "structures.csv",
            """
            ---;Tags;At;Curve
            a;(GameplayTags=((TagName="A.B")));(X=1,T=NSLOCTEXT("a","b","c"),L=(1,2));(Keys=((),(InterpMode=RCIM_Cubic,Time=1,Value=2),(Time=3)))
            """,
            "structures.json",
            "[{ \"Name\": \"a\", \"T\": { \"TagName\": \"A\" }, \"C\": { \"Keys\": [{ \"Time\": 1, \"Value\": 2 }, {}] } }]",
            "curves.json",
            "[{ \"Name\": \"Frost\", \"1\": 8, \"14.5\": 35 }]");

    private static final List<String> PIECES = List.of(
            ",|;|\t|\n|\r|\"|\"\"|\\|(|)|[|]|{|}|:|=|.|..| |---|sep=|/*|//|-|+|!|0|-0|1e999|1e308|-1e308|1e-400|NaN|null|#N/A"
                    .concat("|1,250|\u00a0|\u2028|\u0085|\u001b[2J|\0|\ufeff|İ|😀|\\ud800|\\u001b|Tag|Name|BaseValue")
                    .split("\\|"));

    /** Signs of Java, of a library's own words, and of text that a terminal would obey. */
    private static final Pattern UNCLEAR = Pattern.compile(
            "Exception|java\\.|Unexpected|Unrecognized|expecting|\\(code |`Stream|`Json|Invalid UTF|0x\\p{XDigit}|\\p{Cc}");

    private final Map<String, String> faults = new TreeMap<>();
    private int refused;
    private int read;

    @AfterEach
    void bothHappenedAndEveryErrorWasClear() {
        assertThat(faults).isEmpty();
        assertThat(refused).isPositive();
        assertThat(read).isPositive();
    }

    private static byte[] damaged(String sample, SplittableRandom dice) {
        var text = new StringBuilder(sample);
        for (int edits = dice.nextInt(4); edits >= 0; edits--) {
            int from = dice.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + dice.nextInt(dice.nextBoolean() ? 3 : 40));
            String piece = PIECES.get(dice.nextInt(PIECES.size()));
            switch (dice.nextInt(8)) {
                case 0, 1 -> text.delete(from, to);
                case 2 -> text.insert(dice.nextInt(text.length() + 1), text.substring(from, to));
                case 3 -> text.insert(from, piece.repeat(dice.nextInt(2000)));
                case 4, 5 -> text.replace(from, to, piece);
                default -> text.insert(from, piece);
            }
        }
        int form = dice.nextInt(12);
        byte[] bytes = text.toString().getBytes(form == 0 ? UTF_16 : form == 1 ? ISO_8859_1 : UTF_8);
        if (bytes.length > 0 && dice.nextInt(6) == 0) {
            bytes[dice.nextInt(dice.nextBoolean() ? bytes.length : Math.min(4, bytes.length))] = (byte) dice.nextInt();
        }
        return bytes;
    }

    private void attempt(String name, int seed, Runnable reading) {
        try {
            reading.run();
            read++;
        } catch (CantripException thrown) {
            refused++;
            for (CantripException mistake : thrown.mistakes()) {
                String message = mistake.getMessage();
                if (UNCLEAR.matcher(message).find()
                        || !message.contains(name)
                        || mistake.report().length() > 2000) {
                    faults.putIfAbsent(message.substring(0, Math.min(200, message.length())), "seed " + seed);
                }
            }
        } catch (RuntimeException | StackOverflowError crash) {
            faults.putIfAbsent(crash.getClass() + " at " + crash.getStackTrace()[0], "seed " + seed);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tags.ini",
                "tags.csv",
                "curves.csv",
                "attributes.csv",
                "table.json",
                "curves.json",
                "tags.cpp",
                "structures.csv",
                "structures.json"
            })
    void anUnrealFileIsReadOrRefusedClearly(String name) {
        List<Consumer<UnrealFile>> readers = List.of(
                file -> Game.with(Source.named("tags").tags(file.tags().list())).close(),
                file -> file.curves(LINEAR)
                        .values()
                        .forEach(curve -> assertThat(curve.at(2)).isFinite()),
                file -> assertThat(file.attributes().values()).allMatch(Double::isFinite),
                UnrealFile::table,
                file -> file.structures().list(),
                file -> file.key("Tag").table());
        for (int seed = 0; seed < CASES; seed++) {
            byte[] bytes = damaged(SAMPLES.get(name), new SplittableRandom(seed));
            int current = seed;
            attempt(name, seed, () -> {
                UnrealFile file = file(name, bytes);
                readers.forEach(reader -> attempt(name, current, () -> reader.accept(file)));
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", Zips.SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml"})
    void aWorkbookIsReadOrRefusedClearly(String part) throws IOException {
        byte[] sample = Zips.workbook("Before.xlsx");
        for (int seed = 0; seed < CASES; seed++) {
            var dice = new SplittableRandom(seed);
            byte[] bytes = Zips.edited(sample, part, xml -> damaged(xml, dice));
            if (part.isEmpty()) {
                bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt();
            }
            attempt("book.xlsx", seed, () -> file("book.xlsx", bytes).table());
        }
    }

    @Test
    void aSaveOpensOrLeavesTheWorldAlone() throws IOException {
        String sample = Files.readString(Path.of("src/test/resources/format-1.json"));
        World world = Camp.scene().world();
        for (int seed = 0; seed < CASES; seed++) {
            Path file = Files.write(folder.resolve("save.json"), damaged(sample, new SplittableRandom(seed)));
            String before = world.hash();
            int refusedBefore = refused;
            attempt("save.json", seed, () -> Saves.read(world, file));
            assertThat(refused == refusedBefore || world.hash().equals(before))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }
}
