package dev.cantrip.plugin.running;

import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Execution;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.plugin.CalculationExtension;
import dev.cantrip.plugin.ExecutionExtension;
import dev.cantrip.plugin.FeatureExtension;
import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.plugin.RegistryExtension;
import dev.cantrip.plugin.RuleExtension;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;

/** Turns extensions into the rules of a source. */
final class Registration {
    private final Source source;
    private final Origin origin;

    /** @param origin where rules are said to be defined, if they have no line of their own */
    Registration(Source source, Origin origin) {
        this.source = source;
        this.origin = origin;
    }

    void add(Object extension) {
        if (extension instanceof ExecutionExtension code) {
            Execution.Builder builder = Execution.named(nameOf(code)).at(origin);
            code.configure(builder);
            add(code, builder.runs(code::execute));
        }
        if (extension instanceof CalculationExtension code) {
            Calculation.Builder builder = Calculation.named(nameOf(code)).at(origin);
            code.configure(builder);
            add(code, builder.computes(code::calculate));
        }
        if (extension instanceof GuardExtension code) {
            add(code, Guard.named(nameOf(code)).at(origin).tests(code::test));
        }
        if (extension instanceof FeatureExtension code) {
            source.add(code);
        }
        if (extension instanceof RegistryExtension code) {
            code.register(source);
        }
    }

    private static String nameOf(RuleExtension extension) {
        String name = extension.name();
        if (name == null) {
            throw new CantripException("its name() is null.");
        }
        return name;
    }

    private void add(RuleExtension extension, Definition rule) {
        source.add(new RuleEntry(rule, extension.replaces(), rule));
    }
}
