package dev.cantrip.script.context;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.error.ScriptFrame;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.failure.Places;
import dev.cantrip.script.freezing.FrozenModules;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import dev.cantrip.world.rules.FeatureSet;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One sandbox bound to one game. */
public final class ScriptContext implements AutoCloseable {
    private final Game game;
    private final Sandbox sandbox;
    private final Binding binding;
    private final ScriptConsole console;
    private final Map<Origin, SourceSection> definitions = new HashMap<>();

    /** For each rule that a top level has defined, such as {@code effect 'Burn'}: the calls that led there. */
    private final Map<String, List<ScriptFrame>> definedThrough = new HashMap<>();

    private final Map<Class<?>, Object> parts = new HashMap<>();
    private int borrowers;
    private boolean abandoned;

    /** @param withOwnExports adds the exports that are about scripts themselves to a game's features */
    public ScriptContext(
            SharedEngine engine,
            Game game,
            Path root,
            ScriptConsole console,
            UnaryOperator<FeatureSet> withOwnExports) {
        this.game = game;
        this.console = console;
        sandbox = new Sandbox(engine, game, root, new DeclaredModules(this));
        binding = new Binding(sandbox, game, this, RunMode.FUNCTION, withOwnExports, Definer::new);
        sandbox.failures().showThrownWith(this::thrownObject);
        sandbox.stacks().probeWith(binding::probe);
        game.world().callStack().failures.addStacksWith(engine::withRunningStack);
    }

    /** The context that a call came from. */
    public static ScriptContext of(Call call) {
        return (ScriptContext) ((ScriptCall) call).binding().owner();
    }

    private Optional<String> thrownObject(Value thrown) {
        return sandbox.run(sandbox.ruleBudget(), () -> {
            try {
                return binding.library("isOtherThanError").execute(thrown).asBoolean()
                        ? Optional.of(binding.printer().brief(thrown))
                        : Optional.empty();
            } catch (PolyglotException unprintable) {
                // Translating this failure would come back here, perhaps for ever.
                return Optional.empty();
            }
        });
    }

    public Game game() {
        return game;
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public Binding binding() {
        return binding;
    }

    public FrozenModules frozenModules() {
        return part(FrozenModules.class, context -> new FrozenModules(sandbox));
    }

    public ScriptConsole console() {
        return console;
    }

    public RunMode mode() {
        return (RunMode) binding.rights();
    }

    /** This context's one instance of a class, made on first use. */
    public <T> T part(Class<T> type, Function<ScriptContext, T> factory) {
        if (!parts.containsKey(type)) {
            parts.put(type, factory.apply(this));
        }
        return type.cast(parts.get(type));
    }

    public <T> T run(RunMode mode, Budget budget, Supplier<T> code) {
        return binding.run(mode, budget, code);
    }

    /** The place of the script's call into Java. It is remembered for {@link #pinpoint}. */
    public Origin caller() {
        return remembered(binding.innermostCall());
    }

    private Origin remembered(@Nullable SourceSection call) {
        Origin origin = originOf(call);
        if (call != null && !mode().mayAct()) {
            definitions.put(origin, call);
        }
        return origin;
    }

    /** As {@link #caller}, for a rule's definition. A function may define many, so a later mistake needs each one's stack. */
    Origin definer(String rule) {
        PolyglotException probed = Places.probe(binding::probe);
        if (!mode().mayAct()) {
            definedThrough.put(rule, sandbox.stacks().of(probed));
        }
        return remembered(sandbox.places().callsTo(probed).stream().findFirst().orElse(null));
    }

    public Origin originOf(@Nullable SourceSection section) {
        return sandbox.places().startOf(section);
    }

    /** Moves each mistake that is at the start of a top-level call to the word in it that it is about. */
    public CantripException pinpoint(CantripException mistakes) {
        return CantripException.of(mistakes.mistakes().stream()
                .map(each -> {
                    SourceSection call = definitions.get(each.origin());
                    return call == null ? each : sandbox.failures().place(withDefiningStack(each), call);
                })
                .toList());
    }

    private CantripException withDefiningStack(CantripException mistake) {
        return definedThrough.entrySet().stream()
                .filter(rule -> mistake.stack().isEmpty() && mistake.sentence().startsWith(rule.getKey()))
                .findAny()
                .map(rule -> mistake.withStack(rule.getValue()))
                .orElse(mistake);
    }

    /** Writes the script's object for a rule. */
    public void writeRule(Definition rule, ValueWriter out) {
        Kind<?> kind = rule.kind();
        String name = rule.name();
        // Only a top level needs the rule itself. A prompt that kept it would keep the scripts of an earlier load.
        Definition notLoadedYet = mode().mayAct() ? null : rule;
        Supplier<Definition> current = () -> {
            // A plugin's kind may be another object by now.
            Kind<?> now = binding.features()
                    .rule(kind.id())
                    .<Kind<?>>map(RuleType::kind)
                    .orElse(kind);
            return notLoadedYet == null || mode().mayAct() ? game.registry().get(now, name) : notLoadedYet;
        };
        binding.features()
                .rule(kind.id())
                .map(RuleType::type)
                .orElse(WorldTypes.DEFINITION)
                .write(new RuleReference(kind, rule.name(), current), out);
    }

    /** Keeps it open, even after {@link #close}, until the result is run. */
    public Runnable borrow() {
        borrowers++;
        return () -> {
            borrowers--;
            closeIfUnused();
        };
    }

    @Override
    public void close() {
        abandoned = true;
        closeIfUnused();
    }

    private void closeIfUnused() {
        if (abandoned && borrowers == 0) {
            binding.close();
            sandbox.close();
        }
    }
}
