package dev.cantrip.script;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import java.util.List;
import org.graalvm.polyglot.HostAccess;

/** The built-ins that a context gets from Java: {@code console}, and a {@code Math} and {@code Date} that repeat. */
final class Globals {
    private Globals() {}

    /** What {@code globals.js} and {@code corrections.js} call. It is public only because GraalJS calls no other kind of class. */
    public static final class Host {
        private final Realm realm;

        private Host(Realm realm) {
            this.realm = realm;
        }

        @HostAccess.Export
        public double random() {
            return realm.world("Math.random()").random().next("");
        }

        @HostAccess.Export
        public double now() {
            long millis = Flicks.of("The time", realm.game().world().time()) / (Flicks.PER_SECOND / 1000);
            return (double) millis;
        }

        @HostAccess.Export
        public double math(int index, double x, double y) {
            return StrictFunction.ALL.get(index).apply(x, y);
        }

        @HostAccess.Export
        public String load(String text) {
            return realm.sandbox().loader().evaluated(text).code();
        }

        @HostAccess.Export
        public String written(String code) {
            return realm.sandbox().loader().written(code);
        }

        @HostAccess.Export
        public int column(String file, int line, int column) {
            return realm.sandbox().places().writtenColumn(file, line, column);
        }
    }

    static void install(Realm realm, ScriptConsole sink) {
        Wrappers wrappers = realm.wrappers();
        var console = new Shape<ScriptConsole>("Console", "console").printed(self -> "console");
        for (String method : List.of("log", "info", "debug", "warn", "error")) {
            ScriptConsole.Level level = switch (method) {
                case "warn" -> ScriptConsole.Level.WARN;
                case "error" -> ScriptConsole.Level.ERROR;
                default -> ScriptConsole.Level.LOG;
            };
            console.action(method, (self, call) -> self.print(level, Printer.line(call.values(), wrappers::printer)));
        }
        realm.sandbox()
                .library(
                        "globals.js",
                        new Host(realm),
                        StrictFunction.names(),
                        wrappers.view(console, sink).wrapper(),
                        new CantripException(""));
        realm.sandbox().library("corrections.js", Corrections.HELPERS, new Host(realm));
    }
}
