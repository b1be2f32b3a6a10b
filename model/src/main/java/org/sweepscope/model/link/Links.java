package org.sweepscope.model.link;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Rule.Misstated;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/** What a workspace says about any point: its rows, and what is wrong with their labels. It does not change. */
public final class Links {
    /** Where no workspace is open. */
    public static final Links NONE = new Links(null, new RowIndex(List.of()), Map.of(), Map.of(), List.of());

    /** All that a point's doubt depends on. Each run repeats most of them. */
    private record Job(
            Deployment deployment,
            Workload workload,
            int conc,
            @Nullable String image,
            @Nullable Links then) {}

    private final @Nullable Workspace workspace;
    private final RowIndex index;
    private final Map<Row, WrongRow> mislabelled;
    private final Map<String, Links> measuredWith;
    /** Those of earlier times that have a wrong label. */
    private final List<Links> earlier;
    /** The corrected rows, under the labels that they had. */
    private final RowIndex former = new RowIndex(List.of());

    private final Set<Signature.Setup> doubted = new HashSet<>();

    private Links(
            @Nullable Workspace workspace,
            RowIndex index,
            Map<Row, WrongRow> mislabelled,
            Map<String, Links> measuredWith,
            List<Links> earlier) {
        this.workspace = workspace;
        this.index = index;
        this.mislabelled = mislabelled;
        this.measuredWith = measuredWith;
        this.earlier = earlier;
        mislabelled.values().forEach(wrong -> doubted.add(wrong.signature().setup()));
        for (Links past : earlier) {
            doubted.addAll(past.doubted);
            past.mislabelled.forEach((row, wrong) -> follow(row.entry().key(), wrong));
        }
    }

    private static Links of(Workspace workspace, List<Row> rows, List<Finding> findings) {
        RowIndex index = new RowIndex(rows);
        Map<Row, WrongRow> mislabelled = new HashMap<>();
        List<Finding> relevant = findings.stream()
                .filter(finding -> finding.rule().misstates() != Misstated.NOTHING)
                .toList();
        index.signatures().forEach((row, signature) -> {
            RowId id = row.id();
            List<Finding> own = relevant.stream()
                    .filter(finding -> id.equals(finding.row()))
                    .toList();
            if (!own.isEmpty()) {
                mislabelled.put(row, WrongRow.of(workspace, row, signature, own));
            }
        });
        return new Links(workspace, index, mislabelled, Map.of(), List.of());
    }

    public static Links of(Report report) {
        return of(report.workspace(), report.workspace().rows(), report.findings());
    }

    /** With no check, and so with no doubts. */
    public static Links unchecked(Workspace workspace) {
        return of(workspace, workspace.rows(), List.of());
    }

    /**
     * Of one entry, for its doubts alone. {@link #NONE} if its labels are right, so that the entry need not be kept. Empty
     * if it has no recipe to tell that by, as when upstream still kept its recipes in another repository.
     */
    public static Optional<Links> mislabelled(Workspace workspace, String key) {
        return workspace.entry(key).flatMap(entry -> {
            Links own = of(workspace, entry.rows(), Checker.misstatements(workspace, entry));
            if (!own.mislabelled.isEmpty()) {
                return Optional.of(new Links(null, own.index, own.mislabelled, Map.of(), List.of()));
            }
            return entry.rows().stream()
                            .allMatch(row -> workspace.recipe(row).variants().isEmpty())
                    ? Optional.empty()
                    : Optional.of(NONE);
        });
    }

    /**
     * The same rows, knowing the past. A point's doubt is then that of the config that measured it, and a row whose wrong
     * label was corrected keeps the points that have the old one.
     *
     * @param then by the id of each point that the config of its time can judge, the links of that time
     * @param before an earlier state of this workspace, for points with no origin
     */
    public Links after(Map<String, Links> then, Links before) {
        List<Links> wrong = Stream.concat(Stream.of(before), then.values().stream())
                .filter(past -> !past.mislabelled.isEmpty())
                .distinct()
                .toList();
        return hasWorkspace() ? new Links(workspace, index, mislabelled, then, wrong) : this;
    }

    private void follow(String key, WrongRow wrong) {
        if (workspace == null) {
            return;
        }
        for (Row row : workspace.entry(key).map(Entry::rows).orElse(List.of())) {
            Signature now = index.signatures().get(row);
            if (now != null && wrong.correctedBy(workspace, row, now, findings(row))) {
                former.add(row, now.labelledAs(wrong.signature()));
            }
        }
    }

