package dev.cantrip.script.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.script.ScriptTest;
import dev.cantrip.script.context.OpenMode;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.script.failure.Places;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.ScriptText;
import dev.cantrip.script.prompt.Session.Meaning;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.script.prompt.Session.Printed;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Registry;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.rules.RuleEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/** Runs what is typed at a prompt, in a context of its own. */
public final class PromptSession implements Session {
    private static final String MODULE = "application/javascript+module";
    private static final Pattern OF_MODULES = Pattern.compile("\\b(await|import)\\b");

    private final ScriptContext context;
    private final PromptScope scope;
    private final RunMode mode;
    private final LoadedModules loadedModules;
    private final ImportedNames imported;
    private Budget budget = Budget.UNLIMITED;
    private Optional<Supervisor> supervisor = Optional.empty();

    /** @param loaded the contexts of the scripts that are loaded into the same game */
    public PromptSession(
            ScriptContext context, Consumer<PluginRequirement> plugins, Supplier<List<ScriptContext>> loaded) {
        this.context = context;
        scope = PromptScope.of(context);
        scope.enter();
        context.sandbox()
                .failures()
                .suggestFrom(() -> globals().stream().map(Member::name).toList());
        mode = new OpenMode(context.game()) {
            @Override
            public boolean isLikePrompt() {
                return true;
            }

            @Override
            public void require(PluginRequirement plugin) {
                plugins.accept(plugin);
                context.binding().use(context.game().registry().features());
            }

            @Override
            public void listen(Listeners.Listener<?> listener, Consumer<Registry> check) {
                check.accept(context.game().registry());
                supervisor.ifPresentOrElse(
                        over -> over.listen(listener), () -> context.game().on(listener));
            }

            @Override
            public void define(RuleEntry entry) {
                supervisor.ifPresent(over -> over.checkDefinition(entry.definition()));
                super.define(entry);
            }

            @Override
            public void patch(Patch patch) {
                supervisor.ifPresent(over -> over.checkPatch(patch.kind(), patch.name()));
                super.patch(patch);
            }

            @Override
            public void declare(String function, TagList tags) {
                supervisor.ifPresent(Supervisor::checkTags);
                super.declare(function, tags);
            }

            @Override
            public String test(ScriptTest test) {
                context.game().world().callStack().checkNotLive("Running a test");
                test.run();
                return "passed: " + test.name();
            }
        };
        loadedModules = new LoadedModules(context, mode, loaded);
        imported = new ImportedNames(context, scope, loadedModules);
        scope.takeExportsFrom(loadedModules);
    }

    @Override
    public Printed eval(String input) {
        return run(input, value -> {
            if (context.binding().argument(value, "The result").isUndefined()) {
                return new Printed(Printed.Kind.NOTHING, "");
            }
            return new Printed(kindOf(value), context.binding().printer().full(value));
        });
    }

    @Override
    public <T> T eval(String input, Function<Argument, T> reader) {
        return run(input, value -> reader.apply(context.binding().argument(value, "The result")));
    }

    private <T> T run(String input, Function<Value, T> reader) {
        return context.run(mode, budget, () -> {
            refresh(input);
            return reader.apply(valueOf(asExpressionIfObject(input)));
        });
    }

    private void refresh(String input) {
        imported.follow();
        scope.refreshVariables(input, imported::giveWay);
        loadedModules.refresh();
    }

    private Value valueOf(String code) {
        Sandbox sandbox = context.sandbox();
        Optional<List<ScriptText.Edit>> awaiting = TopLevelAwait.editsOf(code);
        if (awaiting.isPresent()) {
            ScriptText line = sandbox.loader().line(code, awaiting.get());
            return scope.await(sandbox.context().eval(source(line.code())));
        }
        if (OF_MODULES.matcher(code).find() && syntaxOf(source(code)) != Syntax.VALID) {
            // A script's parser would blame that word, and a module's finds the real mistake.
            sandbox.context().parse(moduleSource(code));
        }
        return sandbox.context().eval(source(sandbox.loader().line(code).code()));
    }

