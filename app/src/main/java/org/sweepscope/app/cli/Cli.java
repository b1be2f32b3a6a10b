package org.sweepscope.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import picocli.CommandLine;

/** Parses the arguments, runs one command and turns its failures into a message and an exit code. */
public final class Cli {
    static {
        // No option has one of these types, and picocli would load them all at every start.
        System.setProperty("picocli.converters.excludes", "java.(time|sql).*");
    }

    private Cli() {}

    public static int run(Home home, PrintWriter out, PrintWriter err, String... args) {
        RootCommand root = new RootCommand(home);
        CommandLine line = Commands.line(root, List.of(args))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, ignored) -> {
                    err.println("sweepscope: " + wrong.getMessage());
                    CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
                    err.println(
                            "See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
                    return ExitCode.UNUSABLE;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, root.debug(), err));
        line.getCommandSpec()
                .version("Sweepscope "
                        + Objects.requireNonNullElse(
                                Cli.class.getPackage().getImplementationVersion(), "(not packaged)"));
        try {
            return line.execute(args);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int report(Exception failure, boolean debug, PrintWriter err) {
        err.println("sweepscope: "
                + (failure instanceof SweepscopeException
                        ? failure.getMessage()
                        : "internal error: " + failure + ". Add --debug for details."));
        if (debug) {
            failure.printStackTrace(err);
        }
        return ExitCode.UNUSABLE;
    }
}
