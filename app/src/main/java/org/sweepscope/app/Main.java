package org.sweepscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import org.sweepscope.app.cli.Cli;
import org.sweepscope.model.core.Home;

/** Starts a command or the window. It does not extend {@code Application}, so commands never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Java 17 would take the encoding from the locale, which is ASCII when none is set.
        StandardOutput stdout = new StandardOutput();
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(stdout, UTF_8)));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        int exit = Cli.run(Home.locate(), out, err, args);
        System.exit(
                stdout.failure().map(failure -> Cli.outputFailed(failure, err)).orElse(exit));
    }
}
