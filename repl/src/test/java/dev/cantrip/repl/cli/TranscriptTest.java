package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The check on the manual is worth something only if a wrong page fails it. */
class TranscriptTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$ seq 3\n1\n2\n3",
                "$ seq 3\n1\n…\n3",
                "$ echo 'a   b c'\na b …",
                "$ echo no; false\nno",
                "$ cd /\n$ pwd\n/"
            })
    void aTruePagePasses(String block) {
        assertThatCode(() -> new Transcript(block).replay(new Shell(folder))).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$ seq 3\n1\n3",
                "$ seq 3\n3\n…\n1",
                "$ echo 100\n10",
                "$ false",
                "$ false\n…",
                "$ echo a\nb\n$ echo b"
            })
    void aFalsePageFails(String block) {
        assertThatThrownBy(() -> new Transcript(block).replay(new Shell(folder)))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void blocksKeepTheirLineAndTheOutputAfterThem() {
        String page = "# Title\n\n```js\nrun();\n```\n\n```text\nran\n```\n\n- item\n  ```sh\n  make\n  ```\n";

        assertThat(Block.in(page))
                .containsExactly(new Block(3, "js", "run();\n", "ran\n"), new Block(12, "sh", "make\n", ""));
    }
}
