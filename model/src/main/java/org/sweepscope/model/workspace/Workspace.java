package org.sweepscope.model.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.FileTransaction;
import org.sweepscope.model.core.Gpus;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlNode;

/** A loaded checkout. It does not change; {@link #reload} makes a new one. A broken file never hides the others. */
public final class Workspace {
    private final Documents documents;
    private final Contents contents;
    private final Layout layout;
    private final List<ParsedFile> masters;

    private final List<Entry> entries;
    private final Map<String, Entry> byKey = new HashMap<>();
    private final Runners runners;
    private final Revision revision;
    private final boolean budgetsDram;
    private final RecipeLinker linker;
    private final Map<Row, RecipeLink> links = new ConcurrentHashMap<>();
    private volatile @Nullable List<Entry> retired;

    private Workspace(
            Documents documents, Contents contents, List<ParsedFile> moreMasters, @Nullable ParsedFile otherRunners) {
        this.documents = documents;
        this.contents = contents;
        layout = contents.layout();
        masters = Stream.concat(
                        documents.all(contents.configs()).stream().filter(Workspace::isMaster), moreMasters.stream())
                .distinct()
                .toList();
        entries = entriesOf(masters);
        entries.forEach(entry -> byKey.merge(entry.key(), entry, (first, next) -> first.official() ? first : next));
        runners = new Runners(otherRunners == null ? root(documents, layout.runners()) : otherRunners.root());
        revision = Revision.detect(layout, runners, entries, documents, contents.recipes());
        budgetsDram = revision.budgetsDram(entries);
        linker = new RecipeLinker(
                layout,
                documents,
                runners,
                revision.current(),
                row -> documents.srtSlurm().map(revisions -> revisions.launchedBy(this, row)));
    }

    private static Workspace load(Documents documents) {
        Contents contents = Contents.of(documents.tree());
        documents.all(contents.checked());
        return new Workspace(documents, contents, List.of(), null);
    }

    /** Fails only when the folder cannot be read or has no master file. */
    public static Workspace open(Path folder) {
        return open(folder, null);
    }

    /** {@code srtSlurm} is a clone of srt-slurm, whose work tree lends the recipes that live only there. */
    public static Workspace open(Path folder, @Nullable Path srtSlurm) {
        Workspace workspace = withMasters(folder, open(recovered(folder)));
        if (srtSlurm == null) {
            return workspace;
        }
        SrtSlurmClone clone = SrtSlurmClone.beside(new DiskTree(folder), srtSlurm);
        return workspace.borrowingFrom((own, row) -> clone);
    }

    /** From any tree, such as a commit's. It may have no master file. */
    public static Workspace open(FileTree tree) {
        return load(new Documents(tree, null, null));
    }

    /** The same files, with the recipes that live only in srt-slurm. */
    public Workspace borrowingFrom(SrtSlurmRevisions revisions) {
        return load(documents.borrowingFrom(revisions));
    }

    /** As {@link #open(Path)}, but a recipe is read only when it is asked for. For commands that end at once. */
    public static Workspace skim(Path folder) {
        return withMasters(folder, skim(recovered(folder)));
    }

    /** As {@link #skim(Path)}, for any tree. It may have no master file. */
    public static Workspace skim(FileTree tree) {
        return new Workspace(new Documents(tree, null, null), Contents.of(tree), List.of(), null);
    }

    /** With a part of a master file in place of the tree's masters, which are not read. */
    public static Workspace excerpt(FileTree tree, ParsedFile master) {
        return new Workspace(
                new Documents(tree, null, null), Contents.of(tree).withoutConfigs(), List.of(master), null);
    }

    /** The files of a save that was cut off are never read half old and half new. */
    private static DiskTree recovered(Path folder) {
        DiskTree tree = new DiskTree(folder);
        FileTransaction.recover(tree.root());
        return tree;
    }

    private static Workspace withMasters(Path folder, Workspace workspace) {
        if (workspace.masters.isEmpty()) {
            throw new SweepscopeException(folder + " is not a workspace: it has no master file in " + Layout.PLACES
                    + ". Name the root of an InferenceX checkout.");
        }
        return workspace;
    }

    /** Whether the path is a folder with a master file. Nothing is parsed. */
    public static boolean exists(Path folder) {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        DiskTree tree = new DiskTree(folder);
        return Layout.hasMaster(tree, Layout.detect(tree).configs());
    }

    /** Loads another state of the files. Those with unchanged bytes are not parsed again. */
    public Workspace reload(FileTree tree) {
        return load(documents.next(tree));
    }

    /**
     * As {@link #reload} after an edit of one existing file, but much faster: the others are not read again, and the
     * entries that the edit cannot affect keep their {@link Edition}.
     */
    public Workspace edited(FileTree tree, ParsedFile file) {
        Workspace next = new Workspace(documents.edited(tree, file), contents, List.of(), null);
        next.retired = contents.retired().contains(file.path()) ? null : retired;
        Editions.carryOver(this, next, file.path());
        return next;
    }

    /** The same workspace with files that the user named: further masters, and another {@code runners.yaml}. */
    public Workspace including(List<ParsedFile> moreMasters, @Nullable ParsedFile otherRunners) {
        return masters.containsAll(moreMasters) && otherRunners == null
                ? this
                : new Workspace(documents, contents, moreMasters, otherRunners);
    }

    /** Branches keep trial entries in files with other names. */
    private static boolean isMaster(ParsedFile file) {
        return Layout.isNamedMaster(file.path()) || file.source().text().contains("search-space:");
    }

