package dev.cantrip.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.data.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It uses modes and links.")
class OutputFileTest {
    private static final FileKind NOTE = FileKind.startingWith("a note", "note:");

    @TempDir
    Path folder;

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.toList();
        }
    }

    @Test
    void itReplacesItsOwnKindOrAnEmptyFileAndAnyOtherOnlyByForce() throws IOException {
        Path file = Files.createFile(folder.resolve("x".repeat(250)));
        OutputFile.of(file, NOTE).write("note: 1");
        OutputFile.of(file, NOTE).write("mine");
        assertThatThrownBy(() -> OutputFile.of(file, NOTE).write("note: 3"))
                .hasMessageContainingAll("exists and is not a note", "--force");
        assertThat(file).hasContent("mine");

        OutputFile.of(file, NOTE).forced(true).write("note: 4");
        assertThat(file).hasContent("note: 4");
        assertThat(files()).containsExactly(file);
    }

    @Test
    void aWriteThatFailsHalfWayLeavesNoTrace() throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "note: whole");
        for (Path file : List.of(old, folder.resolve("new"))) {
            assertThatThrownBy(() -> OutputFile.of(file, NOTE).write(out -> {
                        out.write("note: ha".getBytes(UTF_8));
                        throw new IOException("No space left on device");
                    }))
                    .hasMessageEndingWith("': No space left on device.");
        }
        assertThat(old).hasContent("note: whole");
        assertThat(files()).containsExactly(old);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rwxrwxrwx", "rw-r-----"})
    void itKeepsTheMode(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "note:");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
        OutputFile.of(file, NOTE).write("note: new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
    }

    @Test
    void itWritesThroughALinkEvenToAFileThatIsNotThereYet() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        OutputFile.of(link, NOTE).write("note: 1");
        OutputFile.of(link, NOTE).write("note: 2");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("note: 2");
    }

    @Test
    void aLinkToADeviceStaysOne() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("/dev/null"));
        OutputFile.of(link, NOTE).write("note: gone");
        assertThat(Files.isRegularFile(link)).isFalse();
        assertThat(files()).containsExactly(link);
    }

    @Test
    void theDraftOfAKilledProcessGoesAtTheNextWrite() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        OutputFile file = OutputFile.of(folder.resolve("file"), NOTE);
        try (Draft draft = file.draft(out -> out.write(1))) {
            String name = draft.path().getFileName().toString();
            Files.move(
                    draft.path(),
                    folder.resolve(name.replace("-" + ProcessHandle.current().pid() + "-", "-" + ended.pid() + "-")));
        }
        assertThat(files()).hasSize(1);
        file.write("note:");
        assertThat(files()).containsExactly(file.path());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            { "format": 1, "world": {} }              | true
            /* mine */ { "world": {}, "format": 1 }   | true
            { "format": 1, "world": { "ti             | true
            { "format": "wide", "rows": ["world"] }   | false
            { "a": { "format": 1, "world": {} } }     | false
            ["format", "world"]                       | false
            { "world": "one", "format": "tiled" }     | false
            format,world                              | false
            """)
    void jsonIsKnownByItsOwnFields(String text, boolean known) throws IOException {
        Path file = Files.writeString(folder.resolve("file"), text);
        assertThat(Saves.at(file).holdsItsKind()).isEqualTo(known);
    }
}
