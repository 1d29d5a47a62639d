package dev.cantrip.plugin.running;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.plugin.weaving.WatchedCode;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Callable;

/** Calls a plugin's code while it is being started or stopped, and turns whatever that throws into one sentence. */
final class PluginCode {
    private final PluginJar jar;
    private final WatchedCode watched;

    PluginCode(PluginJar jar, WatchedCode watched) {
        this.jar = jar;
        this.watched = watched;
    }

    /** @param task completes "failed in …" */
    <T> T call(String task, Callable<T> code) {
        return watched.patiently(() -> attempt(task, code));
    }

    private <T> T attempt(String task, Callable<T> code) {
        try {
            return code.call();
        } catch (Exception | Error e) {
            Throwable cause = unwrap(e);
            if (cause instanceof CantripException worded && worded.subject().equals(jar.toString())) {
                throw worded;
            }
            String sentence = "The " + jar + " failed in " + task + ": " + describe(cause);
            throw new CantripException(sentence.matches(".*[.?!]") ? sentence : sentence + ".", Origin.UNKNOWN, cause);
        }
    }

    void run(String task, Runnable code) {
        call(task, () -> {
            code.run();
            return true;
        });
    }

    private static Throwable unwrap(Throwable thrown) {
        boolean wraps = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wraps && thrown.getCause() != null ? unwrap(thrown.getCause()) : thrown;
    }

    private static String describe(Throwable cause) {
        String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        if (cause instanceof CantripException) {
            return message;
        }
        if (cause instanceof StoppedException) {
            return "it was interrupted";
        }
        if (cause instanceof ClassNotFoundException || cause instanceof NoClassDefFoundError) {
            return "the class " + message.replace('/', '.') + " is not in its jar or in a plugin that it depends on";
        }
        if (cause instanceof ClassFormatError) {
            return "a class file is damaged. Build the jar again";
        }
        if (cause instanceof NoSuchMethodException
                || cause instanceof IllegalAccessException
                || cause instanceof InstantiationException) {
            return "it must be a public, concrete class with a public constructor that takes no arguments";
        }
        Origin thrower = Origin.thrower(cause);
        return cause.getClass().getSimpleName()
                + (cause.getMessage() == null ? "" : ": " + message)
                + (thrower.isKnown() ? " (" + thrower.brief() + ")" : "");
    }
}
