package org.sweepscope.app.cli;

import java.io.File;
import java.io.PrintWriter;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.FailureLog;
import org.sweepscope.model.core.io.Secrets;
import picocli.CommandLine;

/** Turns a wrong call, or a command's failure, into a message and an exit code. */
final class FailureMessages
        implements CommandLine.IParameterExceptionHandler,
                CommandLine.IExecutionExceptionHandler,
                Thread.UncaughtExceptionHandler {
    /** Put together ahead, as another thread may still fill the heap when it is printed. */
    private static final String OUT_OF_MEMORY = "sweepscope: " + FailureLog.OUT_OF_MEMORY;

    private final RootCommand root;
    private final PrintWriter err;
    private boolean outOfMemory;

    FailureMessages(RootCommand root, PrintWriter err) {
        this.root = root;
        this.err = err;
    }

    @Override
    public int handleParseException(CommandLine.ParameterException wrong, String[] args) {
        // A mistyped command is taken for the window's workspace, and what follows it would be blamed.
        boolean noCommand = wrong.getCommandLine().getParent() == null
                && args.length > 0
                && !args[0].startsWith("-")
                && !Commands.NAMES.contains(args[0]);
        if (noCommand && !new File(args[0]).isDirectory()) {
            return report(Commands.unknown(args[0]));
        }
        err.println("sweepscope: " + wrong.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.UNUSABLE;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
        return report(failure);
    }

    /** Whoever waits for a thread that ran out of memory might wait for ever, so that ends the process. */
    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        try {
            report(failure);
        } finally {
            if (FailureLog.isOutOfMemory(failure)) {
                Runtime.getRuntime().exit(ExitCode.UNUSABLE);
            }
        }
    }

    synchronized int report(Throwable failure) {
        if (outOfMemory) {
            return ExitCode.UNUSABLE; // What fails on other threads follows from it.
        }
        boolean full = FailureLog.isOutOfMemory(failure);
        if (full && !(failure instanceof SweepscopeException)) {
            err.println(OUT_OF_MEMORY);
        } else {
            err.println("sweepscope: " + FailureLog.explanation(failure).orElseGet(() -> internalError(failure)));
        }
        outOfMemory = full;
        if (full) {
            FailureLog.write(FailureLog.OUT_OF_MEMORY, failure);
        }
        if (root.debug()) {
            err.print(FailureLog.details("Details:", failure));
            err.flush();
        }
        return ExitCode.UNUSABLE;
    }

    private static String internalError(Throwable failure) {
        return "internal error: " + Secrets.hiddenIn(failure.toString()) + ". Add --debug for details"
                + FailureLog.write("Internal error in a command", failure)
                        .map(logs -> ", or see the log in " + logs)
                        .orElse("")
                + ".";
    }
}
