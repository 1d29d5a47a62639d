package dev.cantrip.repl.cli;

import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.process.NettyLog;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.inspector.Inspector;
import dev.cantrip.repl.prompt.view.ProfileTables;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.profiling.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --inspect} and {@code --profile}. Close it after the project. */
final class ToolOptions implements AutoCloseable {
    private static final String DEFAULT_PORT = "9229";

    @Option(
            names = "--inspect",
            arity = "0..1",
            paramLabel = "PORT",
            fallbackValue = DEFAULT_PORT,
            preprocessor = OptionalPort.class,
            converter = Port.class,
            description = "Lets Chrome or VS Code on this machine debug the scripts. Default: port 9229.")
    @Nullable
    Integer port;

    @Option(names = "--profile", description = "Lists rules and functions by their time and calls.")
    boolean profile;

    private final List<Profile> profiles = new ArrayList<>();
    private @Nullable Output output;
    private @Nullable Inspector inspector;
    private boolean reported;

    /** Leaves the next word alone unless it is a port, since it may be the project. */
    static final class OptionalPort implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // The type is picocli's.
        public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            if (!"=".equals(info.get("separator"))
                    && (words.isEmpty() || !words.peek().matches("(\\S+:)?\\d+"))) {
                words.push(DEFAULT_PORT);
            }
            return false;
        }
    }

    /** Node's {@code HOST:PORT} is understood too, for the one host that there is. */
    static final class Port implements ITypeConverter<Integer> {
        private static final int HIGHEST = 65_535;

        @Override
        public Integer convert(String text) {
            Matcher port = Pattern.compile("(?:(.+):)?(\\d{1,5})").matcher(text);
            if (!port.matches() || Integer.parseInt(port.group(2)) > HIGHEST) {
                throw new TypeConversionException("--inspect takes a port up to 65535, or 0 for any that is free, not "
                        + Names.quote(text) + ".");
            }
            if (port.group(1) != null && !List.of("127.0.0.1", "localhost").contains(port.group(1))) {
                throw new TypeConversionException(
                        "--inspect listens only on 127.0.0.1, not on " + Names.quote(port.group(1))
                                + ". To debug from another machine, forward the port with ssh -L.");
            }
            return Integer.parseInt(port.group(2));
        }
    }

    boolean inspects() {
        return port != null;
    }

    /** The command's options, with the tools that were asked for. Opening a project then waits for a debugger. */
    ProjectOptions projectOptions(Cli cli) {
        return projectOptions(cli, true);
    }

    ProjectOptions projectOptions(Cli cli, boolean waitsForDebugger) {
        output = cli.output();
        ProjectOptions options = cli.projectOptions();
        ScriptOptions scripts = options.scripts();
        if (profile) {
            scripts = scripts.withTool(this::startProfile);
        }
        if (port != null) {
            NettyLog.silence();
            inspector =
                    new Inspector(port, waitsForDebugger, line -> cli.output().remark(Style.PLAIN, line));
            scripts = scripts.withTool(inspector);
        }
        return options.withScripts(scripts);
    }

    private void startProfile(SharedEngine engine) {
        profiles.add(Profile.of(engine));
        Profile.of(engine).start();
    }

    /** Prints the profile so far, if one was asked for, and begins the next. */
    void report() {
        Output to = output;
        if (to != null && !profiles.isEmpty()) {
            ProfileTables.of(profiles, ProfileTables.USUAL_ROWS)
                    .forEach(line -> to.err().println(to.errPalette().paint(line)));
            profiles.forEach(Profile::reset);
            reported = true;
        }
    }

    @Override
    public void close() {
        if (!reported) {
            report();
        }
        if (inspector != null) {
            inspector.close();
        }
    }
}
