package dev.cantrip.plugin.running;

import static java.util.stream.Collectors.joining;

import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.SafeText;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/** Prints a plugin's messages for the user, each line after its id. The levels below {@code info} are off. */
@SuppressWarnings("serial") // SLF4J stores a logger as its name.
final class PluginLog extends LegacyAbstractLogger {
    private static final int MOST_CAUSES = 8;

    private final PluginHost host;

    PluginLog(String id, PluginHost host) {
        this.name = id;
        this.host = host;
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            @Nullable String pattern,
            Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        var text = new StringBuilder().append(MessageFormatter.basicArrayFormat(pattern, arguments));
        for (int i = 0; thrown != null && i < MOST_CAUSES; i++, thrown = thrown.getCause()) {
            Origin line = Origin.thrower(thrown);
            text.append(i == 0 ? ": " : ", caused by ")
                    .append(thrown.getClass().getSimpleName())
                    .append(thrown.getMessage() == null ? "" : ": " + thrown.getMessage())
                    .append(line.isKnown() ? " (" + line.brief() + ")" : "");
        }
        String prefix = "[" + name + "] ";
        host.print(level, SafeText.of(text.toString()).lines().collect(joining("\n" + prefix, prefix, "")));
    }

    @Override
    protected @Nullable String getFullyQualifiedCallerName() {
        return null;
    }

    @Override
    public boolean isTraceEnabled() {
        return false;
    }

    @Override
    public boolean isDebugEnabled() {
        return false;
    }

    @Override
    public boolean isInfoEnabled() {
        return true;
    }

    @Override
    public boolean isWarnEnabled() {
        return true;
    }

    @Override
    public boolean isErrorEnabled() {
        return true;
    }
}
