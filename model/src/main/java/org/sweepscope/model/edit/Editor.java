package org.sweepscope.model.edit;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.FileTransaction;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.review.ChangeStart;
import org.sweepscope.model.review.PinnedClone;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;
import org.sweepscope.model.yaml.YamlException;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** A workspace together with its draft. Each edit gives a new editor, so keeping the old one is undo. */
public final class Editor {
    private final Path folder;
    private final FileTree disk;
    private final Draft draft;
    private final Workspace workspace;
    private final Workspace original;
    private final ChangeStart start;
    private volatile @Nullable WholeChange change;

    private Editor(
            Path folder, FileTree disk, Draft draft, Workspace workspace, Workspace original, ChangeStart start) {
        this.folder = folder;
        this.disk = disk;
        this.draft = draft;
        this.workspace = workspace;
        this.original = original;
        this.start = start;
    }

    public static Editor open(Path folder, @Nullable Path srtSlurm) {
        return of(folder, PinnedClone.lend(srtSlurm, Workspace.open(folder), folder));
    }

    /** A workspace that was read from a commit can be edited, as to preview a fix, but not saved. */
    public static Editor of(Path folder, Workspace workspace) {
        Path root = new DiskTree(folder).root();
        return new Editor(
                root, workspace.tree(), Draft.EMPTY, workspace, workspace, ChangeStart.usual(root, workspace));
    }

    /** As the other {@code open}; {@code notes} is told of a save that was cut off and is now taken back. */
    public static Editor open(Path folder, @Nullable Path srtSlurm, Consumer<String> notes) {
        FileTransaction.recover(new DiskTree(folder).root()).ifPresent(notes);
        return open(folder, srtSlurm);
    }

    public Path folder() {
        return folder;
    }

    public Draft draft() {
        return draft;
    }

    /** With the draft applied. A master whose text does not parse keeps the entries that it last had. */
    public Workspace workspace() {
        return workspace;
    }

    /** As it was when the draft began. */
    public Workspace original() {
        return original;
    }

    public ChangeStart start() {
        return start;
    }

    public Editor startingAt(ChangeStart next) {
        return next.equals(start) ? this : new Editor(folder, disk, draft, workspace, original, next);
    }

    /** The draft together with what is saved or committed since the {@link #start}. The first call may read git. */
    public WholeChange change() {
        WholeChange known = change;
        if (known == null) {
            known = new WholeChange(this);
            change = known;
        }
        return known;
    }

    /** The same files, as {@code whole} laid over the start. */
    Editor since(Draft whole) {
        Workspace base = start.workspace();
        return new Editor(folder, whole.over(base.tree()), whole, workspace, base, start);
    }

    public Row row(RowId id) {
        return workspace
                .row(id)
                .orElseThrow(() -> new SweepscopeException(id.key() + " has no row " + id.label() + "."));
    }

    /** The files as they are on disk now, under the given draft. */
    public Editor with(Draft next) {
        return with(next, workspace.reload(next.over(disk)));
    }

    private Editor with(Draft next, Workspace reloaded) {
        Workspace shown = reloaded;
        for (ParsedFile master : reloaded.masters()) {
            Draft.Change change = next.change(master.path()).orElse(null);
            if (change != null && master.problem().isPresent() && !master.root().exists()) {
                ParsedFile earlier = workspace
                        .file(master.path())
                        .filter(file -> file.root().exists())
                        .orElseGet(() ->
                                ParsedFile.parse(master.path(), change.before().bytes()));
                shown = shown.edited(shown.tree(), master.withValuesOf(earlier));
            }
        }
        return new Editor(folder, disk, next, shown, next.isEmpty() ? shown : original, start);
    }

    /** The draft's files that are no longer on disk as the draft found them. They keep it from being saved. */
    public List<String> changedOnDisk() {
        return draft.changes().stream()
                .filter(change -> !change.startsFrom(disk))
                .map(Draft.Change::file)
                .toList();
    }

    /**
     * Carries the draft over to the files as they are on disk now.
     *
     * @param force the draft's lines win where both changed them; otherwise such a file stays {@link #changedOnDisk}
     */
    public Editor merged(boolean force) {
        return changedOnDisk().isEmpty() ? this : with(Draft.EMPTY).with(DraftMerge.onto(disk, draft, force));
    }

    /** A value as it is without the draft. */
    public YamlNode saved(String file, YamlPath path) {
        return path.find(savedFile(file).root());
    }

    ParsedFile savedFile(String file) {
        return draft.change(file)
                .flatMap(change -> change.movedFrom() == null ? Optional.of(change) : draft.change(change.movedFrom()))
                .map(change -> original.file(change.file())
                        .filter(known ->
                                known.source().text().equals(change.before().text()))
                        .orElseGet(() -> ParsedFile.parse(file, change.before().bytes())))
                .orElseGet(() -> parsed(file));
    }

