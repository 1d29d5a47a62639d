package dev.cantrip.lab.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Words a failure of Spark's in one line, and keeps a copy of the log for the rest. */
record SparkLog(Path file, String master) {
    private static final int BYTES_SEARCHED = 1 << 20;
    private static final int LONGEST_REASON = 400;

    /** Causes that Spark only logs, or words for its own developers. */
    private static final List<Map.Entry<String, String>> KNOWN = List.of(
            Map.entry(
                    "All masters are unresponsive",
                    "What listens there did not answer as a master. A master's port is usually 7077, not that of its"
                            + " web page, and it must run the same version of Spark as SPARK_HOME"),
            Map.entry(
                    "UnsupportedOperationException: getSubject",
                    "This version of Spark does not run on so new a JDK. Set JAVA_HOME to a JDK 17 or 21"));

    private static final Pattern COMPLAINT = Pattern.compile(
            "(?m)^(?:Exception in thread \"main\" (?:[\\w.$]+: )?|Error: |.*/spark-class: line \\d+: )(.+)");

    /** The relay has said why. */
    CantripException failure(String reason) {
        return worded(end(), reason);
    }

    /** {@code spark-submit} has ended by itself. */
    CantripException exit(int status) {
        String log = end();
        Optional<String> complaint =
                COMPLAINT.matcher(log).results().map(found -> found.group(1)).findFirst();
        return worded(log, complaint.orElse("spark-submit ended with status " + status));
    }

    private CantripException worded(String log, String given) {
        String reason = KNOWN.stream()
                .filter(known -> log.contains(known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(given)
                .strip()
                .replaceFirst("(?s)\\.?(\\R.*)?$", "")
                .replaceAll("\\p{Cc}", " ");
        return new CantripException("Spark could not run the job on " + Names.quote(master) + ": "
                + (reason.length() > LONGEST_REASON ? reason.substring(0, LONGEST_REASON) + "…" : reason + ".")
                + kept());
    }

    private String end() {
        try (var log = new RandomAccessFile(file.toFile(), "r")) {
            long length = log.length();
            byte[] bytes = new byte[(int) Math.min(length, BYTES_SEARCHED)];
            log.seek(length - bytes.length);
            log.readFully(bytes);
            return new String(bytes, UTF_8);
        } catch (IOException noLog) {
            return "";
        }
    }

    private String kept() {
        try {
            Path copy = Files.createTempFile("cantrip-spark-", ".log");
            try (OutputStream out = Files.newOutputStream(copy)) {
                Files.copy(file, out);
            }
            return " Its log is in " + copy;
        } catch (IOException noRoom) {
            return "";
        }
    }
}
