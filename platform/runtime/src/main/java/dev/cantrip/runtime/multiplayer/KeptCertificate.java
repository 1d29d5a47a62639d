package dev.cantrip.runtime.multiplayer;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.net.tls.ServerCertificate;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The certificate that a server makes on first use, in a file outside every project that only its owner can read. */
final class KeptCertificate {
    private static final FileKind KIND = new FileKind("a server's certificate", anything -> false);
    private static final int TOKEN_BYTES = 16;

    private final Path file;
    private @Nullable ServerCertificate read;

    KeptCertificate(Path file) {
        this.file = file;
    }

    static Path ofThisUser() {
        String state = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        return (state.isEmpty() ? Path.of(System.getProperty("user.home"), ".local", "state") : Path.of(state))
                .resolve("cantrip/server.pem");
    }

    ServerCertificate get() {
        if (read == null) {
            OutputFile output = OutputFile.of(file, KIND).makingFolders().ownersOnly();
            if (!output.holdsAnything()) {
                String made = ServerCertificate.generate().toPem();
                // Another server may have made one meanwhile.
                if (!output.holdsAnything()) {
                    output.write(made);
                }
            }
            checkPrivate();
            try {
                read = ServerCertificate.read(file, file);
            } catch (CantripException e) {
                throw new CantripException(e.sentence() + " Delete it to have a new one made, with a new join string.");
            }
        }
        return read;
    }

    private void checkPrivate() {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        try {
            if (view != null
                    && !PosixFilePermissions.toString(view.readAttributes().permissions())
                            .endsWith("------")) {
                throw new CantripException(
                        "Other users have access to the server's key in " + Names.quote(file.toString())
                                + ". Keep it to its owner with chmod 600, or delete it to have a new one made.");
            }
        } catch (IOException e) {
            throw new CantripException("The file " + Names.quote(file.toString()) + " cannot be read.");
        }
    }

    /** It is the same at each start, differs between projects, and cannot be worked out without the key. */
    String tokenFor(Path project) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(get().key().getEncoded(), mac.getAlgorithm()));
            byte[] digest = mac.doFinal(project.toUri().toString().getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest, 0, TOKEN_BYTES);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has HMAC with SHA-256.", e);
        }
    }
}
