package dev.cantrip.repl.cli.process;

import dev.cantrip.error.CantripException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves a simulation to a JVM whose compilers suit its length, since those are chosen at boot. That JVM starts the command again
 * from its first run, so every run has the same rules, and it soon catches up.
 */
public final class Handover {
    /** The launcher starts a simulation of few runs with this. It leaves out the JVM's optimiser, which a short job cannot repay. */
    private static final String QUICK = "-XX:TieredStopAtLevel=1";

    private static final String HANDED_TO = "cantrip.handedTo";

    /** True in a JVM that a command was handed to, whose warnings the user has seen already. */
    public static final boolean IS_LATER_JVM = System.getProperty(HANDED_TO) != null;

    /** Starting again with the optimiser loses about this long, on two cores. Then it runs two or three times as fast. */
    private static final double OPTIMISER_WARM_UP_SECONDS = 7;

    /** The same for the JIT, beside the optimiser. */
    private static final double JIT_WARM_UP_SECONDS = 15;

    /** A cold JVM speeds up by itself: after {@code t} seconds it is still about {@code 1 + this / t} times as slow as it will be. */
    private static final double COLDNESS_SECONDS = 12;

    /** The same without the optimiser. */
    private static final double QUICK_COLDNESS_SECONDS = 1.5;

    /** The JIT does nothing for physics, or for rules in Java. */
    private static final double LEAST_SHARE_OF_SCRIPTS = 0.2;

    private static final int FEWEST_LOOKS = 8;

    /** What the next JVM has. */
    public enum Compiler {
        /** The JVM's own, for Java code. That includes the interpreter of scripts. */
        OPTIMISER,
        /** Graal's too, for scripts. */
        JIT
    }

    /** Ends the simulation in this JVM. */
    public static final class Wanted extends RuntimeException {
        private static final long serialVersionUID = 1;

        final Compiler compiler;

        public Wanted(Compiler compiler) {
            this.compiler = compiler;
        }
    }

    private @Nullable Boolean quick;
    private int looks;
    private int looksAtScripts;

    /** Does this JVM lack the optimiser? */
    public boolean isQuick() {
        if (quick == null) {
            quick = ManagementFactory.getRuntimeMXBean().getInputArguments().contains(QUICK);
        }
        return quick;
    }

    /**
     * Gives the compiler under which the simulation would end sooner, even though it had to start again.
     *
     * @param seconds since its first run ended
     * @param left what remains at its present pace; infinite if that first run is taking long
     */
    public Optional<Compiler> better(double seconds, double left) {
        if (Compiler.JIT.name().equals(System.getProperty(HANDED_TO))) {
            return Optional.empty();
        }
        boolean mayWantJit = isLong(seconds, left);
        if (mayWantJit) {
            look();
            if (looks >= FEWEST_LOOKS && looksAtScripts >= LEAST_SHARE_OF_SCRIPTS * looks) {
                return Optional.of(Compiler.JIT);
            }
        }
        // The first moments say little of the pace, and of where the time goes.
        boolean isKnown = seconds >= (mayWantJit && looks < FEWEST_LOOKS ? 5 : 1) || Double.isInfinite(left);
        return isKnown && outgrowsQuick(seconds, left) && isQuick()
                ? Optional.of(Compiler.OPTIMISER)
                : Optional.empty();
    }

    private void look() {
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            if (thread.getName().equals("cantrip-lab") && thread.getState() == Thread.State.RUNNABLE) {
                looks++;
                looksAtScripts += isInScript(stack) ? 1 : 0;
            }
        });
    }

    static boolean outgrowsQuick(double seconds, double left) {
        return Double.isInfinite(left)
                || left / (1 + QUICK_COLDNESS_SECONDS / seconds) > OPTIMISER_WARM_UP_SECONDS + seconds;
    }

    static boolean isLong(double seconds, double left) {
        return seconds > 0 && left / (1 + COLDNESS_SECONDS / seconds) > JIT_WARM_UP_SECONDS + seconds;
    }

    static boolean isInScript(StackTraceElement[] stack) {
        return Stream.of(stack)
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk.") && !name.startsWith("sun."))
                .findFirst()
                .filter(name -> name.startsWith("com.oracle.") || name.startsWith("org.graalvm."))
                .isPresent();
    }

    /** Runs this process's command in the JVM that is wanted, on the same terminal, and returns its exit status. */
    public static int run(
            Wanted wanted, Class<?> main, List<String> arguments, Installation installation, CtrlC ctrlC) {
        boolean jit = wanted.compiler == Compiler.JIT;
        var java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !option.equals(QUICK) && !(jit && option.startsWith("-XX:AOTCache")))
                .forEach(java.command()::add);
        // What these held is among those options.
        java.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        if (jit) {
            java.command()
                    .addAll(List.of(
                            "-XX:+UnlockExperimentalVMOptions",
                            "-XX:+EnableJVMCI",
                            "--upgrade-module-path=" + installation.compiler(),
                            // The JVM would say on standard output that it has read the directives.
                            "-XX:+UnlockDiagnosticVMOptions",
                            "-XX:-DisplayVMOutput",
                            "-XX:CompilerDirectivesFile="
                                    + installation.compiler().resolve("directives")));
        }
        java.command()
                .addAll(List.of(
                        "-D" + HANDED_TO + "=" + wanted.compiler,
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
            throw new CantripException("Cannot start a faster JVM: " + e.getMessage() + ". Run again with --no-jit.");
        }
    }
}
