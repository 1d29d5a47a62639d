package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.PendingOutput.Party;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds what an execution asks for until it has returned. Each output is checked as it comes, where its line is known. */
final class OutputBuffer implements Outputs {

    private final Computation frame;
    private final ArrayList<PendingOutput> pool = new ArrayList<>();
    private final BaseOutputs toSource = (attribute, op, magnitude) -> add(Party.SOURCE, attribute, op, magnitude);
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
        add(Party.TARGET, attribute, op, magnitude);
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

    private void add(Party party, Attribute attribute, Op op, double magnitude) {
        put(party, attribute, op, op.scale(magnitude, stacks));
    }

    /** Adds one that is scaled already. */
    void put(PendingOutput output) {
        put(output.party, output.attribute, output.op, output.magnitude);
    }

    private void put(Party party, Attribute attribute, Op op, double magnitude) {
        ExecutedChanges.checked(entityOf(party), attribute, op, magnitude);
        if (size == pool.size()) {
            pool.add(new PendingOutput(party, attribute, op, magnitude));
        }
        PendingOutput output = pool.get(size++);
        output.party = party;
        output.attribute = attribute;
        output.op = op;
        output.magnitude = magnitude;
    }

    /** Null unless all that was asked for is one change to the target. */
    @Nullable
    PendingOutput onlyChange() {
        return size == 1 && pool.get(0).party == Party.TARGET && tags.isEmpty() ? pool.get(0) : null;
    }

    private Entity entityOf(Party party) {
        return (party == Party.SOURCE ? frame.source : frame.target).entity();
    }

    int size() {
        return size;
    }

    /** Removes those from that place on, and gives them with the shortest names that their attributes have. */
    List<PendingOutput> takeFrom(int start) {
        List<PendingOutput> taken = new ArrayList<>();
        for (PendingOutput each : pool.subList(start, size)) {
            Attribute brief = Attribute.of(each.attribute.shortName());
            boolean isEnough = entityOf(each.party).attributes().layout.find(brief) != null;
            taken.add(new PendingOutput(each.party, isEnough ? brief : each.attribute, each.op, each.magnitude));
        }
        size = start;
        return taken;
    }

    /**
     * Makes the changes, and returns the hit's tags with those that the execution added.
     *
     * @param part of a period, for a partial tick; otherwise 1
     */
    TagSet apply(TagSet tagsSoFar, double part) {
        TagSet effectTags = tagsSoFar.with(tags);
        for (int i = 0; i < size; i++) {
            PendingOutput output = pool.get(i);
            ExecutedChanges.change(
                    frame,
                    output.party == Party.SOURCE ? frame.sourceEntity() : frame.targetEntity(),
                    output.attribute,
                    output.op,
                    output.magnitude,
                    part,
                    effectTags);
        }
        return effectTags;
    }
}
