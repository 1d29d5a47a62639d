package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.graalvm.polyglot.Value;

/** A script's guard, hook, handler or listener. Calculations take the faster way of {@link Calculations}. */
final class Callback {
    private final Realm realm;
    private final Stage stage;
    private final Value function;
    private final Origin origin;

    Callback(Realm realm, Stage stage, Value function) {
        this.realm = realm;
        this.stage = stage;
        this.function = function;
        origin = realm.originOf(function.getSourceLocation());
    }

    Origin origin() {
        return origin;
    }

    void run(Object argument) {
        ask(argument, result -> true);
    }

    <T> Consumer<T> taking(Shape<T> shape) {
        return argument -> run(realm.wrappers().view(shape, argument));
    }

    /** Calls it, and reads what it returns. */
    <T> T ask(Object argument, Function<Arg, T> reader) {
        return askWith(List.of(argument), reader);
    }

    <T> T askWith(List<Object> arguments, Function<Arg, T> reader) {
        Wrappers wrappers = realm.wrappers();
        try {
            return realm.run(stage, realm.sandbox().ruleBudget(), () -> {
                Value result = function.execute(wrappers.allToScript(arguments));
                return reader.apply(new Arg(result, () -> "Its result", wrappers));
            });
        } catch (CantripException failure) {
            throw failure.at(origin);
        }
    }
}
