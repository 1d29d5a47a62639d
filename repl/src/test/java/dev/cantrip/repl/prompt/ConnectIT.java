package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
class ConnectIT {
    private static final String PATIENT = "--timeout=300";

    @Test
    void oneClientPlaysAndAnotherWatchesUntilCtrlCStopsTheServer(@TempDir Path folder) throws Exception {
        try (var server =
                new PseudoTerminal(folder, folder, Map.of(), "serve", PATIENT, "--port", "0", "--save", "arena.json")) {
            server.await("Serving arena on 127.0.0.1:");
            String address = server.text().replaceFirst("(?s).* on (127\\S+).*", "$1");
            try (var watcher =
                    new PseudoTerminal(folder, folder, Map.of(), "connect", PATIENT, address, "--name", "ann")) {
                watcher.await("Joined arena as ann");
                try (var player = new PseudoTerminal(
                        folder, folder, Map.of(), "connect", PATIENT, address, "--play", "--lag", "200")) {
                    player.await("ShieldKey");
                    player.type("s");
                    player.await("Mana 80 / 100");
                    watcher.await("mage2 +State.Shielded");

                    server.type(PseudoTerminal.CTRL_C);
                    assertThat(server.exitStatus()).isZero();
                    assertThat(server.text()).contains("'ann' left.", "Saved 5 entities");
                    assertThat(player.exitStatus()).isEqualTo(1);
                    assertThat(player.raw()).endsWith("\r\n").contains("The server stopped.");
                }
                assertThat(watcher.exitStatus()).isEqualTo(1);
                assertThat(watcher.text()).endsWith("The server stopped.").doesNotContain("To leave");
            }
        }
    }
}
