package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.script.Session.Member;
import dev.cantrip.script.Session.Printed;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;

/** Runs what is typed at a prompt, in a context of its own. */
final class PromptSession implements Session {
    private final Realm realm;
    private final Scope scope;
    private final Stage stage;
    private final LoadedModules loadedModules;

    /** @param loaded the realms of the scripts that are loaded into the same game */
    PromptSession(Realm realm, Consumer<PluginRequirement> plugins, Supplier<List<Realm>> loaded) {
        this.realm = realm;
        scope = realm.scope();
        scope.enter();
        realm.sandbox()
                .failures()
                .suggestFrom(() -> globals().stream().map(Member::name).toList());
        stage = new OpenStage(realm.game()) {
            @Override
            public boolean isLikePrompt() {
                return true;
            }

            @Override
            public void require(PluginRequirement plugin) {
                plugins.accept(plugin);
            }

            @Override
            public String test(ScriptTest test) {
                test.run();
                return "passed: " + test.name();
            }
        };
        loadedModules = new LoadedModules(realm, stage, loaded);
    }

    @Override
    public Printed eval(String input) {
        return realm.run(stage, Budget.UNLIMITED, () -> {
            scope.refreshVariables(input);
            loadedModules.refresh();
            ScriptText line = realm.sandbox().loader().line(asExpressionIfObject(input));
            Value value = realm.sandbox().context().eval(source(line.code()));
            if (new Arg(value, () -> "The result", realm.wrappers()).isUndefined()) {
                return new Printed(Printed.Kind.NOTHING, "");
            }
            return new Printed(kindOf(value), realm.wrappers().printer().full(value));
        });
    }

    private Printed.Kind kindOf(Value value) {
        Object target = realm.wrappers().unwrap(value).orElse(null);
        if (target instanceof Outcome outcome) {
            return outcome.ok() ? Printed.Kind.SUCCESS : Printed.Kind.REFUSAL;
        }
        if (target instanceof Rule) {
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
            realm.sandbox().context().parse(source(code));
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
            return realm.run(stage, realm.sandbox().ruleBudget(), () -> {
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
        realm.close();
    }
}
