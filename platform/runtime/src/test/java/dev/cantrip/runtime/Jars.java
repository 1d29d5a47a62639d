package dev.cantrip.runtime;

import dev.cantrip.plugin.fixture.TestJar;

/** The plugins that the tests install. Their classes are compiled once, and each jar names some as its extensions. */
final class Jars {
    private static final TestJar CLASSES = TestJar.compile("""
            public class Smite1 implements ExecutionExtension {
                public Smite1() { Witness.saw(this, getClass().getSimpleName()); }
                public String name() { return "smite"; }
                public void execute(Inputs in, Outputs out) { out.subtract(Attribute.of("Health"), 1); }
            }""", """
            public class Smite2 extends Smite1 {
                public void execute(Inputs in, Outputs out) { out.subtract(Attribute.of("Health"), 2); }
            }""", """
            public class Crash extends Smite1 {
                public void execute(Inputs in, Outputs out) { throw new NoClassDefFoundError("org/gone/Dice"); }
            }""", """
            public class Power implements CalculationExtension {
                public Power() { Witness.saw(this, "Power"); }
                public String name() { return "power"; }
                public boolean replaces() { return true; }
                public double calculate(Inputs in) { return 40; }
            }""", """
            public class Echo implements CalculationExtension {
                public String name() { return "echo"; }
                public void configure(Calculation.Builder rule) { rule.snapshotTarget(Attribute.of("Health")); }
                public double calculate(Inputs in) { return in.target().get("Health"); }
            }""", """
            public class Never implements GuardExtension {
                public String name() { return "never"; }
                public boolean test(GuardInputs in) { return false; }
            }""", """
            public class Curses implements RegistryExtension {
                public void register(Source rules) {
                    Witness.saw(this, "Curses");
                    rules.tags("State.Cursed")
                        .add(Effect.named("Curse").duration(10).grants("State.Cursed")
                            .modifiers(Modifier.subtract(Attribute.of("Armor"), Magnitude.calculation("power"))).build())
                        .on(TagEvent.class, event -> Witness.saw(this, "heard a tag"));
                }
            }""", """
            public class BadStart extends Plugin {
                public void start() { Witness.saw(this, "BadStart"); throw new IllegalStateException("no licence"); }
            }""");

    /** The execution {@code smite}, which takes 1 Health. */
    static final TestJar SMITE_1 = of("smite", "1.0.0", "Smite1");

    /** The same, taking 2. */
    static final TestJar SMITE_2 = of("smite", "2.0.0", "Smite2");

    static final TestJar SMITE_THAT_CANNOT_START =
            of("smite", "3.0.0", "Smite2").with("Plugin-Class", "sample.BadStart");

    static final TestJar FAN_OF_SMITE_1 = of("fan", "1.0.0", "Never").with("Plugin-Dependencies", "smite@^1.0.0");

    /** A script's effect that uses the plugin's execution. */
    static final String SMITE_EFFECT = "effect('Smite', { executions: ['smite'] });\n";

    private Jars() {}

    static TestJar of(String id, String version, String... extensions) {
        return CLASSES.as(id, version).withExtensions(extensions);
    }
}
