package org.sweepscope.app.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.matrix.Generated;
import org.sweepscope.model.matrix.Generator;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "matrix",
        sortOptions = false,
        description =
                "Prints the jobs that upstream's test-config generates, as JSON. Exits 1 if an invalid entry is left out.")
@SuppressWarnings("NullAway.Init")
final class MatrixCommand extends Subcommand {
    private static final List<String> SEQUENCES = List.of("1k1k", "8k1k");

    @Parameters(paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Option(
            names = "--config-files",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Master files, from the project root or the workspace. Default: all.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--config-keys",
            arity = "1..*",
            paramLabel = "KEY",
            description = "Keys, or patterns with * and ?. Default: all.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--runner-config", paramLabel = "FILE", description = "Another runners.yaml.")
    private @Nullable Path runners;

    @Option(
            names = "--scenario-type",
            arity = "1..*",
            paramLabel = "TYPE",
            description = "fixed-seq-len or agentic-coding.")
    private List<String> scenarios = new ArrayList<>();

    @Option(
            names = "--seq-lens",
            arity = "1..*",
            paramLabel = "NAME",
            description = "1k1k or 8k1k. Agentic rows are not affected.")
    private List<String> sequences = new ArrayList<>();

    @Option(names = "--conc", arity = "1..*", paramLabel = "N", description = "Keep these concurrencies only.")
    private List<Integer> concurrencies = new ArrayList<>();

    @Option(names = "--exp-names", arity = "1..*", paramLabel = "NAME", description = "Keep these jobs only.")
    private List<String> expNames = new ArrayList<>();

    @Option(
            names = "--runner-node-filter",
            paramLabel = "TEXT",
            description = "Repeat each job on every runner of its label whose name holds the text.")
    private String runnerFilter = "";

    @Option(names = "--trim-conc", description = "Keep the lowest concurrency of each deployment.")
    private boolean trim;

    @Option(names = "--no-evals", description = "Mark no job for an eval.")
    private boolean noEvals;

    @Option(names = "--evals-only", description = "Print only the eval jobs that upstream picks.")
    private boolean evalsOnly;

    @Option(names = "--all-evals", description = "Print an eval job for every 8k1k and agentic deployment.")
    private boolean allEvals;

    @Override
    public Integer call() {
        MatrixRequest.Evals evals = evals();
        sequences.forEach(name -> requireChoice("--seq-lens", name, SEQUENCES));
        Workspace found = Workspace.skim(recovered(folder));
        List<ParsedFile> masters = files.stream().map(file -> read(found, file)).toList();
        ParsedFile runnersFile =
                runners == null ? found.file(found.layout().runners()).orElse(null) : read(found, runners);
        if (runnersFile != null) {
            runnersFile.problem().ifPresent(broken -> {
                throw broken;
            });
        }
        Workspace workspace = found.including(masters, runners == null ? null : runnersFile);
        Generated matrix = Generator.generate(
                workspace,
                new MatrixRequest(
                        masters.stream().map(ParsedFile::path).toList(),
                        keys,
                        scenarios.stream().map(MatrixCommand::scenario).toList(),
                        sequences,
                        concurrencies,
                        expNames,
                        runnerFilter,
                        evals,
                        trim));
        matrix.notes().forEach(note -> err().println("note: " + note));
        matrix.errors().forEach(error -> err().println("error: " + error));
        if (matrix.errors().isEmpty()) {
            out().println(matrix.json());
            return ExitCode.OK;
        }
        if (!matrix.jobs().isEmpty()) {
            err().println("The jobs of what is invalid are left out. Upstream would generate none at all.");
            out().println(matrix.json());
        }
        return ExitCode.FAILED;
    }

    /** Looks where upstream's generator would, then in the workspace, then in the current folder. */
    private ParsedFile read(Workspace workspace, Path name) {
        Path root = folder.toAbsolutePath().normalize();
        Path file = Stream.of(
                        root.resolve(workspace.layout().project()).resolve(name),
                        root.resolve(name),
                        name.toAbsolutePath())
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new SweepscopeException("There is no file " + name + " in "
                        + folder.resolve(workspace.layout().project()) + "."))
                .normalize();
        return workspace
                .file(root.relativize(file).toString().replace(File.separatorChar, '/'))
                .orElseGet(() -> {
                    try (InputStream in = Files.newInputStream(file)) {
                        return ParsedFile.parse(name.toString(), in.readNBytes(Source.MAX_BYTES + 1));
                    } catch (IOException e) {
                        throw SweepscopeException.cannot("read", name, e);
                    }
                });
    }

    private MatrixRequest.Evals evals() {
        if (noEvals && (evalsOnly || allEvals)) {
            throw new SweepscopeException("--no-evals cannot be combined with --evals-only or --all-evals.");
        }
        if (allEvals || evalsOnly) {
            return allEvals ? MatrixRequest.Evals.ALL : MatrixRequest.Evals.ONLY;
        }
        return noEvals ? MatrixRequest.Evals.NONE : MatrixRequest.Evals.MARKED;
    }

    private static Scenario scenario(String name) {
        List<String> names = Stream.of(Scenario.values()).map(Scenario::key).toList();
        requireChoice("--scenario-type", name, names);
        return List.of(Scenario.values()).get(names.indexOf(name));
    }

    private static void requireChoice(String option, String value, List<String> choices) {
        if (!choices.contains(value)) {
            throw new SweepscopeException(
                    option + " has no value '" + value + "'. It has " + Words.list(choices) + ".");
        }
    }
}
