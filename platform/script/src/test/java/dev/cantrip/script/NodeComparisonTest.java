package dev.cantrip.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Generated arithmetic gives the numbers that Node.js gives. It needs {@code node} on the path. */
@Tag("slow")
class NodeComparisonTest extends InWorkshop {
    private static final int FUNCTIONS = 600 * Integer.getInteger("cantrip.fuzz", 1);

    /** GraalJS specialises code on the values that it has seen, so each function meets several in turn. */
    private static final String PRELUDE = """
            const show = (x) => Array.isArray(x) ? `[${x.map(show)}]` : Object.is(x, -0) ? '-0' : String(x);
            const orders = [[1, 2, 3, 4, 0.5, 5], [0.5, 1, 2, -3, 0, 2147483647], [3, 2, 2147483647, -1, 1.25, 0]];
            const same = (x) => x;
            class Box { constructor(x) { this.x = x; } valueOf() { return this.x; } }
            const check = (order, f) => console.log(orders[order].map((i) => show(f(i, 7, { n: i }, [i, 2]))).join(' '));
            """;

    private static final List<String> LEAVES = List.of(
            "i",
            "i",
            "i",
            "j",
            "0",
            "1",
            "2",
            "7",
            "100",
            "0.5",
            "2.25",
            "1e3",
            "o.n",
            "o?.n",
            "a[0]",
            "a.length",
            "j++",
            "--j",
            "'3'",
            "true",
            "`${i}`",
            "new Box(i)",
            "[i]",
            "same`2`[0]",
            "(-2)");

    /** Each # is an operand. A power is kept to exact cases, since Node's last bit is its own. */
    private static final List<String> OPERATIONS = List.of(
            "# + #",
            "# - #",
            "# * #",
            "2 * #",
            "100 - #",
            "7 % #",
            "# / #",
            "# % #",
            "(#)",
            "(-(#))",
            "(+(#))",
            "~#",
            "(# | #)",
            "(# << #)",
            "(# >>> #)",
            "(# && #)",
            "(# || #)",
            "((#) ?? #)",
            "(# < # ? # : #)",
            "(true ? # : #)",
            "(#, #)",
            "(j = #)",
            "(j *= #)",
            "(o.n -= #)",
            "(a[1] += #)",
            "Math.abs(#)",
            "Math.max(#, #)",
            "Math.floor(#)",
            "same(#)",
            "[#, #][1]",
            "(@ ** 2)",
            "(@**1)",
            "(1 ** @)",
            "(2 ** ((#) & 7))",
            "(j **= 2)",
            "(o.n **= 1)",
            "(a[(#) & 1] **= 2)");

    private static final List<String> PLACES = List.of(
            "#",
            "[#]",
            "[#, 0.5]",
            "[0.5, #]",
            "[#, #, #]",
            "[[#, 0.5], #]",
            "[#, , 0.5]",
            "[...a, #, 0.5]",
            "[j = #, 0.5]",
            "[j += #, 0.5]",
            "[i > 1 ? # : 0.5]",
            "[-(#), 0.5]",
            "[@ ** 2, 0.5]",
            "Object.values({ x: #, y: 0.5 })",
            "Array.of(#, 0.5)",
            "([j = #, o.n] = [undefined, 0.5], j)",
            "[...new Float64Array([#, 0.5])]",
            "[...(function* () { yield [#, yield #, 0.5]; })()]",
            "new (class { x = [#, 0.5]; })().x",
            "((x = [#, 0.5]) => x)()",
            "`${[#, 0.5]}`",
            "eval(\"[#, 0.5]\")");

    private final Random random = new Random(1);

    @Test
    void generatedArithmeticAgrees() throws IOException, InterruptedException {
        List<String> checks = new ArrayList<>();
        for (int i = 0; i < FUNCTIONS; i++) {
            checks.add("check(%d, (i, j, o, a) => %s);".formatted(i % 3, fill(pick(PLACES), 1 + i % 4)));
        }
        String program = PRELUDE + String.join("\n", checks);
        List<String> expected = inNode(shop.write("program.mjs", program));

        shop.run(program);

        assertThat(shop.printed).hasSameSizeAs(checks);
        for (int i = 0; i < checks.size(); i++) {
            assertThat(shop.printed.get(i)).as(checks.get(i)).isEqualTo(expected.get(i));
        }
    }

    private String fill(String form, int depth) {
        var code = new StringBuilder();
        for (int i = 0; i < form.length(); i++) {
            char c = form.charAt(i);
            if (c == '@' || (c == '#' && (depth == 0 || random.nextInt(4) == 0))) {
                code.append(pick(LEAVES));
            } else {
                code.append(c == '#' ? fill(pick(OPERATIONS), depth - 1) : c);
            }
        }
        return code.toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> inNode(Path program) throws IOException, InterruptedException {
        Process node = new ProcessBuilder("node", program.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(node.getInputStream().readAllBytes(), UTF_8);
        assertThat(node.waitFor()).as(output).isZero();
        return output.lines().toList();
    }
}