    public static List<Entry> entriesOf(List<ParsedFile> files) {
        return files.stream()
                .flatMap(file -> file.root().fields().stream())
                .map(Entry::new)
                .toList();
    }

    private static YamlNode root(Documents documents, String path) {
        return documents
                .get(path)
                .map(ParsedFile::root)
                .orElseGet(() -> new YamlNode.Absent(new Source(path, "").start()));
    }

    public FileTree tree() {
        return documents.tree();
    }

    public Layout layout() {
        return layout;
    }

    public Revision revision() {
        return revision;
    }

    public boolean follows(Convention convention) {
        return revision.follows(convention, layout);
    }

    /** Whether the row's workers state their GPUs, from which its nodes follow. */
    public boolean statesGpus(Row row) {
        return revision.statesGpus()
                || (revision.current() && row.workers().get(0).statesGpus());
    }

    /** The size of a runner's nodes. Older files record few clusters, but then only Grace Blackwell had not eight GPUs. */
    public OptionalInt gpusPerNode(String runner) {
        OptionalInt recorded = runners.gpusPerNode(runner);
        return recorded.isPresent() || revision.current()
                ? recorded
                : OptionalInt.of(Gpus.key(runner).startsWith("gb") ? 4 : 8);
    }

    public Runners runners() {
        return runners;
    }

    /** Any YAML file of the workspace. */
    public Optional<ParsedFile> file(String path) {
        return documents.get(path);
    }

    public List<ParsedFile> masters() {
        return masters;
    }

    public List<ParsedFile> recipeFiles() {
        return documents.all(contents.recipes());
    }

    boolean isRecipe(String path) {
        return contents.recipes().contains(path);
    }

    /** The paths that the rows of an active or retired entry name as their recipes and eval recipes. */
    public Set<String> recipesNamedBy(Entry entry) {
        return entry.edition().recipes(entry, linker);
    }

    /** The master, runners, changelog, golden curve and recipe files. */
    public List<ParsedFile> files() {
        return Stream.of(
                        masters.stream(),
                        file(layout.runners()).stream(),
                        changelog().stream(),
                        changelogFiles().stream(),
                        curveFiles().stream(),
                        recipeFiles().stream(),
                        documents.all(contents.llmdRecipes()).stream())
                .flatMap(part -> part)
                .toList();
    }

    /** The golden curves, with their {@code identities.yaml} if there is one. */
    public List<ParsedFile> curveFiles() {
        return documents.all(contents.curves());
    }

    public Optional<ParsedFile> changelog() {
        return file(layout.changelog());
    }

    /** Whether a new changelog entry is a file in {@link Layout#changelogFolder}, and the one changelog is frozen. */
    public boolean changelogPerPullRequest() {
        return tree().isFolder(layout.changelogFolder());
    }

    /** The changelog files of single pull requests. Each holds one entry, as a mapping without a link. */
    public List<ParsedFile> changelogFiles() {
        return documents.all(contents.changelogs());
    }

    /** Whether groups share out host memory by {@code dram-utilization}. Where they do not, the launcher sets a limit. */
    public boolean budgetsDram() {
        return budgetsDram;
    }

    public List<Entry> entries() {
        return entries;
    }

    /** Entries under {@code deprecated/}, which never run. */
    public List<Entry> retiredEntries() {
        List<Entry> known = retired;
        if (known == null) {
            known = entriesOf(documents.all(contents.retired()));
            retired = known;
        }
        return known;
    }

    public Optional<Entry> entry(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /** As {@link #entry}, for a key that the user gave. */
    public Entry requireEntry(String key) {
        return entry(key)
                .orElseThrow(() -> new SweepscopeException("There is no entry " + key + "."
                        + masters.stream()
                                .flatMap(file -> file.problem().stream())
                                .findFirst()
                                .map(broken -> " " + broken.getMessage())
                                .orElseGet(() -> Words.didYouMean(key, byKey.keySet(), key.length() / 2))));
    }

    public List<Row> rows() {
        return entries.stream().flatMap(entry -> entry.rows().stream()).toList();
    }

    public Optional<Row> row(RowId id) {
        return entries.stream()
                .filter(entry -> entry.key().equals(id.key()))
                .flatMap(entry -> entry.rows().stream())
                .filter(row -> row.id().equals(id))
                .findFirst();
    }

    /** How the row names its recipe; with {@code eval}, that of its eval-only jobs. */
    public Optional<RecipeReference> reference(Row row, boolean eval) {
        return linker.reference(row, eval);
    }

    public RecipeLink recipe(Row row) {
        RecipeLink link = links.get(row);
        return link != null ? link : links.computeIfAbsent(row, this::link);
    }

    private RecipeLink link(Row row) {
        RecipeLink link = linker.link(row, false);
        return row.scenario() == Scenario.VIDEO && link instanceof RecipeLink.Resolved resolved
                ? new RecipeLink.Foreign(resolved.file().path())
                : link;
    }

    /** As {@link #recipe}, but a video row's has its variants, although they cannot be compared with the row or launched. */
    public RecipeLink recipeAsWritten(Row row) {
        return row.scenario() == Scenario.VIDEO ? linker.link(row, false) : recipe(row);
    }

    /** The recipe that replaces the usual one in eval-only jobs. */
    public RecipeLink evalRecipe(Row row) {
        return linker.link(row, true);
    }
}
