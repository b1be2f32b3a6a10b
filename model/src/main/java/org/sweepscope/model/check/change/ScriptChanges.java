package org.sweepscope.model.check.change;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.core.TextDiff;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.scripts.LaunchScripts;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/**
 * What a change does to scripts, and to whose rows. A row's own are its script, its setup scripts, its model's block
 * in their configuration, and the files that they use. A file that the scripts of several models use is a library and
 * no row's own: most changes to one concern few of its users, and the text does not tell which.
 */
@Internal
public final class ScriptChanges {
    /**
     * A changed file that is no row's own: a library, a launcher or a tool.
     *
     * @param users the entries whose scripts use it
     */
    public record Common(ScriptEdit edit, List<String> users) {
        private static final int FUNCTIONS_SHOWN = 5;

        public String describe() {
            List<String> functions = edit.functions();
            return edit.title() + " changed"
                    + (functions.isEmpty()
                            ? ""
                            : ", in " + Words.few(functions, FUNCTIONS_SHOWN, "function", "functions"))
                    + (users.isEmpty()
                            ? ". What that does to jobs was not checked."
                            : ". The scripts of " + Words.count(users.size(), "entry", "entries")
                                    + " use it; which of their jobs that changes was not checked.");
        }
    }

    private static final Predicate<String> RUNS = Pattern.compile(
                    "(?!.*/deprecated/).*(\\.(sh|slurm|py|patch|diff|env|jinja)|/models[^/]*\\.yaml)")
            .asMatchPredicate();

    private final Workspace base;
    private final Workspace head;
    private final LaunchScripts before;
    private final LaunchScripts now;
    private final Map<String, ScriptEdit> edits = new LinkedHashMap<>();
    private final Map<Row, List<ScriptEdit>> own = new HashMap<>();
    private final List<Common> common = new ArrayList<>();

    /** {@code now} are the scripts of {@code head}. */
    public ScriptChanges(Workspace base, Workspace head, LaunchScripts now) {
        this.base = base;
        this.head = head;
        this.now = now;
        before = new LaunchScripts(base);
        List<String> files = files(head);
        Set<String> gone = new LinkedHashSet<>(files(base));
        files.forEach(path -> gone.remove(inBase(path)));
        for (String path : files) {
            moved(path, gone).or(() -> edit(inBase(path), path)).ifPresent(edit -> edits.put(path, edit));
        }
        ScriptUsers users = new ScriptUsers(now, files);
        edits.forEach((path, edit) -> {
            if (path.endsWith(".yaml")) {
                assignBlocks(edit);
            } else {
                assign(edit, users.of(path));
            }
        });
    }

    /** The changes to the files that are the row's own. */
    public List<ScriptEdit> of(Row row) {
        return own.getOrDefault(row, List.of());
    }

    /** As {@link #of(Row)}, but a row that now runs another script has the difference between the two. */
    public List<ScriptEdit> of(Row old, Row row) {
        if (edits.isEmpty() && old.context().equals(row.context()) && old.speculates() == row.speculates()) {
            return List.of();
        }
        List<String> was = before.link(old).paths();
        List<String> others = now.link(row).paths().stream()
                .filter(path -> !was.isEmpty() && !was.contains(inBase(path)))
                .toList();
        return Stream.concat(
                        others.stream().flatMap(path -> edit(was.get(0), path).stream()),
                        of(row).stream().filter(edit -> !others.contains(edit.file())))
                .toList();
    }

    /** The entries whose own the changed file or block is. */
    public List<String> entries(ScriptEdit edit) {
        return keys(head.rows().stream().filter(row -> of(row).contains(edit)).toList());
    }

    public List<Common> common() {
        return common;
    }

    private static List<String> files(Workspace workspace) {
        return Stream.of("benchmarks", "runners")
                .flatMap(folder -> workspace.tree().files(workspace.layout().project() + folder).stream())
                .filter(RUNS)
                .toList();
    }

