package dev.cantrip.runtime.multiplayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.net.NetOptions;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tls.ServerCertificate;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** It only chooses, and opens no socket. */
class CredentialsTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 7);
    private static final NetOptions TLS = NetOptions.defaults().withTls(true);

    @TempDir
    Path folder;

    private Path kept() {
        return folder.resolve("state/server.pem");
    }

    private ServerAddress choose(InetSocketAddress address, NetOptions options, String project) {
        return Credentials.choose(address, options.withKeptCertificate(kept()), folder.resolve(project))
                .addressOf(address);
    }

    @Test
    void loopbackNeedsNothing() {
        assertThat(choose(LOOPBACK, NetOptions.defaults(), "game").joinString()).isEqualTo("127.0.0.1:7");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0", "::", "192.0.2.1"})
    void anyOtherAddressGetsACertificateAndAToken(String literal) {
        ServerAddress address = choose(new InetSocketAddress(literal, 7), NetOptions.defaults(), "game");

        assertThat(address.fingerprint())
                .isEqualTo(ServerCertificate.read(kept(), kept()).fingerprint());
        assertThat(address.token()).hasSize(32);
        assertThat(address.host()).isNotIn("0.0.0.0", "0:0:0:0:0:0:0:0");
    }

    @Test
    void theJoinStringOutlastsARestartAndEachProjectHasItsOwnToken() {
        ServerAddress first = choose(LOOPBACK, TLS, "game");

        assertThat(choose(LOOPBACK, TLS, "game")).isEqualTo(first);
        assertThat(choose(LOOPBACK, TLS, "other").token()).isNotEqualTo(first.token());
    }

    @Test
    void anOperatorWhoGivesBothHasNothingKept() {
        ServerCertificate own = ServerCertificate.generate();

        assertThat(choose(LOOPBACK, NetOptions.defaults().withCertificate(own).withToken("sesame"), "game")
                        .joinString())
                .isEqualTo("cantrip://sesame@127.0.0.1:7/" + own.fingerprint());
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theKeyIsItsOwnersAlone() throws IOException {
        choose(LOOPBACK, TLS, "game");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(kept())))
                .isEqualTo("rw-------");

        Files.setPosixFilePermissions(kept(), PosixFilePermissions.fromString("rw-r--r--"));
        assertThatThrownBy(() -> choose(LOOPBACK, TLS, "game")).hasMessageContainingAll("server.pem", "chmod 600");
    }

    @Test
    void aDamagedOneIsNeverReplaced() throws IOException {
        choose(LOOPBACK, TLS, "game");
        Files.writeString(kept(), "notes");

        assertThatThrownBy(() -> choose(LOOPBACK, TLS, "game")).hasMessageContainingAll("server.pem", "Delete it");
        assertThat(kept()).hasContent("notes");
    }
}
