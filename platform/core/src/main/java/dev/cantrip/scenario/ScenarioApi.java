package dev.cantrip.scenario;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Trial;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** How scripts define and repeat scenarios. */
final class ScenarioApi {

    private static final ValueType<Object> PLAIN =
            ValueType.of("number | string | boolean").reads(ScenarioApi::plain);

    static final ValueType<Map<String, Object>> PARAMS =
            PLAIN.byName().named("ScenarioParams", "A value for each of a scenario's parameters.");

    private static final ObjectType<RunParams> RUN_PARAMS = ObjectType.table(
                    "ScenarioParams", RunParams.class, new RunParamTable())
            .called("The scenario's params");

    private static final Option<ScriptFunction> CODE = Option.required(
            "code",
            ValueType.<ScriptFunction>of("(params: ScenarioParams) => unknown", PARAMS)
                    .reads(Argument::function),
            "");
    private static final Option<Map<String, Object>> DEFAULTS =
            Option.of("params", PARAMS, "").orElse(Map.of());

    private static final Option<Integer> RUNS = Option.of(
            "runs",
            Types.INTEGER,
            "How many runs each variant gets. Default 1,000. With `precision` it is the most that are made, and the default is 100,000.");
    private static final Option<Object> PRECISION = Option.of(
            "precision",
            PLAIN.typed("number | string"),
            "Runs until no interval reaches further than this from its mean, as in '0.5%' or 0.005.");
    private static final Option<Double> SEED = Option.of(
            "seed", Types.ANY_NUMBER, "The seed from which every run's own seed is made. Default: the world's seed.");
    private static final Option<Map<String, Object>> SET = Option.of(
                    "set", PARAMS, "Values to use in place of the defaults of the scenario's parameters.")
            .orElse(Map.of());
    private static final Option<Map<String, Object>> COMPARE = Option.of(
                    "compare",
                    PARAMS,
                    "Also runs the scenario with these parameters changed, on the same seeds, and reports the differences.")
            .orElse(Map.of());
    private static final Option<String> SWEEP = Option.of(
            "sweep",
            Types.TEXT,
            "Runs each value of one parameter in a range. 'armor=0..100:10' goes from 0 to 100 in steps of 10.");
    private static final Option<List<Simulator.Varied>> VARY = Option.of(
                    "vary",
                    ValueType.<List<Simulator.Varied>>of(
                                    "Record<string, string | (number | string | boolean)[]> | string | string[]")
                            .reads(ScenarioApi::varied),
                    "Runs every combination of some values, as in `{ weapon: ['axe', 'bow'], armor: '0..100:10' }`.")
            .orElse(List.of());
    private static final Option<String> BEST =
            Option.of("best", Types.TEXT, "Ranks the variants of `vary` by this result, highest first.");
    private static final Option<String> LEAST =
            Option.of("least", Types.TEXT, "Ranks the variants of `vary` by this result, lowest first.");
    private static final Option<String> WEIGHTS = Option.of(
            "weights",
            Types.TEXT,
            "Finds how much one point of each parameter adds to a result. 'damage:attack,haste' weighs attack and haste by the result damage.");
    private static final Option<String> SOLVE = Option.of(
            "solve",
            Types.TEXT,
            "Searches a parameter's range, such as 'armor=0..100', for the value that reaches the target in `for`.");
    private static final Option<String> FOR =
            Option.of("for", Types.TEXT, "The result and the target value that `solve` aims for, as in 'wins=50%'.");
    private static final Option<List<String>> GROUP = Option.of(
                    "group",
                    Types.TEXT.oneOrMany(),
                    "One or more tags. In the breakdown, all the entities that have such a tag count as one.")
            .orElse(List.of());
    private static final ValueType<Simulator.Request> REQUEST = OptionsType.of(
                    "SimOptions",
                    "The options of `simulate`.",
                    List.of(RUNS, PRECISION, SEED, SET, COMPARE, SWEEP, VARY, BEST, LEAST, WEIGHTS, SOLVE, FOR, GROUP))
            .orElse(OptionValues.NONE)
            .map(options -> new Simulator.Request(
                    options.orNull(RUNS),
                    options.orNull(PRECISION),
                    options.orNull(SEED),
                    options.orNull(SWEEP),
                    options.get(SET),
                    options.get(COMPARE),
                    options.get(VARY),
                    options.orNull(BEST),
                    options.orNull(LEAST),
                    options.orNull(WEIGHTS),
                    options.orNull(SOLVE),
                    options.orNull(FOR),
                    options.get(GROUP)));

