package dev.cantrip.repl.unreal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Picks out the binary assets that are tables or curves, by their usual names and by the names in their headers. */
final class Assets {
    /** Enough for the list of names with which an asset begins. */
    private static final int HEADER = 16 << 10;

    private static final String EXPORT =
            ", which is binary. In the Content Browser, right-click it and choose Export as CSV or Export as JSON.";

    private Assets() {}

    /** Empty for any other asset. */
    static Optional<String> howToExport(Path asset) {
        String name = String.valueOf(asset.getFileName());
        String header = headerOf(asset);
        // A Blueprint that only uses a table or a curve names its class too.
        boolean isBlueprint = header.contains("BlueprintGeneratedClass");
        if (name.startsWith("DT_") || header.contains("\0RowStruct\0")) {
            return Optional.of("A data table" + EXPORT);
        }
        if (name.startsWith("CT_") || (header.contains("\0CurveTable\0") && !isBlueprint)) {
            return Optional.of("A curve table" + EXPORT);
        }
        if (header.contains("\0CurveFloat\0") && header.contains("\0FloatCurve\0") && !isBlueprint) {
            return Optional.of(
                    "A float curve, which is binary. Put its keys in a curve table and export that, or give them to curve().");
        }
        return Optional.empty();
    }

    private static String headerOf(Path asset) {
        try (InputStream in = Files.newInputStream(asset)) {
            return new String(in.readNBytes(HEADER), ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
