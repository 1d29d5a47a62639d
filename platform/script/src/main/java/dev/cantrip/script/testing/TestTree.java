package dev.cantrip.script.testing;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.script.binding.ScriptValue;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.testing.TestNode.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** Gathers one context's tests, groups and hooks as scripts declare them. */
final class TestTree {
    private static final int DEEPEST = 32;
    private static final Object[] NO_VALUES = {};

    /** One of the functions that add to the tree, such as {@code describe.skip}. */
    record Adder(String function, boolean isGroup, Mark mark) {}

    private final ScriptContext context;
    private final TestNode root = new TestNode(null, "", Mark.NONE);
    /** Held back until the outermost call returns, since the prompt runs a test at once and a hook may follow it. */
    private final List<TestCase> pending = new ArrayList<>();

    private TestNode open = root;

    private TestTree(ScriptContext context) {
        this.context = context;
    }

    static TestTree of(ScriptContext context) {
        return context.part(TestTree.class, TestTree::new);
    }

    /** Returns what the prompt shows, and nothing elsewhere. */
    @Nullable
    String add(Adder adder, Argument name, ScriptValue body) {
        return adding(adder, () -> {
            String title = name.string();
            boolean isLeftOut = !body.isPresent() && (adder.mark == Mark.TODO || adder.mark == Mark.SKIP);
            addOne(adder, title, isLeftOut ? null : function(adder, body), NO_VALUES);
        });
    }

    /** The function that {@code each} returns for the table in these arguments. */
    Value each(Adder adder, List<Value> table) {
        ProxyExecutable addRows = given -> {
            String shown = adding(adder, () -> {
                String template = argument(given[0], "name").string();
                Value body = function(adder, argument(given[1], "body"));
                for (Value row : itemsOf(given[2].execute(template))) {
                    Object[] values = itemsOf(row.getMember("values")).toArray();
                    addOne(adder, row.getMember("name").asString(), body, values);
                }
            });
            return shown != null ? shown : context.binding().toValue(out -> out.nothing());
        };
        return Libraries.call(Libraries.of(context).testing(), "each", addRows, table);
    }

    void addHook(String function, boolean isBefore, ScriptValue hook) {
        checkPlace(function);
        (isBefore ? open.beforeEach : open.afterEach).add(awaitable(hook));
    }

    private @Nullable String adding(Adder adder, Runnable additions) {
        checkPlace(adder.function);
        if (!open.equals(root)) {
            additions.run();
            return null;
        }
        RunMode mode = context.mode();
        try {
            additions.run();
            List<TestCase> tests = List.copyOf(pending);
            pending.clear();
            List<String> shown =
                    tests.stream().map(mode::test).filter(Objects::nonNull).toList();
            return mode.mayAct() ? summary(tests, shown) : null;
        } finally {
            pending.clear();
            if (mode.mayAct()) {
                // At the prompt, `only` reaches no further than its own call.
                root.holdsOnly = false;
            }
        }
    }

    private static String summary(List<TestCase> tests, List<String> shown) {
        long skipped =
                tests.stream().filter(test -> test.plan() != TestCase.Plan.RUN).count();
        if (tests.size() == 1) {
            return skipped == 0 ? shown.get(0) : "skipped: " + tests.get(0).name();
        }
        return (tests.size() - skipped) + " passed" + (skipped == 0 ? "" : ", " + skipped + " skipped");
    }

    private void addOne(Adder adder, String name, @Nullable Value body, Object[] values) {
        TestNode outer = open;
        if (outer.path().size() > DEEPEST + (adder.isGroup ? 0 : 1)) {
            throw new CantripException("describe() cannot be nested more than " + DEEPEST + " deep.");
        }
        var node = new TestNode(outer, SafeText.of(name), adder.mark);
        if (!adder.isGroup || body == null) {
            Origin origin = context.caller();
            pending.add(new TestCase(context, node, origin, body, List.of(values)));
            return;
        }
        open = node;
        try {
            body.execute(values);
        } finally {
            open = outer;
        }
    }

    private void checkPlace(String function) {
        RunMode mode = context.mode();
        if (mode instanceof TestRun) {
            throw new CantripException(function + "() cannot be called inside another test. Move it to the top level.");
        }
        if (mode.mayAct() && !mode.isLikePrompt()) {
            throw new CantripException(function + "() cannot be called from a function that runs in the world."
                    + " Move it to the top level of a module, which defines and listens.");
        }
    }

    private Value function(Adder adder, ScriptValue body) {
        return adder.isGroup ? body.checkedFunction() : awaitable(body);
    }

    /** The prompt runs a test inside its line, where nothing that the test awaits could go on. */
    private Value awaitable(ScriptValue function) {
        boolean isAsync = function.isFunction()
                && function.value().getMetaObject() != null
                && function.value().getMetaObject().getMetaSimpleName().equals("AsyncFunction");
        if (isAsync && context.mode().mayAct()) {
            throw function.mistake("cannot be async at the prompt. Put it in a test file.");
        }
        return isAsync ? function.value() : function.checkedFunction();
    }

    private ScriptValue argument(Value value, String parameter) {
        return context.binding().argument(value, "the " + parameter + " given to each()");
    }

    private static List<Value> itemsOf(Value array) {
        List<Value> items = new ArrayList<>();
        for (long i = 0; i < array.getArraySize(); i++) {
            items.add(array.getArrayElement(i));
        }
        return items;
    }
}