    private record RunParams(Map<String, Object> values) {}

    private ScenarioApi() {}

    static void declare(Declarations game) {
        game.rule(
                        Scenario.KIND,
                        Scenario::named,
                        "Defines a scenario for a simulation to repeat. `code` starts in an empty world and returns named results. `params` holds its parameters and their defaults.",
                        "scenario('coin', ({ odds }) => ({ heads: Math.random() < odds }), { odds: 0.5 })")
                .meaning(
                        "A scenario, as `scenario` returns it.",
                        "",
                        "<P extends ScenarioParams>(name: string,"
                                + " code: (params: P) => Record<string, number | boolean | string | undefined>, params?: P): Scenario")
                .neverStored()
                .param(CODE)
                .param(DEFAULTS)
                .builds(ScenarioApi::build)
                .standIn((scenario, call) -> scenario.runs(trial -> {}));
        game.exports()
                .experiment(
                        "simulate",
                        "Runs a scenario many times and returns the statistics. The world is left as it was, and a run that fails throws. Call it in a test, in a scene or at the prompt.",
                        "simulate(scenario('draw', () => ({ value: Math.random() })), { runs: 100 }).metrics.value.mean")
                .handles(
                        ReportTypes.report(),
                        List.of(
                                new Member.Parameter("scenario", Types.rule(Scenario.KIND)),
                                new Member.Parameter("options", REQUEST)),
                        (world, call) -> simulate(call));
    }

    private static Scenario build(Scenario.Builder scenario, OptionValues values) {
        values.get(DEFAULTS).forEach((name, initial) -> {
            if (initial instanceof Double number) {
                scenario.param(name, number);
            } else if (initial instanceof Boolean flag) {
                scenario.param(name, flag);
            } else {
                scenario.param(name, (String) initial);
            }
        });
        ScriptFunction code = values.get(CODE);
        return scenario.runs(trial -> code.limitedTo("a run", trial.timeLimit())
                .call(
                        out -> RUN_PARAMS.write(new RunParams(trial.params()), out),
                        results -> record(results.called(() -> "its result"), trial)));
    }

    /** Gives the trial each result that the script returned, and returns the trial. */
    private static Trial record(Argument results, Trial trial) {
        results.require(
                results.isObject(), "an object of numbers, booleans and strings, such as { seconds: world.time }");
        results.entries().forEach((name, result) -> {
            if (result.isBoolean()) {
                trial.result(name, result.bool());
            } else if (result.isString()) {
                trial.result(name, result.string());
            } else if (result.isPresent()) {
                result.require(result.isNumber(), "a number, a string, true or false");
                trial.result(name, result.number());
            }
        });
        return trial;
    }

    private static Map<String, Object> simulate(Call call) {
        String scenario = call.argument(0, "scenario").ruleName(Scenario.KIND);
        Simulator.Request request = REQUEST.read(call.argument(1, "options"));
        return ServiceLoader.load(Simulator.class, Simulator.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new CantripException("simulate() needs cantrip-lab on the class path."))
                .simulate(call.game(), scenario, request);
    }

    private static List<Simulator.Varied> varied(Argument given) {
        if (given.isString() || given.isArray()) {
            return Types.TEXT.oneOrMany().read(given).stream()
                    .map(text -> new Simulator.Varied(text, null))
                    .toList();
        }
        given.require(given.isObject(), "the values of each parameter, such as { armor: [0, 10] }");
        return given.entries().entrySet().stream()
                .map(each -> each.getValue().isString()
                        ? new Simulator.Varied(
                                each.getKey() + "=" + each.getValue().string(), null)
                        : new Simulator.Varied(each.getKey(), PLAIN.oneOrMany().read(each.getValue())))
                .toList();
    }

    private static Object plain(Argument value) {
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
    private static final class RunParamTable implements ObjectType.Table<RunParams> {

        @Override
        public List<String> keys(RunParams self) {
            return List.copyOf(self.values.keySet());
        }

        @Override
        public boolean has(RunParams self, String key) {
            return self.values.containsKey(key);
        }

        @Override
        public void get(RunParams self, String key, ValueWriter out) {
            Object value = self.values.get(key);
            if (value == null) {
                throw Names.unknown("There is no parameter", key, self.values.keySet());
            }
            Types.DATA.write(value, out);
        }

        @Override
        public void set(RunParams self, String key, Argument value) {
            throw new CantripException("A scenario cannot change its parameter " + Names.quote(key) + ".").about(key);
        }
    }
}
