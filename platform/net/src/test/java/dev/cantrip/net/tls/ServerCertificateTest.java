package dev.cantrip.net.tls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerCertificateTest {
    private static final ServerCertificate MADE = ServerCertificate.generate();
    private static final String PEM = MADE.toPem();
    private static final String CERTIFICATE = PEM.substring(0, PEM.indexOf("-----BEGIN PRIVATE"));
    private static final String KEY = PEM.substring(CERTIFICATE.length());

    @TempDir
    Path folder;

    private ServerCertificate read(String certificate, String key) throws IOException {
        return ServerCertificate.read(
                Files.writeString(folder.resolve("cert.pem"), certificate),
                Files.writeString(folder.resolve("key.pem"), key));
    }

    @Test
    void aNewOneIsValidAndSignedByItsOwnKey() throws Exception {
        X509Certificate certificate = MADE.chain().get(0);
        certificate.checkValidity();
        certificate.verify(certificate.getPublicKey());

        assertThat(MADE.fingerprint())
                .hasSize(64)
                .isNotEqualTo(ServerCertificate.generate().fingerprint());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void itReadsTheSameHoweverItWasSaved(String encoding) throws IOException {
        String text = ("\uFEFFsubject=Café\n\n" + KEY + "\n" + CERTIFICATE).replace("\n", " \r\n");
        Path both = Files.writeString(folder.resolve("both.pem"), text, Charset.forName(encoding));

        assertThat(ServerCertificate.read(both, both).toPem()).isEqualTo(PEM);
    }

    /** The older form is the tail of PKCS #8: 28 bytes in for P-256, and 26 for RSA. */
    @Test
    void keysInTheOlderFormsAreRead() throws Exception {
        byte[] curve = MADE.key().getEncoded();
        assertThat(read(CERTIFICATE, PemFile.write("EC PRIVATE KEY", Arrays.copyOfRange(curve, 28, curve.length)))
                        .toPem())
                .isEqualTo(PEM);

        KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(1024);
        KeyPair keys = generator.generateKeyPair();
        byte[] rsa = keys.getPrivate().getEncoded();
        byte[] wrapped = Der.wrap(Arrays.copyOfRange(rsa, 26, rsa.length), keys.getPublic());
        assertThat(KeyFactory.getInstance("RSA").generatePrivate(new PKCS8EncodedKeySpec(wrapped)))
                .isEqualTo(keys.getPrivate());
    }

    @Test
    void eachMistakeNamesItsFile() {
        assertThatThrownBy(() -> read(KEY, CERTIFICATE)).hasMessageContainingAll("cert.pem", "no whole certificate");
        assertThatThrownBy(() -> read(CERTIFICATE, CERTIFICATE)).hasMessageContainingAll("key.pem", "no private key");
        assertThatThrownBy(() -> read(CERTIFICATE, ServerCertificate.generate().toPem()))
                .hasMessageContainingAll("key.pem", "not that of the first certificate", "cert.pem");
        assertThatThrownBy(() -> read(CERTIFICATE, KEY.replace("PRIVATE", "ENCRYPTED PRIVATE")))
                .hasMessageContainingAll("key.pem", "password");
        assertThatThrownBy(() -> read(PemFile.write("CERTIFICATE", new byte[9]), KEY))
                .hasMessageContainingAll("cert.pem", "damaged");
        assertThatThrownBy(() -> read(CERTIFICATE + CERTIFICATE, KEY)).hasMessageContainingAll("cert.pem", "issuer");
        assertThatThrownBy(() -> read(" ".repeat(1 << 20) + CERTIFICATE, KEY)).hasMessageContaining("limit of 1 MB");
    }
}
