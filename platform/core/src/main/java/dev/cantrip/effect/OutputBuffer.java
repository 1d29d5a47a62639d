package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import java.util.ArrayList;

/** Holds what an execution asks for until it has returned. Each output is checked as it comes, where its line is known. */
final class OutputBuffer implements Outputs {
    private static final class Output {
        Attribute attribute = Attribute.of("unset");
        Op op = Op.ADD;
        double magnitude;
        boolean toSource;
    }

    private final Computation frame;
    private final ArrayList<Output> pool = new ArrayList<>();
    private final BaseOutputs toSource = (attribute, op, magnitude) -> add(true, attribute, op, magnitude);
    final ArrayList<Tag> tags = new ArrayList<>();
    boolean succeeded;
    private int size;
    private int stacks;

    OutputBuffer(Computation frame) {
        this.frame = frame;
    }

    void start(int scaledFor) {
        stacks = scaledFor;
        size = 0;
        succeeded = false;
        if (!tags.isEmpty()) {
            tags.clear();
        }
    }

    @Override
    public void change(Attribute attribute, Op op, double magnitude) {
        add(false, attribute, op, magnitude);
    }

    @Override
    public BaseOutputs source() {
        return toSource;
    }

    @Override
    public void tag(String tag) {
        frame.checkRunning();
        Tag declared = frame.world.registry().tags().get(tag);
        tags.add(declared);
        if (frame.trace.isRecording()) {
            frame.trace.add(Step.Kind.TAG, "tagged", "", declared.name());
        }
    }

    @Override
    public void succeed() {
        frame.checkRunning();
        succeeded = true;
    }

    private void add(boolean forSource, Attribute attribute, Op op, double magnitude) {
        double scaled = Executing.checked(
                (forSource ? frame.source : frame.target).entity(), attribute, op, op.scale(magnitude, stacks));
        if (size == pool.size()) {
            pool.add(new Output());
        }
        Output output = pool.get(size++);
        output.attribute = attribute;
        output.op = op;
        output.magnitude = scaled;
        output.toSource = forSource;
    }

    void apply(TagSet effectTags) {
        Spec spec = frame.spec();
        for (int i = 0; i < size; i++) {
            Output output = pool.get(i);
            Executing.change(
                    frame,
                    output.toSource ? spec.source : frame.targetEntity(),
                    output.attribute,
                    output.op,
                    output.magnitude,
                    effectTags);
        }
    }
}
