package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.StoppedException;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.script.ScriptOptions;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What holds while a plugin's Java code runs: its context class loader, its log and its time limit. */
class PluginCodeTest extends Workspace {
    private static final TestJar CLASSES = TestJar.compile(
            """
            public class Probe implements Runnable {
                public void run() {}
                static void at(String place) {
                    boolean found = java.util.ServiceLoader.load(Runnable.class).findFirst().isPresent();
                    Witness.saw(new Probe(), place + (found ? "" : " lacks its loader"));
                }
            }""",
            """
            public class Life extends Plugin {
                public void start() { Probe.at("start"); }
                public void stop() { Probe.at("stop"); }
            }""",
            """
            public class Everywhere implements FeatureExtension, RegistryExtension, CalculationExtension {
                static { Probe.at("static"); }
                public static class Count { public Count(World world) { Probe.at("state"); } }
                static final dev.cantrip.feature.state.StateKey<World, Count> KEY =
                    dev.cantrip.feature.state.StateKey.perWorld("count", Count.class, Count::new);
                public record Saved() {}
                public Everywhere() { Probe.at("constructor"); }
                public void register(Source rules) {
                    Probe.at("register");
                    rules.on(AttributeEvent.class, event -> {
                        Probe.at("listener");
                        KEY.change(event.entity().world(), () -> KEY.startTimer(event.entity().world(), "tick", 1));
                    });
                }
                public void declare(dev.cantrip.feature.Declarations game) {
                    Probe.at("declare");
                    game.state(KEY).stored(dev.cantrip.feature.state.Codecs.record(Saved.class), count -> new Saved(), (count, saved) -> {})
                        .timer("tick", count -> Probe.at("timer"));
                    game.entities().action("probe", "Throws.", "goblin.probe()").does(entity -> {
                        Probe.at("member");
                        throw new IllegalStateException("probed");
                    });
                }
                public String name() { return "rule"; }
                public double calculate(Inputs in) { Probe.at("rule"); return 1; }
            }""",
            """
            public class Talker extends Plugin {
                public Talker() { log.info("made"); }
                public void start() {
                    log.debug("unseen");
                    org.slf4j.LoggerFactory.getLogger("library").warn("{} of {}", 1, "two\\n\\u001b[2J");
                    PluginContext.of(Talker.class).log().error("failed", new IllegalStateException("why"));
                }
            }""",
            """
            public class Bad implements CalculationExtension {
                public String name() { return "rule"; }
                public double calculate(Inputs in) { try { return go(getClass().getSimpleName()); } catch (Exception e) { return 0; } }
                long fib(long n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
                double go(String how) throws Exception {
                    if (how.equals("Loops")) for (;;) {}
                    if (how.equals("Swallows")) for (;;) try { for (;;) {} } catch (Throwable t) {}
                    if (how.equals("Sleeps")) for (;;) try { Thread.sleep(Long.MAX_VALUE); } catch (Throwable t) {}
                    if (how.equals("Streams")) java.util.stream.Stream.generate(() -> String.valueOf(1)).forEach(each -> {});
                    if (how.equals("Locks")) synchronized (Witness.class) { return 1; }
                    if (how.equals("Recurses")) return fib(90);
                    return 1;
                }
            }""",
            "public class Loops extends Bad {}",
            "public class Swallows extends Bad {}",
            "public class Sleeps extends Bad {}",
            "public class Streams extends Bad {}",
            "public class Locks extends Bad {}",
            "public class Recurses extends Bad {}",
            """
            public class NeverStarts extends Plugin {
                public void start() { while (true) {} }
            }""",
            """
            public class Works extends Plugin {
                public void start() {
                    new Thread(() -> {
                        try { for (int i = 0; i < 10; i++) Thread.sleep(100); log.info("done"); }
                        catch (Exception e) { log.info("stopped"); }
                    }).start();
                }
            }""");

    private static final String RULES = """
            effect('Hit', { modifiers: [{ attribute: 'Health', add: 'rule' }] });
            effect('Scratch', { modifiers: [{ attribute: 'Health', add: -1 }] });
            """;

    private final CompletableFuture<String> printed = new CompletableFuture<>();

    private void install(TestJar jar) {
        jar.as("mod", "1.0.0").write(folder.resolve("plugins/mod.jar"));
    }

    private void limit(Duration time) {
        options = options.withScripts(new ScriptOptions(
                (level, text) -> printed.complete(text), ScriptLimits.defaults().withRuleTime(time)));
    }

