package dev.cantrip.script.testing;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.binding.FunctionMembers;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.context.ScriptContext;
import java.util.List;
import org.graalvm.polyglot.Value;

/** Declares {@code expect}. {@code expect.js} has the code of its matchers, and {@code equality.js} that of its patterns. */
final class ExpectExports {
    private static final ObjectType<Object> MATCHERS = ObjectType.of(
            "Matchers", Object.class, ObjectType.Style.VALUE, "The assertions that can follow `expect(value)`.");

    private static final ValueType<Object> AWAITED = ValueType.of(
                    "{ [Name in keyof Matchers]: (...given: Parameters<Matchers[Name]>) => Promise<void> }")
            .named(
                    "AwaitedMatchers",
                    "The matchers after `.resolves` or `.rejects`. Each returns a promise, which the test must await.");

    /** A matcher or a pattern, with the two values of its example. */
    private record Entry(String signature, String sentence, String actual, String given) {
        String name() {
            return signature.substring(0, signature.indexOf('('));
        }

        String parameters() {
            return signature.substring(signature.indexOf('('));
        }
    }

    private static final List<Entry> ASSERTIONS = List.of(
            new Entry(
                    "toBe(expected: unknown)",
                    "Asserts that the value is `===` to the expected one, or that both are NaN.",
                    "world.entity('hero')",
                    "hero"),
            new Entry(
                    "toEqual(expected: unknown)",
                    "Asserts deep equality, ignoring fields that are undefined. An entity equals only itself.",
                    "[goblin.exists, goblin.name]",
                    "[true, 'goblin']"),
            new Entry(
                    "toStrictEqual(expected: unknown)",
                    "Asserts deep equality, in which classes and undefined fields count.",
                    "[goblin.name]",
                    "['goblin']"),
            new Entry(
                    "toMatchObject(expected: object)",
                    "Asserts that the value has at least these fields, at any depth.",
                    "goblin",
                    "{ name: 'goblin' }"),
            new Entry(
                    "toBeCloseTo(expected: number, digits?: number)",
                    "Asserts a difference of less than half of 10^-digits. Default 2 digits.",
                    "100 / 3",
                    "33.333, 3"),
            new Entry("toBeLessThan(bound: number)", "Asserts a smaller number.", "goblin.Armor", "1000"),
            new Entry(
                    "toBeLessThanOrEqual(bound: number)",
                    "Asserts a number that is no greater.",
                    "goblin.Armor",
                    "1000"),
            new Entry("toBeGreaterThan(bound: number)", "Asserts a greater number.", "goblin.Health", "0"),
            new Entry(
                    "toBeGreaterThanOrEqual(bound: number)",
                    "Asserts a number that is no smaller.",
                    "goblin.Health",
                    "0"),
            new Entry("toBeTruthy()", "Asserts a value that `if` takes for true.", "goblin.name", ""),
            new Entry("toBeFalsy()", "Asserts a value that `if` takes for false.", "world.entity('nobody')", ""),
            new Entry("toBeNull()", "Asserts null.", "goblin.name.match(/orc/)", ""),
            new Entry("toBeUndefined()", "Asserts undefined.", "world.entity('nobody')", ""),
            new Entry("toBeDefined()", "Asserts anything but undefined.", "world.entity('goblin')", ""),
            new Entry("toBeNaN()", "Asserts NaN.", "0 / 0", ""),
            new Entry(
                    "toBeTypeOf(type: 'boolean' | 'function' | 'number' | 'object' | 'string' | 'symbol' | 'undefined')",
                    "Asserts what `typeof` gives.",
                    "goblin.Health",
                    "'number'"),
            new Entry("toBeInstanceOf(type: Function)", "Asserts an instance of a class.", "world.entities", "Array"),
            new Entry(
                    "toBeOneOf(choices: readonly unknown[] | ReadonlySet<unknown>)",
                    "Asserts deep equality with one of these.",
                    "goblin.name",
                    "['goblin', 'orc']"),
            new Entry(
                    "toSatisfy(test: (actual: any) => unknown, description?: string)",
                    "Asserts that a function returns true for the value.",
                    "goblin.Health",
                    "Number.isFinite"),
            new Entry(
                    "toContain(part: unknown)",
                    "Asserts that a string has this part, or a collection this item.",
                    "world.entities",
                    "goblin"),
            new Entry(
                    "toContainEqual(item: unknown)",
                    "Asserts that a collection has an item that is deeply equal.",
                    "[{ gold: 5 }]",
                    "{ gold: 5 }"),
            new Entry(
                    "toHaveLength(length: number)",
                    "Asserts the length of an array or a string, or the size of a set or a map.",
                    "goblin.name",
                    "6"),
            new Entry(
                    "toHaveProperty(path: string | number | readonly (string | number)[], value?: unknown)",
                    "Asserts a property at a path, and its value if one is given.",
                    "goblin",
                    "'base.Health'"),
            new Entry(
                    "toMatch(pattern: string | RegExp)",
                    "Asserts that a string has this part, or matches this pattern.",
                    "goblin.name",
                    "/^gob/"),
            new Entry(
                    "toThrow(expected?: string | RegExp | Error | Function)",
                    "Asserts that a function throws. `expected` can be a part of the message, a pattern for the message, an error or a class of error.",
                    "() => goblin.Armour",
                    "'Armor'"),
            new Entry(
                    "toThrowError(expected?: string | RegExp | Error | Function)",
                    "The same as `toThrow`.",
                    "() => goblin.Armour",
                    "'Armor'"));

