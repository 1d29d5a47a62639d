package dev.cantrip.repl.prompt.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class UndoStackTest {
    @Test
    void theOldestLinesMakeRoomPastSixtyFourMegabytes() {
        var stack = new UndoStack();
        List.of("a", "b", "c").forEach(line -> stack.push(line, 30 << 20, () -> {}));

        assertThat(List.of(stack.undo().typed(), stack.undo().typed())).containsExactly("c", "b");
        assertThatThrownBy(stack::undo).hasMessageContaining("64 MB");
    }
}
