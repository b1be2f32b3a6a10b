package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.WholeChange;
import org.sweepscope.model.edit.bundle.Bundle;
import org.sweepscope.model.edit.bundle.BundleFolder;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        sortOptions = false,
        description =
                "Writes entries, their matrix, one complete srt-slurm recipe per job and srtctl's settings to a folder. "
                        + "Exits 1 if a mistake keeps a job from its recipe, or a job is known not to start.")
@SuppressWarnings("NullAway.Init")
final class ExportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "KEY",
            description = "Keys, or patterns with * and ?. Default: those that your change touches.")
    private List<String> keys = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder. Only the unchanged files of an earlier export are replaced.")
    private Path output;

    @Option(
            names = "--conc",
            arity = "1..*",
            split = ",",
            paramLabel = "N",
            description = "Keep these concurrencies only.")
    private List<Integer> concurrencies = new ArrayList<>();

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "The runner profile that supplies mounts and variables.")
    private @Nullable String profile;

    @Option(
            names = "--srt-slurm",
            paramLabel = "DIR",
            description = "A clone of srt-slurm, for recipes that live only there.")
    private @Nullable Path srtSlurm;

    @Override
    public Integer call() {
        Editor editor = Editor.open(recovered(folder), srtSlurm);
        Site site = new SlurmProfiles(home()).load(profile).siteFor(editor);
        Bundle bundle = Bundle.of(editor.workspace(), WholeChange.keysOr(keys, editor), concurrencies, site);
        if (bundle.bindings().isEmpty() && bundle.errors().isEmpty() && !concurrencies.isEmpty()) {
            throw new SweepscopeException("No selected row has the concurrency " + Words.list(concurrencies) + ".");
        }
        if (bundle.bindings().isEmpty() && !bundle.errors().isEmpty()) {
            bundle.errors().forEach(error -> err().println("error: " + error));
            err().println("There is no job to export, so nothing was written.");
            return ExitCode.FAILED;
        }
        BundleFolder target = new BundleFolder(output);
        target.write(bundle);
        PreflightOutput.lines(bundle.preflight()).forEach(err()::println);
        bundle.notes().forEach(note -> err().println("note: " + note));
        bundle.errors().forEach(error -> err().println("error: " + error));
        out().println("Exported " + bundle.summary() + " to " + output + ".");
        Collection<String> settings = target.settingsFiles(bundle).values();
        if (!settings.isEmpty()) {
            err().println("Run srtctl with SRTSLURM_CONFIG set to the absolute path of "
                    + (settings.size() == 1
                            ? settings.iterator().next() + "."
                            : "the settings that manifest.json names for the job: " + Words.list(settings) + "."));
        }
        long blocked = bundle.recipes().stream().filter(bundle::blocked).count();
        if (blocked > 0) {
            err().println("error: " + Words.count(blocked, "recipe") + " of "
                    + bundle.recipes().size() + " would not start.");
        }
        return bundle.errors().isEmpty() && blocked == 0 ? ExitCode.OK : ExitCode.FAILED;
    }
}
