package dev.cantrip.script;

import static dev.cantrip.script.Workshop.IMPORTS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes for which GraalJS's own words would mislead, or show the insides of the API. */
class RewordingTest extends InWorkshop {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            5n                     | Syntax error: A number runs into a letter. Scripts have no BigInt: use ordinary numbers.
            world.advance(5s)      | Syntax error: A number runs into a letter. Numbers have no units
            BigInt(5)              | 'BigInt' is not defined. Scripts have no BigInt
            spawn(“a”)             | Syntax error: This character cannot be used here.
            [...world]             | TypeError: this object is not iterable
            spawn('a')()           | What that call returns is not a function.
            new spawn('a')         | spawn() is called without 'new'.
            spawn.entity('a')      | 'entity' is not a function.
            world.time()           | 'time' is not a function.
            Object.freeze(spawn({}).links) | This object cannot be frozen
            throw null             | The script threw null.
            """)
    void aMistakeIsInTheUsersTerms(String line, String words) {
        assertThat(shop.failureOf(IMPORTS + "export default () => { " + line + " };"))
                .startsWith("main.js")
                .contains("  " + words);
    }

    @Test
    void aCircleOfImportsIsNamed() {
        shop.write("b.js", "import { a } from './main.js';\nexport const b = a + 1;");
        assertThat(shop.failureOf("import { b } from './b.js';\nexport const a = 1;"))
                .startsWith("b.js:2:18  'a' has no value yet, because this module and the one that exports it import");
        shop.write("b.js", "export { a } from './main.js';");
        assertThat(shop.failureOf("export { a } from './b.js';")).contains("only pass to each other in a circle");
    }

    @Test
    void aClassIsRefusedWhereItIsGivenAndNotWhenItIsCalled() {
        assertThat(shop.failureOf(IMPORTS + "guard('fine', classes => true);\nguard('odd', class {});"))
                .startsWith("main.js:3")
                .contains("must be a function, not a class.");
    }

    @Test
    void aNameThatIsUsedTooEarlyIsNotCalledUndefined() {
        assertThat(shop.failureOf("const a = b;\nconst b = 1;"))
                .startsWith("main.js:1:11  'b' is used before its declaration has run.");
    }

    @Test
    void nestingThatOverflowsTheParserIsNotCalledALackOfMemory() {
        assertThat(shop.failureOf("[".repeat(200_000))).contains("nests too deeply");
    }
}
