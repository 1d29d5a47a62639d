package dev.cantrip.repl.cli.process;

import dev.cantrip.script.Jit;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.util.Optional;

/** Describes this process: which JDK runs it, and how it runs scripts. */
public final class Jvm {
    /** The compiler in the distribution's {@code jit} folder fits this JDK and its later updates. */
    private static final Runtime.Version JIT_JDK = Runtime.Version.parse("25.0.3");

    private Jvm() {}

    /** The lines of {@code --version}. */
    public static String[] describe(Installation installation) {
        return new String[] {
            "cantrip " + installation.version(),
            "JDK " + System.getProperty("java.version") + " in " + System.getProperty("java.home"),
            "Scripts: " + (Jit.isOn() ? "Graal JIT" : "interpreter") + (usesAotCache() ? ", with the AOT cache" : "")
        };
    }

    /** A JVM that finds its cache unfit keeps the option, and only stops saying that it shares classes. */
    private static boolean usesAotCache() {
        return System.getProperty("java.vm.info", "").contains("sharing")
                && ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                        .anyMatch(option -> option.startsWith("-XX:AOTCache="));
    }

    /** What to tell a user who asked for the JIT, unless it is on. */
    public static Optional<String> whyNoJit(Installation installation) {
        return Jit.isOn()
                ? Optional.empty()
                : Optional.of("Scripts will be interpreted, because "
                        + obstacle(installation)
                                .orElse(
                                        "GraalJS could not start its compiler, which needs a writable ~/.cache (or XDG_CACHE_HOME) to unpack a library in")
                        + ".");
    }

    /** What keeps a JVM like this one from being started with the JIT. */
    public static Optional<String> obstacle(Installation installation) {
        return obstacle(
                Runtime.version(),
                ModuleFinder.ofSystem().find("jdk.internal.vm.ci").isPresent(),
                installation);
    }

    public static Optional<String> obstacle(Runtime.Version jdk, boolean hasJvmci, Installation installation) {
        if (jdk.feature() != JIT_JDK.feature() || jdk.update() < JIT_JDK.update()) {
            return Optional.of("--jit needs JDK " + JIT_JDK + " or a later update of " + JIT_JDK.feature()
                    + ", and this is JDK " + jdk.feature() + "." + jdk.interim() + "." + jdk.update()
                    + ": install one, or name it in CANTRIP_JAVA_HOME");
        }
        if (!hasJvmci) {
            return Optional.of("--jit needs the module jdk.internal.vm.ci, which this JDK was built without");
        }
        return Files.isDirectory(installation.compiler())
                ? Optional.empty()
                : Optional.of("--jit needs the compiler in " + installation.compiler() + ", which is missing");
    }
}
