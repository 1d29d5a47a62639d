package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest extends InFolder {
    private Path write(String text, String encoding) throws IOException {
        return Files.write(folder.resolve("t.csv"), text.getBytes(Charset.forName(encoding)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x", "é", "10 ÷ 2", "Größe", "5 €", "l’été – ½"})
    void shortTextIsReadExactlyAtEitherEndOfAFile(String text) throws IOException {
        for (String whole : List.of(text, "\n".repeat(10_000) + text)) {
            assertThat(TextFile.read(write(whole, "UTF-8"))).isEqualTo(whole);
            assertThat(TextFile.read(write(whole, "windows-1252"))).isEqualTo(whole);
            for (String marked : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
                assertThat(TextFile.read(write("\ufeff" + whole, marked))).isEqualTo(whole);
            }
        }
    }

    @Test
    void anyOtherEncodingCanBeNamed() throws IOException {
        for (String encoding : List.of("windows-1251", "Shift_JIS", "UTF-16LE")) {
            assertThat(UnrealFile.read(write("Name,Hp\nволк,3", encoding), Charset.forName(encoding))
                            .table())
                    .containsOnlyKeys("волк");
        }
        Path western = write("Name,Größe\nwolf,3", "windows-1252");
        assertThat(mistakes(() -> UnrealFile.read(western, Charset.forName("UTF-8")))
                        .get(0))
                .contains("t.csv:1:8  This character is damaged, or in another encoding.");
    }
}
