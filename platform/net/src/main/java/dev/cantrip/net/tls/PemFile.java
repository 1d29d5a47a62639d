package dev.cantrip.net.tls;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/** The labelled blocks of one PEM file. Text around them counts for nothing. */
final class PemFile {
    private static final int LARGEST = 1 << 20;
    private static final Pattern BLOCK =
            Pattern.compile("-----BEGIN ([A-Z0-9 ]{1,64})-----((?:[^-]++|-(?!-))*+)-----END \\1-----");

    record Block(String label, String body) {
        byte[] bytes() {
            return Base64.getMimeDecoder().decode(body);
        }
    }

    final List<Block> blocks;

    private final Path path;

    PemFile(Path path) {
        this.path = path;
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(LARGEST + 1);
            if (bytes.length > LARGEST) {
                throw mistake("is larger than the limit of 1 MB for a certificate or a key.");
            }
            // PEM is ASCII, so without its zero bytes it reads the same in any encoding.
            blocks = BLOCK.matcher(new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", ""))
                    .results()
                    .map(found -> new Block(found.group(1), found.group(2)))
                    .toList();
        } catch (NoSuchFileException e) {
            throw mistake("does not exist.");
        } catch (IOException e) {
            throw mistake("cannot be read: "
                    + (e instanceof AccessDeniedException ? "permission is denied" : e.getMessage()) + ".");
        }
    }

    static String write(String label, byte[] bytes) {
        return "-----BEGIN " + label + "-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes) + "\n-----END " + label
                + "-----\n";
    }

    CantripException mistake(String fault) {
        return new CantripException("The file " + this + " " + fault);
    }

    @Override
    public String toString() {
        return Names.quote(path.toString());
    }
}
