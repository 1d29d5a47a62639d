package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import dev.cantrip.world.World;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One sandbox bound to one game: the API's objects, and the {@link Stage} of the code that is running. */
final class Realm implements AutoCloseable {
    private final Game game;
    private final Sandbox sandbox;
    private final Wrappers wrappers;
    private final ScriptConsole console;
    private final Map<String, Object> exports;
    private final Map<Origin, SourceSection> definitions = new HashMap<>();
    private Stage stage = Stage.FUNCTION;

    /** Is one of its scenarios being run? */
    boolean simulating;

    private @Nullable Scope scope;
    private int borrowers;
    private boolean abandoned;

    Realm(GraalEngine engine, Game game, Path root, ScriptConsole console) {
        this.game = game;
        this.console = console;
        sandbox = new Sandbox(engine, root, game.world()::interrupt);
        wrappers = new Wrappers(sandbox);
        sandbox.failures().showThrownWith(this::thrownObject);
        Globals.install(this, console);
        exports = Exports.of(this);
        wrappers.bridge("publish").executeVoid(wrappers.toScript(exports));
    }

    private Optional<String> thrownObject(Value thrown) {
        return sandbox.run(sandbox.ruleBudget(), () -> {
            try {
                return wrappers.bridge("isOtherThanError").execute(thrown).asBoolean()
                        ? Optional.of(wrappers.printer().brief(thrown))
                        : Optional.empty();
            } catch (PolyglotException unprintable) {
                // Translating this failure would come back here, perhaps for ever.
                return Optional.empty();
            }
        });
    }

    Game game() {
        return game;
    }

    /** The world, for code that may act. */
    World world(String use) {
        if (!stage.mayAct()) {
            throw new CantripException(use + " cannot be used at the top level, which only defines and listens."
                    + " Move it into 'export default function () { … }', a listener or a test.");
        }
        return game.world();
    }

    Sandbox sandbox() {
        return sandbox;
    }

    ScriptConsole console() {
        return console;
    }

    Wrappers wrappers() {
        return wrappers;
    }

    Map<String, Object> exports() {
        return exports;
    }

    Stage stage() {
        return stage;
    }

    Scope scope() {
        if (scope == null) {
            scope = new Scope(this);
        }
        return scope;
    }

    <T> T run(Stage next, Budget budget, Supplier<T> code) {
        return game.world().callStack().alone(() -> {
            Stage before = stage;
            stage = next;
            try {
                return sandbox.run(budget, code);
            } finally {
                stage = before;
            }
        });
    }

    /** A function for the engine to call. One that a test or a prompt gave it may define, as they may. */
    Callback callback(Arg function) {
        return new Callback(this, stage.mayAct() ? stage : Stage.FUNCTION, function.function());
    }

    /** The place of the script's call into Java. It is remembered for {@link #pinpoint}. */
    Origin caller() {
        SourceSection call = sandbox.places().innermostCall(wrappers.bridge("probe"));
        Origin origin = originOf(call);
        if (call != null && !stage.mayAct()) {
            definitions.put(origin, call);
        }
        return origin;
    }

    Origin originOf(@Nullable SourceSection section) {
        return sandbox.places().startOf(section);
    }

    /** Moves each mistake that is at the start of a top-level call to the word in it that it is about. */
    CantripException pinpoint(CantripException mistakes) {
        return CantripException.of(mistakes.mistakes().stream()
                .map(each -> {
                    SourceSection call = definitions.get(each.origin());
                    return call == null ? each : sandbox.failures().place(each, call);
                })
                .toList());
    }

    /** The name in a reference: a definition of that kind, or a string. */
    String nameOf(Arg reference, Kind<?> kind) {
        if (reference.isString()) {
            return reference.string();
        }
        // At the prompt one name stands for every rule that has it, such as an ability and its effect.
        return reference
                .as(Rule.class)
                .filter(rule -> rule.kind().equals(kind)
                        || (stage.isLikePrompt()
                                && game.registry().find(kind, rule.name()).isPresent()))
                .map(Rule::name)
                .orElseThrow(() -> reference.wrongType(
                        ("aeiou".indexOf(kind.label().charAt(0)) < 0 ? "a " : "an ") + kind.label() + " or its name"));
    }

    /** The rule that a reference means now. */
    <T extends Definition> T ruleOf(Arg reference, Kind<T> kind) {
        return game.registry().get(kind, nameOf(reference, kind));
    }

    /** Keeps it open, even after {@link #close}, until the result is run. */
    Runnable borrow() {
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
            sandbox.close();
        }
    }
}
