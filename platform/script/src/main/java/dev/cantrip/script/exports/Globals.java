package dev.cantrip.script.exports;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.freezing.FrozenModules;
import dev.cantrip.script.module.Corrections;
import org.graalvm.polyglot.HostAccess;

/** The built-ins that a context gets from Java: {@code console}, and a {@code Math} and {@code Date} that repeat. */
final class Globals {
    private Globals() {}

    /** What {@code globals.js} and {@code corrections.js} call. It is public only because GraalJS calls no other kind of class. */
    public static final class Host {
        private final ScriptContext context;

        private Host(ScriptContext context) {
            this.context = context;
        }

        @HostAccess.Export
        public double random() {
            if (!context.mode().mayAct()) {
                throw Binding.atTopLevel("Math.random()");
            }
            return context.game().world().random().next("");
        }

        @HostAccess.Export
        public double now() {
            long millis = Flicks.of("The time", context.game().world().time()) / (Flicks.PER_SECOND / 1000);
            return (double) millis;
        }

        @HostAccess.Export
        public double math(int index, double x, double y) {
            return StrictFunction.ALL.get(index).apply(x, y);
        }

        @HostAccess.Export
        public String load(String text, int module, String variables) {
            return context.sandbox().loader().evaluated(text, module, variables).code();
        }

        @HostAccess.Export
        public String written(String code) {
            return context.sandbox().loader().written(code);
        }

        @HostAccess.Export
        public int column(String file, int line, int column) {
            return context.sandbox().places().writtenColumn(file, line, column);
        }
    }

    static void install(ScriptContext context) {
        Binding binding = context.binding();
        binding.library("publish").executeVoid();
        context.sandbox()
                .library(
                        "globals.js",
                        new Host(context),
                        StrictFunction.names(),
                        binding.toValue(out -> ScriptExports.CONSOLE.write(context.console(), out)),
                        new CantripException(""));
        FrozenModules frozen = context.frozenModules();
        context.sandbox().library("corrections.js", Corrections.HELPERS, new Host(context), frozen.checks());
    }
}
