package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import org.sweepscope.model.core.Home;

/** One run of the command line inside the test's JVM. */
public record Invocation(int exit, String out, String err) {
    public static Invocation run(Path home, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int exit = Cli.run(new Home(home), new PrintWriter(out), new PrintWriter(err), words);
        return new Invocation(exit, out.toString(), err.toString());
    }

    public JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }
}
