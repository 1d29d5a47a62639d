package dev.cantrip.script.testing;

import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.binding.FunctionMembers;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.testing.TestNode.Mark;
import dev.cantrip.script.testing.TestTree.Adder;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Value;

/** Declares {@code test}, {@code describe}, their hooks and {@code promptScope}. */
public final class TestExports {
    private static final ValueType<Object> BODY = ValueType.of("() => void");
    private static final String[] EACH = {
        "<Row extends readonly unknown[] | []>(rows: readonly Row[]): (name: string, run: (...row: Row) => void) => void",
        "<Row>(rows: readonly Row[]): (name: string, run: (row: Row) => void) => void",
        "(table: TemplateStringsArray, ...values: unknown[]): (name: string, run: (row: any) => void) => void"
    };

    private TestExports() {}

    public static void declare(Declarations game) {
        Members<World> exports = game.exports();
        String checks = "expect(world.entities).toEqual([])";
        declareAdder(game, "test", "Adds a test, which runs in an empty world. At the prompt it runs at once.", checks);
        declareAdder(game, "it", "The same as `test`.", checks);
        declareAdder(
                game,
                "describe",
                "Adds a named group, which holds the tests and hooks that `run` adds.",
                "{ test('is empty', () => " + checks + "); }");
        declareHook(
                exports,
                "beforeEach",
                "Runs a function before each test of its file or group, in that test's world. If it returns a function, that one runs when the test ends.",
                true);
        declareHook(
                exports,
                "afterEach",
                "Runs a function after each test of its file or group, even after one that failed.",
                false);
        exports.function(
                        "promptScope",
                        "Makes the rest of a test work as the prompt does. The API, entities and rules become global names, and a rule can be defined again.",
                        "test('as at the prompt', () => { promptScope(); spawn('crate'); expect(crate.exists).toBe(true); })")
                .handles(null, List.of(), (world, call) -> {
                    ScriptContext.of(call).mode().takePromptScope();
                    return null;
                });
        ExpectExports.declare(game);
    }

    /** Declares a function with its {@code only}, {@code skip} and {@code todo}, and the {@code each} of those. */
    private static void declareAdder(Declarations game, String function, String sentence, String body) {
        boolean isGroup = function.equals("describe");
        String what = isGroup ? "a group" : "a test";
        String arguments = "('a new world', () => " + body + ")";
        var plain = new Adder(function, isGroup, Mark.NONE);
        declareCall(game.exports(), function, plain, sentence, function + arguments);
        Members<FunctionMembers> members = membersOf(game, function);
        declareEach(members, function, plain, what, body);
        for (Mark mark : List.of(Mark.ONLY, Mark.SKIP)) {
            String path = function + "." + Names.word(mark);
            var adder = new Adder(function, isGroup, mark);
            String effect = mark == Mark.ONLY
                    ? ", and skips those in its file that are not marked `only`."
                    : " that is reported as skipped, and is not run.";
            declareCall(members, Names.word(mark), adder, "Adds " + what + effect, path + arguments);
            declareEach(membersOf(game, path), path, adder, what, body);
        }
        declareCall(
                members,
                "todo",
                new Adder(function, isGroup, Mark.TODO),
                "Notes " + what + " that is still to be written.",
                function + ".todo('armor caps at 75%')");
    }

    private static Members<FunctionMembers> membersOf(Declarations game, String path) {
        return game.members(FunctionMembers.of(path, "The other forms of `" + path + "`."));
    }

    private static void declareCall(Members<?> owner, String name, Adder adder, String sentence, String example) {
        owner.function(name, sentence, example)
                .handles(
                        Types.TEXT.typed("void"),
                        List.of(
                                new Member.Parameter("name", Types.TEXT),
                                new Member.Parameter("run", adder.mark() == Mark.TODO ? BODY.optional() : BODY)),
                        (self, call) -> TestTree.of(ScriptContext.of(call))
                                .add(adder, call.argument(0, "name"), ((ScriptCall) call).argument(1, "body")));
    }

    private static void declareEach(Members<?> owner, String path, Adder adder, String what, String body) {
        owner.function(
                        "each",
                        "Adds " + what
                                + " for each row. In its name, `%s` stands for the row's next item, and `$field` for one of its fields.",
                        path + ".each([1, 2])('at level %i', (level) => " + body + ")")
                .typed(EACH)
                .handles(Types.ANY, List.of(), (self, call) -> {
                    ScriptContext context = ScriptContext.of(call);
                    Value adds = TestTree.of(context).each(adder, valuesOf((ScriptCall) call));
                    return context.binding().argument(adds, "the result");
                });
    }

    private static void declareHook(Members<World> exports, String name, String sentence, boolean isBefore) {
        String example = "describe('a fight', () => { " + name + "(() => console.log(world.time));"
                + " test('takes time', () => world.advance(2)); })";
        exports.function(name, sentence, example)
                .handles(null, List.of(new Member.Parameter("run", BODY)), (world, call) -> {
                    TestTree.of(ScriptContext.of(call))
                            .addHook(name, isBefore, ((ScriptCall) call).argument(0, "hook"));
                    return null;
                });
    }

    static List<Value> valuesOf(ScriptCall call) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < call.count(); i++) {
            values.add(call.argument(i, "value").value());
        }
        return values;
    }
}
