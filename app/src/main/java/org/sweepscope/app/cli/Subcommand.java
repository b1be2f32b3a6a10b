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
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.desk.Runners;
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
        return Endpoints.required(settings(), System.getenv(), flags);
    }

    final Desk desk(Map<Endpoints.Key, String> flags) {
        return new Desk(home(), new Runners(settings(), System.getenv(), flags));
    }

    final Settings settings() {
        return new Settings(home().settings(), Runnable::run);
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
