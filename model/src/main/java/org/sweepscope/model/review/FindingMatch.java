package org.sweepscope.model.review;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Waivers;
import org.sweepscope.model.check.change.Pairs;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;

/** Tells which findings a change brought and which it cleared. Nothing here depends on a line's or a row's position. */
@Internal
public final class FindingMatch {
    private static final Pattern POSITION =
            Pattern.compile("(?i)\\b(lines?|rows?|columns?) \\d+((, | and )\\d+)*|\\[\\d+]|(?<=\\.yaml):\\d+(:\\d+)?");

    /** A fault of a script stays the same when the script moves to another folder. */
    private static final Pattern SCRIPT_FOLDER = Pattern.compile("\\bbenchmarks/(?:[\\w.-]++/)*+(?=[\\w.+-]+\\.sh\\b)");

    private final Report after;
    private final Workspace base;
    private final Workspace head;
    private final Pairs<Row> rows;
    private final Pairs<Finding> findings;

    FindingMatch(Workspace base, List<Finding> known, Report after, Pairs<Row> rows) {
        this.after = after;
        this.base = base;
        head = after.workspace();
        this.rows = rows;
        findings = new Pairs<>(known, after.findings())
                .by(
                        old -> List.of(baseSubject(old), claim(base, old), texts(old)),
                        now -> List.of(headSubject(now), claim(head, now), texts(now)))
                .by(
                        old -> List.of(baseSubject(old), claim(base, old)),
                        now -> List.of(headSubject(now), claim(head, now)))
                .by(this::baseSubject, now -> isBystander(now) ? headSubject(now) : null);
    }

    /**
     * Whether it is a policy's notice about something that the change leaves alone. Its advice depends on the change's
     * number and date, which the base's own check does not know.
     */
    private boolean isBystander(Finding finding) {
        return finding.rule().policy()
                && after.scope().baseline().base() != null
                && !after.scope().binds(finding);
    }

    /** Matches the findings of {@code after} with those {@code known} of an earlier state of its workspace. */
    public static FindingMatch of(Workspace earlier, List<Finding> known, Report after) {
        return new FindingMatch(earlier, known, after, RowPairs.of(earlier, after.workspace()));
    }

    public List<Finding> fresh() {
        return findings.added();
    }

    /** The new findings, less those that only trade one wrong value for another. */
    public List<Finding> freshFaults() {
        return new Pairs<>(findings.removed(), findings.added())
                .by(old -> List.of(baseSubject(old), old.severity()), now -> List.of(headSubject(now), now.severity()))
                .added();
    }

    /** A finding is not fixed by breaking its file, by a waiver, or by trading one wrong value for another. */
    List<Finding> fixed() {
        Set<String> broken = head.files().stream()
                .filter(file -> file.problem().isPresent())
                .map(file -> neutral(head, file.path()))
                .collect(Collectors.toSet());
        List<Finding> standing = Stream.concat(
                        findings.added().stream(), after.accepted().stream().map(Waivers.Accepted::finding))
                .toList();
        return new Pairs<>(findings.removed(), standing)
                .by(this::baseSubject, this::headSubject).removed().stream()
                        .filter(old -> after.coverage().containsKey(old.rule()))
                        .filter(old -> old.locations().stream()
                                .noneMatch(place -> broken.contains(neutral(base, place.file()))))
                        .map(old -> new Finding(
                                old.rule(),
                                old.severity(),
                                old.configKey(),
                                old.row(),
                                old.message(),
                                old.locations(),
                                null))
                        .toList();
    }

    private Object baseSubject(Finding finding) {
        return subject(base, finding, row(base, finding));
    }

    private Object headSubject(Finding finding) {
        return subject(
                head, finding, row(head, finding).map(row -> rows.baseOf(row).orElse(row)));
    }

    private static Optional<Row> row(Workspace workspace, Finding finding) {
        return Optional.ofNullable(finding.row()).flatMap(workspace::row);
    }

    private static Object subject(Workspace workspace, Finding finding, Optional<Row> row) {
        return List.of(
                finding.rule().id(),
                Objects.requireNonNullElse(
                        finding.configKey(), neutral(workspace, finding.place().file())),
                row);
    }

    private static String claim(Workspace workspace, Finding finding) {
        String message =
                SCRIPT_FOLDER.matcher(neutral(workspace, finding.message())).replaceAll("");
        return finding.severity() + " " + POSITION.matcher(message).replaceAll("#");
    }

    private static List<String> texts(Finding finding) {
        return finding.locations().stream().map(Span::text).toList();
    }

    /** Without the parts of paths that differ between layouts. */
    private static String neutral(Workspace workspace, String text) {
        Layout layout = workspace.layout();
        return text.replace(layout.configs() + "/", "configs/").replace(layout.project(), "");
    }
}
