package dev.cantrip.net.tls;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.util.HexFormat;

/** The two structures that the JDK reads but has no public way to write: a certificate, and the wrapping of an older key. */
final class Der {
    private static final int INTEGER = 0x02;
    private static final int BITS = 0x03;
    private static final int OCTETS = 0x04;
    private static final int TEXT = 0x0C;
    private static final int SHORT_TIME = 0x17;
    private static final int LONG_TIME = 0x18;
    private static final int SEQUENCE = 0x30;
    private static final int SET = 0x31;

    // Object identifiers, each with its tag and its length.
    private static final String COMMON_NAME = "0603550403";
    private static final String ECDSA_WITH_SHA256 = "06082a8648ce3d040302";
    private static final String EC_KEY = "06072a8648ce3d0201";
    private static final String RSA_KEY_AND_NULL = "06092a864886f70d0101010500";

    private Der() {}

    /** A certificate for an elliptic-curve key, signed with that key. Its end is the date that RFC 5280 gives for never. */
    static byte[] selfSigned(KeyPair keys) throws GeneralSecurityException {
        byte[] algorithm = of(SEQUENCE, hex(ECDSA_WITH_SHA256));
        byte[] name = of(SEQUENCE, of(SET, of(SEQUENCE, hex(COMMON_NAME), text(TEXT, "Cantrip server"))));
        byte[] body = of(
                SEQUENCE,
                of(INTEGER, new BigInteger(64, new SecureRandom()).setBit(64).toByteArray()),
                algorithm,
                name,
                of(SEQUENCE, text(SHORT_TIME, "200101000000Z"), text(LONG_TIME, "99991231235959Z")),
                name,
                keys.getPublic().getEncoded());
        Signature signature = Signature.getInstance("SHA256withECDSA");
        signature.initSign(keys.getPrivate());
        signature.update(body);
        return of(SEQUENCE, body, algorithm, of(BITS, new byte[1], signature.sign()));
    }

    /** As PKCS #8, the bytes of an {@code RSA PRIVATE KEY} or an {@code EC PRIVATE KEY} that goes with that public key. */
    static byte[] wrap(byte[] olderKey, PublicKey publicKey) throws GeneralSecurityException, IOException {
        byte[] algorithm = hex(RSA_KEY_AND_NULL);
        byte[] curve = {};
        if (publicKey instanceof ECPublicKey key) {
            AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
            parameters.init(key.getParams());
            algorithm = hex(EC_KEY);
            curve = parameters.getEncoded();
        }
        return of(SEQUENCE, of(INTEGER, new byte[1]), of(SEQUENCE, algorithm, curve), of(OCTETS, olderKey));
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    private static byte[] text(int tag, String text) {
        return of(tag, text.getBytes(StandardCharsets.UTF_8));
    }

    private static byte[] of(int tag, byte[]... parts) {
        var content = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            content.writeBytes(part);
        }
        var out = new ByteArrayOutputStream();
        out.write(tag);
        int size = content.size();
        int digits = size < 0x80 ? 1 : Integer.BYTES - Integer.numberOfLeadingZeros(size) / Byte.SIZE;
        if (size >= 0x80) {
            out.write(0x80 | digits);
        }
        for (int i = digits - 1; i >= 0; i--) {
            out.write(size >>> (Byte.SIZE * i));
        }
        out.writeBytes(content.toByteArray());
        return out.toByteArray();
    }
}
