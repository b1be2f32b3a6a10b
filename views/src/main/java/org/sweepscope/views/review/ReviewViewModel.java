package org.sweepscope.views.review;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.review.FindingComment;
import org.sweepscope.model.review.FindingGroup;
import org.sweepscope.model.review.FrontLosses;
import org.sweepscope.model.review.GitRepository;
import org.sweepscope.model.review.Reviewed;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.signoff.SignoffViewModel;
import org.sweepscope.views.workspace.RowText;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The findings that pass the filters, and the one that is open. */
public final class ReviewViewModel {
    final WorkspaceViewModel workspace;
    final StringProperty search = new SimpleStringProperty("");
    final ObservableSet<Severity> severities =
            FXCollections.observableSet(EnumSet.of(Severity.ERROR, Severity.WARNING));
    final BooleanProperty onlyNew = new SimpleBooleanProperty();
    final ObjectProperty<@Nullable Change> change = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable EntryChange> entry = new SimpleObjectProperty<>();
    /** Counts the times that another screen has asked for a finding. */
    final IntegerProperty requests = new SimpleIntegerProperty();

    final ObjectProperty<List<FindingGroup>> groups = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable FindingGroup> group = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Finding> finding = new SimpleObjectProperty<>();

    /** What the fronts lose by the change. */
    final ObservableValue<FrontLosses> losses;

    private String comparison = "";

    final SignoffViewModel signoff;

    public ReviewViewModel(LinkedResults linked) {
        signoff = new SignoffViewModel(linked, System.getenv());
        workspace = linked.workspace();
        losses = linked.derive(
                        "Comparing the dropped points with the fronts",
                        change,
                        (joined, now) -> Optional.of(FrontLosses.of(now, joined.points())))
                .orElse(FrontLosses.NONE);
        workspace.state().subscribe(state -> {
            show(state == null ? null : state.change());
            if (state != null && !state.comparison().equals(comparison)) {
                comparison = state.comparison();
                startOnWhatIsNew(state.change());
            }
            regroup();
        });
        onlyNew.subscribe(this::regroup);
        search.subscribe(this::regroup);
        severities.subscribe(this::regroup);
    }

    List<Finding> all() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        return state == null ? List.of() : state.report().findings();
    }

    /** Those that the counts beside the filters are of. */
    List<Finding> counted() {
        Change now = change.get();
        return now != null && onlyNew.get() ? now.verdict().fresh() : all();
    }

    private void startOnWhatIsNew(@Nullable Change next) {
        onlyNew.set(next != null);
        if (next != null) {
            search.set("");
            severities.addAll(
                    next.verdict().fresh().stream().map(Finding::severity).toList());
            choose(null);
        }
    }

    /** The open group as Markdown, for a comment on the pull request. */
    String comment() {
        FindingGroup open = group.get();
        return open == null ? "" : FindingComment.of(open);
    }

    private void show(@Nullable Change next) {
        EntryChange before = entry.get();
        change.set(next);
        List<EntryChange> entries = next == null ? List.of() : next.entries();
        entry.set(entries.stream()
                .filter(candidate -> before != null && candidate.key().equals(before.key()))
                .findFirst()
                .or(() -> entries.stream().findFirst())
                .orElse(null));
    }

    /** Offers the repository's branches and tags, and its last commit. */
    void listBases(Consumer<List<GitRepository.Branch>> offer) {
        WorkspaceViewModel.State state = workspace.state().getValue();
        Reviewed.Head head = workspace.visited().map(Reviewed::head).getValue();
        GitRepository.Branch own = head == null
                ? new GitRepository.Branch("HEAD", "Only what is not committed yet")
                : new GitRepository.Branch(head.commit().substring(0, 12) + "~1", "Only its last commit");
        if (state != null) {
            workspace
                    .context()
                    .tasks()
                    .run(
                            "Listing branches",
                            progress -> {
                                List<GitRepository.Branch> bases = new ArrayList<>(
                                        GitRepository.of(state.editor().folder())
                                                .branches());
                                bases.add(Math.min(1, bases.size()), own);
                                return bases;
                            },
                            offer);
        }
    }

    /** The changed files that reach other entries besides this one. */
    List<Change.Reach> sharedReaches(EntryChange reached) {
        return Stream.ofNullable(change.get())
                .flatMap(now -> now.reaches().stream())
                .filter(reach -> reach.entries().size() > 1 && reach.entries().contains(reached.key()))
                .toList();
    }

    /** Keeps the open finding's group, and its place in that. */
    private void regroup() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        FindingGroup before = group.get();
        int place = before == null ? 0 : Math.max(0, before.findings().indexOf(finding.get()));
        Predicate<String> matches = Ui.matcher(search.get());
        List<FindingGroup> shown = Stream.ofNullable(state)
                .flatMap(now -> FindingGroup.of(now.report(), now.change()).stream())
                .filter(candidate -> severities.contains(candidate.severity()))
                .filter(candidate -> change.get() == null || !onlyNew.get() || candidate.age() == FindingGroup.Age.NEW)
                .filter(candidate -> candidate.findings().stream()
                        .anyMatch(each -> matches.test(each.rule().id() + " " + candidate.subject() + " "
                                + each.place().file() + " " + each.message())))
                .toList();
        groups.set(shown);
        shown.stream()
                .filter(candidate -> before != null && candidate.sameAs(before))
                .findFirst()
                .ifPresentOrElse(
                        same -> {
                            group.set(same);
                            finding.set(same.findings()
                                    .get(Math.min(place, same.findings().size() - 1)));
                        },
                        () -> choose(shown.isEmpty() ? null : shown.get(0)));
    }

    void choose(@Nullable FindingGroup chosen) {
        group.set(chosen);
        finding.set(chosen == null ? null : chosen.findings().get(0));
    }

    /** Opens a finding, whatever the filters were. */
    public void open(Finding wanted) {
        search.set("");
        onlyNew.set(false);
        requests.set(requests.get() + 1);
        severities.add(wanted.severity());
        groups.get().stream()
                .filter(candidate -> candidate.findings().contains(wanted))
                .findFirst()
                .ifPresent(found -> {
                    group.set(found);
                    finding.set(wanted);
                });
    }

    /** "Row 2 · 3P1D · agentic", or the line for a finding that is about no row. */
    String title(Finding about) {
        Change now = change.get();
        Optional<Workspace> owner = now != null && now.fixed().contains(about)
                ? Optional.of(now.base().workspace())
                : Optional.ofNullable(workspace.state().getValue()).map(WorkspaceViewModel.State::workspace);
        return owner.flatMap(open -> Optional.ofNullable(about.row()).flatMap(open::row))
                .map(RowText::title)
                .orElse("Line " + about.place().line());
    }

    /** The first place, and beside it the first in another file, or else the second in the same. */
    static List<Listing> sources(Finding about) {
        Optional<Span> other = about.locations().stream()
                .filter(place -> !place.file().equals(about.place().file()))
                .findFirst()
                .or(() -> about.locations().stream().skip(1).findFirst());
        return Stream.concat(Stream.of(about.place()), other.stream())
                .map(place -> Listing.around(place, List.of(about)))
                .toList();
    }

    public Optional<Finding> openFinding() {
        return Optional.ofNullable(finding.get());
    }
}
