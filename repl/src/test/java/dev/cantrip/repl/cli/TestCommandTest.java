package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
    @TempDir
    Path folder;

    private void write(String file, String code) throws IOException {
        Files.writeString(
                folder.resolve(file),
                "import { ability, attributeSet, describe, effect, execution, expect, guard, machine, patch, spawn, test, world }"
                        + " from 'cantrip';\n" + code);
    }

    @Test
    void testsThatDidNotRunAreCountedLastAndAreInTheXml() throws Exception {
        write("a.test.js", """
                describe('armor', () => { test('halves (50%)', () => {}); test.skip('caps', () => {}); test.todo('breaks'); });
                test('poison', () => null.x);
                """);
        Path report = folder.resolve("junit.xml");

        assertThat(ofCantrip("test", folder, "--filter", "armor", "--junit", report)
                        .exited(0)
                        .out())
                .contains("✓ armor > halves (50%)", "↓ armor > caps (skipped)", "↓ armor > breaks (todo)")
                .doesNotContain("poison")
                .endsWith("\n1 passed, 0 failed, 2 skipped, 1 todo\n");
        var xml =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(XPathFactory.newDefaultInstance()
                        .newXPath()
                        .evaluate("concat(//testsuite/@tests, //testsuite/@skipped, count(//skipped))", xml))
                .isEqualTo("433");
        assertThat(ofCantrip("test", folder, "--filter", "mor halves (5", "--junit", report)
                        .exited(0)
                        .out())
                .endsWith("\n1 passed, 0 failed, 3 skipped\n");
        assertThat(ofCantrip("test", folder, "--filter", "poisno").exited(1).err())
                .contains("No test's name contains 'poisno'. Did you mean 'poison'?");
    }

    @Test
    void aFailureShowsADiffAndItsOwnLastHit() throws IOException {
        write("a.test.js", """
                attributeSet('Vitals', { Health: 100, Mana: 5 });
                effect('Stab', { modifiers: [{ attribute: 'Health', subtract: 30 }] });
                test('hit', () => {
                  const orc = spawn('orc', { sets: ['Vitals'] });
                  orc.apply('Stab');
                  expect(orc).toMatchObject({ Health: 60, Mana: expect.any(Number) });
                });
                test('long', () => {
                  const counted = Array.from({ length: 9000 }, (_, i) => i);
                  expect(counted).toEqual(counted.map((i) => (i < 5000 ? i : -i)));
                });
                """);

        String out = ofCantrip("test", folder).exited(1).out();

        assertThat(out)
                .contains("""
                          - Expected
                          + Received

                            {
                          -   "Health": 60,
                          +   "Health": 70,
                              "Mana": 5,
                            }

                          The last hit:
                        """)
                .contains("100 → 70", "\n      4999,\n  -   -5000,\n", "more lines")
                .containsOnlyOnce("The last hit");
    }

    @Test
    void coverageIsMergedOverFilesAndLeavesOutTheTestsOwnRules() throws IOException {
        write("main.js", """
                attributeSet('Vitals', { Health: 100 });
                guard('hurt', ({ self }) => self.Health < 100);
                execution('stab', ({ random, out }) => {
                  if (random.chance(0.1, 'crit') && random.chance(0.5, 'sever')) out.subtract('Health', 5);
                  if (random.chance(0.5, 'bleed')) out.subtract('Health', 1); // not random.chance(1)
                });
                effect('Stab', { executions: ['stab'] });
                effect('Finish', { guard: 'hurt', chance: 0.5, modifiers: [{ attribute: 'Health', subtract: () => 9 }] });
                effect('Thorns', { duration: 9, procs: [{ when: 'taken', guard: () => true, chance: 0.5, run() {} }] });
                ability('Kick', {});
                ability('Dash', {});
                machine('Mood', { states: { Calm: {} } });
                patch('effect', 'Thorns', { duration: 5 });
                """);
        String test = """
                effect('OfTheTest', {});
                test('stab', () => {
                  patch('effect', 'Stab', { chance: 1 });
                  world.force('crit', false);
                  world.force('Thorns.proc', true);
                  world.force('bleed', %s);
                  const orc = spawn({ sets: ['Vitals'], abilities: ['Kick', 'Dash'], machines: ['Mood'] });
                  ['Finish', 'Thorns', 'Stab'].forEach((name) => orc.apply(name));
                  orc.activate('Kick');
                });
                """;
        write("a.test.js", test.formatted(true));
        write("b.test.js", test.formatted(false));

        String out = ofCantrip("test", folder, "--coverage").exited(0).out();

        assertThat(out.replace(folder.toRealPath() + "/", "").replaceAll(" +", " "))
                .endsWith("""
                        Not reached by any test:
                         main.js:3 guard 'hurt' never said yes
                         main.js:5 chance 'crit' never succeeded
                         main.js:5 chance 'sever' was never drawn
                         main.js:9 effect 'Finish'
                         main.js:9 chance of effect 'Finish' was never drawn
                         main.js:9 calculation in effect 'Finish'
                         main.js:10 chance of proc 1 of effect 'Thorns' never missed
                         main.js:10 guard in effect 'Thorns' never said no
                         main.js:12 ability 'Dash'
                        Coverage: 6 of 9 rules, 2 of 4 guards' answers, 4 of 10 sides of chances

                        2 passed, 0 failed
                        """);
    }
}
