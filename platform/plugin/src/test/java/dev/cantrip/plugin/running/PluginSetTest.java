package dev.cantrip.plugin.running;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.world.rules.RuleEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starting and stopping real jars: their order, their failures and their class loaders. */
class PluginSetTest {
    private static final TestJar CLASSES = TestJar.compile(
            """
            @SuppressWarnings("deprecation") public class Life extends Plugin {
                public Life(PluginWrapper wrapper) { super(wrapper); }
                String label() { return wrapper.getPluginId() + " " + wrapper.getDescriptor().getVersion(); }
                public void start() { Witness.saw(this, "start " + label()); }
                public void stop() { Witness.saw(this, "stop " + label()); }
            }""",
            """
            public class BadStart extends Plugin {
                public void start() { Witness.saw(this, "bad"); throw new IllegalStateException("no licence\\nat all"); }
            }""",
            """
            public class BadStop extends Plugin {
                public void stop() { Witness.saw(this, "bad"); throw new AssertionError("stuck"); }
            }""",
            """
            public class Yes implements GuardExtension {
                public String name() { return "yes"; }
                public boolean test(GuardInputs in) { return true; }
            }""",
            "public class BadConstructor extends Yes { public BadConstructor() { Integer.parseInt(\"x\"); } }",
            "public class BadStatic extends Yes { static final int N = 1 / \"\".length(); }",
            "public class NoConstructor extends Yes { public NoConstructor(int n) {} }",
            "public class NoName extends Yes { public String name() { return null; } }",
            "public class BlankName extends Yes { public String name() { return \" \"; } }",
            """
            public class BadRegistry implements RegistryExtension {
                public void register(Source rules) { throw new UnsupportedOperationException(); }
            }""");
    private static final TestJar LIFE =
            CLASSES.with("Plugin-Class", "sample.Life").withExtensions("Yes");
    private static final TestJar ADD_ON = CLASSES.compileAgainst("""
            @Extension(plugins = "base") public class Borrowed extends Yes {
                public String name() { return "borrowed"; }
            }""", """
            @Extension public class Own implements GuardExtension {
                public String name() { return "own"; }
                public boolean test(GuardInputs in) { return true; }
            }""");

    @TempDir
    Path folder;

    private PluginSet running = PluginSet.empty();
    private int jars;

    @BeforeEach
    void forgetEarlierPlugins() {
        Witness.reset();
    }

    @AfterEach
    void stopAll() {
        running.stopExcept(PluginSet.empty());
    }

    private PluginSet prepare(TestJar... wanted) {
        return running.changeTo(Stream.of(wanted)
                .map(jar -> PluginJar.read(jar.write(folder.resolve(++jars + ".jar"))))
                .toList());
    }

    private List<String> run(TestJar... wanted) {
        PluginSet earlier = running;
        running = prepare(wanted);
        return earlier.stopExcept(running);
    }

    private List<String> ids() {
        return running.plugins().stream().map(plugin -> plugin.jar().id()).toList();
    }

    private List<String> refusals() {
        return running.refusals().stream()
                .map(refusal -> refusal.reason().getMessage())
                .toList();
    }

    private List<String> rulesOf(String id) {
        return running.plugin(id).orElseThrow().source().entries().stream()
                .map(RuleEntry::definition)
                .map(Object::toString)
                .toList();
    }

    private static TestJar needing(String id, String dependencies) {
        return LIFE.as(id, "1.0.0").with("Plugin-Dependencies", dependencies);
    }

    @Test
    void dependenciesStartFirstAndStopLast() {
        run(needing("top", "middle"), needing("middle", "base@^1.0.0"), LIFE.as("base", "1.4.0"));
        run();
        assertThat(Witness.events())
                .containsExactly(
                        "start base 1.4.0",
                        "start middle 1.0.0",
                        "start top 1.0.0",
                        "stop top 1.0.0",
                        "stop middle 1.0.0",
                        "stop base 1.4.0");
    }

    @Test
    void anUpgradeRestartsItsDependentsAndNoOthers() {
        run(LIFE.as("base", "1.0.0"), needing("user", "base"), LIFE.as("other", "1.0.0"));
        Witness.reset();
        run(LIFE.as("base", "1.1.0"), needing("user", "base"), LIFE.as("other", "1.0.0"));
        assertThat(Witness.events())
                .containsExactly("start base 1.1.0", "start user 1.0.0", "stop user 1.0.0", "stop base 1.0.0");
    }

    @Test
    void aChangeThatIsGivenUpLeavesTheRunningVersionAlone() {
        run(LIFE.as("base", "1.0.0"));
        prepare(LIFE.as("base", "2.0.0")).stopExcept(running);
        assertThat(Witness.events()).containsExactly("start base 1.0.0", "start base 2.0.0", "stop base 2.0.0");
    }

    @Test
    void aMissingOrUnsuitableDependencyBlocksOnlyItsDependents() {
        run(needing("a", "absent"), needing("b", "a"), needing("c", "base@>=2.0.0"), LIFE.as("base", "1.0.0"));
        assertThat(ids()).containsExactly("base");
        assertThat(refusals())
                .containsExactly(
                        "The plugin 'a' 1.0.0 needs the plugin 'absent', which is not installed.",
                        "The plugin 'b' 1.0.0 needs the plugin 'a', which did not start.",
                        "The plugin 'c' 1.0.0 needs the plugin 'base' >=2.0.0, not 1.0.0.");
    }

