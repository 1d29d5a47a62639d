package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cantrip.script.prompt.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Once a project has loaded, its modules' variables and what they hold cannot be changed. */
class FrozenModulesTest extends InWorkshop {
    private static final String ADVICE = "Keep what changes in world.data, or in an entity's data.";

    /**
     * Each line, as the body of a function in main.js, must fail at the place marked with §, and leave the state as it was.
     *
     * @param top one line of declarations
     * @param state an expression that shows them
     */
    private void assertRefused(String top, String state, String changes) {
        List<String> lines = changes.lines().toList();
        String start = "test('t', () => { ";
        shop.write(
                "main.js",
                Workshop.IMPORTS + top + "\n"
                        + lines.stream()
                                .map(line -> start + line.replace("§", "") + " });\n")
                                .collect(Collectors.joining())
                        + "const show = () => console.log(JSON.stringify(" + state + "));\n"
                        + "show(); test('after', show);");
        List<ScriptTest> tests = shop.load("main.js").tests();
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String place =
                    "main.js:" + (i + 3) + ":" + (start.length() + lines.get(i).indexOf('§') + 1) + " ";
            String failure = String.valueOf(catchThrowable(tests.get(i)::run));
            if (!failure.contains(place) || !failure.contains(ADVICE)) {
                wrong.add(lines.get(i) + " gave " + failure + "\n");
            }
        }
        assertThat(wrong).isEmpty();
        tests.get(lines.size()).run();
        assertThat(shop.printed).containsExactly(shop.printed.get(0), shop.printed.get(0));
    }

    /** What the scene of this main.js prints. */
    private String printedBy(String main) {
        shop.run(Workshop.IMPORTS + main);
        return String.join("\n", shop.printed);
    }

    @Test
    void aCounterIsAnErrorAtItsLine() {
        assertThat(shop.failureOf("let hits = 0;\nexport default () => {\n  console.log([2 ** 2, 5 * ++hits]);\n};"))
                .isEqualTo("""
                        main.js:3:28  Cannot assign 'hits': a module's top-level variables are frozen once it has loaded. %s
                          3 |   console.log([2 ** 2, 5 * ++hits]);
                            |                            ^""".formatted(ADVICE));
        assertThat(shop.failureOf("const state = { hits: 0 };\nexport default () => { state.hits++; };"))
                .startsWith("main.js:2:24  Cannot change 'hits' of a frozen object: what a module's top-level variables"
                        + " hold is frozen once it has loaded. " + ADVICE);
    }

    @Test
    void noFormOfAssignmentReachesAVariable() {
        assertRefused(
                "let n = 1, none; var v = 2; export let e = 3; function f() {} class C {} { var deep = 4; }",
                "[n, none, v, e, typeof f, typeof C, deep]",
                """
                §n = 2
                §(n) = 2
                §n += 1
                §n **= 2
                §n >>>= 1
                §n &&= 2
                §none ||= 2
                §none ??= 2
                §n++
                1 + §--n
                §n++ ** 2
                §v = 0
                §e = 0
                §f = 0
                §C = 0
                §deep = 0
                let a; a = §n = 2
                §[n] = [5]
                §[, [n = 7]] = [0, []]
                §[...n] = [5]
                (§{ n } = { n: 5 })
                (§{ n = 5 } = {})
                (§{ a: { b: n } } = { a: { b: 5 } })
                (§{ ...n } = {})
                let a; [a = §n = 5] = []
                for (n of §[5]);
                for (n in §{ a: 1 });
                for ({ n } of §[{ n: 5 }]);
                for (§n = 0; ; );
                { let n; } §n = 2
                ((a = §n++) => { var n; })()
                new (class { a = §n++; })()
                (class { static { §n++; } })
                ({ get a() { return §n++; } }).a
                (function* () { §n++; })().next()
                `${§n++}`
                §eval('n++')
                §eval('eval("n = 5")')
                """);
    }

    @Test
    void aLocalOfTheSameNameIsNotTheModules() {
        assertThat(printedBy("""
                let n = 1, set = 1, none;
                const local = [
                  (n) => ++n,
                  (a, n = a) => ++n,
                  (a, { n = a } = {}) => ++n,
                  (...n) => (n = n[0] + 1),
                  (a) => { let n = a; return (() => ++n)(); },
                  (a) => { n = a; { var n; } return ++n; },
                  (a) => { var [n = a] = []; return ++n; },
                  (a) => { for (let n = a; ; n++) if (n > a) return n; },
                  (a) => { for (let n of [a]) return ++n; },
                  (a) => { for (var n of [a]); return ++n; },
                  (a) => { try { throw a; } catch (n) { return ++n; } },
                  (a) => { try { throw {}; } catch ({ n = a }) { return ++n; } },
                  (a) => { switch (a) { default: let n = a; return ++n; } },
                  (a) => { n = a; function n() {} return ++n; },
                  (a) => { class n {} n = a; return ++n; },
                  (n, next = () => ++n) => next(),
                  (n) => eval('++n'),
                  (a) => eval('let n = a; ++n'),
                  (a) => { const o = { n: a }; return ++o.n; },
                  (a) => { set ||= 5; set ??= 5; none &&= 5; return a + set; },
                ];
                export default () => console.log(local.filter((f) => f(10) !== 11).join(), n);
                """)).isEqualTo(" 1");
    }

    @Test
    void editedCodeMeansAndReadsAsItWasWritten() {
        assertThat(printedBy("""
                let n = 0
                const tag = () => [0]
                function step(a) {
                  n++
                  [n] = [n + 1]
                  n++
                  (a)[0] = 2
                  a[0] **= 3
                  tag`x`[0] = 1
                  new Array(1)[0]++
                  ;[a[1], a[2] = 5] = [n++ ** 2]
                  for (a[3] of [7]);
                  return n ? n += 1 : 0
                }
                const list = []
                console.log(step(list), list.join())
                const short = () => n++;
                console.log(String(short))
                """)).isEqualTo("5 8,9,5,7\n() => n++");
    }

    @Test
    void nothingThatAVariableHoldsCanBeChanged() {
        assertRefused(
                "const o = { a: 1, in: { most: [{ b: 2 }] } }; o.self = o; const bare = Object.create(null);"
                        + " const shallow = Object.freeze({ in: {} }); const key = Symbol(); o[key] = {};"
                        + " const heir = Object.create({ list: [] }); function f() {} f.calls = 0;",
                "[o.a, o.in, Object.keys(o), o[key], bare, shallow, heir.list, f.calls]",
                """
                §o.a = 2
                §o.c = 2
                §o['c' + 1] = 2
                §o[0] = 2
                delete §o.a
                delete §o?.a
                §o.in.most[0].b++
                const alias = o.self.in; §alias.x = 1
                §Object.assign(o, { a: 5 })
                §Object.defineProperty(o, 'c', { value: 1 })
                §Object.defineProperty(o, 'a', { value: 2 })
                §Object.setPrototypeOf(o, null)
                §bare.a = 1
                §shallow.in.a = 1
                §o[key].a = 1
                §heir.list.push(1)
                §f.calls++
                """);
    }

    @Test
    void anArrayCannotBeChangedHoweverItIsStored() {
        String changes = """
                §A[0] = 9
                §A[7] = 9
                §A.length = 0
                delete §A[0]
                §A.push(9)
                §A.pop()
                §A.shift()
                §A.unshift(9)
                §A.splice(0, 1)
                §A.splice(1, 0, 9)
                §A.sort()
                §A.reverse()
                §A.fill(9)
                §A.copyWithin(0, 2)
                """;
        List<String> arrays = List.of("ints", "halves", "texts", "built", "holes", "parsed");
        assertRefused(
                "const ints = [3, 2, 1], halves = [3.5, 2, 1], texts = 'c b a'.split(' '), built = ints.map((i) => i),"
                        + " holes = [3, , 1], parsed = JSON.parse('[3, {}, 1]'), empty = [], sparse = []; sparse[4e9] = {};",
                "[" + String.join(", ", arrays) + ", empty, sparse[4e9]]",
                arrays.stream().map(name -> changes.replace("A", name)).collect(Collectors.joining())
                        + "§empty.push(1)\n§empty[0] = 1\n§empty.unshift(1)\n§sparse[4e9].a = 1");
    }

    @Test
    void collectionsDatesAndTypedArraysCannotBeChanged() {
        assertRefused(
                "const k = {}, map = new Map([[{}, []]]), set = new Set([[]]), weak = new WeakMap([[k, []]]),"
                        + " seen = new WeakSet(), day = new Date(5), bytes = new Uint8Array([2, 1]),"
                        + " view = new DataView(new ArrayBuffer(2, { maxByteLength: 4 }));",
                "[[...map], [...set], weak.get(k), seen.has(k), day, [...bytes], view.getInt8(0), view.byteLength]",
                """
                §map.set(1, 2)
                §map.delete(1)
                §map.clear()
                §Map.prototype.set.call(map, 1, 2)
                §map.extra = 1
                for (const [key] of map) §key.a = 1
                map.forEach((value) => §value.push(1))
                §set.add(1)
                §set.clear()
                set.forEach((item) => §item.push(1))
                §weak.set(k, 1)
                §weak.get(k).push(1)
                §seen.add(k)
                §day.setTime(6)
                §day.setFullYear(2000)
                §bytes[0] = 9
                const alias = bytes; §alias[0]++
                [§bytes[0]] = [9]
                §bytes.subarray(1)[0] = 9
                §new Int8Array(bytes.buffer)[0] = 9
                §bytes.sort()
                §bytes.fill(9)
                §bytes.set([9])
                §bytes.buffer.transfer()
                §view.setInt8(0, 9)
                §view.buffer.resize(4)
                """);
    }

    @Test
    void instancesAndStaticFieldsCannotBeChangedEvenIfPrivate() {
        shop.write("bag.js", """
                export class Bag {
                  #count = 0; #items = []; static #made = 0;
                  count() { this.#count++; }
                  add() { this.#items.push(1); }
                  static note() { Bag.#made++; }
                }""");
        assertRefused(
                "class Die { static rolls = 0; static all = []; sides = 6; } const die = new Die();",
                "[die, Die.rolls, Die.all, die.extra]",
                """
                §die.sides = 8
                §Die.rolls++
                §Die.all.push(die)
                §Die.prototype.extra = 1
                """);
        String main = "import { Bag } from './bag.js'; const bag = new Bag(); bag.count();"
                + " export default () => { new Bag().count(); new Bag().add(); %s };";
        assertThat(shop.failureOf(main.formatted("bag.count()"))).startsWith("bag.js:3:13  Cannot change this Bag:");
        assertThat(shop.failureOf(main.formatted("bag.add()"))).startsWith("bag.js:4:11  Cannot change");
        assertThat(shop.failureOf(main.formatted("Bag.note()"))).startsWith("bag.js:5:19  Cannot change");
    }

    @Test
    void whatIsImportedIsFrozenToo() {
        shop.write("config.js", "export default { rates: [1] }; export const floats = new Float64Array(1);");
        shop.write("loot.json", "{ \"gold\": { \"most\": 5 } }");
        shop.write("Monsters.csv", "---,Health\ntroll,300");
        assertRefused(
                "import config, * as all from './config.js'; import loot from './loot.json' with { type: 'json' };"
                        + " const table = importTable('Monsters.csv');",
                "[config, all.floats[0], loot, table, table.TROLL.health]",
                """
                §config.rates.push(2)
                §all.floats[0] = 1
                §loot.gold.most = 6
                §table.troll.Health = 1
                §table.troll.Mana = 1
                §table.wolf = {}
                """);
    }

    @Test
    void largeAndDeepValuesAreFrozenThroughout() {
        assertRefused(
                "const wide = {}; for (let i = 0; i < 3000; i++) wide['k' + i] = { i };"
                        + " const parsed = JSON.parse(JSON.stringify(wide)), copied = Object.fromEntries(Object.entries(parsed));"
                        + " let chain = null; for (let i = 0; i < 50000; i++) chain = { next: chain };",
                "[wide, parsed, copied]",
                """
                §wide.k2999.i = 0
                §wide.k5 = 0
                §wide.more = 0
                §parsed.k2999.i = 0
                §parsed.k5 = 0
                delete §copied.k5
                §copied.more = 0
                let last = chain; while (last.next) last = last.next; §last.next = 1
                """);
    }

    @Test
    void copiesLocalsAndClosuresStillChange() {
        assertThat(printedBy("""
                const list = [3, 1], map = new Map([[1, 2]]), bytes = new Uint8Array(1), day = new Date(0), base = { a: 1 };
                class Hero { constructor() { this.hit = this.hit.bind(this); } hit() { return 'hit'; } }
                const hero = new Hero();
                const next = (() => { const seen = []; return () => seen.push(0); })();
                let inBlock;
                { let count = 0; const seen = []; inBlock = () => seen.push(count++); }
                export default () => {
                  const copies = [[...list], list.slice(), list.concat(), list.map((i) => i), list.toSorted(), Array.from(list)];
                  console.log(copies.map((copy) => { copy[0] = 0; return copy.sort().push(1); }).join(''));
                  const own = bytes.slice(), copy = { ...base };
                  own[0] = copy.a = 7;
                  console.log(own[0], copy.a, new Map(map).set(3, 4).size, new Date(day).setTime(9), new Hero().hit());
                  console.log(next(), next(), inBlock(), inBlock());
                };
                """)).isEqualTo("333333\n7 7 2 9 hit\n1 2 1 2");
    }

    @Test
    void aWriteThatChangesNothingFrozenIsAllowed() {
        assertThat(printedBy("""
                const known = { a: 1 }, bytes = new Uint8Array([2]);
                const clock = { set ahead(seconds) { world.advance(seconds); } };
                class Lazy { #value; get value() { return (this.#value ??= 3); } }
                const warm = new Lazy(), cold = new Lazy();
                warm.value;
                export default () => {
                  clock.ahead = 4;
                  const sealed = Object.seal({ a: 0 });
                  sealed.a = 5;
                  console.log((known.a ??= 9), (bytes[0] ||= 9), warm.value, world.time, sealed.a);
                  console.log(delete sealed.b, delete known.b?.c.d);
                  expect(() => cold.value).toThrow('Cannot change this Lazy');
                };
                """)).isEqualTo("1 2 3 4 5\ntrue true");
    }

    @Test
    void theLanguageAndTheApiKeepWorking() {
        assertThat(printedBy("""
                const word = /\\w+/g, sticky = { at: /a/y };
                const theirs = [Math, JSON, globalThis, Object, Array.prototype, Function, Math.pow, Math.max, console,
                  Object.getPrototypeOf([].values()), Object.getPrototypeOf(async () => {}), spawn, expect, world];
                const Stats = attributeSet('Stats', { Health: 10 });
                const rules = { Bite: effect('Bite', { modifiers: [{ attribute: 'Health', subtract: 1 }] }), world };
                const lazy = { get value() { throw new Error('read'); } };
                const proxy = new Proxy({ a: 1 }, { get: () => 2, ownKeys() { throw new Error('listed'); } });
                export default () => {
                  console.log('a b'.replace(word, 'x'), word.exec('a b')[0], word.exec('a b')[0], sticky.at.test('a'), proxy.a);
                  console.log(theirs.findIndex((each) => !Object.isExtensible(each)));
                  const rat = spawn({ sets: [Stats] });
                  rat.apply(rules.Bite);
                  rules.world.advance(1);
                  console.log(rat.Health, world.time);
                };
                """)).isEqualTo("x x a b true 2\n-1\n9 1");
    }

    @Test
    void everyTopLevelMayStillChangeAnyModule() {
        shop.write("ids.js", "let last = 0; export const ids = []; export const take = () => ids.push(++last);");
        shop.write("main.js", "import { take } from './ids.js'; take(); await null; take();");
        shop.write("a.test.js", Workshop.IMPORTS + """
                import { ids, take } from './ids.js';
                take();
                console.log(ids.join());
                test('variable', take);
                test('object', () => ids.pop());
                """);
        List<ScriptTest> tests = shop.load("main.js", "a.test.js").tests();

        assertThat(shop.printed).containsExactly("1,2,3");
        assertThatThrownBy(tests.get(0)::run).hasMessageContainingAll("ids.js:1:73", "'last'", ADVICE);
        assertThatThrownBy(tests.get(1)::run).hasMessageContainingAll("a.test.js:6:22", ADVICE);
    }

    @Test
    void testsAndWhatOnlyTheyImportAreExempt() {
        String counter = "let n = 0; const seen = []; export const count = () => seen.push(++n);";
        shop.write("support.js", counter);
        shop.write("late.js", counter);
        shop.write("main.js", "");
        shop.write("a.test.js", Workshop.IMPORTS + """
                import { count } from './support.js';
                let runs = 0;
                const bytes = new Uint8Array(1);
                test('t', () => {
                  console.log(++runs, ++bytes[0], count());
                  import('./late.js').then((late) => console.log(late.count()));
                });
                """);
        shop.load("main.js", "a.test.js").tests().forEach(ScriptTest::run);

        assertThat(shop.printed).containsExactly("1 1 1", "1");
    }

    @Test
    void aPackageKeepsItsVariablesItsObjectsAndItsInstances() {
        shop.write("node_modules/memo/index.js", """
                let calls = 0;
                export const cache = new Map();
                export const count = () => cache.set(++calls, 0).size;
                export class Lazy { get value() { return (this.known ??= 5); } }
                export function memoize() { const f = () => f.seen.push(0); f.seen = []; return f; }
                """);
        assertThat(printedBy("""
                import { cache, count, Lazy, memoize } from './node_modules/memo/index.js';
                const held = { cache, lazy: new Lazy(), f: memoize() }, own = new Map();
                class Mine extends Lazy {}
                export default () => console.log(count(), held.lazy.value, held.f(), Object.isFrozen(Lazy), Object.isFrozen(held));
                """)).isEqualTo("1 5 1 false true");
    }

    @Test
    void aModuleThatIsImportedLaterIsFrozenOnceItHasLoaded() {
        shop.write("ids.js", "export const ids = [];");
        shop.write("late.js", """
                export const { ids } = await import('./ids.js');
                let last = 0;
                export const take = () => ++last;
                console.log(take(), ids.push(1));
                """);
        assertThat(shop.failureOf("export default () => { import('./late.js').then((late) => late.take()); };"))
                .startsWith("late.js:3:27  Cannot assign 'last'");
        assertThat(shop.failureOf("export default () => { import('./late.js').then((late) => late.ids.pop()); };"))
                .startsWith("main.js:1:59  Cannot change");
        assertThat(shop.failureOf("const { take } = await import('./late.js'); take(); export default take;"))
                .startsWith("late.js:3:27  Cannot assign 'last'");
        assertThat(shop.printed).containsExactly("1 1", "1 1", "1 1");
    }

    @Test
    void thePromptKeepsItsOwnVariablesButCannotChangeTheProjects() {
        shop.write("tool.js", "let n = 0; export const count = () => ++n;");
        shop.run("export const config = { rate: 2, list: [1] };");
        Session session = shop.session();
        session.eval("var n = 0, seen = []; import('./tool.js').then((module) => { globalThis.tool = module; })");
        session.eval("import('./main.js').then((module) => { globalThis.config = module.config; })");

        assertThat(session.eval("(() => [++n, seen.push(0), tool.count()])()").text())
                .isEqualTo("[1, 1, 1]");
        for (String line :
                List.of("config.rate = 3", "delete config.rate", "config.list.push(2)", "config.list.pop()")) {
            assertThatThrownBy(() -> session.eval(line)).as(line).hasMessageContaining(ADVICE);
        }
        assertThat(session.eval("config").text()).isEqualTo("{ rate: 2, list: [1] }");
    }
}