    /** The text of any file, YAML or not, with the draft applied. Throws for one that is gone or is no text. */
    public Source source(String file) {
        ParsedFile parsed = parsed(file);
        // What is known of a file that could not be read or decoded is not its whole text.
        return parsed.problem().isEmpty()
                ? parsed.source()
                : workspace
                        .tree()
                        .read(file)
                        .map(bytes -> Source.decode(file, bytes))
                        .orElse(parsed.source());
    }

    /** Puts a file's whole text into the draft. It need not parse. */
    public Editor rewrite(Source edited) {
        boolean created =
                draft.change(edited.file()).filter(Draft.Change::created).isPresent();
        return created && edited.text().isEmpty() && workspace.layout().isChangelog(edited.file())
                ? delete(edited.file())
                : rewrite(ParsedFile.parse(edited.file(), edited.bytes()), edited);
    }

    private Editor rewrite(ParsedFile file, Source edited) {
        Source current = source(edited.file());
        if (edited.text().equals(current.text())) {
            return this;
        }
        Draft next = draft.with(current, edited);
        return with(next, workspace.edited(next.over(disk), file));
    }

    /** Adds a file to the draft. */
    public Editor create(Source content) {
        requireFree(content.file());
        return with(draft.withNew(content));
    }

    /** Whatever refers to the file is left as it is. */
    public Editor delete(String file) {
        return with(draft.without(source(file)));
    }

    /** Whatever refers to the file is left as it is. */
    public Editor move(String file, String to) {
        requireFree(to);
        return with(draft.moved(source(file), to));
    }

    private void requireFree(String file) {
        if (workspace.tree().isFile(file)) {
            throw new SweepscopeException(file + " exists already.");
        }
    }

    /** Why YAML files that the draft has written do not parse. They keep it from being saved and submitted. */
    public List<YamlException> syntaxErrors() {
        return draft.listed().stream()
                .filter(change -> !change.before().text().equals(change.after().text()))
                .map(change -> change.after().file())
                .filter(Layout::isYaml)
                .flatMap(file -> workspace.file(file).flatMap(ParsedFile::problem).stream())
                .toList();
    }

    /** Throws for the first of the {@link #syntaxErrors}. {@code done} is what the draft cannot be, such as "saved". */
    public void requireValidSyntax(String done) {
        syntaxErrors().stream().findFirst().ifPresent(error -> {
            throw new YamlException(
                    error.span(), error.problem() + " The draft cannot be " + done + " until this parses.");
        });
    }

    /** Throws for a file that is gone or is not YAML. */
    public ParsedFile readable(String file) {
        ParsedFile parsed = parsed(file);
        if (parsed.problem().isPresent()) {
            throw parsed.problem().get();
        }
        return parsed;
    }

    public Editor save() {
        if (!(disk instanceof DiskTree workTree)) {
            throw new SweepscopeException("These files were read from a commit, so they cannot be saved.");
        }
        requireValidSyntax("saved");
        draft.save(workTree);
        return with(Draft.EMPTY);
    }

    /** Sets one value. Where it lies in an anchor, the aliases change with it; {@link Reach} tells which. */
    public Editor set(String file, YamlPath path, @Nullable Object value) {
        return edit(file, document -> YamlEdit.set(document, path, value, MasterField.before(path)));
    }

    public Editor remove(String file, YamlPath path) {
        return edit(file, document -> YamlEdit.remove(document, path));
    }

    /** A range stays a range while the values still form one; otherwise it becomes a list. */
    public Editor setConcurrencies(Row row, List<Integer> values) {
        if (values.isEmpty() || Collections.min(values) < 1) {
            throw new SweepscopeException("A row needs at least one concurrency, and each is 1 or more.");
        }
        String file = row.entry().file();
        YamlPath list = row.path(MasterField.CONC_LIST);
        YamlPath start = row.path(MasterField.CONC_START);
        YamlPath end = row.path(MasterField.CONC_END);
        int first = values.get(0);
        int last = values.get(values.size() - 1);
        // What the saved file has counts too, since typing passes through values that form no range.
        boolean range = !row.get(MasterField.CONC_LIST).isSet()
                ? row.get(MasterField.CONC_START).isSet()
                : saved(file, start).isSet() && !saved(file, list).isSet();
        return range && values.equals(Row.range(first, last, 2))
                ? set(file, start, first).set(file, end, last).remove(file, list)
                : set(file, list, values).remove(file, start).remove(file, end);
    }

    public Editor edit(String file, Function<YamlDocument, YamlEdit> change) {
        YamlDocument edited = change.apply(readable(file).document()).document();
        return rewrite(ParsedFile.of(edited), edited.source());
    }

    ParsedFile parsed(String file) {
        return workspace.file(file).orElseThrow(() -> new SweepscopeException(file + " no longer exists."));
    }
}
