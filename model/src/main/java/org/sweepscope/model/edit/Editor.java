package org.sweepscope.model.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** A workspace together with its draft. Each edit gives a new editor, so keeping the old one is undo. */
public final class Editor {
    private final DiskTree disk;
    private final Draft draft;
    private final Workspace workspace;

    private Editor(DiskTree disk, Draft draft, Workspace workspace) {
        this.disk = disk;
        this.draft = draft;
        this.workspace = workspace;
    }

    public static Editor open(Path folder, @Nullable Path srtSlurm) {
        return new Editor(new DiskTree(folder), Draft.EMPTY, Workspace.open(folder, srtSlurm));
    }

    public Path folder() {
        return disk.root();
    }

    public Draft draft() {
        return draft;
    }

    /** With the draft applied. */
    public Workspace workspace() {
        return workspace;
    }

    public Row row(RowId id) {
        return workspace
                .row(id)
                .orElseThrow(() -> new SweepscopeException(id.key() + " has no row " + id.label() + "."));
    }

    /** The files as they are on disk now, under the given draft. */
    public Editor with(Draft next) {
        return new Editor(disk, next, workspace.reload(next.over(disk)));
    }

    /** A value as it is without the draft. */
    public YamlNode saved(String file, YamlPath path) {
        return path.find(savedFile(file).root());
    }

    ParsedFile savedFile(String file) {
        return draft.change(file)
                .map(change -> ParsedFile.parse(file, change.before().bytes()))
                .orElseGet(() -> parsed(file));
    }

    /** Puts a file's whole text into the draft. */
    Editor rewrite(Source edited) {
        Source current = parsed(edited.file()).source();
        return edited.text().equals(current.text()) ? this : with(draft.with(current, edited));
    }

    ParsedFile readable(String file) {
        ParsedFile parsed = parsed(file);
        if (parsed.problem().isPresent()) {
            throw parsed.problem().get();
        }
        return parsed;
    }

    public Editor save() {
        draft.save(disk);
        return with(Draft.EMPTY);
    }

    /** Sets one value. Refuses when an anchor would carry the change to other values. */
    public Editor set(String file, YamlPath path, @Nullable Object value) {
        return edit(file, path, document -> YamlEdit.set(document, path, value, neighbours(path)));
    }

    /** The fields that a new one customarily follows. */
    static List<String> neighbours(YamlPath path) {
        String field = path.steps().get(path.steps().size() - 1).toString();
        return switch (field) {
            case "conc-list" -> List.of("conc-end");
            case "kv-p2p-transfer" -> List.of("framework", "router", "conc-list");
            default -> Worker.fieldsBefore(field);
        };
    }

    public Editor remove(String file, YamlPath path) {
        return edit(file, path, document -> YamlEdit.remove(document, path));
    }

    /** A range stays a range while the values still form one; otherwise it becomes a list. */
    public Editor setConcurrencies(Row row, List<Integer> values) {
        String file = row.entry().file();
        YamlPath path = row.path();
        int first = values.get(0);
        int last = values.get(values.size() - 1);
        if (!row.get("conc-list").isSet()
                && row.get("conc-start").isSet()
                && values.equals(Row.range(first, last, 2))) {
            return set(file, path.key("conc-start"), first).set(file, path.key("conc-end"), last);
        }
        return set(file, path.key("conc-list"), values)
                .remove(file, path.key("conc-start"))
                .remove(file, path.key("conc-end"));
    }

    private Editor edit(String file, YamlPath path, Function<YamlDocument, YamlEdit> change) {
        ParsedFile parsed = parsed(file);
        if (parsed.problem().isPresent()) {
            throw parsed.problem().get();
        }
        YamlEdit edit = change.apply(parsed.document());
        List<YamlPath> others = edit.alsoChanged();
        if (!others.isEmpty()) {
            throw new YamlException(
                    path.find(parsed.root()).span(),
                    "This value lies in an anchor, so the change would also reach " + others.get(0)
                            + (others.size() > 1 ? " and " + Words.count(others.size() - 1, "other value") : "")
                            + ". Edit it by hand.");
        }
        Source edited = edit.document().source();
        return edited.text().equals(parsed.source().text()) ? this : with(draft.with(parsed.source(), edited));
    }

    ParsedFile parsed(String file) {
        return workspace.file(file).orElseThrow(() -> new SweepscopeException(file + " no longer exists."));
    }
}
