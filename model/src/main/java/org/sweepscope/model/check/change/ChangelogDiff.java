package org.sweepscope.model.check.change;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Scope;
import org.sweepscope.model.check.Verdict;
import org.sweepscope.model.check.change.Changelog.Item;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;

/** A changelog against its base. Entries are told apart by content, because new ones are not always last. */
public final class ChangelogDiff {
    private final Changelog base;
    private final Changelog head;
    private final Pairs<Item> pairs;
    private final List<Item> edited;
    private final List<Item> relinked;

    private final List<Item> inOwnFiles;

    ChangelogDiff(Changelog base, Changelog head) {
        this(base, head, List.of());
    }

    private ChangelogDiff(Changelog base, Changelog head, List<Item> inOwnFiles) {
        this.inOwnFiles = inOwnFiles;
        this.base = base;
        this.head = head;
        pairs = new Pairs<>(base.items(), head.items()).by(item -> item.node().plain());
        relinked = pairedBy(Item::content);
        edited = Stream.concat(
                        pairedBy(item -> Changelog.isAddress(item.link()) ? item.link() : null).stream(),
                        pairedBy(item -> item.node().get("description").plain()).stream())
                .toList();
    }

    private List<Item> pairedBy(Function<Item, @Nullable Object> key) {
        List<Item> single = pairs.added();
        pairs.by(key);
        return single.stream().filter(item -> pairs.baseOf(item).isPresent()).toList();
    }

    /** Empty when there is no base, or either changelog cannot be read. A missing changelog reads as an empty one. */
    public static Optional<ChangelogDiff> of(Scope scope) {
        Workspace before = scope.baseline().base();
        if (before == null) {
            return Optional.empty();
        }
        List<Item> inOwnFiles = ChangelogFiles.added(scope.workspace(), before.tree()::isFile);
        return read(before)
                .flatMap(base -> read(scope.workspace()).map(head -> new ChangelogDiff(base, head, inOwnFiles)));
    }

    /** Empty when either cannot be read. */
    public static Optional<ChangelogDiff> between(ParsedFile base, ParsedFile head) {
        return Changelog.of(base).flatMap(old -> Changelog.of(head).map(now -> new ChangelogDiff(old, now)));
    }

    /** What a rule that needs the diff counts when there is none. */
    public static Verdict obstacle(Scope scope) {
        if (scope.workspace().changelog().isEmpty() && !scope.workspace().changelogPerPullRequest()) {
            return Verdict.NOT_APPLICABLE;
        }
        return Verdict.unknown(
                scope.baseline().base() == null ? "no base is given" : "the changelog, or its base's, cannot be read");
    }

    static Optional<Changelog> baseOf(Scope scope) {
        return Optional.ofNullable(scope.baseline().base()).flatMap(ChangelogDiff::read);
    }

    private static Optional<Changelog> read(Workspace workspace) {
        return Changelog.of(workspace
                .changelog()
                .orElseGet(() -> ParsedFile.parse(workspace.layout().changelog(), new byte[0])));
    }

    public Changelog base() {
        return base;
    }

    public Changelog head() {
        return head;
    }

    /** The new entries: those of the one changelog, then those in files of their own. */
    public List<Item> added() {
        return Stream.concat(appended().stream(), inOwnFiles.stream()).toList();
    }

    /** The new entries of the one changelog alone. */
    public List<Item> appended() {
        return pairs.added();
    }

    /** Entries of the base that are gone. */
    public List<Item> removed() {
        return pairs.removed();
    }

    /** Old entries whose content changed, as they are now. */
    public List<Item> edited() {
        return edited;
    }

    /** Old entries of which only the link changed, as they are now. */
    public List<Item> relinked() {
        return relinked;
    }

    public boolean isNew(Item item) {
        return pairs.baseOf(item).isEmpty();
    }

    /** Whether the base's text is still the start of the file. */
    public boolean appendsOnly() {
        return head.text().startsWith(base.text());
    }

    /** Whether a new entry names the key, literally or by a pattern. */
    public boolean names(String key) {
        return added().stream().anyMatch(item -> item.names(key));
    }
}
