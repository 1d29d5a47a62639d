package dev.cantrip.plugin.weaving;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.Nullable;
import org.pf4j.Plugin;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/**
 * What woven code calls. Each plugin's loader defines its own copy, so the plugin is a constant here, and only public types
 * can be used. The plugin's {@code org.slf4j.LoggerFactory} is an empty subclass, which inherits the methods of that name.
 */
@Internal
public abstract class Hooks {
    private static final WovenLoader LOADER = (WovenLoader) Hooks.class.getClassLoader();
    private static final WatchedCode CODE = LOADER.code();

    protected Hooks() {}

    /** Begins a method. The result is for {@link #leave}. */
    public static @Nullable Object enter() {
        return CODE.enter();
    }

    public static void leave(@Nullable Object call) {
        if (call != null) {
            CODE.leave(call);
        }
    }

    /** Comes before each backward jump. */
    public static void loop() {
        CODE.loop();
    }

    /** Follows each read of a logger from a field named {@code log}, which PF4J fills from the host's SLF4J. */
    public static Logger log(Object holder, Logger field) {
        return holder instanceof Plugin ? getLogger(holder.getClass()) : field;
    }

    public static ILoggerFactory getILoggerFactory() {
        return LOADER.loggers();
    }

    public static Logger getLogger(String name) {
        return getILoggerFactory().getLogger(name);
    }

    public static Logger getLogger(Class<?> type) {
        return getLogger(type.getName());
    }
}
