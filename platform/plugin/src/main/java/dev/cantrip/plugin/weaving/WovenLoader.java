package dev.cantrip.plugin.weaving;

import dev.cantrip.error.Internal;
import org.slf4j.ILoggerFactory;

/** A class loader whose classes have been through the {@link Weaver}, as its copy of {@link Hooks} sees it. */
@Internal
public interface WovenLoader {
    WatchedCode code();

    ILoggerFactory loggers();
}
