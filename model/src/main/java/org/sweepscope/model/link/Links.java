package org.sweepscope.model.link;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Rule.Misstated;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;

/** What a workspace says about any point: its rows, and what is wrong with their labels. It does not change. */
public final class Links {
    /** Where no workspace is open. */
    public static final Links NONE = new Links(List.of(), List.of());

    /** All that a point's link depends on. Each run repeats most of them. */
    private record Job(
            Deployment deployment,
            Workload workload,
            int conc,
            @Nullable String image) {}

    private final RowIndex index;
    private final Map<Row, List<Finding>> mislabelled = new HashMap<>();
    private final Set<Signature.Setup> doubted = new HashSet<>();

    private Links(List<Row> rows, List<Finding> findings) {
        index = new RowIndex(rows);
        List<Finding> relevant = findings.stream()
                .filter(finding -> finding.rule().misstates() != Misstated.NOTHING)
                .toList();
        index.signatures().forEach((row, signature) -> {
            RowId id = row.id();
            List<Finding> own = relevant.stream()
                    .filter(finding -> id.equals(finding.row()))
                    .toList();
            if (!own.isEmpty()) {
                mislabelled.put(row, own);
                doubted.add(signature.setup());
            }
        });
    }

    public static Links of(Report report) {
        return new Links(report.workspace().rows(), report.findings());
    }

    /** With no check, and so with no doubts. */
    public static Links unchecked(Workspace workspace) {
        return new Links(workspace.rows(), List.of());
    }

    /** False for {@link #NONE}. */
    public boolean hasWorkspace() {
        return !equals(NONE);
    }

    public Link link(Point point) {
        return index.link(point);
    }

    public Optional<Doubt> doubt(Point point) {
        // Few points are in doubt.
        if (doubted.isEmpty() || !doubted.contains(Signature.Setup.of(point))) {
            return Optional.empty();
        }
        Link link = link(point);
        List<Finding> findings = link.rows().stream()
                .flatMap(row -> mislabelled.getOrDefault(row, List.of()).stream())
                .toList();
        return link.listed() && !findings.isEmpty()
                ? Optional.of(new Doubt(link.sameImage() && mislabelled.keySet().containsAll(link.rows()), findings))
                : Optional.empty();
    }

    /** For a table: the point's entry, whether that is ambiguous, and any doubt. Empty for a point with no row. */
    public String describe(Point point) {
        Link link = link(point);
        return (link.kind() == Link.Kind.AMBIGUOUS ? "Ambiguous: " : "")
                + (link.listed() ? String.join(", ", link.keys()) : "")
                + doubt(point).map(doubt -> "; " + doubt.describe()).orElse("");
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
                            new Job(point.deployment(), point.workload(), point.conc(), point.image()),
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
        return Stream.concat(Stream.of(matches), Doubt.summary(doubts(samples).values()).stream())
                .toList();
    }

    Map<Row, Signature> signatures() {
        return index.signatures();
    }
}
