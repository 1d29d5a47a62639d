package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.cli.process.Installation;
import dev.cantrip.repl.cli.process.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real launcher's choice of JDK, cache and JIT, among JDKs whose java prints its own path and its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherModesTest {
    private static final String JVMCI = "-XX:+EnableJVMCI";
    private static final String JAVA = """
            #!/bin/sh
            case $1 in
              -XX:AOTCacheOutput=* | -XX:ArchiveClassesAtExit=*)
                echo "$1" >> rehearsals
                [ ! -f broken ] || exit 1
                echo half > "${1#*=}"
                while [ -f slow ]; do touch begun; sleep 0.1; done
                echo whole > "${1#*=}" ;;
              *) printf '%s\\n' "$0" "$@" ;;
            esac
            """;

    private Path folder;
    private Shell shell;

    /** The launcher's text, changed so that it cannot find this machine's own JDKs. */
    static String launcherSearching(Path system) throws IOException {
        return Files.readString(Shell.CHECKOUT.resolve("cantrip"))
                .replaceFirst("SYSTEM_JDKS='[^']*'", "SYSTEM_JDKS='" + system + "/*'");
    }

    @BeforeEach
    void install(@TempDir Path temporary) throws Exception {
        folder = temporary.toRealPath();
        program("my dist/cantrip", launcherSearching(folder.resolve("system")));
        program("my dist/lib/a.jar", "");
        program("my dist/jit/compiler.jar", "");
        shell = new Shell(folder)
                .with("HOME", folder.resolve("my home").toString())
                .with("CANTRIP_JAVA_HOME", "")
                .with("JAVA_HOME", jdk("default", "17.0.15"));
    }

    @ParameterizedTest
    @CsvSource({
        "system/a, 25",
        "system/a, 25-ea",
        "system/a.jdk/Contents/Home, 25.0.1",
        "my home/.sdkman/candidates/java/a, 25.0.4.1",
        "my home/.jdks/a b, 25.0.3"
    })
    void findsAJdk25ThatIsNotTheDefault(String place, String version) throws Exception {
        jdk("system/21", "21.0.7");
        jdk("system/26", "26");
        String wanted = jdk(place, version);

        assertThat(launch("")).startsWith(wanted + "/bin/java");
        shell.with("JAVA_HOME", jdk("default", "1.8.0_292"));
        assertThat(launch("")).startsWith(wanted + "/bin/java");
    }

    @Test
    void takesTheLatestUpdateThatCanCompile() throws Exception {
        jdk("system/a", "25.0.3");
        String latest = jdk("system/b", "25.0.10");
        jdk("system/c", "25.0.4");
        Files.delete(Path.of(jdk("system/d", "25.0.11"), "bin/javac"));

        assertThat(launch("")).startsWith(latest + "/bin/java");
    }

    @Test
    void theUsersOwnChoiceIsNeverOverruled() throws Exception {
        jdk("system/25", "25.0.3");
        String chosen = jdk("mine", "21.0.7");

        shell.with("CANTRIP_JAVA_HOME", chosen);
        assertThat(launch("--jit")).startsWith(chosen + "/bin/java").doesNotContain(JVMCI);

        shell.with("CANTRIP_JAVA_HOME", "/gone");
        assertThat(shell.run("'my dist/cantrip'").exited(1).err()).contains("CANTRIP_JAVA_HOME is /gone");
    }

    @Test
    void aLaterDefaultIsLeftOnlyForTheJit() throws Exception {
        String later = jdk("default", "26.0.1");
        assertThat(launch("--jit")).startsWith(later + "/bin/java").doesNotContain(JVMCI);

        String fitting = jdk("system/25", "25.0.3");
        assertThat(launch("")).startsWith(later + "/bin/java");
        assertThat(launch("--jit")).startsWith(fitting + "/bin/java").contains(JVMCI);
    }

    @Test
    void theJitTakesThePlaceOfTheCache() throws Exception {
        jdk("default", "25.0.3");

        assertThat(launch("run --jit x"))
                .contains(JVMCI, "--upgrade-module-path=" + folder + "/my dist/jit")
                .endsWith("run", "--jit", "x")
                .noneMatch(option -> option.contains("AOTCache"));
        assertThat(launch("run -- --jit")).doesNotContain(JVMCI);
    }

    @ParameterizedTest
    @CsvSource({
        "serve game, true",
        "--seed 3 --debug serve, true",
        "serve --no-jit, false",
        "run serve, false",
        "--plugin serve run, false",
        "sim duel, false"
    })
    void aServerAloneStartsWithTheJitUnasked(String arguments, boolean compiles) throws Exception {
        jdk("default", "25.0.3");

        assertThat(launch(arguments).contains(JVMCI)).isEqualTo(compiles);
    }

    @ParameterizedTest
    @CsvSource({
        "sim duel, true",
        "sim duel --runs 4999, true",
        "sim duel --runs=200 --json, true",
        "check, true",
        "sim duel --runs 5000, false",
        "sim duel --runs=20000, false",
        "sim duel --precision 1%, false",
        // These could not move to another JVM if they ran for long.
        "sim duel --no-jit, false",
        "sim duel --profile, false",
        "run, false",
        "repl, false"
    })
    void onlyWhatIsShortOrCanMoveStartsWithoutTheOptimiser(String arguments, boolean isQuick) throws Exception {
        jdk("default", "25.0.3");

        assertThat(launch(arguments).contains("-XX:TieredStopAtLevel=1")).isEqualTo(isQuick);
    }

    @Test
    void anArchivesOwnRuntimeComesBeforeAnyButTheUsersChoice() throws Exception {
        String own = jdk("my dist/runtime", "25.0.3");
        jdk("system/25", "25.0.9");
        assertThat(launch("")).startsWith(own + "/bin/java");

        String chosen = jdk("mine", "21.0.7");
        shell.with("CANTRIP_JAVA_HOME", chosen);
        assertThat(launch("")).startsWith(chosen + "/bin/java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rm -r 'my dist/jit'", "echo 'JAVA_VERSION=\"25.0.3\"' > default/release"})
    void withoutWhatTheJitNeedsCantripStillStarts(String removal) throws Exception {
        jdk("default", "25.0.3");
        shell.run(removal).exited(0);

        assertThat(launch("--jit")).doesNotContain(JVMCI).endsWith("--jit");
    }

    @ParameterizedTest
    @CsvSource({"17.0.15, -XX:SharedArchiveFile=", "25.0.3, -XX:AOTCache=", "26, -XX:AOTCache="})
    void makesItsCacheOnceAndStartsFromIt(String version, String option) throws Exception {
        jdk("default", version);

        String first = launch("").get(1);

        assertThat(first).startsWith(option).isEqualTo(launch("").get(1));
        assertThat(Path.of(first.substring(option.length()))).hasContent("whole");
        assertThat(folder.resolve("rehearsals")).content().hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo BUILD=2 >> default/release",
                "touch -t 200101010000 'my dist/lib/a.jar'",
                "touch 'my dist/lib/b.jar'"
            })
    void replacesAStaleCache(String change) throws Exception {
        jdk("default", "25.0.3");
        String before = launch("").get(1);
        shell.run(change).exited(0);

        assertThat(launch("").get(1)).startsWith("-XX:AOTCache=").isNotEqualTo(before);
        assertThat(folder.resolve("my dist/.cache").toFile().list()).hasSize(1);
    }

    @Test
    void aSecondStartNeitherWaitsForACacheNorReadsHalfOfOne() throws Exception {
        jdk("default", "25.0.3");
        Files.createFile(folder.resolve("slow"));
        try (var first = shell.start("'my dist/cantrip'")) {
            shell.run("until [ -f begun ]; do sleep 0.1; done").exited(0);

            assertThat(launch("")).noneMatch(option -> option.contains("AOTCache"));

            Files.delete(folder.resolve("slow"));
            assertThat(first.finish().exited(0).out()).contains("-XX:AOTCache=");
        }
        assertThat(folder.resolve("rehearsals")).content().hasLineCount(1);
    }

    @Test
    void aFailedRehearsalIsNotRepeated() throws Exception {
        jdk("default", "25.0.3");
        Files.createFile(folder.resolve("broken"));

        assertThat(launch("")).isEqualTo(launch("")).noneMatch(option -> option.contains("AOTCache"));
        assertThat(folder.resolve("rehearsals")).content().hasLineCount(1);
    }

    @Test
    void startsInSilenceWhereNoCacheCanBeWritten() throws Exception {
        jdk("default", "25.0.3");
        // A file in the folder's place stops even root.
        Files.createFile(folder.resolve("my dist/.cache"));

        assertThat(launch("run")).endsWith("run");
        assertThat(folder.resolve("rehearsals")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            17.0.15 | true  | my dist | needs JDK 25.0.3 or a later update of 25, and this is JDK 17.0.15
            25.0.2  | true  | my dist | this is JDK 25.0.2
            26.0.3  | true  | my dist | this is JDK 26.0.3
            25.0.4  | false | my dist | needs the module jdk.internal.vm.ci
            25.0.4  | true  | bare    | bare/jit, which is missing
            """)
    void cantripNamesWhatStandsInTheJitsWay(String version, boolean hasJvmci, String home, String reason) {
        var installation = new Installation(folder.resolve(home), folder, "cantrip", "1");

        assertThat(Jvm.obstacle(Runtime.Version.parse(version), hasJvmci, installation)
                        .orElseThrow())
                .contains(reason);
    }

    @Test
    void aCommandSaysOnceThatItIsInterpretedAndGoesOn() throws Exception {
        Files.writeString(folder.resolve("main.js"), "export default () => console.log(1 + 1);");

        Result result = Result.ofCantrip("run", "--jit", folder).exited(0);

        assertThat(result.err())
                .startsWith("Scripts will be interpreted, because")
                .hasLineCount(1);
        assertThat(result.out()).isEqualTo("2\n");
    }

    /** The java that ran, and its arguments. */
    private List<String> launch(String arguments) throws Exception {
        Result result = shell.run("'my dist/cantrip' " + arguments).exited(0);
        assertThat(result.err()).isEmpty();
        return result.out().lines().toList();
    }

    private String jdk(String place, String version) throws IOException {
        program(place + "/bin/java", JAVA);
        program(place + "/bin/javac", "");
        Files.writeString(
                folder.resolve(place + "/release"),
                "JAVA_VERSION=\"" + version + "\"\nMODULES=\"java.base jdk.internal.vm.ci jdk.net\"\n");
        return folder.resolve(place).toString();
    }

    private void program(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
    }
}
