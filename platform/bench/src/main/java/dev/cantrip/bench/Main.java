package dev.cantrip.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Runs the parts of the {@link Suite} that are named, or all of them, and prints their tables. */
public final class Main {
    private record Part(String name, Function<Suite, Table> measure) {}

    private static final List<Part> PARTS = List.of(
            new Part("java", Suite::java),
            new Part("scripts", Suite::scripts),
            new Part("peers", Suite::peers),
            new Part("scale", Suite::scale),
            new Part("growth", Suite::growth),
            new Part("physics", Suite::physics),
            new Part("server", Suite::server),
            new Part("lab", Suite::lab));

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> wanted = new ArrayList<>(List.of(args));
        Path dist = Path.of(System.getProperty("cantrip.home"));
        if (wanted.equals(List.of("--bytes"))) {
            System.exit(Allocation.check(dist) ? 0 : 1);
        }
        if (wanted.size() == 2 && wanted.get(0).equals("--against")) {
            System.out.print(new Commands(dist, Path.of(wanted.get(1))).measure());
            return;
        }
        boolean smoke = wanted.remove("--smoke");
        List<String> names = PARTS.stream().map(Part::name).toList();
        if (!names.containsAll(wanted)) {
            System.err.println("Usage: platform/bench/run [--smoke] [" + String.join("] [", names)
                    + "], or --bytes, or --against FOLDER");
            System.exit(2);
        }
        Suite suite = new Suite(dist, smoke);
        System.out.printf(
                "JDK %s, %s %s, %d cores. X is %s ns.%s%n",
                System.getProperty("java.version"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Table.figure(suite.yardstick()),
                smoke ? " Nothing was warmed up, so these figures mean nothing." : "");
        if (Runtime.version().feature() != 25) {
            System.out.println("The JIT and the launch are measured only on JDK 25: set JAVA_HOME to one.");
        }
        for (Part part : PARTS) {
            if (wanted.isEmpty() || wanted.contains(part.name)) {
                System.out.printf("%n%s", part.measure.apply(suite));
            }
        }
    }
}
