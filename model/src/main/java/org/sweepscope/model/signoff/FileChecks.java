package org.sweepscope.model.signoff;

import static org.sweepscope.model.signoff.CheckStatus.FAIL;
import static org.sweepscope.model.signoff.CheckStatus.NOT_APPLICABLE;
import static org.sweepscope.model.signoff.CheckStatus.NOT_CHECKED;
import static org.sweepscope.model.signoff.CheckStatus.PASS;
import static org.sweepscope.model.signoff.CheckStatus.WARN;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Remark;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.RuleInfo;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.review.ChangeVerdict;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;

/** What the rules made of the rows that a change touches, as evidence. */
final class FileChecks {
    private static final List<String> OPEN_ENGINES =
            UpstreamFacts.policy("signoff").get("open-engines").texts();

    private static final String HOLDS = "Holds for ";

    private final SignoffInput input;
    private final Set<RowId> rows;
    private final Set<String> keys;

    FileChecks(SignoffInput input) {
        this.input = input;
        rows = input.touched().stream().map(Row::id).collect(Collectors.toSet());
        keys = rows.stream().map(RowId::key).collect(Collectors.toSet());
    }

    /** For rules on one matter. Where one of them gives evidence, that the others hold is not worth a line. */
    List<Evidence> of(String... rules) {
        List<Evidence> all = Stream.of(rules)
                .flatMap(rule -> evidence(rule, input.report()).stream())
                .toList();
        List<Evidence> telling =
                all.stream().filter(each -> !each.text().startsWith(HOLDS)).toList();
        return telling.stream().anyMatch(each -> each.status() == PASS) ? telling : all;
    }

    /** For rules that read only recipes, beside others that judge the same matter in scripts too. */
    List<Evidence> breaches(String... rules) {
        return of(rules).stream()
                .filter(each -> each.status().compareTo(WARN) >= 0)
                .toList();
    }

    /** For the half of a rule that serves two checks. */
    List<Evidence> of(Rule half) {
        return evidence(half.info().id(), Checker.only(half, input.report()));
    }

