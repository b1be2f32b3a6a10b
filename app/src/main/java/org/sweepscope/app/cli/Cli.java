package org.sweepscope.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.FailureLog;
import picocli.CommandLine;

/** Parses the arguments, runs one command and turns its failures into a message and an exit code. */
public final class Cli {
    static {
        // No option has one of these types, and picocli would load them all at every start.
        System.setProperty("picocli.converters.excludes", "java.(time|sql).*");
        // Otherwise it opens every jar in search of Groovy.
        System.setProperty("picocli.disable.closures", "true");
    }

    private Cli() {}

    /** Says that a command's output did not all arrive, and gives the exit code for that. */
    public static int outputFailed(IOException failure, PrintWriter err) {
        err.println("sweepscope: Cannot write to standard output: " + SweepscopeException.reason(failure)
                + ". The output is incomplete.");
        return ExitCode.UNUSABLE;
    }

    public static int run(Home home, PrintWriter out, PrintWriter err, String... args) {
        RootCommand root = new RootCommand(home);
        FailureMessages failures = new FailureMessages(root, err);
        String version = "Sweepscope "
                + Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(not packaged)");
        Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler(failures);
        FailureLog.start(home, version);
        try {
            if (args.length == 0) {
                // There is nothing to parse, and the window would wait for the parser to be built.
                return root.call();
            }
            CommandLine line = Commands.line(root, List.of(args))
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler(failures)
                    .setExecutionExceptionHandler(failures);
            line.getCommandSpec().version(version);
            return line.execute(args);
        } catch (RuntimeException | Error failure) {
            return failures.report(failure);
        } finally {
            FailureLog.stop();
            Thread.setDefaultUncaughtExceptionHandler(before);
            out.flush();
            err.flush();
        }
    }
}
