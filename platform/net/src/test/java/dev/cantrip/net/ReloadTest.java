package dev.cantrip.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Source;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one file of these rules holds the cost of the ability Zap. */
class ReloadTest {
    private static final NetOptions OPTIONS = NetOptions.defaults().withGrace(Duration.ofSeconds(3));

    private final Table table = new Table(OPTIONS);
    private String clientsFile = "";
    private int filesTaken;

    private static Map<String, String> load(Game game, String cost) {
        game.load(Source.named("zap")
                .add(Ability.named("Zap")
                        .cost(Rules.MANA, Integer.parseInt(cost.strip()))
                        .build()));
        return Map.of("zap.txt", cost);
    }

    private void reload(String cost, boolean shared) {
        NetOptions next = OPTIONS.withFingerprints(load(table.game, cost));
        var files = new RuleFiles(List.of(), Map.of("zap.txt", cost.getBytes(UTF_8)), Map.of());
        table.server.setOptions(shared ? next.withRuleFiles(files) : next);
    }

    private Traveller join(boolean accepts) {
        var ann = new Traveller(table, "ann", OPTIONS.withAcceptRules(accepts), game -> new ClientRules() {
            private Map<String, String> loaded = Map.of();

            @Override
            public Map<String, String> catchUp() {
                if (!clientsFile.equals(loaded.getOrDefault("zap.txt", ""))) {
                    loaded = load(game, clientsFile);
                }
                return loaded;
            }

            @Override
            public void accept(RuleFiles files) {
                filesTaken++;
                clientsFile = new String(files.files().get("zap.txt"), UTF_8);
            }
        });
        ann.step(2);
        ann.events.clear();
        return ann;
    }

    private void assertZapCosts(Traveller ann, double cost) {
        table.entity("ann").setBase("Mana", 100);
        Abilities.of(table.entity("ann")).grant("Zap");
        ann.step(1);
        assertThat(Abilities.of(ann.me()).activate("Zap").ok()).isTrue();
        assertThat(ann.me().get("Mana")).as("as predicted").isEqualTo(100 - cost);
        ann.step(1);
        assertThat(table.entity("ann").get("Mana")).isEqualTo(100 - cost);
        assertThat(table.departures).isEmpty();
        assertThat(Sight.of(ann.game.world(), "ann", false, false))
                .isEqualTo(Sight.of(table.world, "ann", false, false));
    }

    @Test
    void aClientCarriesOnOnceItsOwnRulesMatch() {
        Traveller ann = join(false);
        Player player = ann.player();
        reload("7", true);
        Abilities.of(ann.me()).activate("Bolt");
        ann.step(100);
        assertThat(ann.client.away().orElseThrow()).contains("'zap.txt' (only on the server)");
        assertThat(ann.me().get("Mana")).as("a request that crossed the reload").isEqualTo(100);

        clientsFile = "8";
        ann.step(10);
        assertThat(ann.client.away()).isPresent();
        clientsFile = "7";
        ann.step(2);

        assertThat(ann.player()).isSameAs(player);
        assertThat(ann.heard(PlayerEvent.class)).isEmpty();
        assertThat(ann.heard(EntityEvent.class))
                .map(EntityEvent::change)
                .containsExactly(EntityEvent.Change.DESTROYED, EntityEvent.Change.SPAWNED);
        assertThat(filesTaken).isZero();
        assertThat(ann.game.world().isAuthority()).isFalse();
        assertZapCosts(ann, 7);
    }

    @Test
    void oneThatNeverMatchesIsToldWhatDiffered() {
        Traveller ann = join(true);
        reload("7", false);
        ann.step(151);
        assertThat(ann.client.ended()).isEmpty();
        ann.step(1);

        assertThat(ann.client.ended().orElseThrow())
                .contains("'zap.txt'", "The server does not send its rules.", "The grace period of 3 s is over.");
        assertThat(table.world.players().all()).isEmpty();
    }

    @Test
    void oneThatAcceptsRulesTakesThemOnJoiningAndAfterEachReload() {
        reload("7" + " ".repeat(200_000), true);
        Traveller ann = join(true);
        assertZapCosts(ann, 7);
        reload("9", true);
        ann.step(4);

        assertZapCosts(ann, 9);
        assertThat(filesTaken).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void aSecondReloadOrADropMayComeAtAnyPointOfTheFirst(int frames) {
        Traveller ann = join(true);
        for (boolean drops : new boolean[] {false, true}) {
            ann.wire.delay = () -> 2 * Table.FRAME;
            ann.wire.peer.delay = ann.wire.delay;
            reload("7", true);
            ann.step(frames);
            if (drops) {
                ann.drop();
            }
            reload("9", true);
            ann.step(30);
            ann.wire.delay = () -> 0;
            ann.wire.peer.delay = ann.wire.delay;
            ann.step(3);
            assertZapCosts(ann, 9);
        }
    }

    @Test
    void withNoGracePeriodAReloadEndsTheClient() {
        Traveller ann = join(true);
        table.server.setOptions(OPTIONS.withGrace(Duration.ZERO).withFingerprints(load(table.game, "7")));
        ann.step(1);

        assertThat(ann.client.ended()).contains("The server reloaded its rules: zap.txt.");
    }

    @Test
    void aClientsRulesCannotChangeAtOtherTimes() {
        Traveller ann = join(false);

        assertThatThrownBy(() -> load(ann.game, "7")).hasMessageContaining("Only the server has the authority");
    }

    /** By docs/protocol.md: FILES, no modules, one file of no bytes, and no links. */
    private Traveller sentAFile(String name, boolean accepts) {
        var ann = new Traveller(table, "ann", OPTIONS.withAcceptRules(accepts), game -> Map::of);
        ann.wire.peer.send(new Encoder()
                .whole(7)
                .whole(0)
                .whole(1)
                .text(name)
                .whole(0)
                .whole(0)
                .toBytes());
        ann.client.poll(table.now);
        return ann;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../a.js",
                "/a.js",
                "a/../../b.js",
                "a//b.js",
                "./a.js",
                "a\\b.js",
                "C:a.js",
                "",
                "a/",
                "a\n.js",
                "plugins/a.JAR",
                "A.class"
            })
    void aFileWithAnUnsafeNameIsRefused(String name) {
        assertThat(sentAFile(name, true).client.ended().orElseThrow())
                .contains("is not the name of a script or a data file");
    }

    @Test
    void filesThatWereNotAskedForAreRefused() {
        assertThat(sentAFile("a.js", false).client.ended().orElseThrow()).contains("out of turn");
    }

    @Test
    void rulesOverTheLimitAreRefusedBeforeTheyEnd() {
        var ann = new Traveller(table, "ann", OPTIONS.withAcceptRules(true), game -> Map::of);
        byte[] part = new byte[Connection.LONGEST_MESSAGE];
        Arrays.fill(part, (byte) 3);
        for (int i = 0; i < 66 * 16; i++) {
            ann.wire.peer.send(part);
        }
        ann.client.poll(table.now);

        assertThat(ann.client.ended().orElseThrow()).contains("64 MB for rules");
    }
}
