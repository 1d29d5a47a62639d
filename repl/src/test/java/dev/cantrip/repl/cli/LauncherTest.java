package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real launcher, in a checkout whose Maven counts its builds and whose java prints its arguments and input. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String LAUNCH = "'my checkout/cantrip'";

    private Path folder;
    private Path checkout;
    private Shell shell;

    @BeforeEach
    void makeCheckout(@TempDir Path temporary) throws Exception {
        folder = temporary.toRealPath();
        checkout = folder.resolve("my checkout");
        program("my checkout/cantrip", LauncherModesTest.launcherSearching(folder.resolve("system")));
        maven("mkdir -p target/dist/lib && touch target/dist/.built");
        program("a jdk/bin/java", "#!/bin/sh\nprintf '%s\\n' \"$@\"; cat");
        program("a jdk/bin/javac", "#!/bin/sh\n");
        release("17.0.15");
        shell = new Shell(folder)
                .with("HOME", folder.toString())
                .with("CANTRIP_JAVA_HOME", "")
                .with("JAVA_HOME", folder.resolve("a jdk").toString());
        shell.run("""
                cd 'my checkout'
                mkdir -p platform/core/src/main platform/core/src/test plugins repl scripts
                touch pom.xml platform/core/src/main/Game.java
                """).exited(0);
    }

    @Test
    void buildsOnceAndSaysSoOnStandardError() throws Exception {
        Result first = shell.run(LAUNCH).exited(0);
        Result second = shell.run(LAUNCH).exited(0);

        assertThat(first.err()).startsWith("Building Cantrip");
        assertThat(second.err()).isEmpty();
        assertThat(first.out()).isEqualTo(second.out());
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void passesArgumentsAndInputOnUntouched() throws Exception {
        Result result = shell.run("echo piped | " + LAUNCH + " run 'two words' '*' ''");

        assertThat(result.out()).endsWith("dev.cantrip.repl.cli.Main\nrun\ntwo words\n*\n\npiped\n");
    }

    @Test
    void findsItsCheckoutThroughAChainOfRelativeLinks() throws Exception {
        Result result = shell.run("""
                mkdir -p bin deep/er
                ln -s '../my checkout/cantrip' bin/first
                ln -s ../../bin/first deep/er/game
                PATH=$PWD/deep/er:$PATH
                cd / && game
                """).exited(0);

        assertThat(result.out().lines())
                .contains(
                        "-Dcantrip.home=" + checkout + "/target/dist",
                        checkout + "/target/dist/lib/*",
                        "-Dcantrip.command=game");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"touch pom.xml", "touch platform/core/src/main/Game.java", "rm platform/core/src/main/Game.java"
            })
    void rebuildsWhenASourceChanges(String change) throws Exception {
        assertThat(launchAfter(change).err()).startsWith("Rebuilding");
        assertThat(builds()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"touch scripts/main.js", "touch platform/core/src/test/GameTest.java", "mkdir repl/target"})
    void doesNotRebuildForWhatIsNotInTheJars(String change) throws Exception {
        assertThat(launchAfter(change).err()).isEmpty();
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void aFailedBuildShowsItsErrorAndIsTriedAgain() throws Exception {
        maven("echo '[INFO] noise'; echo '[ERROR] Game.java:3 ; expected'; exit 1");

        Result result = shell.run(LAUNCH).exited(1);
        shell.run(LAUNCH).exited(1);

        assertThat(result.err()).contains("Game.java:3 ; expected", "build.log").doesNotContain("noise");
        assertThat(result.out()).isEmpty();
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void aSecondStartWaitsForTheFirstOnesBuild() throws Exception {
        maven("until [ -f ../go ]; do sleep 1; done; mkdir -p target/dist && touch target/dist/.built");
        try (var first = shell.start(LAUNCH)) {
            first.await("Building");
            try (var second = shell.start(LAUNCH)) {
                second.await("Waiting");
                Files.createFile(folder.resolve("go"));
                first.finish().exited(0);
                second.finish().exited(0);
            }
        }
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void takesOverTheLockOfABuildThatWasKilled() throws Exception {
        shell.run("mkdir -p 'my checkout/target/launcher' && ln -s $$ 'my checkout/target/launcher/lock'");

        shell.run(LAUNCH).exited(0);

        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void givesTheQuietingFlagsOnlyToAJdkThatKnowsThem() throws Exception {
        assertThat(shell.run(LAUNCH).out()).doesNotContain("--sun-misc-unsafe-memory-access");
        release("25");
        assertThat(shell.run(LAUNCH).out()).contains("--sun-misc-unsafe-memory-access=allow", "--enable-native-access");
    }

    @Test
    void saysWhatToInstallWhenThereIsNoJava() throws Exception {
        Result result = shell.with("JAVA_HOME", "").run("""
                mkdir tools && printf '#!/bin/sh\\nexec %s "$@"' "$(command -v dirname)" > tools/dirname && chmod +x tools/*
                PATH=$PWD/tools 'my checkout/cantrip'
                """).exited(1);

        assertThat(result.err()).contains("needs a JDK, version 17 or later", "no java on the PATH", "apt install");
    }

    @Test
    void asksAStandInOnThePathWhereItsJdkIs() throws Exception {
        program("shims/java", "#!/bin/sh\necho '    java.home = " + folder + "/a jdk' >&2");

        Result result = shell.with("JAVA_HOME", "").run("PATH=$PWD/shims:$PATH " + LAUNCH);

        assertThat(result.exited(0).out()).contains("dev.cantrip.repl.cli.Main");
    }

    @Test
    void namesAnOldJdksVersion() throws Exception {
        release("1.8.0_292");

        assertThat(shell.run(LAUNCH).exited(1).err()).contains("a jdk is version 8.");
    }

    @Test
    void needsACompilerOnlyToBuild() throws Exception {
        Files.delete(folder.resolve("a jdk/bin/javac"));
        assertThat(shell.run(LAUNCH).exited(1).err()).contains("can only run Java");

        Files.delete(checkout.resolve("pom.xml"));
        assertThat(shell.run(LAUNCH).exited(0).out().lines()).contains("-Dcantrip.home=" + checkout);
    }

    /** Ages the checkout first, so that the result does not depend on how fine the file system's clock is. */
    private Result launchAfter(String change) throws Exception {
        shell.run(LAUNCH).exited(0);
        shell.run("cd 'my checkout' && find . -exec touch -t 200101010000 {} + && " + change)
                .exited(0);
        return shell.run(LAUNCH).exited(0);
    }

    private void maven(String script) throws IOException {
        program("my checkout/mvnw", "#!/bin/sh\ncat; echo build >> ../builds\n" + script);
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }

    private void release(String version) throws IOException {
        Files.writeString(
                folder.resolve("a jdk/release"), "JAVA_VERSION=\"" + version + "\"\nJAVA_VERSION_DATE=\"2025\"\n");
    }

    private void program(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
    }
}