    @Override
    public void importNames(String specifier, String attributes, Map<String, String> names) {
        String options = attributes.isEmpty() ? "" : ", { with: " + attributes + " }";
        String load = "async () => import(" + Sandbox.literal(specifier) + options + ")";
        context.run(mode, budget, () -> {
            loadedModules.refresh();
            imported.bind(specifier, scope.await(context.sandbox().context().eval("js", load)), names);
            return true;
        });
    }

    @Override
    public void supervise(Supervisor next) {
        budget = Budget.of(
                "a line on a live game",
                next.timeLimit(),
                context.sandbox().ruleBudget().bytes());
        supervisor = Optional.of(next);
    }

    @Override
    public void followImports() {
        context.run(mode, budget, () -> {
            imported.follow();
            return true;
        });
    }

    @Override
    public Meaning meaningOf(String name) {
        return context.run(mode, budget, () -> {
            refresh(name);
            Meaning meaning = scope.meaningOf(name);
            return meaning instanceof Meaning.Rule
                    ? meaning
                    : imported.meaningOf(name).orElse(meaning);
        });
    }

    @Override
    public Optional<Meaning.Export> exportOf(Definition rule, String name) {
        return loadedModules
                .inForce()
                .map(ProjectExports::of)
                .flatMap(all -> all.exporterOf(rule, name).map(all::specifierOf))
                .map(module -> new Meaning.Export(module, name));
    }

    private Printed.Kind kindOf(Value value) {
        Object target = context.binding().unwrap(value).orElse(null);
        if (target instanceof Outcome outcome) {
            return outcome.ok() ? Printed.Kind.SUCCESS : Printed.Kind.REFUSAL;
        }
        if (target instanceof RuleReference) {
            return Printed.Kind.DEFINITION;
        }
        return target instanceof Entity ? Printed.Kind.ENTITY : Printed.Kind.VALUE;
    }

    /** As in a browser's console, braces that could be an object are one, and not a block. */
    private String asExpressionIfObject(String input) {
        String code = input.strip();
        String wrapped = "(" + input + ")";
        return code.startsWith("{") && code.endsWith("}") && syntaxOf(wrapped) == Syntax.VALID ? wrapped : input;
    }

    private enum Syntax {
        VALID,
        UNFINISHED,
        WRONG
    }

    @Override
    public boolean isComplete(String input) {
        Syntax syntax = syntaxOf(input);
        if (syntax != Syntax.WRONG) {
            return syntax == Syntax.VALID;
        }
        boolean unfinishedObject = input.stripLeading().startsWith("{")
                && syntaxOf("(" + input) == Syntax.UNFINISHED
                && syntaxOf("(" + input + "\n)") != Syntax.VALID;
        // GraalJS takes an open template or comment for an error, so see whether closing it mends the input.
        return !unfinishedObject && syntaxOf(input + "\n`") == Syntax.WRONG && syntaxOf(input + "\n*/") == Syntax.WRONG;
    }

    private Syntax syntaxOf(String code) {
        Syntax asScript = syntaxOf(source(code));
        return asScript == Syntax.WRONG && OF_MODULES.matcher(code).find() ? syntaxOf(moduleSource(code)) : asScript;
    }

    private Syntax syntaxOf(Source source) {
        try {
            context.sandbox().context().parse(source);
            return Syntax.VALID;
        } catch (PolyglotException e) {
            return e.isIncompleteSource() ? Syntax.UNFINISHED : Syntax.WRONG;
        }
    }

    private static Source source(String code) {
        return Source.newBuilder("js", code, Places.PROMPT).cached(false).buildLiteral();
    }

    private static Source moduleSource(String code) {
        return Source.newBuilder("js", code, Places.PROMPT)
                .mimeType(MODULE)
                .cached(false)
                .buildLiteral();
    }

    @Override
    public List<Member> globals() {
        return list(scope::globals);
    }

    @Override
    public List<Member> members(List<String> path) {
        return list(() -> scope.members(path));
    }

    private List<Member> list(Supplier<List<Member>> members) {
        try {
            return context.run(mode, context.sandbox().ruleBudget(), () -> {
                refresh("");
                return members.get();
            });
        } catch (CantripException noSuchMember) {
            return List.of();
        }
    }

    @Override
    public void close() {
        loadedModules.close();
        context.close();
    }
}
