package org.sweepscope.app.cli;

import java.io.PrintWriter;
import org.sweepscope.model.core.SweepscopeException;
import picocli.CommandLine;

/** Turns a wrong call, or a command's failure, into a message and an exit code. */
final class FailureMessages implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
    private final RootCommand root;
    private final PrintWriter err;

    FailureMessages(RootCommand root, PrintWriter err) {
        this.root = root;
        this.err = err;
    }

    @Override
    public int handleParseException(CommandLine.ParameterException wrong, String[] args) {
        err.println("sweepscope: " + wrong.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.UNUSABLE;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
        return report(failure);
    }

    int report(Exception failure) {
        err.println("sweepscope: "
                + (failure instanceof SweepscopeException
                        ? failure.getMessage()
                        : "internal error: " + failure + ". Add --debug for details."));
        if (root.debug()) {
            failure.printStackTrace(err);
        }
        return ExitCode.UNUSABLE;
    }
}
