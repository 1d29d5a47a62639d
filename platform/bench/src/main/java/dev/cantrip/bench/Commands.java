package dev.cantrip.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Whole commands as a user types them, timed in this distribution and in another, such as the last release's. */
record Commands(Path dist, Path other) {
    Table measure() throws IOException, InterruptedException {
        var table = new Table("Command", "Seconds", "The other's", "Share", "Target");
        // These two are not counted: in them each launcher makes its cache.
        seconds(dist, "", "--version");
        seconds(other, "", "--version");
        row(
                table,
                "Launch to first result",
                7,
                0.75,
                "goblin.apply(Fireball, { source: hero })",
                "repl",
                "scripts/arena");
        row(table, "1,000 duels", 3, 0.5, "", "sim", "scripts/arena", "duel", "--runs", "1000");
        row(table, "100,000 duels", 1, 0.125, "", "sim", "scripts/arena", "duel", "--runs", "100000");
        return table;
    }

    /** The two take turns, and the best round of each counts. */
    private void row(Table table, String name, int rounds, double most, String input, String... arguments)
            throws IOException, InterruptedException {
        System.err.println("Running " + name + "...");
        double ours = Double.POSITIVE_INFINITY;
        double theirs = Double.POSITIVE_INFINITY;
        for (int round = 0; round < rounds; round++) {
            ours = Math.min(ours, seconds(dist, input, arguments));
            theirs = Math.min(theirs, seconds(other, input, arguments));
        }
        table.row(
                name,
                Table.figure(ours),
                Table.figure(theirs),
                Table.figure(ours / theirs),
                Table.target(ours / theirs, most));
    }

    private static double seconds(Path home, String input, String... arguments)
            throws IOException, InterruptedException {
        var command =
                new ProcessBuilder(home.toAbsolutePath().resolve("cantrip").toString()).directory(home.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().put("CANTRIP_JAVA_HOME", System.getProperty("java.home"));
        String result = arguments[0].equals("sim") ? "healthLeft" : input.isEmpty() ? "cantrip" : "goblin.Health";
        return StartUp.nanosUntil(result, command, input + "\n") / 1e9;
    }
}
