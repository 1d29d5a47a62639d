package dev.cantrip.net.tls;

import dev.cantrip.error.Internal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** A certificate with its private key, by which a server proves who it is. */
public final class ServerCertificate {
    private static final String CERTIFICATE = "CERTIFICATE";
    private static final String KEY = "PRIVATE KEY";

    private final List<X509Certificate> chain;
    private final PrivateKey key;
    private final String fingerprint;

    private ServerCertificate(List<X509Certificate> chain, PrivateKey key) throws GeneralSecurityException {
        this.chain = List.copyOf(chain);
        this.key = key;
        fingerprint = HexFormat.of()
                .formatHex(
                        MessageDigest.getInstance("SHA-256").digest(chain.get(0).getEncoded()));
    }

    /** A new one that nobody vouches for and that never expires. Clients know it by its {@link #fingerprint}. */
    public static ServerCertificate generate() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair keys = generator.generateKeyPair();
            return new ServerCertificate(List.of(parse(Der.selfSigned(keys))), keys.getPrivate());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has ECDSA on the curve P-256.", e);
        }
    }

    /**
     * Reads PEM files, which may be one and the same.
     *
     * @param certificates the server's own first, and then any that vouch for it
     * @param key an RSA, elliptic-curve or EdDSA key, with no password
     */
    public static ServerCertificate read(Path certificates, Path key) {
        PemFile ofChain = new PemFile(certificates);
        List<X509Certificate> chain = chainIn(ofChain);
        PemFile ofKey = key.equals(certificates) ? ofChain : new PemFile(key);
        PemFile.Block block = ofKey.blocks.stream()
                .filter(each -> each.label().endsWith(KEY))
                .findFirst()
                .orElseThrow(
                        () -> ofKey.mistake("has no private key in PEM, which starts '-----BEGIN PRIVATE KEY-----'."));
        if (block.label().startsWith("ENCRYPTED") || block.body().contains(",")) {
            throw ofKey.mistake("has a key with a password. Give a copy without one, as 'openssl pkey' writes.");
        }
        PublicKey publicKey = chain.get(0).getPublicKey();
        try {
            byte[] bytes = block.label().equals(KEY) ? block.bytes() : Der.wrap(block.bytes(), publicKey);
            PrivateKey read =
                    KeyFactory.getInstance(publicKey.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(bytes));
            checkPair(read, publicKey);
            return new ServerCertificate(chain, read);
        } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
            throw ofKey.mistake(
                    "has a key that is damaged, or is not that of the first certificate in " + ofChain + ".");
        }
    }

    private static List<X509Certificate> chainIn(PemFile file) {
        List<X509Certificate> chain = new ArrayList<>();
        try {
            for (PemFile.Block block : file.blocks) {
                if (block.label().equals(CERTIFICATE)) {
                    chain.add(parse(block.bytes()));
                }
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw file.mistake("has a certificate that is damaged.");
        }
        if (chain.isEmpty()) {
            throw file.mistake("has no whole certificate in PEM, which starts '-----BEGIN CERTIFICATE-----'.");
        }
        for (int i = 1; i < chain.size(); i++) {
            if (!chain.get(i - 1).getIssuerX500Principal().equals(chain.get(i).getSubjectX500Principal())
                    || chain.indexOf(chain.get(i)) < i) {
                throw file.mistake("must have the server's certificate first, and after each one that of its issuer.");
            }
        }
        return chain;
    }

    private static X509Certificate parse(byte[] bytes) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(bytes));
    }

    private static void checkPair(PrivateKey key, PublicKey publicKey) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> key.getAlgorithm();
                });
        signature.initSign(key);
        signature.update(publicKey.getEncoded());
        byte[] signed = signature.sign();
        signature.initVerify(publicKey);
        signature.update(publicKey.getEncoded());
        if (!signature.verify(signed)) {
            throw new GeneralSecurityException("The keys are not a pair.");
        }
    }

    /** The SHA-256 of the server's own certificate, as 64 hexadecimal digits. */
    public String fingerprint() {
        return fingerprint;
    }

    /** The certificates and the key, as one file that {@link #read} takes. Keep it secret. */
    public String toPem() {
        StringBuilder text = new StringBuilder();
        try {
            for (X509Certificate each : chain) {
                text.append(PemFile.write(CERTIFICATE, each.getEncoded()));
            }
        } catch (CertificateException e) {
            throw new IllegalStateException("A certificate that was read has its bytes.", e);
        }
        return text + PemFile.write(KEY, key.getEncoded());
    }

    @Internal
    public List<X509Certificate> chain() {
        return chain;
    }

    @Internal
    public PrivateKey key() {
        return key;
    }
}
