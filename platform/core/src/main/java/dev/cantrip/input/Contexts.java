package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One player's input contexts: a stack, and any at a fixed priority. Changes take effect at the next frame. */
public final class Contexts {
    /** What {@link #current} is while the stack is empty. */
    public static final String DEFAULT = "Default";

    /**
     * An active context.
     *
     * @param sinceFlicks when it was pushed or added
     * @param stacked in the stack, rather than at a fixed priority
     */
    public record Entry(String name, int priority, long sinceFlicks, boolean stacked) {
        /** In seconds. */
        public double since() {
            return Flicks.seconds(sinceFlicks);
        }
    }

    private final Input input;
    /** In the order they came. */
    final List<Entry> entries = new ArrayList<>();

    Contexts(Input input) {
        this.input = input;
    }

    /** Its priority is the stack's size before it. False, and nothing happens, if it is anywhere in the stack. */
    public boolean push(String context) {
        String name = rule(context);
        List<Entry> stack = stack();
        boolean fresh = stack.stream().noneMatch(entry -> entry.name.equals(name));
        return input.remapping(() -> fresh && entries.add(new Entry(name, stack.size(), now(), true)));
    }

    public boolean push(Enum<?> context) {
        return push(context.name());
    }

    /** The one that was on top, if there was one. */
    public Optional<String> pop() {
        Optional<Entry> top = top();
        return input.remapping(() -> top.isPresent() && entries.remove(top.get()))
                ? top.map(Entry::name)
                : Optional.empty();
    }

    /** The top of the stack. */
    public String current() {
        return top().map(Entry::name).orElse(DEFAULT);
    }

    /** From the bottom up. */
    public List<Entry> stack() {
        return entries.stream().filter(Entry::stacked).toList();
    }

    /** Outside the stack. Adding it again changes its priority. */
    public void add(String context, int priority) {
        String name = rule(context);
        input.remapping(() -> {
            entries.removeIf(entry -> !entry.stacked && entry.name.equals(name));
            return entries.add(new Entry(name, priority, now(), false));
        });
    }

    /** Wherever it is. One that is not active is left be. */
    public void remove(String context) {
        String name = rule(context);
        input.remapping(() -> entries.removeIf(entry -> entry.name.equals(name)));
    }

    /** Each active context once: higher priority first, and on a tie the later added. */
    public List<Entry> active() {
        List<Entry> ordered = new ArrayList<>(entries);
        ordered.sort(Comparator.comparingInt(Entry::priority));
        Collections.reverse(ordered);
        Set<String> seen = new HashSet<>();
        ordered.removeIf(entry -> !seen.add(entry.name));
        return ordered;
    }

    private Optional<Entry> top() {
        return stack().stream().reduce((lower, higher) -> higher);
    }

    private String rule(String context) {
        InputContext rule = input.world.registry().get(InputContext.KIND, context);
        input.world.game().profiler().reached(rule);
        return rule.name();
    }

    private long now() {
        return input.world.scheduler().now();
    }

    void restartClock() {
        entries.replaceAll(entry -> new Entry(entry.name, entry.priority, 0, entry.stacked));
    }
}
