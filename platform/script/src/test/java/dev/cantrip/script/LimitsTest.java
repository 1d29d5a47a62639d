package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.StoppedException;
import dev.cantrip.script.prompt.Session;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static final String RULES = Workshop.IMPORTS + """
            attributeSet('Stats', { Health: 100 });
            effect('Jab', { modifiers: [{ attribute: 'Health', subtract: () => 5 }] });
            const dummy = () => spawn({ sets: ['Stats'] });
            """;
    private static final ScriptLimits BRIEF =
            ScriptLimits.defaults().withRuleTime(Duration.ofMillis(800)).withRuleBytes(Long.MAX_VALUE);

    @TempDir
    Path folder;

    @ParameterizedTest
    @Timeout(120)
    @ValueSource(
            strings = {"for (;;);", "for (;;) try { for (;;); } catch {}", "/^(a+)+\\1$/.test('a'.repeat(60) + 'b');"})
    void anEndlessCalculationFailsAloneAndItsCallerGoesOn(String endless) {
        try (var shop = new Workshop(folder, BRIEF)) {
            shop.run(RULES + """
                    effect('Spin', { executions: [execution('spin', ({ out }) => { out.add('Health', 1); %s })] });
                    export default () => {
                      const e = dummy();
                      try { e.apply('Spin'); } catch (error) { console.log(error.message); }
                      e.apply('Jab');
                      console.log(e.Health);
                    };
                    """.formatted(endless));

            assertThat(shop.printed.get(0)).contains("main.js:5", "'spin'", "0.8 s, the limit for one call");
            assertThat(shop.printed.get(1)).isEqualTo("95");
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
        }
    }

    @Test
    @Timeout(120)
    @Tag("slow")
    void aListenerOutlivesARunawayThatItCausedButNotItsOwnLoop() {
        try (var shop = new Workshop(folder, BRIEF)) {
            shop.run(RULES + """
                    tags('Once', 'Always');
                    effect('Spin', { modifiers: [{ attribute: 'Health', add: () => { for (;;); } }] });
                    on('error', ({ message }) => console.log(message.includes('listener') ? 'listener' : 'inner'));
                    on('tag', { tag: 'Once' }, ({ entity }) => { entity.apply('Spin'); console.log('survived'); });
                    on('tag', { tag: 'Always' }, ({ entity }) => { for (;;) entity.Health; });
                    export default () => { dummy().addTag('Once'); dummy().addTag('Always'); console.log('done'); };
                    """);

            assertThat(shop.printed).containsExactly("inner", "survived", "listener", "done");
        }
    }

    @Test
    @Timeout(120)
    void aRunawayAllocationIsStopped() {
        var limits = ScriptLimits.defaults().withRuleBytes(32 << 20).withRuleTime(Duration.ofHours(1));
        try (var shop = new Workshop(folder, limits)) {
            assertThat(shop.failureOf(RULES + """
                    guard('hoard', () => { for (const all = []; ; ) all.push(new Array(1000).fill(0.5)); });
                    effect('Hoard', { guard: 'hoard' });
                    export default () => dummy().apply('Hoard');
                    """)).contains("main.js:5", "'hoard'", "allocating 32 MB");
        }
    }

    @Test
    @Timeout(120)
    @Tag("slow")
    void aTopLevelHasItsOwnLimits() {
        var limits =
                ScriptLimits.defaults().withTopLevelTime(Duration.ofSeconds(1)).withFileBytes(1024);
        try (var shop = new Workshop(folder, limits)) {
            assertThat(shop.failureOf("for (;;);")).contains("main.js", "1 s, the limit for a module's top level");
            assertThat(shop.failureOf(" ".repeat(1025))).contains("'main.js' is larger than the limit of 1 KB");
        }
    }

    @Test
    @Tag("slow")
    @Timeout(120)
    void aDataFileIsLimitedByItsSizeAndNotByTheTopLevelsBudget() {
        try (var shop = new Workshop(folder, ScriptLimits.defaults().withTopLevelBytes(64 << 20))) {
            var table = new StringBuilder("---,A,B,C,D");
            for (int row = 0; row < 30_000; row++) {
                table.append("\nR").append(row).append(",1,2,3,4");
            }
            shop.write("t.csv", table.toString());
            shop.run(Workshop.IMPORTS + "console.log(importTable('t.csv').R29999.D);");
            assertThat(shop.printed).containsExactly("4");
            assertThat(shop.failureOf(Workshop.IMPORTS + "for (;;) importTable('t.csv');"))
                    .contains("allocating 64 MB");
        }
    }

    @Test
    void whatWouldExhaustTheJvmInOneStepIsAnOrdinaryError() {
        try (var shop = new Workshop(folder)) {
            assertThat(shop.failureOf("const f = () => f() + 1;\nf();")).contains("main.js:1", "call stack");
            assertThat(shop.failureOf("'x'.repeat(2 ** 29);")).contains("main.js:1", "string length");
            assertThat(shop.failureOf("new Float64Array(2 ** 30);")).contains("main.js:1", "RangeError");
        }
    }

    @ParameterizedTest
    @Timeout(120)
    @ValueSource(
            strings = {
                "console.log('go'); for (;;) try { for (;;); } catch {}",
                "odds(() => { console.log('go'); return world.random.int(1, 1e6) })",
                "spawn('a', { sets: ['Stats'] }).apply('Spin')",
                "spawn('b', { sets: ['Stats'], effects: ['Drip'] }); console.log('go'); try { world.advance(1e9) } catch {}"
            })
    void anInterruptStopsTheLineAndKeepsTheSession(String line) {
        var started = new CountDownLatch(1);
        var options = new ScriptOptions((level, text) -> started.countDown(), BRIEF.withRuleTime(Duration.ofHours(1)));
        try (var shop = new Workshop(folder);
                var engine = ScriptEngine.create(options)) {
            shop.write("main.js", RULES + """
                    effect('Spin', { modifiers: [{ attribute: 'Health', add: () => { console.log('go'); for (;;); } }] });
                    effect('Drip', { duration: Infinity, period: 0.001, modifiers: [{ attribute: 'Health', add: 1 }] });
                    """);
            shop.game.load(
                    engine.load(shop.game, folder, List.of(Workshop.MAIN)).source());
            Session session = engine.session(shop.game, folder, plugin -> {});
            var checkpoint = shop.game.checkpoint();
            engine.interrupt();
            var stopper = CompletableFuture.runAsync(() -> interruptOnceStarted(engine, started));

            assertThatThrownBy(() -> session.eval(line)).isInstanceOf(StoppedException.class);

            stopper.join();
            checkpoint.restore();
            assertThat(session.eval("spawn('c', { sets: ['Stats'], effects: ['Jab'] }); world.advance(1); c.Health")
                            .text())
                    .isEqualTo("95");
        }
    }

    private static void interruptOnceStarted(ScriptEngine engine, CountDownLatch started) {
        try {
            started.await();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        engine.interrupt();
    }

    @Test
    void aLimitMustBePositive() {
        assertThatThrownBy(() -> ScriptLimits.defaults().withRuleTime(Duration.ZERO))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
