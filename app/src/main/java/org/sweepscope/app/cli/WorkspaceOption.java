package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.workspace.Workspace;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --workspace} option of the commands that show results, as a picocli mixin. */
final class WorkspaceOption {
    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description = "A checkout to link the points to. It gives their config keys, and marks wrong labels.")
    private @Nullable Path folder;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    Links links() {
        Subcommand owner = (Subcommand) Objects.requireNonNull(command).userObject();
        return folder().map(given -> Links.of(Checker.check(Workspace.open(owner.recovered(given)))))
                .orElse(Links.NONE);
    }
}
