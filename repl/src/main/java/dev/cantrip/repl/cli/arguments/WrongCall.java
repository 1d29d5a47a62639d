package dev.cantrip.repl.cli.arguments;

import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.process.Output;
import java.io.File;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a mistake in the command's own arguments as Cantrip words any other: one sentence, with the nearest name. */
public final class WrongCall {
    private WrongCall() {}

    public static void explain(ParameterException wrong, Output output) {
        CommandSpec command = wrong.getCommandLine().getCommandSpec();
        output.remark(Style.BAD, sentence(wrong, command));
        output.remark(Style.PLAIN, "See '" + command.qualifiedName() + " --help'.");
    }

    private static String sentence(ParameterException wrong, CommandSpec command) {
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unknown(unmatched.getUnmatched().get(0), command);
        }
        if ("Missing required subcommand".equals(wrong.getMessage())) {
            return command.qualifiedName() + " needs a command: "
                    + String.join(", ", command.subcommands().keySet()) + ".";
        }
        return String.valueOf(
                wrong.getCause() instanceof TypeConversionException value ? value.getMessage() : wrong.getMessage());
    }

    private static String unknown(String word, CommandSpec command) {
        String name = command.qualifiedName();
        if (word.startsWith("-")) {
            String option = word.split("=", 2)[0];
            return name + " has no option " + Names.quote(option) + "."
                    + Names.hint(option, command.optionsMap().keySet());
        }
        Set<String> commands = command.subcommands().keySet();
        if (commands.isEmpty()) {
            return Names.quote(word) + " is one argument too many for " + name + ".";
        }
        boolean isProject = command.parent() == null && new File(word).exists();
        return name + " has no command " + Names.quote(word) + "."
                + (isProject ? " To open that project, put 'repl' or 'run' before it." : Names.hint(word, commands));
    }
}
