package org.sweepscope.app.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.sweepscope.model.core.FileTransaction;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.workspace.DiskTree;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What every command has: the state folder, stdout for data and stderr for progress. */
// picocli fills the annotated fields after construction.
@SuppressWarnings("NullAway.Init")
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private RootCommand root;

    @Spec
    private CommandSpec spec;

    final Home home() {
        return root.home();
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** The same folder. Opening it would also take back a save that was cut off, but without a word. */
    final Path recovered(Path workspace) {
        FileTransaction.recover(new DiskTree(workspace).root()).ifPresent(err()::println);
        return workspace;
    }

    /** The servers, by the flags, the environment and the settings. */
    final Endpoints endpoints(Map<Endpoints.Key, String> flags) {
        Settings settings = new Settings(home().settings(), Runnable::run);
        if (settings.problem().isPresent()) {
            throw new SweepscopeException(
                    home().settings() + " cannot be read, and it may name the servers. Mend or delete it.");
        }
        return Endpoints.of(settings, System.getenv(), flags);
    }

    /** Prints maps, lists and records as one JSON document. */
    final void printJson(Object value) {
        try {
            out().println(Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsString(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
