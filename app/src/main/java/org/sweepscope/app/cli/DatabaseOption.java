package org.sweepscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.ResultStore;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --db} option, as a picocli mixin. */
final class DatabaseOption {
    private static final String NAME = "--db";

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = NAME,
            paramLabel = "FILE",
            description = "The results database. Default: the one in the data folder.")
    private @Nullable Path file;

    Path resolve(Home home) {
        return given().orElseGet(home::database);
    }

    ResultStore open(Home home) {
        return new ResultStore(
                resolve(home),
                new ProgressLines(Objects.requireNonNull(command).commandLine().getErr()));
    }

    /** For a command that imports nothing, to which a file that was named and is not there is a mistake. */
    ResultStore existing(Home home) {
        Path path = resolve(home);
        if (isGiven() && !Files.exists(path)) {
            throw new SweepscopeException(
                    "There is no database at " + path + ". Create it with 'sweepscope ingest PATH --db " + path + "'.");
        }
        return open(home);
    }

    boolean isGiven() {
        return given().isPresent();
    }

    /** The window has the option too, so it is also accepted before the command's name, and must not be ignored there. */
    private Optional<Path> given() {
        CommandSpec root = command == null ? null : command.parent();
        OptionSpec before = root == null ? null : root.findOption(NAME);
        return Optional.ofNullable(file != null || before == null ? file : before.<Path>getValue());
    }
}