    @Test
    void aCircleOfDependenciesIsNamed() {
        run(needing("a", "b"), needing("b", "a"), LIFE.as("free", "1.0.0"));
        assertThat(ids()).containsExactly("free");
        assertThat(refusals()).first().isEqualTo("The plugin 'b' 1.0.0 depends on itself: a → b → a.");
    }

    @Test
    void ofTwoJarsWithOneIdTheFirstRuns() {
        run(LIFE.as("twin", "1.0.0"), LIFE.as("twin", "2.0.0"));
        assertThat(Witness.events()).containsExactly("start twin 1.0.0");
        assertThat(refusals()).containsExactly("'1.jar' and '2.jar' are both the plugin 'twin': delete one.");
    }

    @Test
    void anExtensionThatAsksForAnOptionalDependencyComesAndGoesWithIt() {
        TestJar addOn = ADD_ON.as("add-on", "1.0.0").with("Plugin-Dependencies", "base?");
        run(addOn);
        assertThat(rulesOf("add-on")).containsExactly("guard 'own'");
        run(addOn, LIFE.as("base", "1.0.0"));
        assertThat(rulesOf("add-on")).containsExactly("guard 'borrowed'", "guard 'own'");
        run(addOn);
        assertThat(rulesOf("add-on")).containsExactly("guard 'own'");
    }

    @Test
    void aThrowingStartKeepsItsDependentsFromStarting() {
        run(
                LIFE.as("bad", "1.0.0").with("Plugin-Class", "sample.BadStart"),
                needing("user", "bad"),
                LIFE.as("good", "1.0.0"));
        assertThat(Witness.events()).containsExactly("bad", "start good 1.0.0");
        assertThat(refusals())
                .containsExactly(
                        "The plugin 'bad' 1.0.0 failed in start(): IllegalStateException: no licence (BadStart.java:4).",
                        "The plugin 'user' 1.0.0 needs the plugin 'bad', which did not start.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    BadConstructor | creating sample.BadConstructor: NumberFormatException: For input string: "x" (BadConstructor.java:3).
                    BadStatic      | creating sample.BadStatic: ArithmeticException: / by zero (BadStatic.java:3).
                    NoConstructor  | creating sample.NoConstructor: it must be a public, concrete class with a public constructor that takes no arguments.
                    Absent         | creating sample.Absent: the class sample.Absent is not in its jar or in a plugin that it depends on.
                    NoName         | registering sample.NoName: its name() is null.
                    BlankName      | registering sample.BlankName: The name of a guard cannot be empty.
                    BadRegistry    | registering sample.BadRegistry: UnsupportedOperationException (BadRegistry.java:4).
                    """)
    void aBadExtensionFailsItsWholePluginWhichIsStoppedAgain(String extension, String failure) {
        run(LIFE.as("bad", "1.0.0").withExtensions("Yes", extension));
        assertThat(refusals()).containsExactly("The plugin 'bad' 1.0.0 failed in " + failure);
        assertThat(Witness.events()).containsExactly("start bad 1.0.0", "stop bad 1.0.0");
        run();
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    @Test
    void aPluginClassMustBeAPlugin() {
        run(LIFE.as("bad", "1.0.0").with("Plugin-Class", "sample.Yes"));
        assertThat(refusals())
                .containsExactly(
                        "The plugin 'bad' 1.0.0 failed in creating sample.Yes: a Plugin-Class must extend org.pf4j.Plugin.");
    }

    @Test
    void aThrowingStopIsReportedAndLeavesNoClassLoader() {
        run(LIFE.as("bad", "1.0.0").with("Plugin-Class", "sample.BadStop"));
        assertThat(run())
                .containsExactly("The plugin 'bad' 1.0.0 failed in stop(): AssertionError: stuck (BadStop.java:4).");
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    @Test
    void aPluginWithNoExtensionsRunsWithAWarning() {
        run(LIFE.as("empty", "1.0.0").withExtensions(), LIFE.as("full", "1.0.0"));
        assertThat(running.plugin("empty").orElseThrow().warning())
                .hasValueSatisfying(
                        warning -> assertThat(warning).contains("no extensions", "annotationProcessorPaths"));
        assertThat(running.plugin("full").orElseThrow().warning()).isEmpty();
    }

    @Test
    void aPluginLoadsClassesAfterItsJarIsOverwritten() throws IOException {
        run(CLASSES.as("base", "1.0.0").withExtensions());
        Files.writeString(folder.resolve("1.jar"), "overwritten");
        run(
                CLASSES.as("base", "1.0.0").withExtensions(),
                ADD_ON.as("add-on", "1.0.0").with("Plugin-Dependencies", "base"));
        assertThat(rulesOf("add-on")).contains("guard 'borrowed'");
    }

    @Test
    void upgradesLeaveOnlyTheRunningClassLoaders() {
        for (int i = 0; i < 50; i++) {
            run(LIFE.as("base", "1.0." + i), needing("user", "base"));
        }
        assertThat(Witness.loadersAlive(2)).isEqualTo(2);
    }
}
