package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.error.CantripException;
import dev.cantrip.physics.Body;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can only be seen in a process of its own: the library's loading, and native memory. */
class NativesTest {
    @TempDir
    Path folder;

    /** Spawns a body, and goes on whether or not it could. */
    static final class FirstBody {
        private FirstBody() {}

        public static void main(String[] arguments) {
            var yard = new Yard();
            yard.world.spawn("hero");
            try {
                yard.floor();
            } catch (CantripException e) {
                System.out.println(e.getMessage());
            }
            yard.world.advance(1);
            System.out.println(yard.world.entities() + " at " + yard.world.time());
        }
    }

    /** Prints the megabytes in use after every 1,000 worlds. One in ten is abandoned and not closed. */
    static final class ManyWorlds {
        private ManyWorlds() {}

        public static void main(String[] arguments) throws IOException {
            for (int i = 1; i <= 4000; i++) {
                var yard = new Yard();
                yard.floor();
                yard.bin("bin", 0);
                for (int item = 0; item < 10; item++) {
                    yard.item("item" + item, 0, 0.11 + 0.12 * item, 0);
                }
                yard.world.frames().run(1);
                if (i % 10 != 0) {
                    yard.close();
                }
                if (i % 1000 == 0) {
                    Files.readAllLines(Path.of("/proc/self/status")).stream()
                            .filter(line -> line.startsWith("VmRSS"))
                            .forEach(line -> System.out.println(Long.parseLong(line.replaceAll("\\D", "")) / 1024));
                }
            }
        }
    }

    /** Eight threads make their first bodies at once. Each prints the height at which its cube rests, in millimetres. */
    static final class FirstBodiesAtOnce {
        private FirstBodiesAtOnce() {}

        public static void main(String[] arguments) {
            var ready = new Phaser(8);
            for (int i = 0; i < 8; i++) {
                new Thread(() -> {
                            var yard = new Yard();
                            ready.arriveAndAwaitAdvance();
                            yard.floor();
                            Body cube = yard.item("cube", 0, 1.5, 0);
                            yard.world.advance(3);
                            System.out.println(Math.round(cube.position().y() * 1000));
                        })
                        .start();
            }
        }
    }

    private static List<String> run(Class<?> main, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        Collections.addAll(command, options);
        command.add(main.getName());
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines().toList();
    }

    @ParameterizedTest
    @CsvSource({"Linux, amd64", "Linux, aarch64", "Windows 11, amd64", "Mac OS X, x86_64", "Mac OS X, aarch64"})
    void eachPlatformHasALibrary(String os, String arch) {
        assertThat(NativeBullet.resource(os, arch)).isPresent();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theLibraryLoadsWithoutAWordAndLeavesNoFile() throws Exception {
        assertThat(run(FirstBody.class, "-Djava.io.tmpdir=" + folder)).containsExactly("[hero, floor] at 1.0");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void withoutALibraryOnlyTheBodyFails() throws Exception {
        assertThat(String.join("\n", run(FirstBody.class, "-Dos.arch=riscv64")))
                .contains("there is no Bullet library for", "riscv64")
                .endsWith("[hero] at 1.0");
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws Exception {
        assertThat(String.join("\n", run(FirstBody.class, "-Djava.io.tmpdir=" + folder.resolve("absent"))))
                .contains("could not be unpacked", "absent")
                .endsWith("[hero] at 1.0");
    }

    /** It is a race, so it is tried in several processes. */
    @RepeatedTest(5)
    @Tag("slow")
    void theFirstBodiesOfManyThreadsBehaveAlike() throws Exception {
        assertThat(run(FirstBodiesAtOnce.class)).hasSize(8).containsOnly("60");
    }

    /** The heap is fixed and touched at the start, so what grows is native. */
    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void thousandsOfWorldsDoNotGrowNativeMemoryWithoutBound() throws Exception {
        List<Long> megabytes = run(ManyWorlds.class, "-Xms64m", "-Xmx64m", "-XX:+AlwaysPreTouch").stream()
                .map(Long::valueOf)
                .toList();

        assertThat(megabytes.get(3) - megabytes.get(1))
                .as("growth in %s MB", megabytes)
                .isLessThan(40);
    }
}
