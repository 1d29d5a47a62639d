package dev.cantrip.repl.prompt.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LineEditorTest {
    @Test
    void bracketsOpenedOnOneLineIndentOnce() {
        assertThat(LineEditor.indentation("effect('A', {")).isEqualTo(1);
        assertThat(LineEditor.indentation("effect('A', {\n  modifiers: [{ // (\n"))
                .isEqualTo(2);
        assertThat(LineEditor.indentation("f(1) +")).isZero();
    }

    @Test
    void aTemplateIsNotIndented() {
        assertThat(LineEditor.indentation("f(`text")).isZero();
    }
}
