package dev.cantrip.repl.prompt.command.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Its paths and its shell are Unix's.")
class EditorTest {
    @ParameterizedTest
    @CsvSource({
        "vi, +12 /a.js",
        "nano -l, +12 /a.js",
        "emacsclient -t, +12 /a.js",
        "code --wait, --goto /a.js:12",
        "env A=1 /opt/bin/codium, --goto /a.js:12",
        "\"/Sublime Text/subl\" -w, /a.js:12",
        "idea64.exe, --line 12 /a.js",
        "notepad, /a.js"
    })
    void eachEditorIsToldTheLineInItsOwnWay(String setting, String arguments) {
        List<String> command = new Editor("EDITOR", setting).opening(Path.of("/a.js"), 12);
        assertThat(command.subList(4, command.size())).containsExactly(arguments.split(" "));
    }

    @Test
    void visualComesFirstUnlessItIsBlank() {
        assertThat(Editor.of(Map.of("VISUAL", "a", "EDITOR", "b"))).contains(new Editor("VISUAL", "a"));
        assertThat(Editor.of(Map.of("VISUAL", " ", "EDITOR", "b"))).contains(new Editor("EDITOR", "b"));
        assertThat(Editor.of(Map.of())).isEmpty();
    }

    @Test
    @Tag("slow")
    void aFilesNameIsNotReadByTheShell() throws Exception {
        String name = "/a b/$(echo c);`echo d`'\"*.js";
        Process editor = new ProcessBuilder(new Editor("EDITOR", "printf '<%s>'").opening(Path.of(name), 3)).start();
        assertThat(new String(editor.getInputStream().readAllBytes(), UTF_8)).isEqualTo("<+3><" + name + ">");
    }
}
