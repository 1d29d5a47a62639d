package dev.cantrip.script.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.script.ScriptTest;
import dev.cantrip.script.context.OpenMode;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.failure.Places;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.ScriptText;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.script.prompt.Session.Printed;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;

/** Runs what is typed at a prompt, in a context of its own. */
public final class PromptSession implements Session {
    private final ScriptContext context;
    private final PromptScope scope;
    private final RunMode mode;
    private final LoadedModules loadedModules;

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
            public String test(ScriptTest test) {
                test.run();
                return "passed: " + test.name();
            }
        };
        loadedModules = new LoadedModules(context, mode, loaded);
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
        return context.run(mode, Budget.UNLIMITED, () -> {
            scope.refreshVariables(input);
            loadedModules.refresh();
            ScriptText line = context.sandbox().loader().line(asExpressionIfObject(input));
            return reader.apply(context.sandbox().context().eval(source(line.code())));
        });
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
        try {
            context.sandbox().context().parse(source(code));
            return Syntax.VALID;
        } catch (PolyglotException e) {
            return e.isIncompleteSource() ? Syntax.UNFINISHED : Syntax.WRONG;
        }
    }

    private static org.graalvm.polyglot.Source source(String code) {
        return org.graalvm.polyglot.Source.newBuilder("js", code, Places.PROMPT)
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
                scope.refreshVariables("");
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