    @Test
    void serviceLoaderWorksWhereverItsCodeRunsAndTheLoaderIsPutBack() {
        ClassLoader mine = Thread.currentThread().getContextClassLoader();
        install(CLASSES.withExtensions("Everywhere")
                .with("Plugin-Class", "sample.Life")
                .withEntry("META-INF/services/java.lang.Runnable", "sample.Probe".getBytes(UTF_8)));
        play(RULES);
        damageOf("Hit");
        project.game().world().advance(1);
        assertThatThrownBy(() -> project.session().eval("goblin.probe()")).hasMessageContaining("probed");
        project.close();
        project = null;

        assertThat(Witness.events())
                .containsOnly(
                        "start",
                        "static",
                        "constructor",
                        "declare",
                        "register",
                        "state",
                        "rule",
                        "listener",
                        "timer",
                        "member",
                        "stop");
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(mine);
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    @Test
    void everyWayOfLoggingReachesTheConsoleEvenIfTheJarBundlesSlf4j() throws IOException {
        TestJar jar = CLASSES.withExtensions().with("Plugin-Class", "sample.Talker");
        for (Class<?> type : List.of(Logger.class, LoggerFactory.class)) {
            try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
                jar = jar.withEntry("org/slf4j/" + type.getSimpleName() + ".class", in.readAllBytes());
            }
        }
        install(jar);
        play("");

        assertThat(logged)
                .containsExactly(
                        "[mod] made",
                        "[mod] 1 of two\n[mod] \\x1b[2J",
                        "[mod] failed: IllegalStateException: why (Talker.java:8)");
    }

    @ParameterizedTest
    @CsvSource({"Loops,8,running", "Swallows,9,running", "Sleeps,10,waiting", "Streams,11,running", "Recurses,6,running"
    })
    void oneThatNeverReturnsIsNamedWithItsLineAndTheWorldGoesOn(String extension, int line, String doing) {
        limit(Duration.ofMillis(200));
        install(CLASSES.withExtensions(extension));
        play(RULES);

        assertThatThrownBy(() -> damageOf("Hit"))
                .hasMessageStartingWith("Bad.java:" + line + " ")
                .hasMessageContaining("The plugin 'mod' 1.0.0 was stopped after " + doing + " for 0.2 s");
        assertThat(Thread.interrupted()).isFalse();
        assertThat(damageOf("Scratch")).isEqualTo(1);
        assertThat(goblin().get("Health")).isEqualTo(99);
    }

    @Test
    void oneThatNeverStartsIsLeftOut() {
        play("");
        project.close();
        // The engine is warm by now, so the project's own top level is well within the limit.
        options = options.withScripts(
                options.scripts().withLimits(ScriptLimits.defaults().withTopLevelTime(Duration.ofSeconds(1))));
        install(CLASSES.withExtensions().with("Plugin-Class", "sample.NeverStarts"));
        play("");

        assertThat(project.warnings())
                .containsExactly("NeverStarts.java:4  The plugin 'mod' 1.0.0 was stopped after running for 1 s,"
                        + " the limit for starting or stopping. Is there an endless loop?");
    }

    @Test
    void anInterruptStopsItBeforeTheLimit() {
        limit(Duration.ofHours(1));
        install(CLASSES.withExtensions("Swallows"));
        play(RULES);
        var over = new CountDownLatch(1);
        CompletableFuture<Void> pressing = CompletableFuture.runAsync(() -> {
            while (!await(over)) {
                project.game().world().interrupt();
            }
        });

        assertThatThrownBy(() -> damageOf("Hit")).isInstanceOf(StoppedException.class);
        over.countDown();
        pressing.join();
        assertThat(damageOf("Scratch")).isEqualTo(1);
    }

    private static boolean await(CountDownLatch latch) {
        try {
            return latch.await(100, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // It is the one lock that the plugin can reach too.
    void oneThatCannotBeStoppedIsStillNamed() throws Exception {
        limit(Duration.ofMillis(100));
        install(CLASSES.withExtensions("Locks"));
        play(RULES);

        CompletableFuture<Double> hit;
        synchronized (Witness.class) {
            hit = CompletableFuture.supplyAsync(() -> damageOf("Hit"));
            assertThat(printed.get())
                    .startsWith("Bad.java:12  The plugin 'mod' 1.0.0 does not return, and cannot be stopped");
        }
        assertThatThrownBy(hit::join).hasMessageContaining("was stopped after waiting");
    }

    @Test
    void itsOwnThreadsHaveNoLimit() throws Exception {
        limit(Duration.ofMillis(100));
        install(CLASSES.withExtensions().with("Plugin-Class", "sample.Works"));
        play("");

        assertThat(printed.get()).isEqualTo("[mod] done");
    }
}
