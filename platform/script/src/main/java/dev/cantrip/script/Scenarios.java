package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.StoppedException;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Trial;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicReference;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;

/** Translates {@code scenario} and {@code simulate}. */
final class Scenarios {
    private final Realm realm;

    Scenarios(Realm realm) {
        this.realm = realm;
    }

    Scenario read(Scenario.Builder scenario, Arg code, Arg params) {
        Value function = code.function();
        params.entries().forEach((name, initial) -> {
            Object value = plain(initial);
            if (value instanceof Double number) {
                scenario.param(name, number);
            } else if (value instanceof Boolean flag) {
                scenario.param(name, flag);
            } else {
                scenario.param(name, (String) value);
            }
        });
        Stage stage = realm.stage().mayAct() ? realm.stage() : Stage.FUNCTION;
        Shape<Map<String, Object>> shape = new Shape<Map<String, Object>>("Params", "The scenario's params")
                .table(new Parameters())
                .comparedByValue();
        return scenario.runs(trial -> run(
                function, stage, realm.wrappers().view(shape, trial.params()).wrapper(), trial));
    }

    private void run(Value function, Stage stage, Value params, Trial trial) {
        var thrown = new AtomicReference<PolyglotException>();
        realm.simulating = true;
        try {
            realm.run(stage, Budget.of("a run", trial.timeLimit(), Long.MAX_VALUE), () -> {
                try {
                    readResults(new Arg(function.execute(params), () -> "its result", realm.wrappers()), trial);
                    return true;
                } catch (PolyglotException e) {
                    thrown.set(e);
                    throw e;
                }
            });
        } catch (StoppedException stopped) {
            // A stop has no place, but the lab must name the line at which it stopped an endless run.
            PolyglotException unwound = thrown.get();
            List<SourceSection> calls =
                    unwound == null ? List.of() : realm.sandbox().places().callsTo(unwound);
            if (!calls.isEmpty()) {
                stopped.addSuppressed(new CantripException("It was here.", realm.originOf(calls.get(0))));
            }
            throw stopped;
        } finally {
            realm.simulating = false;
        }
    }

    private static void readResults(Arg results, Trial trial) {
        results.require(results.isObject(), "an object of numbers and booleans, such as { seconds: world.time }");
        results.entries().forEach((name, result) -> {
            if (result.isBoolean()) {
                trial.result(name, result.bool());
            } else if (result.isPresent()) {
                result.require(result.isNumber(), "a number, true or false");
                trial.result(name, result.number());
            }
        });
    }

    Map<String, Object> simulate(Call call) {
        if (realm.simulating) {
            throw new CantripException("A scenario cannot call simulate().");
        }
        if (!(realm.stage() instanceof OpenStage)) {
            throw new CantripException("simulate() can be called only in a test or at the prompt.");
        }
        String scenario = realm.nameOf(call.arg(0, "scenario"), Scenario.KIND);
        Options given = call.options(1).options("runs", "precision", "seed", "set", "compare", "sweep");
        Map<String, Object> options = new LinkedHashMap<>();
        given.ifPresent("runs", runs -> options.put("runs", (double) runs.integer()));
        given.ifPresent("precision", precision -> options.put("precision", plain(precision)));
        given.ifPresent("seed", seed -> options.put("seed", seed.number()));
        given.ifPresent("sweep", sweep -> options.put("sweep", sweep.string()));
        for (String key : List.of("set", "compare")) {
            Map<String, Object> params = new LinkedHashMap<>();
            given.get(key).entries().forEach((name, value) -> params.put(name, plain(value)));
            options.put(key, params);
        }
        return ServiceLoader.load(Simulator.class, Simulator.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new CantripException("simulate() needs cantrip-lab on the class path."))
                .simulate(realm.game(), scenario, options);
    }

    private static Object plain(Arg value) {
        if (value.isNumber()) {
            return value.number();
        }
        if (value.isBoolean()) {
            return value.bool();
        }
        value.require(value.isString(), "a number, a string, true or false");
        return value.string();
    }

    /** A misspelt parameter is a mistake, where a plain object would give undefined and spoil every result. */
    private static final class Parameters implements Shape.Table<Map<String, Object>> {
        @Override
        public List<String> keys(Map<String, Object> self) {
            return List.copyOf(self.keySet());
        }

        @Override
        public boolean has(Map<String, Object> self, String key) {
            return self.containsKey(key);
        }

        @Override
        public Object get(Map<String, Object> self, String key) {
            Object value = self.get(key);
            if (value == null) {
                throw new CantripException(
                        "There is no parameter " + Names.quote(key) + "." + Names.hint(key, self.keySet()));
            }
            return value;
        }

        @Override
        public void set(Map<String, Object> self, String key, Arg value) {
            throw new CantripException("A scenario cannot change its parameter " + Names.quote(key) + ".");
        }
    }
}
