package org.sweepscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.history.ConfigHistory;
import org.sweepscope.model.history.PastLinks;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;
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

    ConfigHistory history() {
        return folder == null ? ConfigHistory.NONE : ConfigHistory.of(existing(folder));
    }

    /** A folder without git only leaves the past unknown, but a path that does not exist is a mistake in the call. */
    static Path existing(Path workspace) {
        if (!Files.isDirectory(workspace)) {
            throw new SweepscopeException("Cannot open " + workspace + ": no such folder.");
        }
        return workspace;
    }

    Links links(List<Analysis> analyses) {
        Subcommand owner = (Subcommand) Objects.requireNonNull(command).userObject();
        return folder().map(
                        given -> links(owner, given, Checker.check(Workspace.open(owner.recovered(given))), analyses))
                .orElse(Links.NONE);
    }

    /** The plotted points are judged by the configs that measured them. Says on standard error where those are unknown. */
    static Links links(Subcommand owner, Path folder, Report today, List<Analysis> analyses) {
        List<Point> points = analyses.stream()
                .flatMap(analysis -> analysis.samples().stream())
                .map(Sample::point)
                .toList();
        ConfigHistory history = ConfigHistory.of(folder);
        if (!points.isEmpty()) {
            history.missing()
                    .forEach(lack -> owner.err().println(lack + " Until then, labels are judged by today's config."));
        }
        return new PastLinks(history).knowing(Links.of(today), points);
    }
}
