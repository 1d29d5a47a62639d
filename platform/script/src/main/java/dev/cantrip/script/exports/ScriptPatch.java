package dev.cantrip.script.exports;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.binding.ScriptValue;
import dev.cantrip.script.context.Definer;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.world.Definition;
import dev.cantrip.world.rules.PatchStep;
import dev.cantrip.world.rules.RuleEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One call of {@code patch}. It copies the arguments that defined a rule, changes them, and defines the rule again, so the
 * result is checked as any rule is.
 *
 * <p>A patch sees all the arguments as one object. The fields of an object of options are its fields, and any other argument
 * goes by its parameter's name, as a guard's code does.
 *
 * @param mode that of the code which called {@code patch}
 */
record ScriptPatch(ScriptContext context, RunMode mode, Argument changes) implements PatchStep {
    /** A patch's function runs whenever the rules are put together, so it may neither act nor define. */
    private record Computing(boolean isLikePrompt) implements RunMode {
        @Override
        public boolean mayAct() {
            return false;
        }
    }

    @Override
    public Result apply(RuleEntry old, Place place) {
        Definition rule = old.definition();
        RuleType<?, ?> type = place.features().rule(rule.kind().id()).orElseThrow(() -> onlyFromJava(rule));
        return context.run(mode, context.sandbox().ruleBudget(), () -> {
            var options = new Options(type, argumentsOf(old, type));
            List<String> set = changes.isFunction() ? options.compute() : options.layOver();
            ScriptCall call = context.binding().callOf(type.kind().id(), options.asArguments(rule.name()));
            RuleEntry next = Definer.read(type, rule.origin(), call);
            return new Result(new RuleEntry(next.definition(), old.replaces(), next.fingerprint(), next.script()), set);
        });
    }

    private static CantripException onlyFromJava(Definition rule) {
        return new CantripException("A script cannot read the options of "
                + Names.withArticle(rule.kind().label()) + " that is defined in Java. Patch it from Java.");
    }

    /** Copies, in this context, of the arguments after the rule's name. */
    private List<Argument> argumentsOf(RuleEntry old, RuleType<?, ?> type) {
        Binding binding = context.binding();
        RuleEntry.Script script = old.script();
        List<Consumer<ValueWriter>> writers = new ArrayList<>();
        if (script == null) {
            writers.addAll(type.argumentsFor(old.definition()).orElseThrow(() -> onlyFromJava(old.definition())));
        } else {
            for (int i = 1; i <= type.parameters().size(); i++) {
                Argument given = script.call().argument(i, "");
                writers.add(out -> out.argument(given));
            }
        }
        return writers.stream().<Argument>map(binding::copyOf).toList();
    }

    /** A rule's arguments as one object. */
    private final class Options {
        private final RuleType<?, ?> type;
        private final List<Option<?>> spread = new ArrayList<>();
        private final Map<String, Option<?>> homes = new HashMap<>();
        private Map<String, Argument> fields = new LinkedHashMap<>();

        Options(RuleType<?, ?> type, List<Argument> arguments) {
            this.type = type;
            for (int i = 0; i < arguments.size(); i++) {
                Option<?> parameter = type.parameters().get(i);
                Argument given = arguments.get(i);
                if (type.isBody(parameter) && !given.isArray()) {
                    spread.add(parameter);
                    parameter.type().options().forEach(option -> homes.putIfAbsent(option.name(), parameter));
                    given.forEachEntry((key, value) -> take(key, value, parameter));
                } else {
                    take(parameter.name(), given, parameter);
                }
            }
        }

        private void take(String key, Argument value, Option<?> parameter) {
            homes.put(key, parameter);
            if (value.isPresent()) {
                fields.put(key, value);
            }
        }

        /** Returns the names of those that it set. */
        List<String> layOver() {
            Map<String, Argument> given = changes.entries();
            fields.putAll(given);
            return List.copyOf(given.keySet());
        }

        /** Returns the names of those that came out different. */
        List<String> compute() {
            Map<String, String> before = fingerprints();
            Binding binding = context.binding();
            Argument result = context.run(
                    new Computing(mode.isLikePrompt()),
                    context.sandbox().ruleBudget(),
                    () -> binding.argument(
                            ((ScriptValue) changes).value().execute(binding.toValue(out -> write(fields, out))),
                            "Its result"));
            result.require(result.isObject(), "the new options, such as { ...old, duration: 6 }");
            fields = result.entries();
            Map<String, String> after = fingerprints();
            return Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .distinct()
                    .filter(key -> !Objects.equals(before.get(key), after.get(key)))
                    .toList();
        }

        private Map<String, String> fingerprints() {
            Map<String, String> all = new LinkedHashMap<>();
            fields.forEach((key, value) -> {
                if (value.isPresent()) {
                    all.put(key, context.binding().fingerprint(List.of(((ScriptValue) value).value())));
                }
            });
            return all;
        }

        /** A field that no parameter has goes to the first object, which takes it or says what is wrong with it. */
        private Option<?> homeOf(String key) {
            Option<?> home = homes.get(key);
            if (home == null && spread.isEmpty()) {
                throw Names.unknown("It has no option", key, homes.keySet());
            }
            return home != null ? home : spread.get(0);
        }

        Consumer<ValueWriter> asArguments(String name) {
            Map<Option<?>, Map<String, Argument>> byParameter = new HashMap<>();
            fields.forEach((key, value) -> {
                Option<?> home = homeOf(key);
                // An unknown name stays even with no value, so that it is reported.
                if (value.isPresent() || !homes.containsKey(key)) {
                    byParameter
                            .computeIfAbsent(home, any -> new LinkedHashMap<>())
                            .put(key, value);
                }
            });
            return out -> {
                out.text(name);
                for (Option<?> parameter : type.parameters()) {
                    Map<String, Argument> given = byParameter.getOrDefault(parameter, Map.of());
                    if (spread.contains(parameter)) {
                        write(given, out);
                    } else {
                        given.values().stream().findFirst().ifPresentOrElse(out::argument, out::nothing);
                    }
                }
            };
        }
    }

    private static void write(Map<String, Argument> fields, ValueWriter out) {
        out.fields(fields.size());
        fields.forEach((key, value) -> {
            out.text(key);
            out.argument(value);
        });
    }
}
