package dev.cantrip.repl.cli.process;

import dev.cantrip.error.CantripException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Moves a long simulation to a JVM that has the JIT, which can only be turned on at boot. That JVM starts the command again
 * from its first run, so every run has the same rules, and it soon catches up.
 */
public final class JitHandover {
    /** True in the JVM that a command was handed to, whose warnings the user has seen already. */
    public static final boolean IS_SECOND_JVM = Boolean.getBoolean("cantrip.handedOver");

    /** The JIT loses about this long in warming up, on two cores. Then it runs scripts two or three times as fast. */
    private static final double WARM_UP_SECONDS = 15;

    /** A cold JVM speeds up by itself: after {@code t} seconds it is still about {@code 1 + this / t} times as slow as it will be. */
    private static final double COLDNESS_SECONDS = 12;

    /** The JIT does nothing for physics, or for rules in Java. */
    private static final double LEAST_SHARE_OF_SCRIPTS = 0.2;

    private static final int FEWEST_LOOKS = 8;

    /** Ends the simulation in this JVM. */
    public static final class Wanted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private int looks;
    private int looksAtScripts;

    /**
     * Would the simulation end sooner if it started again under the JIT?
     *
     * @param seconds since its first run ended
     * @param left what remains at its present pace
     */
    public boolean repays(double seconds, double left) {
        if (!isLong(seconds, left)) {
            return false;
        }
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            if (thread.getName().equals("cantrip-lab") && thread.getState() == Thread.State.RUNNABLE) {
                looks++;
                looksAtScripts += isInScript(stack) ? 1 : 0;
            }
        });
        return looks >= FEWEST_LOOKS && looksAtScripts >= LEAST_SHARE_OF_SCRIPTS * looks;
    }

    static boolean isLong(double seconds, double left) {
        return seconds > 0 && left / (1 + COLDNESS_SECONDS / seconds) > WARM_UP_SECONDS + seconds;
    }

    static boolean isInScript(StackTraceElement[] stack) {
        return Stream.of(stack)
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk.") && !name.startsWith("sun."))
                .findFirst()
                .filter(name -> name.startsWith("com.oracle.") || name.startsWith("org.graalvm."))
                .isPresent();
    }

    /** Runs this process's command in a JVM with the JIT, on the same terminal, and returns its exit status. */
    public static int run(Class<?> main, List<String> arguments, Installation installation, CtrlC ctrlC) {
        var java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !option.startsWith("-XX:AOTCache"))
                .forEach(java.command()::add);
        // What these held is among those options.
        java.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        java.command()
                .addAll(List.of(
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:+EnableJVMCI",
                        "--upgrade-module-path=" + installation.compiler(),
                        // The JVM would say on standard output that it has read the directives.
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-DisplayVMOutput",
                        "-XX:CompilerDirectivesFile=" + installation.compiler().resolve("directives"),
                        "-Dcantrip.handedOver=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName()));
        java.command().addAll(arguments);
        try {
            Process second = java.inheritIO().start();
            // The handle's destroy asks it to end, as Ctrl-C does, so it prints what it has done.
            ctrlC.stops(second.toHandle()::destroy);
            return second.onExit().join().exitValue();
        } catch (IOException e) {
            throw new CantripException(
                    "Cannot start a JVM with the JIT: " + e.getMessage() + ". Run again with --no-jit.");
        }
    }
}