    private static final List<Entry> PATTERNS = List.of(
            new Entry("anything()", "Stands for any value but null and undefined.", "goblin.name", ""),
            new Entry(
                    "any(type: Function)",
                    "Stands for any value of a class, or of a type such as `Number`.",
                    "goblin.Health",
                    "Number"),
            new Entry(
                    "closeTo(expected: number, digits?: number)",
                    "Stands for a number that `toBeCloseTo` would pass.",
                    "100 / 3",
                    "33.33"),
            new Entry(
                    "objectContaining(fields: object)",
                    "Stands for an object that has at least these fields.",
                    "goblin",
                    "{ name: 'goblin' }"),
            new Entry(
                    "arrayContaining(items: readonly unknown[])",
                    "Stands for an array that has at least these items, in any order.",
                    "world.entities",
                    "[goblin]"),
            new Entry(
                    "stringContaining(part: string)",
                    "Stands for a string that has this part.",
                    "goblin.name",
                    "'gob'"),
            new Entry(
                    "stringMatching(pattern: string | RegExp)",
                    "Stands for a string that matches this pattern.",
                    "goblin.name",
                    "/^gob/"));

    private ExpectExports() {}

    static void declare(Declarations game) {
        String typing = "Matchers & { not: Matchers }"
                + " & Record<'resolves' | 'rejects', AwaitedMatchers & { not: AwaitedMatchers }>";
        game.exports()
                .function(
                        "expect",
                        "Starts an assertion about a value. `.not` reverses the assertion. If it fails, `message` is shown first.",
                        "expect(goblin.Health).not.toBe(0)")
                .handles(
                        Types.ANY.typed(typing, MATCHERS, AWAITED),
                        List.of(
                                new Member.Parameter("actual", Types.ANY),
                                new Member.Parameter("message", Types.TEXT.optional())),
                        (world, call) -> expect((ScriptCall) call));

        Members<Object> matchers = game.members(MATCHERS);
        for (Entry each : ASSERTIONS) {
            String example = "expect(" + each.actual + ")." + each.name() + "(" + each.given + ")";
            matchers.function(each.name(), each.sentence, example)
                    .typed(each.parameters() + ": void")
                    .does(never -> {});
        }
        matchers.function(
                        "toMatchSnapshot",
                        "Asserts that the value equals the one saved beside the test's file. The first run saves it, and `cantrip test --update` saves it again.",
                        "const checkTheLastHit = () => expect(explain()).toMatchSnapshot()")
                .typed("(hint?: string): void")
                .does(never -> {});

        Members<FunctionMembers> patterns = game.members(FunctionMembers.of(
                "expect",
                "Its members make patterns, which can stand for a value in `toEqual` and the other deep comparisons."));
        for (Entry each : PATTERNS) {
            String example = "expect(" + each.actual + ").toEqual(expect." + each.name() + "(" + each.given + "))";
            patterns.function(each.name(), each.sentence, example)
                    .typed(each.parameters() + ": any")
                    .handles(Types.ANY, List.of(), (self, call) -> pattern(each.name(), (ScriptCall) call));
        }
    }

    private static Argument expect(ScriptCall call) {
        Value assertion = Libraries.of(ScriptContext.of(call))
                .expect()
                .invokeMember(
                        "expect",
                        call.argument(0, "value").value(),
                        call.argument(1, "message").value());
        return call.binding().argument(assertion, "the assertion");
    }

    private static Argument pattern(String name, ScriptCall call) {
        Value equality = Libraries.of(ScriptContext.of(call)).equality();
        Value pattern = Libraries.call(equality, "pattern", name, TestExports.valuesOf(call));
        return call.binding().argument(pattern, "the pattern");
    }
}
