package dev.cantrip.script;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.BaseOutputs;
import dev.cantrip.effect.Inputs;
import dev.cantrip.effect.Outputs;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Runs scripts' calculations and executions: the hot path.
 *
 * <p>Passing an object to a script costs far more than the formula does, so nothing is passed. One {@link Port} holds
 * the call in progress, and the script's inputs are objects made once that ask it. They are made for each pair of
 * attribute layouts, with a getter for each attribute, so a read is one call of an exported method and no name is
 * looked up.
 */
final class Calculations {
    private static final List<Op> OPS = List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.OVERRIDE);

    private final Realm realm;
    private final Shapes shapes;
    private final Port port = new Port();
    private final IdentityHashMap<List<Attribute>, Value> sources = new IdentityHashMap<>();
    private final IdentityHashMap<List<Attribute>, Value> targets = new IdentityHashMap<>();
    private @Nullable Value library;

    /** What {@code calculations.js} calls. It is public only because GraalJS calls no other kind of class. */
    public static final class Port {
        private @Nullable Inputs inputs;
        private @Nullable Outputs outputs;
        private double result;
        private @Nullable Value otherResult;

        private Port() {}

        @HostAccess.Export
        public Reader reader(boolean ofSource, String attribute) {
            return new Reader(this, ofSource, Attribute.of(attribute));
        }

        @HostAccess.Export
        public Writer writer(boolean ofSource, String attribute, String op) {
            return new Writer(this, ofSource, Attribute.of(attribute), Op.named(op));
        }

        @HostAccess.Export
        public double level() {
            return inputs().level();
        }

        @HostAccess.Export
        public int stacks() {
            return inputs().stacks();
        }

        @HostAccess.Export
        public void note(String label, double value) {
            inputs().note(label, value);
        }

        @HostAccess.Export
        public void give(double value) {
            result = value;
        }

        @HostAccess.Export
        public void giveOther(Value value) {
            otherResult = value;
        }

        private Inputs inputs() {
            if (inputs == null) {
                throw new CantripException("A calculation's inputs can be read only during its call.");
            }
            return inputs;
        }

        private Outputs outputs() {
            if (outputs == null) {
                throw new CantripException("An execution's 'out' can be used only during its call.");
            }
            return outputs;
        }
    }

    /** Reads one attribute of one party. Each argument that a script need not pass is a conversion saved. */
    public record Reader(Port port, boolean ofSource, Attribute attribute) {
        @HostAccess.Export
        public double read() {
            return (ofSource ? port.inputs().source() : port.inputs().target()).get(attribute);
        }
    }

    /** Makes one kind of change to one attribute of one party. */
    public record Writer(Port port, boolean ofSource, Attribute attribute, Op op) {
        @HostAccess.Export
        public void write(double magnitude) {
            (ofSource ? port.outputs().source() : port.outputs()).change(attribute, op, magnitude);
        }
    }

    private record Bound(List<Attribute> source, List<Attribute> target, Value runner) {}

    /** One script function, and its bound forms by the layouts of the source and the target. */
    final class Code implements ToDoubleFunction<Inputs>, BiConsumer<Inputs, Outputs> {
        private final Value function;
        private final Origin origin;
        private final IdentityHashMap<List<Attribute>, IdentityHashMap<List<Attribute>, Bound>> bound =
                new IdentityHashMap<>(2);
        private @Nullable Bound last;

        private Code(Value function) {
            this.function = function;
            origin = realm.originOf(function.getSourceLocation());
        }

        Origin origin() {
            return origin;
        }

        @Override
        public double applyAsDouble(Inputs inputs) {
            call(inputs, null);
            Value other = port.otherResult;
            if (other != null) {
                port.otherResult = null;
                Arg result = new Arg(other, () -> "Its result", realm.wrappers());
                throw realm.sandbox()
                        .run(realm.sandbox().ruleBudget(), () -> result.wrongType("a number"))
                        .at(origin);
            }
            return port.result;
        }

        @Override
        public void accept(Inputs inputs, Outputs outputs) {
            call(inputs, outputs);
        }

        private void call(Inputs inputs, @Nullable Outputs outputs) {
            Value runner =
                    runner(inputs.source().attributeNames(), inputs.target().attributeNames(), outputs != null);
            Inputs outerInputs = port.inputs;
            Outputs outerOutputs = port.outputs;
            port.inputs = inputs;
            port.outputs = outputs;
            try {
                realm.sandbox().callRule(runner);
            } catch (CantripException failure) {
                throw failure.at(origin);
            } finally {
                port.inputs = outerInputs;
                port.outputs = outerOutputs;
            }
        }

        @SuppressWarnings("ReferenceEquality") // Entities with the same sets share one list.
        private Value runner(List<Attribute> source, List<Attribute> target, boolean isExecution) {
            if (last == null || last.source != source || last.target != target) {
                IdentityHashMap<List<Attribute>, Bound> byTarget = bound.get(source);
                Bound known = byTarget == null ? null : byTarget.get(target);
                last = known != null ? known : bind(source, target, isExecution);
            }
            return last.runner;
        }

        private Bound bind(List<Attribute> source, List<Attribute> target, boolean isExecution) {
            // Loading the library is slow on a cold JVM, and no fault of the rule's.
            Value runner = realm.sandbox()
                    .run(
                            Budget.UNLIMITED,
                            () -> library()
                                    .invokeMember(
                                            "bind", function, view(true, source), view(false, target), isExecution));
            var made = new Bound(source, target, runner);
            bound.computeIfAbsent(source, layout -> new IdentityHashMap<>(2)).put(target, made);
            return made;
        }
    }

    Calculations(Realm realm, Shapes shapes) {
        this.realm = realm;
        this.shapes = shapes;
    }

    /** Use the result either as a calculation or as an execution. */
    Code code(Arg function) {
        return new Code(function.function());
    }

    private Value view(boolean ofSource, List<Attribute> layout) {
        return (ofSource ? sources : targets)
                .computeIfAbsent(
                        layout,
                        key -> library()
                                .invokeMember(
                                        "view", ofSource, realm.wrappers().toScript(AttributeTable.namesOf(layout))));
    }

    private Value library() {
        if (library == null) {
            Wrappers wrappers = realm.wrappers();
            library = realm.sandbox()
                    .library(
                            "calculations.js",
                            port,
                            wrappers.bridge("standFor"),
                            wrappers.toScript(plain()),
                            wrappers.toScript(OPS));
        }
        return library;
    }

    /** The ordinary API objects over the port, which answer whatever the fast ones in front of them do not. */
    private Map<String, Object> plain() {
        Wrappers wrappers = realm.wrappers();
        Map<String, Object> plain = new HashMap<>();
        plain.put("source", wrappers.window(shapes.view(), () -> port.inputs().source()));
        plain.put("target", wrappers.window(shapes.view(), () -> port.inputs().target()));
        plain.put("params", wrappers.window(shapes.params(), () -> port.inputs().params()));
        plain.put("tags", wrappers.window(shapes.tags(), () -> port.inputs().tags()));
        plain.put("random", realm.game().world().random());
        plain.put(
                "sourceOut",
                wrappers.view(changes("BaseChanges", () -> port.outputs().source()), port));
        Shape<Port> out = changes("Outputs", port::outputs)
                .property("source", self -> plain.get("sourceOut"))
                .action(
                        "tag",
                        (self, call) -> self.outputs().tag(call.arg(0, "tag").string()))
                .action("succeed", (self, call) -> self.outputs().succeed());
        plain.put("out", wrappers.view(out, port));
        plain.put("inputs", wrappers.view(inputs("Inputs", plain), port));
        plain.put(
                "executionInputs",
                wrappers.view(inputs("ExecutionInputs", plain).property("out", self -> plain.get("out")), port));
        return plain;
    }

    private static Shape<Port> inputs(String owner, Map<String, Object> plain) {
        var inputs = new Shape<Port>(owner, "The calculation's argument");
        for (String name : List.of("source", "target", "params", "tags", "random")) {
            inputs.property(name, self -> plain.get(name));
        }
        return inputs.property("level", Port::level)
                .property("stacks", Port::stacks)
                .method("note", (self, call) -> {
                    String label = call.arg(0, "label").string();
                    Arg value = call.arg(1, "value");
                    if (value.isNumber()) {
                        return self.inputs().note(label, value.number());
                    }
                    value.require(value.isBoolean(), "a number, true or false");
                    return self.inputs().note(label, value.bool());
                });
    }

    private static Shape<Port> changes(String owner, Supplier<BaseOutputs> outputs) {
        var changes = new Shape<Port>(owner, "'out'").printed(self -> "outputs");
        for (Op op : OPS) {
            changes.action(
                    op.word(),
                    (self, call) -> outputs.get()
                            .change(
                                    Attribute.of(call.arg(0, "attribute").string()),
                                    op,
                                    call.arg(1, "magnitude").number()));
        }
        return changes;
    }
}
