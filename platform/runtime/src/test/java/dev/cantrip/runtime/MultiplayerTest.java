package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.Client;
import dev.cantrip.net.ClientRules;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.RuleFiles;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tcp.TcpConnection;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.world.Game;
import dev.cantrip.world.Registry;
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
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MultiplayerTest extends Workspace {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final NetOptions PATIENT =
            NetOptions.defaults().withTimeout(Duration.ofMinutes(5)).withGrace(Duration.ofMinutes(5));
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
        return asAClient(host, PATIENT, onceJoined, client);
    }

    private <T> T asAClient(Host host, NetOptions given, Runnable onceJoined, Function<Client, T> client)
            throws InterruptedException {
        ServerAddress address = host.serverAddress();
        CompletableFuture<T> result = CompletableFuture.supplyAsync(() -> {
            try (Project mine = Project.open(copy, options);
                    Client joined = mine.join(TcpConnection.open(address), "ann", given.withToken(address.token()))) {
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

        assertThat(project.fingerprints().get("main.js")).isNotEqualTo(before.get("main.js"));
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

    private static void pollUntil(Client client, BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            client.poll(System.nanoTime());
            assertThat(client.ended()).isEmpty();
            LockSupport.parkNanos(1_000_000);
        }
    }

    private static boolean hasTheEdit(Client client) {
        Registry rules = client.player().orElseThrow().world().registry();
        return client.away().isEmpty() && !rules.withName("Late").isEmpty();
    }

    @Test
    void aClientCarriesOnAfterAReloadOnceItsCopyIsUpdated() throws Exception {
        goblin().setBase("Health", 42);
        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            double health = asAClient(host, () -> edit(RULES + "effect('Late', {});"), client -> {
                pollUntil(client, () -> client.away().orElse("").endsWith("differ from the server's: 'main.js'."));
                assertThatCode(() -> copyAs("\r\n", UTF_16)).doesNotThrowAnyException();
                pollUntil(client, () -> hasTheEdit(client));
                return goblinsHealth(client);
            });
            assertThat(health).isEqualTo(42);
        }
    }

    @Test
    void acceptedRulesComeOverTlsAndTouchNoFile() throws Exception {
        goblin().setBase("Health", 42);
        copy = Files.createDirectory(root.resolve("blank"));
        Files.writeString(copy.resolve("main.js"), "// Mine.");
        NetOptions tls = PATIENT.withTls(true).withKeptCertificate(root.resolve("server.pem"));
        try (Host host = project.serve(ANY_PORT, tls)) {
            double health = asAClient(
                    host, PATIENT.withAcceptRules(true), () -> edit(RULES + "effect('Late', {});"), client -> {
                        pollUntil(client, () -> hasTheEdit(client));
                        return goblinsHealth(client);
                    });
            assertThat(health).isEqualTo(42);
        }
        assertThat(ProjectFiles.list(copy)).containsExactly(copy.resolve("main.js"));
        assertThat(copy.resolve("main.js")).hasContent("// Mine.");
    }

    /** What a server of the project sends to a client that has no rules. */
    private RuleFiles filesSentBy(Host host) throws InterruptedException {
        var taken = new CompletableFuture<RuleFiles>();
        ClientRules taking = new ClientRules() {
            @Override
            public Map<String, String> catchUp() {
                return Map.of();
            }

            @Override
            public void accept(RuleFiles files) {
                taken.complete(files);
            }
        };
        try (Game game = Game.with();
                Client client = Client.of(
                        game, TcpConnection.open(host.address()), "", PATIENT.withAcceptRules(true), taking, 0)) {
            for (; !taken.isDone(); Thread.sleep(2)) {
                host.receive();
                client.poll(0);
                assertThat(client.ended()).isEmpty();
            }
        }
        return taken.join();
    }

    @Test
    void aChangeOfPluginsPassesOnNoEditThatDidNotLoad() throws Exception {
        Path jar = root.resolve("smite.jar");
        Jars.SMITE_1.write(jar);
        Files.copy(jar, Files.createDirectory(copy.resolve("plugins")).resolve("smite.jar"));
        String loaded = Files.readString(folder.resolve("main.js"));
        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            assertThat(edit("a mistake").ok()).isFalse();
            project.plugins().install(jar);

            assertThat(filesSentBy(host).files().get("main.js")).asString(UTF_8).isEqualTo(loaded);
            assertThat(asAClient(host, () -> {}, Client::isJoined)).isTrue();
        }
    }

    @Test
    void onlyWhatTheRulesInForceReadIsSent() throws Exception {
        write("notes.js", "// Nothing imports this.");
        write(".env", "SECRET=1");
        script("a.test.js", "test('nothing', () => {});");
        Jars.SMITE_1.write(Files.createDirectory(folder.resolve("plugins")).resolve("smite.jar"));
        String loaded = Files.readString(folder.resolve("main.js"));
        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            assertThat(edit("import './notes.js'; a mistake").ok()).isFalse();
            RuleFiles sent = filesSentBy(host);

            assertThat(sent.modules()).containsExactly("main.js");
            assertThat(sent.files()).containsOnlyKeys("main.js", "rules/café.js", "Tags.ini");
            assertThat(sent.files().get("main.js")).asString(UTF_8).isEqualTo(loaded);
        }
    }

    @Test
    void thePackagesThatTheRulesImportArriveToo() throws Exception {
        write("node_modules/dice/package.json", "{ \"type\": \"module\", \"exports\": \"./lib/sides.js\" }");
        write("node_modules/dice/lib/sides.js", "export const sides = 6;");
        assertThat(edit("import { sides } from 'dice';" + RULES).ok()).isTrue();
        goblin().setBase("Health", 42);

        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            double health = asAClient(host, PATIENT.withAcceptRules(true), () -> {}, client -> goblinsHealth(client));
            assertThat(health).isEqualTo(42);
        }
    }

    @Test
    void aLinkArrivesAsALinkAndAPluginNotAtAll() throws Exception {
        Files.createSymbolicLink(folder.resolve("prices.js"), folder.resolve("rules/café.js"));
        Jars.SMITE_1.write(Files.createDirectory(folder.resolve("plugins")).resolve("smite.jar"));
        edit(RULES + "import './prices.js';");

        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            assertThatThrownBy(() -> asAClient(host, PATIENT.withAcceptRules(true), () -> {}, Client::isJoined))
                    .cause()
                    .hasMessageEndingWith("server's: 'plugin smite' (only on the server). Plugins are never sent.");
        }
    }

    @Test
    void scriptsSayWhichEntitiesAndTagsAreSent() throws Exception {
        edit(RULES + """
                import { relevance } from 'cantrip';
                tags('Mine', { replicate: 'owner' });
                tags('Secret', 'Hiding', { replicate: 'none' });
                relevance('Sight', { within: 5, when: ({ entity, viewer, player }) =>
                  !entity.has('Hiding') || entity.data.friend === player.name || viewer.has('Wet') });
                tags('Wet');
                on('player', { change: 'joined' }, ({ player }) => {
                  player.possess(spawn('me', { at: [0, 0, 0], tags: ['Mine', 'Secret'] }));
                  spawn('far', { at: [6, 0, 0] });
                  spawn('rogue', { at: [1, 0, 0], tags: ['Hiding'] });
                  spawn('pal', { at: [3, 4, 0], tags: ['Hiding', 'Mine'], data: { friend: 'ann' } });
                });
                """);
        copyAs("\n", UTF_8);

        try (Host host = project.serve(ANY_PORT, PATIENT)) {
            List<String> seen = asAClient(
                    host,
                    () -> {},
                    client -> client.player().orElseThrow().world().entities().stream()
                            .map(entity -> entity.name() + entity.tagCounts().all())
                            .toList());
            assertThat(seen).containsExactly("goblin[]", "me[Mine]", "pal[]");
        }
    }

    @Test
    void privateRulesAreNotSent() throws Exception {
        Files.writeString(copy.resolve("main.js"), "// Mine.");

        try (Host host = project.serve(ANY_PORT, PATIENT.withPrivateRules(true))) {
            assertThatThrownBy(() -> asAClient(host, PATIENT.withAcceptRules(true), () -> {}, Client::isJoined))
                    .cause()
                    .hasMessageEndingWith("The server does not send its rules.");
        }
    }
}
