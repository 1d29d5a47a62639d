package dev.cantrip.repl.prompt.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.syntax.Cursor.Place;
import java.util.List;
import org.junit.jupiter.api.Test;

class CursorTest {
    @Test
    void aMemberKnowsTheNamesBeforeIt() {
        assertThat(Cursor.after("1 + hero?.base.He"))
                .isEqualTo(new Cursor(Place.MEMBER, "He", List.of("hero", "base"), "", 0, List.of()));
        assertThat(Cursor.after("`${hero.").receiver()).containsExactly("hero");
    }

    @Test
    void whatACallReturnsIsUnknown() {
        assertThat(Cursor.after("launch().hero.").receiver()).isEmpty();
    }

    @Test
    void aStringKnowsItsCallAndArgument() {
        assertThat(Cursor.after("explain(f(1, 2), 'In Com"))
                .isEqualTo(new Cursor(Place.STRING, "In Com", List.of(), "explain", 1, List.of()));
    }

    @Test
    void keysLeadThroughObjectsAndArrays() {
        assertThat(Cursor.after("effect('A', { duration: 1, modifiers: [{ add: 1 }, { attribute: 'Ar"))
                .isEqualTo(new Cursor(Place.STRING, "Ar", List.of(), "effect", 1, List.of("modifiers", "attribute")));
    }

    @Test
    void aKeyIsExpectedAfterABraceOrAComma() {
        assertThat(Cursor.after("effect('A', { stacking: { by: 'source', li"))
                .isEqualTo(new Cursor(Place.KEY, "li", List.of(), "effect", 1, List.of("stacking")));
        assertThat(Cursor.after("a.apply(B, { source: he").place()).isEqualTo(Place.NAME);
        assertThat(Cursor.after("on('tag', () => { he").place()).isEqualTo(Place.NAME);
    }

    @Test
    void nothingIsCompletedInACommentOrANumberOrAfterAString() {
        assertThat(List.of("a // he", "12", "'a'", "`he"))
                .allMatch(code -> Cursor.after(code).place() == Place.NOWHERE);
    }
}
