package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.Client;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.tcp.TcpConnection;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MultiplayerTest extends Workspace {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final NetOptions PATIENT = NetOptions.defaults().withTimeout(Duration.ofMinutes(5));
    private static final String RULES = """
            import { importTags } from 'cantrip';
            import './rules/café.js';
            importTags('Tags.ini');
            """;

    private Path copy;

    @BeforeEach
    void playAndCopy() throws IOException {
        write("rules/café.js", "// Où est le café?\nexport const price = 3;\n");
        write("Tags.ini", "[/Script/GameplayTags.GameplayTagsList]\nGameplayTagList=(Tag=\"State.Wet\")\n");
        play(RULES);
        copy = root.resolve("elsewhere/renamed");
        copyAs("\n", Charset.forName("UTF-8"));
    }

    private void copyAs(String lineEnd, Charset charset) throws IOException {
        Files.createDirectories(copy.resolve("rules"));
        for (String name : List.of("main.js", "rules/café.js", "Tags.ini")) {
            Files.writeString(
                    copy.resolve(name), Files.readString(folder.resolve(name)).replace("\n", lineEnd), charset);
        }
    }

    private Map<String, String> fingerprintsOf(Path path) {
        try (Project other = Project.open(path, options)) {
            return other.fingerprints();
        }
    }

    /** Joins from the copy, on a thread of its own, while this one serves. */
    private <T> T asAClient(Host host, Runnable onceJoined, Function<Client, T> client) throws InterruptedException {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(() -> {
            try (Project mine = Project.open(copy, options);
                    Client joined = mine.join(TcpConnection.open(host.address()), "ann", PATIENT)) {
                return client.apply(joined);
            }
        });
        for (boolean done = false; !result.isDone(); Thread.sleep(2)) {
            host.receive();
            host.publish();
            if (!done && !host.server().players().isEmpty()) {
                done = true;
                onceJoined.run();
            }
        }
        return result.join();
    }

    private static double goblinsHealth(Client client) {
        return client.player()
                .orElseThrow()
                .world()
                .entity("goblin")
                .orElseThrow()
                .get("Health");
    }

    @Test
    void howAndWhereTheFilesWereSavedMakesNoDifference() throws IOException {
        assertThat(project.fingerprints()).containsOnlyKeys("main.js", "rules/café.js", "Tags.ini");
        for (Charset charset : List.of(UTF_16, Charset.forName("windows-1252"))) {
            copyAs("\r\n", charset);
            assertThat(fingerprintsOf(copy)).isEqualTo(project.fingerprints());
        }
    }

    @Test
    void testsAndUnusedFilesDoNotCount() throws IOException {
        Files.writeString(copy.resolve("notes.js"), "// Nothing imports this.");
        Path test = Files.writeString(copy.resolve("mine.test.js"), "// Loaded after main.js.");

        assertThat(fingerprintsOf(test)).isEqualTo(project.fingerprints());
    }

    @Test
    void aFileSavedSinceTheLoadIsLoadedFirst() {
        Map<String, String> before = project.fingerprints();
        script("main.js", GOBLIN + RULES + "effect('Late', {});");

        assertThat(Fingerprints.differing(before, project.fingerprints())).containsExactly("main.js");
        assertThat(damageOf("Late")).isZero();

        script("main.js", "effect('Broken', { peroid: 1 });");
        assertThatThrownBy(project::fingerprints).hasMessageContaining("peroid");
    }

    @Test
    void aClientWhoseFilesDifferIsRefusedWithTheirNames() throws Exception {
        Files.writeString(copy.resolve("rules/café.js"), "export const price = 4;");
        Jars.SMITE_1.write(Files.createDirectory(copy.resolve("plugins")).resolve("smite.jar"));

        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            assertThatThrownBy(() -> asAClient(host, () -> {}, Client::isJoined))
                    .cause()
                    .isInstanceOf(CantripException.class)
                    .hasMessageContainingAll("rules/café.js", "plugin smite")
                    .hasMessageNotContainingAny("main.js", "Tags.ini");
        }
    }

    @Test
    void aReloadDisconnectsClientsAndAnUpdatedCopyCanJoinAgain() throws Exception {
        goblin().setBase("Health", 42);
        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            String reason = asAClient(host, () -> edit(RULES + "// Edited."), client -> {
                while (client.ended().isEmpty()) {
                    client.poll(System.nanoTime());
                    LockSupport.parkNanos(1_000_000);
                }
                return client.ended().get();
            });
            assertThat(reason).isEqualTo("The server reloaded its rules: main.js.");

            copyAs("\r\n", UTF_16);
            assertThat(edit("a mistake").ok()).isFalse();
            assertThat(asAClient(host, () -> {}, MultiplayerTest::goblinsHealth))
                    .isEqualTo(42);
        }
    }
}