    /** A new file is compared with the one that is gone and had its text, or else with the only one that had its name. */
    private Optional<ScriptEdit> moved(String path, Set<String> gone) {
        if (gone.isEmpty() || base.tree().isFile(inBase(path))) {
            return Optional.empty();
        }
        List<Source> candidates =
                gone.stream().flatMap(old -> before.source(old).stream()).toList();
        List<Source> namesakes = candidates.stream()
                .filter(old -> SlashPaths.name(old.file()).equals(SlashPaths.name(path)))
                .toList();
        return now.source(path)
                .flatMap(source -> candidates.stream()
                        .filter(old -> old.text().equals(source.text()))
                        .findFirst()
                        .or(() -> namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty())
                        .map(old -> ScriptEdit.moved(old, source)));
    }

    private String inBase(String path) {
        return base.layout().project() + path.substring(head.layout().project().length());
    }

    private Optional<ScriptEdit> edit(String oldPath, String path) {
        return now.source(path)
                .flatMap(source ->
                        ScriptEdit.between(before.source(oldPath).orElseGet(() -> new Source(oldPath, "")), source));
    }

    private void assign(ScriptEdit edit, Set<String> users) {
        List<Row> owners = new ArrayList<>();
        List<Row> using = new ArrayList<>();
        for (Row row : head.rows()) {
            List<String> files = now.files(row);
            if (files.contains(edit.file())) {
                owners.add(row);
            } else if (!Collections.disjoint(files, users)) {
                using.add(row);
            }
        }
        boolean library =
                using.stream().map(row -> row.entry().modelPrefix()).distinct().count() > 1;
        if (!library) {
            owners.addAll(using);
        }
        owners.forEach(row -> add(row, edit));
        if (library || owners.isEmpty()) {
            common.add(new Common(edit, keys(using)));
        }
    }

    private void assignBlocks(ScriptEdit edit) {
        boolean assigned = false;
        for (Row row : head.rows()) {
            YamlMap.Field block = now.configuration(row).contains(edit.file())
                    ? now.modelSettings(row).orElse(null)
                    : null;
            if (block == null) {
                continue;
            }
            Optional<YamlNode> was = base.row(row.id())
                    .flatMap(before::modelSettings)
                    .map(YamlMap.Field::value)
                    .or(() -> models(base, inBase(edit.file()))
                            .map(old -> old.get(block.name()))
                            .filter(YamlNode::exists));
            if (was.filter(block.value()::sameValue).isEmpty()) {
                String title = edit.file() + ":" + block.name();
                String old = was.map(ScriptChanges::text).orElse("");
                String current = text(block.value());
                String diff = TextDiff.unified("a/" + title, old, "b/" + title, current);
                // With equal texts, the difference comes through an alias.
                add(
                        row,
                        new ScriptEdit(
                                title,
                                diff.isEmpty() ? edit.diff() : diff,
                                block.value().span(),
                                List.of(),
                                false,
                                diff.isEmpty() ? edit.before() : old,
                                diff.isEmpty() ? edit.now() : current));
                assigned = true;
            }
        }
        if (!assigned
                && !models(head, edit.file())
                        .map(YamlNode::plain)
                        .equals(models(base, inBase(edit.file())).map(YamlNode::plain))) {
            common.add(new Common(edit, List.of()));
        }
    }

    private static Optional<YamlNode> models(Workspace workspace, String path) {
        return workspace.file(path).map(ParsedFile::root);
    }

    private static String text(YamlNode block) {
        Source source = block.span().source();
        return source.text()
                        .substring(
                                source.lineStart(block.span().start()),
                                block.span().end())
                        .stripTrailing() + "\n";
    }

    private void add(Row row, ScriptEdit edit) {
        own.computeIfAbsent(row, unseen -> new ArrayList<>()).add(edit);
    }

    private static List<String> keys(List<Row> rows) {
        return rows.stream().map(row -> row.entry().key()).distinct().toList();
    }
}
