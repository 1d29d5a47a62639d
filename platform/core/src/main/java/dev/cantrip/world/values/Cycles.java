package dev.cantrip.world.values;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds a value that depends on itself. */
final class Cycles {
    private Cycles() {}

    static void check(LastingModifier start) {
        Map<Node, Node> reachedFrom = new HashMap<>();
        ArrayDeque<Node> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty() && !reachedFrom.containsKey(start)) {
            Node node = frontier.remove();
            node.forEachDependent(dependent -> {
                if (reachedFrom.putIfAbsent(dependent, node) == null) {
                    frontier.add(dependent);
                }
            });
        }
        if (!reachedFrom.containsKey(start)) {
            return;
        }
        List<String> chain = new ArrayList<>();
        for (Node node = reachedFrom.get(start); node != null && !node.equals(start); node = reachedFrom.get(node)) {
            String name = name(node);
            if (!name.equals(name(start))
                    && (chain.isEmpty() || !chain.get(chain.size() - 1).equals(name))) {
                chain.add(name);
            }
        }
        String between = chain.stream().limit(12).map(name -> name + " ← ").collect(Collectors.joining())
                + (chain.size() > 12 ? "… ← " : "");
        throw new CantripException("effect " + Names.quote(start.form.from()) + " would make a value depend on itself: "
                        + name(start) + " ← " + between + name(start)
                        + ". Read a base, a snapshot or an earlier channel instead.")
                .concerning("effect " + Names.quote(start.form.from()))
                .about(start.form.from());
    }

    private static String name(Node node) {
        Cell cell = node instanceof LastingModifier modifier ? modifier.cell : (Cell) node;
        return cell.owner.label(cell.attribute);
    }
}
