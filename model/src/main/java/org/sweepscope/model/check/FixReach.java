package org.sweepscope.model.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.model.yaml.YamlEdit;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlPath;

/** Works out what else each fix would change. One value often serves many rows, which may not all want the new one. */
final class FixReach {

    private final Workspace workspace;
    private final Map<Fix.Step, Set<RowId>> wanting = new HashMap<>();
    private final Map<Fix.Step, List<String>> reached = new HashMap<>();
    private final Map<String, Boolean> hasAliases = new HashMap<>();

    private FixReach(Workspace workspace, List<Finding> findings) {
        this.workspace = workspace;
        for (Finding finding : findings) {
            Fix fix = finding.fix();
            RowId row = finding.row();
            if (fix != null && row != null) {
                fix.steps()
                        .forEach(step -> wanting.computeIfAbsent(step, unseen -> new HashSet<>())
                                .add(row));
            }
        }
    }

    static List<Finding> annotate(Workspace workspace, List<Finding> findings) {
        FixReach reach = new FixReach(workspace, findings);
        return findings.stream().map(reach::annotate).toList();
    }

    private Finding annotate(Finding finding) {
        Fix fix = finding.fix();
        if (fix == null) {
            return finding;
        }
        try {
            List<String> others = fix.steps().stream()
                    .flatMap(step -> reached.computeIfAbsent(step, this::others).stream())
                    .distinct()
                    .toList();
            return finding.withFix(new Fix(fix.steps(), others));
        } catch (YamlException cannotBeMade) {
            return finding.withFix(null);
        }
    }

    private List<String> others(Fix.Step step) {
        YamlPath path = step instanceof Fix.SetValue set
                ? set.path()
                : step instanceof Fix.Remove remove ? remove.path() : null;
        ParsedFile file = workspace.file(step.file()).orElse(null);
        if (path == null || file == null) {
            return List.of();
        }
        Set<RowId> content = wanting.getOrDefault(step, Set.of());
        Stream<String> rows =
                readers(file, path).filter(row -> !content.contains(row.id())).map(Row::toString);
        if (!hasAliases.computeIfAbsent(
                file.path(), name -> hasAlias(file.source().text()))) {
            return rows.toList();
        }
        YamlEdit trial = step instanceof Fix.SetValue set
                ? YamlEdit.set(file.document(), path, set.value(), List.of())
                : YamlEdit.remove(file.document(), path);
        return Stream.concat(rows, trial.alsoChanged().stream().map(other -> other + ", through an anchor"))
                .toList();
    }

    /** By the look of the text: a star that begins a value and has a name after it. */
    private static boolean hasAlias(String text) {
        for (int star = text.indexOf('*'); star >= 0 && star + 1 < text.length(); star = text.indexOf('*', star + 1)) {
            int before = star - 1;
            while (before >= 0 && Character.isWhitespace(text.charAt(before))) {
                before--;
            }
            char next = text.charAt(star + 1);
            if (before >= 0
                    && (before < star - 1 ? ":,[-" : ",[").indexOf(text.charAt(before)) >= 0
                    && (Character.isLetterOrDigit(next) || next == '_')) {
                return true;
            }
        }
        return false;
    }

    /** The rows that take the value: from their entry, or through their recipe. */
    private Stream<Row> readers(ParsedFile file, YamlPath path) {
        if (workspace.masters().contains(file)) {
            List<Row> rows = workspace
                    .entry(path.steps().get(0).toString())
                    .map(Entry::rows)
                    .orElse(List.of());
            return rows.stream().anyMatch(row -> path.startsWith(row.path())) ? Stream.empty() : rows.stream();
        }
        Span value = path.find(file.root()).span();
        return workspace.entries().stream()
                .filter(entry -> workspace.recipesNamedBy(entry).contains(file.path()))
                .flatMap(entry -> entry.rows().stream())
                .filter(row -> workspace.recipe(row).variants().stream()
                        .anyMatch(variant -> variant.file().equals(file.path())
                                && YamlPath.locate(variant.root(), value).isPresent()));
    }
}