    private List<Evidence> evidence(String rule, Report report) {
        Optional<RuleInfo> info = report.coverage().keySet().stream()
                .filter(known -> known.id().equals(rule))
                .findFirst();
        if (info.isEmpty()) {
            return List.of(NOT_CHECKED.because("The rule " + rule + " did not run."
                    + (report.disabled().containsKey(rule)
                            ? " The workspace switches it off: "
                                    + report.disabled().get(rule)
                            : "")));
        }
        List<Evidence> evidence = new ArrayList<>();
        Predicate<Finding> concerns = finding -> finding.rule().id().equals(rule)
                && (input.change().isNew(finding) || touches(finding.configKey(), finding.row()));
        report.findings().stream()
                .filter(concerns)
                .collect(Collectors.groupingBy(
                        finding -> status(finding).because(statement(finding)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((same, findings) -> evidence.add(same.status().because(describe(findings))));
        report.accepted().stream()
                .filter(accepted -> concerns.test(accepted.finding()))
                .forEach(accepted -> evidence.add(WARN.because(
                        describe(List.of(accepted.finding())) + " The workspace accepts this: " + accepted.reason())));
        List<Remark> remarks = report.remarks(rule).stream()
                .filter(remark -> remark.configKey() == null || touches(remark.configKey(), remark.row()))
                .toList();
        byText(remarks, false)
                .forEach((reason, subjects) -> evidence.add(
                        NOT_CHECKED.because(rule + " could not judge " + subjects + ", because " + reason + ".")));
        byText(remarks, true)
                .forEach((text, subjects) -> evidence.add(PASS.because(
                        text.isEmpty()
                                ? HOLDS + subjects + ": "
                                        + info.get().compares().replace("`", "")
                                : "For " + subjects + ": " + text)));
        return evidence;
    }

    /** The rules that hold a recipe against published labels are many, so their agreement is one sentence. */
    List<Evidence> agreement() {
        ChangeVerdict verdict = input.change().verdict();
        Stream<String> labels = input.report().coverage().keySet().stream()
                .filter(rule -> rule.misstates() != Rule.Misstated.NOTHING)
                .map(RuleInfo::id);
        List<Evidence> evidence = Stream.concat(
                        labels,
                        Stream.of("image-mismatch", "conc-mismatch", "context-too-short", "recipe-gpu-arithmetic"))
                .flatMap(rule -> of(rule).stream())
                .filter(each -> each.status() != PASS
                        && (each.status() != NOT_CHECKED
                                || verdict.notCompared().isEmpty()))
                .collect(Collectors.toCollection(ArrayList::new));
        verdict.notCompared()
                .forEach(gap -> evidence.add(NOT_CHECKED.because(Words.count(gap.jobs(), "job") + " of "
                        + gap.configKey() + " could not be compared, because " + gap.reason() + ".")));
        if (verdict.compared() > 0) {
            evidence.add(PASS.because("Compared with what runs: " + Words.count(verdict.compared(), "job") + "."));
        }
        return evidence;
    }

    /** A vendor's engine may be added only where an open one has been. */
    List<Evidence> openEngineFirst() {
        return input.head().entries().stream()
                .filter(entry -> keys.contains(entry.key())
                        && input.base().entry(entry.key()).isEmpty()
                        && !isOpen(entry))
                .map(entry -> input.base().entries().stream()
                        .filter(old -> isOpen(old)
                                && old.modelPrefix().equals(entry.modelPrefix())
                                && old.gpu().equals(entry.gpu()))
                        .findFirst()
                        .map(old -> PASS.because(
                                entry.key() + " comes after " + old.key() + ", which runs an open engine."))
                        .orElse(FAIL.because(
                                "%s runs %s, and the base has no entry of an open engine for %s on %s. The sign-off has to document an exception."
                                        .formatted(entry.key(), entry.framework(), entry.modelPrefix(), entry.gpu()))))
                .toList();
    }

    private static boolean isOpen(Entry entry) {
        return OPEN_ENGINES.stream().anyMatch(entry.framework()::contains);
    }

    /** For a check of which no rule had anything to say. */
    Evidence nothingApplies() {
        if (!input.change().verdict().limits().isEmpty() && keys.isEmpty()) {
            return NOT_CHECKED.because(String.join(" ", input.change().verdict().limits()));
        }
        return NOT_APPLICABLE.because(
                keys.isEmpty()
                        ? "The change adds, alters and reruns no entry."
                        : "This concerns nothing that the change touches.");
    }

    private boolean touches(@Nullable String key, @Nullable RowId row) {
        return row != null ? rows.contains(row) : key != null && keys.contains(key);
    }

    /** Upstream rejects any breach of a policy. What is milder than the policy's rule is a lead for a person. */
    private static CheckStatus status(Finding finding) {
        return finding.severity() == Severity.ERROR
                        || (finding.rule().policy()
                                && finding.severity() == finding.rule().severity())
                ? FAIL
                : WARN;
    }

    private static String statement(Finding finding) {
        return (finding.configKey() == null ? "" : finding.configKey() + ": ") + finding.message();
    }

    /** Of findings that differ only in their places. */
    private static String describe(List<Finding> same) {
        Finding first = same.get(0);
        return "%s (%s, %s:%d%s)"
                .formatted(
                        statement(first),
                        first.rule().id(),
                        first.place().file(),
                        first.place().line(),
                        same.size() == 1 ? "" : " and " + (same.size() - 1) + " more");
    }

    /** The remarks' subjects in words, by what is said of them. */
    private static Map<String, String> byText(List<Remark> remarks, boolean agreeing) {
        return remarks.stream()
                .filter(remark -> remark.agrees() == agreeing)
                .collect(Collectors.groupingBy(
                        Remark::text,
                        TreeMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), FileChecks::subjects)));
    }

    private static String subjects(List<Remark> remarks) {
        List<String> named = remarks.stream()
                .map(Remark::configKey)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
        if (named.isEmpty()) {
            return "the change";
        }
        long rowCount = remarks.stream()
                .map(Remark::row)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        return (rowCount == 0 ? "" : Words.count(rowCount, "row") + " of ")
                + (named.size() > 2 ? Words.count(named.size(), "entry", "entries") : Words.list(named));
    }
}
