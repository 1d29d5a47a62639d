package dev.cantrip.script.testing;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.failure.ControlCharacters;
import dev.cantrip.script.failure.FrozenWording;
import dev.cantrip.world.World;
import java.util.List;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** Declares {@code test}, {@code promptScope} and {@code expect}. */
public final class TestExports {
    /** {@code expect.js} has the code of its members. */
    private static final ObjectType<Object> MATCHERS =
            ObjectType.of("Matchers", Object.class, ObjectType.Style.VALUE, "The assertions.");

    private final Value library;

    private TestExports(ScriptContext context) {
        Binding binding = context.binding();
        ProxyExecutable show = values -> binding.printer().brief(values[0]);
        ProxyExecutable hasIdentity = values -> binding.hasIdentity(values[0]);
        ProxyExecutable unknown = values -> {
            String name = values[0].asString();
            List<String> known = Types.TEXT.list().read(binding.argument(values[1], "the matchers"));
            throw new CantripException("expect() has no matcher " + Names.quote(name) + "." + Names.hint(name, known));
        };
        ProxyExecutable reword = values ->
                FrozenWording.ofRefusal("TypeError: " + values[0].asString()).orElse("");
        library = context.sandbox().library("expect.js", show, hasIdentity, unknown, reword);
    }

    public static void declare(Declarations game) {
        Members<World> exports = game.exports();
        exports.function(
                        "test",
                        "Adds a test, which runs in a fresh world. At the prompt it runs at once.",
                        "test('a new world is empty', () => expect(world.entities).toEqual([]))")
                .handles(
                        Types.TEXT.typed("void"),
                        List.of(
                                new Member.Parameter("name", Types.TEXT),
                                new Member.Parameter("run", ValueType.of("() => void"))),
                        (world, call) -> test((ScriptCall) call));
        exports.function(
                        "promptScope",
                        "Gives the rest of a test the prompt's scope: the API, entities and rules by name, and rules that can be defined again.",
                        "test('as at the prompt', () => { promptScope(); spawn('crate'); expect(crate.exists).toBe(true); })")
                .handles(null, List.of(), (world, call) -> {
                    ScriptContext.of(call).mode().takePromptScope();
                    return null;
                });
        exports.function("expect", "Starts an assertion; `.not` reverses it.", "expect(goblin.Health).not.toBe(0)")
                .handles(
                        Types.ANY.typed("Matchers & { not: Matchers }", MATCHERS),
                        List.of(new Member.Parameter("actual", Types.ANY)),
                        (world, call) -> expect((ScriptCall) call));
        Members<Object> matchers = game.members(MATCHERS);
        describe(
                matchers,
                "toBe(expected: unknown)",
                "Asserts the same value or object.",
                "world.entity('hero')",
                "hero");
        describe(
                matchers,
                "toEqual(expected: unknown)",
                "Asserts deep equality.",
                "[goblin.exists, goblin.name]",
                "[true, 'goblin']");
        describe(
                matchers,
                "toBeCloseTo(expected: number, digits?: number)",
                "Asserts a difference of less than half of 10^-digits. Default 2 digits.",
                "100 / 3",
                "33.333, 3");
        describe(matchers, "toBeLessThan(bound: number)", "Asserts a smaller number.", "goblin.Armor", "1000");
        describe(matchers, "toBeGreaterThan(bound: number)", "Asserts a greater number.", "goblin.Health", "0");
        describe(
                matchers,
                "toContain(part: unknown)",
                "Asserts that a string has this part, or a collection this item.",
                "world.entities",
                "goblin");
        describe(
                matchers,
                "toThrow(message?: string | RegExp)",
                "Asserts that a function throws, with a message that contains or matches this.",
                "() => goblin.Armour",
                "'Armor'");
    }

    private static void describe(
            Members<Object> matchers, String signature, String sentence, String actual, String expected) {
        String name = signature.substring(0, signature.indexOf('('));
        matchers.function(name, sentence, "expect(" + actual + ")." + name + "(" + expected + ")")
                .typed(signature.substring(name.length()) + ": void")
                .does(never -> {});
    }

    private static @Nullable String test(ScriptCall call) {
        ScriptContext context = ScriptContext.of(call);
        String name = ControlCharacters.escape(call.argument(0, "name").string());
        return context.mode()
                .test(new TestCase(
                        context,
                        name,
                        context.caller(),
                        call.argument(1, "body").checkedFunction()));
    }

    private static Argument expect(ScriptCall call) {
        Value library = ScriptContext.of(call).part(TestExports.class, TestExports::new).library;
        return call.binding()
                .argument(
                        library.invokeMember("expect", call.argument(0, "value").value()), "the assertion");
    }
}