    private List<Finding> findings(Row row) {
        WrongRow wrong = mislabelled.get(row);
        return wrong == null ? List.of() : wrong.findings();
    }

    /** As {@link #unchecked(Workspace)}, for some rows only. */
    public static Links among(List<Row> rows) {
        return new Links(null, new RowIndex(rows), Map.of(), Map.of(), List.of());
    }

    /** False for {@link #NONE}. */
    public boolean hasWorkspace() {
        return !equals(NONE);
    }

    /** {@code row} must be of the linked workspace. */
    RecipeLink recipe(Row row) {
        return Objects.requireNonNull(workspace).recipe(row);
    }

    public Link link(Point point) {
        Link link = index.link(point);
        if (link.listed() || former.signatures().isEmpty()) {
            return link;
        }
        Link old = former.link(point);
        // Kinds are declared from the best fit to the worst.
        return old.kind().compareTo(link.kind()) < 0 ? new Link(old.kind(), old.rows(), old.sameImage(), true) : link;
    }

    /** By the config that measured the point where that is known, and else by today's. */
    public Optional<Doubt> doubt(Point point) {
        // Few points are in doubt.
        if (doubted.isEmpty() || !doubted.contains(Signature.Setup.of(point))) {
            return Optional.empty();
        }
        Links then = measuredWith.get(point.id());
        if (then != null) {
            return then.doubt(point);
        }
        Link link = link(point);
        if (link.corrected()) {
            return earlier.stream().flatMap(past -> past.doubt(point).stream()).findFirst();
        }
        List<Finding> findings =
                link.rows().stream().flatMap(row -> findings(row).stream()).toList();
        return link.listed() && !findings.isEmpty()
                ? Optional.of(new Doubt(link.sameImage() && mislabelled.keySet().containsAll(link.rows()), findings))
                : Optional.empty();
    }

    /** For a table: the point's entry, whether that is ambiguous, and any doubt. Empty where there is none of these. */
    public String describe(Point point) {
        Link link = link(point);
        String entry = (link.kind() == Link.Kind.AMBIGUOUS ? "Ambiguous: " : "")
                + (link.listed() ? String.join(", ", link.keys()) : "");
        return entry
                + doubt(point)
                        .map(doubt -> (entry.isEmpty() ? "" : "; ") + doubt.describe())
                        .orElse("");
    }

    /** For the plotted points that are in doubt, by rising X. */
    public Map<Sample, Doubt> doubts(Analysis analysis) {
        if (doubted.isEmpty()) {
            return Map.of();
        }
        Workload workload = analysis.view().benchmark().workload();
        return doubts(analysis.samplesOf(deployment -> doubted.contains(Signature.Setup.of(deployment, workload))));
    }

    /** For those of the samples that are in doubt, in their order. */
    public Map<Sample, Doubt> doubts(Collection<Sample> samples) {
        Map<Sample, Doubt> doubts = new LinkedHashMap<>();
        Map<Job, Optional<Doubt>> known = new HashMap<>();
        for (Sample sample : samples) {
            Point point = sample.point();
            known.computeIfAbsent(
                            new Job(
                                    point.deployment(),
                                    point.workload(),
                                    point.conc(),
                                    point.image(),
                                    measuredWith.get(point.id())),
                            job -> doubt(point))
                    .ifPresent(doubt -> doubts.put(sample, doubt));
        }
        return doubts;
    }

    /** Sentences on how many of the samples have a row, and on those in doubt; none without a workspace. */
    public List<String> account(Collection<Sample> samples) {
        if (!hasWorkspace()) {
            return List.of();
        }
        List<Link.Kind> kinds =
                samples.stream().map(sample -> link(sample.point()).kind()).toList();
        String matches = String.format(
                Locale.ROOT,
                "Of %s, %,d match one row of the workspace and %,d match several.",
                Words.count(kinds.size(), "point"),
                Collections.frequency(kinds, Link.Kind.EXACT),
                Collections.frequency(kinds, Link.Kind.AMBIGUOUS));
        long judged = samples.stream()
                .filter(sample -> measuredWith.containsKey(sample.point().id()))
                .count();
        if (judged > 0) {
            matches +=
                    " The labels of " + Words.count(judged, "point") + " were checked against the config of the time.";
        }
        return Stream.concat(Stream.of(matches), Doubt.summary(doubts(samples).values()).stream())
                .toList();
    }

    Map<Row, Signature> signatures() {
        return index.signatures();
    }
}
