package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.script.prompt.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/**
 * A session on the arena, and a record of whatever comes out of it that is not a clear error. A seeded sample of the
 * cases runs by default; {@code -Dcantrip.fuzz=N} runs N times as many, and all of them from 500.
 */
@Timeout(3600)
abstract class FuzzedWorld extends InWorkshop {
    private static final int EFFORT = Integer.getInteger("cantrip.fuzz", 1);
    private static final int PATIENCE_SECONDS = 60;
    private static final int LONGEST_MESSAGE = 4200;
    private static final Pattern UNCLEAR = Pattern.compile("Exception|java\\.|dev\\.cantrip|com\\.oracle|JavaObject"
            + "|TypeError|RangeError|Proxy\\(|\\[object |ran out of memory|CHANGED|[\\p{Cc}&&[^\\n]]");

    final SplittableRandom dice = new SplittableRandom(EFFORT);
    Session session;

    /** The first case that showed each fault. */
    private final Map<String, String> faults = new TreeMap<>();

    private int cases;

    @BeforeEach
    void openArena() {
        session = shop.arena();
        // With a listener a rule's failure is not thrown, so whatever is thrown must have changed nothing.
        session.eval("on('error', ({ message }) => console.error(message))");
    }

    @AfterEach
    void onlyClearErrorsCameOut() {
        if (EFFORT > 1) {
            System.out.println(cases + " cases");
        }
        assertThat(cases).isPositive();
        assertThat(faults.entrySet().stream().map(fault -> fault.getValue() + ": " + fault.getKey() + "\n"))
                .isEmpty();
    }

    static String resource(String name) {
        try {
            return Files.readString(Workshop.resource("fuzz/" + name)).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> features() {
        return List.of(resource("features.js").split("\n\n"));
    }

    /** Whether to run the next case, of which that many in 500 run by default. */
    boolean sampled(int share) {
        boolean chosen = dice.nextInt(500) < share * EFFORT;
        cases += chosen ? 1 : 0;
        return chosen;
    }

    /** True if it ran to its end. */
    boolean attempt(String label, Runnable action) {
        shop.printed.clear();
        var done = new CompletableFuture<Void>();
        var unused = done.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).exceptionally(late -> {
            shop.engine.interrupt();
            return null;
        });
        try {
            action.run();
            return true;
        } catch (CantripException mistake) {
            mistake.mistakes().forEach(each -> check(label, each.sentence()));
            return false;
        } catch (StoppedException hang) {
            fault(label, "it does not end: " + label);
            return false;
        } catch (RuntimeException crash) {
            fault(label, crash + " at " + crash.getStackTrace()[0]);
            return false;
        } finally {
            done.complete(null);
            shop.printed.stream()
                    .filter(line -> line.startsWith("CHANGED") || line.contains(" failed: "))
                    .forEach(line -> check(label, line));
        }
    }

    private void check(String label, String message) {
        if (UNCLEAR.matcher(message).find() || message.isBlank() || message.length() > LONGEST_MESSAGE) {
            fault(label, message.startsWith("CHANGED") ? message + " in " + label.split(" ", 2)[0] : message);
        }
    }

    void fault(String label, String what) {
        faults.putIfAbsent(what.substring(0, Math.min(what.length(), 200)), label);
    }
}
