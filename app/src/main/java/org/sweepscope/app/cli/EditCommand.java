package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.model.yaml.YamlScalar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "edit",
        description =
                "Changes values of one master entry and keeps every other byte. Prints the diff; saves only with --write.")
@SuppressWarnings("NullAway.Init")
final class EditCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Parameters(index = "1", paramLabel = "KEY", description = "The entry's key.")
    private String key;

    @Option(
            names = "--set",
            arity = "1..*",
            paramLabel = "PATH=VALUE",
            description =
                    "PATH starts at the entry and VALUE is YAML: 'scenarios.agentic-coding[0].search-space[1].conc-list=[48,56]'.")
    private List<String> assignments = List.of();

    @Option(names = "--describe", paramLabel = "TEXT", description = "Append a changelog entry with this description.")
    private @Nullable String description;

    @Option(names = "--write", description = "Save the change.")
    private boolean write;

    @Override
    public Integer call() {
        Editor original = Editor.open(folder, null);
        Editor editor = original;
        for (String assignment : assignments) {
            editor = assign(editor, assignment);
        }
        if (description != null) {
            editor = ChangelogEntry.append(editor, List.of(key), description, null);
        }
        out().print(editor.draft().diff());
        Set<String> known = Checker.check(original.workspace()).findings().stream()
                .map(EditCommand::describe)
                .collect(Collectors.toSet());
        Checker.check(editor.workspace()).findings().stream()
                .map(EditCommand::describe)
                .filter(line -> !known.contains(line))
                .forEach(err()::println);
        if (editor.draft().isEmpty()) {
            err().println("The entry already has these values.");
        } else if (write) {
            editor.save();
            err().println("Saved "
                    + Words.list(editor.draft().changes().stream()
                            .map(Draft.Change::file)
                            .toList()) + ".");
        }
        return ExitCode.OK;
    }

    private Editor assign(Editor editor, String assignment) {
        int equals = assignment.indexOf('=');
        if (equals < 0) {
            throw new SweepscopeException("--set takes PATH=VALUE, but '" + assignment + "' has no '='.");
        }
        Entry entry = editor.workspace().requireEntry(key);
        YamlPath path = entry.path().resolve(YamlPath.parse(assignment.substring(0, equals)));
        YamlNode value = FlowText.parse(assignment.substring(equals + 1));
        // The shell strips quotes, so 1.10 for a version must not become the number 1.1.
        boolean text = value instanceof YamlScalar
                && value.isSet()
                && YamlPath.parse(assignment.substring(0, equals))
                                .find(entry.node())
                                .plain()
                        instanceof String;
        Editor edited = editor.set(entry.file(), path, text ? value.text() : value.plain());
        if (path.steps().get(path.steps().size() - 1).equals("conc-list")) {
            return edited.remove(entry.file(), path.parent().key("conc-start"))
                    .remove(entry.file(), path.parent().key("conc-end"));
        }
        return edited;
    }

    private static String describe(Finding finding) {
        return "New %s%s: %s [%s]"
                .formatted(
                        finding.severity().id(),
                        finding.row() == null ? "" : " in " + finding.row().label(),
                        finding.message(),
                        finding.rule().id());
    }
}
