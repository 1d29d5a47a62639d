package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.runtime.ProjectOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A simulated day at the prompt: waves that spawn, fight and die, a line undone in each, and a reload every hour. */
@Tag("slow")
class SoakTest {
    private static final int WAVES_AN_HOUR = 3;

    /** By then the plots' history and undo's ten reloads are full, and everything has been loaded and run. */
    private static final int SETTLED_HOUR = 14;

    private static final String RULES = """
            import { ability, attributeSet, effect, execution, inputAction, inputContext, machine, spawn, tags } from 'cantrip';

            tags('Burning', 'Swing');
            attributeSet('Stats', { Health: 1e6, Attack: 5, Armor: 0 });
            execution('hit', ({ source, random, out }) => out.subtract('Health', source.Attack + random.int(0, HOUR)));
            effect('Strike', { executions: ['hit'] });
            effect('Burn', { duration: 300, period: 1, grants: ['Burning'], modifiers: [{ attribute: 'Health', subtract: 1 }] });
            effect('Curse', { duration: 2000, modifiers: [{ attribute: 'Armor', subtract: { source: 'Attack' } }] });
            ability('Maul', { trigger: 'Swing', cooldown: 5, timeline: { 1: ({ self }) => self.links.prey?.apply('Strike', { source: self }) } });
            machine('Mood', {
              states: {
                Calm: { after: { delay: 500, to: 'Angry' } },
                Angry: { enter: ({ self }) => self.activate('Maul'), after: { delay: 20, to: 'Calm' } },
              },
            });
            inputContext('Foot', [{ key: 'E', action: inputAction('Use', { send: 'Swing' }) }]);

            export default function () {
              spawn('hero', { sets: ['Stats'], abilities: ['Maul'] });
              spawn('floor', { body: { shape: { box: [50, 1, 50] }, motion: 'static' } });
            }
            """;

    private static final String WAVE = """
            var wave = Array.from({ length: 30 }, () => spawn({ sets: [Stats], abilities: [Maul], machines: [Mood] }))
            for (const orc of wave) { orc.links.prey = hero; orc.apply(Burn, { source: hero }); hero.apply(Curse, { source: orc }) }
            wave.push(spawn({ body: { shape: { box: [1, 1, 1] }, at: [0, 2, 0] } }))
            addPlayer('guest').possess(hero); guest.contexts.push(Foot); guest.press('E'); world.advance(1); guest.remove()
            wave.forEach((orc) => orc.destroy()); world.advance(30)
            :undo
            :advance 1199
            wave.forEach((orc) => orc.destroy())
            """;

    @TempDir
    Path folder;

    private final List<Long> retained = new ArrayList<>();

    @Test
    @Timeout(1200)
    void memoryStaysFlatForADay() {
        writeRules(0);
        var err = new StringWriter();
        int status = Prompt.on(folder, ProjectOptions.defaults())
                .run(new SequenceInputStream(new Hours()), new PrintWriter(Writer.nullWriter()), new PrintWriter(err));
        assertThat(status).as(err.toString()).isZero();
        assertThat(retained).hasSize(25);
        // The least of each stretch, since that history also holds the dead for a while.
        assertThat(Collections.min(retained.subList(20, 25)) - Collections.min(retained.subList(SETTLED_HOUR, 19)))
                .as("growth in KB, by the hour: %s", retained)
                .isLessThan(1024);
    }

    private void writeRules(int hour) {
        try {
            Files.writeString(folder.resolve("main.js"), RULES.replace("HOUR", Integer.toString(hour)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The plots' history is left out: it has a bound of its own, and swings between that and half of it. */
    private static long kilobytesAlive() {
        try {
            String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            return histogram
                            .lines()
                            .map(line -> line.strip().split("\\s+"))
                            .filter(columns -> columns[0].endsWith(":") && !columns[3].endsWith("Timeline$Sample"))
                            .mapToLong(columns -> Long.parseLong(columns[2]))
                            .sum()
                    >> 10;
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The prompt asks for more input only once it has run all that it had, so it is at rest for each measurement. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
    private final class Hours implements Enumeration<InputStream> {
        @Override
        public boolean hasMoreElements() {
            return retained.size() <= 24;
        }

        @Override
        public InputStream nextElement() {
            retained.add(kilobytesAlive());
            writeRules(retained.size());
            String input = hasMoreElements()
                    ? ":reload\n" + WAVE.repeat(WAVES_AN_HOUR)
                    : "expect([world.time, world.entities.length]).toEqual([86400, 2])\n";
            return new ByteArrayInputStream(input.getBytes(UTF_8));
        }
    }
}
