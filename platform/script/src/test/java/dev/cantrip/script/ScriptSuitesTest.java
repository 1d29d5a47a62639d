package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the tests that are written in JavaScript: those of the rules, and those of the binding. */
class ScriptSuitesTest {
    @TestFactory
    Stream<DynamicNode> suites() throws IOException {
        try (Stream<Path> files = Files.walk(Workshop.resource("conformance").getParent())) {
            return files.filter(file -> file.toString().endsWith(".test.js")).sorted().toList().stream()
                    .map(ScriptSuitesTest::suite);
        }
    }

    private static DynamicNode suite(Path file) {
        var shop = new Workshop(file.getParent());
        List<ScriptTest> tests = shop.load(file.toString()).tests();
        assertThat(tests).isNotEmpty();
        return DynamicContainer.dynamicContainer(
                file.getFileName().toString(),
                tests.stream()
                        .map(test -> DynamicTest.dynamicTest(test.name(), test::run))
                        .onClose(shop::close));
    }
}
