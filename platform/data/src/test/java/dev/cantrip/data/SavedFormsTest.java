package dev.cantrip.data;

import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.tag.Tag;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of table, in every combination of the ways in which people save one. */
class SavedFormsTest extends InFolder {
    private static final List<String> TITLES =
            List.of("", "Balance\n", "Balance, second draft\n\n", "Balance|||\nDraft|||\n|||\n", "Owner:|design\n\n");

    /** @param rows with a bar between cells */
    private void inEveryForm(Consumer<UnrealFile> check, String... rows) {
        for (String separator : List.of(",", ";", "\t")) {
            for (String title : TITLES) {
                for (int form = 0; form < 16; form++) {
                    List<String> lines = new ArrayList<>(List.of(rows));
                    if ((form & 1) != 0 && !separator.equals(",")) {
                        lines.replaceAll(line -> line.replaceAll("(\\d)\\.(\\d)", "$1,$2"));
                    }
                    if ((form & 2) != 0) {
                        lines.replaceAll(line -> " " + line.replace("|", " |  ") + " ");
                    } else if ((form & 4) != 0) {
                        lines.replaceAll(line -> '"' + line.replace("|", "\"|\"") + '"');
                    }
                    if ((form & 8) != 0) {
                        lines.replaceAll(line -> "|" + line + "||\n|||\n");
                    }
                    String text = (title + String.join("\r\n", lines)).replace("|", separator);
                    assertThat(text).satisfies(each -> check.accept(csv(each)));
                }
            }
        }
    }

    @Test
    void curves() {
        inEveryForm(
                file -> assertThat(file.curves(LINEAR).values())
                        .map(curve -> curve.at(2.5))
                        .containsExactly(9.5, 2.0),
                "Name|0.5|2.5|4.5",
                "Fire|8.5|9.5|10.5",
                "Frost|1||3");
    }

    @Test
    void attributes() {
        inEveryForm(
                file -> assertThat(file.attributes()).isEqualTo(Map.of(Attribute.of("Set.Speed"), 7.5)),
                "Name|BASEVALUE|minvalue|maxvalue",
                "Set.Speed|7.5|0.0|1.0");
    }

    @Test
    void tables() {
        inEveryForm(
                file -> assertThat(file.table())
                        .isEqualTo(Map.of(
                                "Bat", Map.of("Hp", 2.5, "Flies", true, "Cry", "eek"),
                                "Rat", Map.of("Hp", 4.0, "Flies", false, "Cry", ""))),
                "Name|Hp|Flies|Cry",
                "Bat|2.5|TRUE|eek",
                "Rat|4|False|");
    }

    @Test
    void tags() {
        inEveryForm(
                file -> assertThat(file.tags().list().comments())
                        .isEqualTo(Map.of(Tag.of("A.B"), "Hot", Tag.of("C"), "Cold")),
                "---|tag|DEVCOMMENT",
                "0|A.B|Hot",
                "1|C|Cold");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "+UTF-8", "+UTF-16LE", "+UTF-16BE", "windows-1252"})
    void encodings(String encoding) {
        Charset charset = Charset.forName(encoding.replace("+", ""));
        String mark = encoding.startsWith("+") ? "\ufeff" : "";
        Map<String, String> files = Map.of(
                "t.csv", "Tag,DevComment\rÉtat.Gelé,Très froid",
                "t.ini", "GameplayTagList=(Tag=\"État.Gelé\",DevComment=\"Très froid\")\r\n",
                "t.json", "[{\"Name\": \"0\", \"Tag\": \"État.Gelé\", \"DevComment\": \"Très froid\"}]");
        files.forEach((name, text) -> assertThat(file(name, (mark + text).getBytes(charset))
                        .tags()
                        .list()
                        .comments())
                .isEqualTo(Map.of(Tag.of("État.Gelé"), "Très froid")));
    }

    @Test
    void namesWithCommasDoNotHideTheSemicolons() {
        assertThat(csv("Name;Cost", "Sword, long;5", "Axe, small;3").table().keySet())
                .containsExactly("Sword, long", "Axe, small");
    }
}
