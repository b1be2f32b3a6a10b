package org.sweepscope.model.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.yaml.Span;

/** Collects one rule's verdicts as findings and coverage. */
public final class Tally {
    private final RuleInfo rule;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, Integer> reasons = new HashMap<>();
    private final List<NotChecked> notChecked = new ArrayList<>();
    private int agree;

    /** Without those of the parts. */
    private final List<Remark> remarks = new ArrayList<>();

    /** The parts that a later check may take over, by what they are about; and those of the check before. */
    private final Map<Object, Part> parts = new HashMap<>();

    private final Map<Object, Part> earlier;

    /** The verdicts on one subject, and where it stood if it is an entry. */
    record Part(Tally tally, @Nullable Span place) {}

    Tally(RuleInfo rule, Map<Object, Part> earlier) {
        this.rule = rule;
        this.earlier = earlier;
    }

    /**
     * Has each entry judged into a tally of its own. The verdicts may depend on nothing but the entry, its recipes, the
     * workspace's revision and the files that are neither masters nor recipes, and may not quote a line of the master:
     * after an edit of another entry or recipe they are taken over, and their places moved with the entry.
     */
    public void eachEntry(Scope scope, BiConsumer<Entry, Tally> judge) {
        for (Entry entry : scope.workspace().entries()) {
            Span place = entry.span();
            Part old = earlier.get(entry.edition());
            Tally own = old == null || old.place() == null ? null : old.tally().moved(old.place(), place);
            if (own == null) {
                own = new Tally(rule, Map.of());
                judge.accept(entry, own);
            }
            include(entry.edition(), new Part(own, place));
        }
    }

    /** Null when a finding points elsewhere into the entry's file, as it does through an alias. */
    private @Nullable Tally moved(Span from, Span to) {
        if (findings.isEmpty() || from.equals(to)) {
            return this;
        }
        int shift = to.start() - from.start();
        Tally moved = new Tally(rule, Map.of());
        moved.agree = agree;
        remarks().forEach(moved.remarks::add);
        moved.reasons.putAll(reasons);
        moved.notChecked.addAll(notChecked);
        for (Finding finding : findings) {
            List<Span> places = new ArrayList<>();
            for (Span place : finding.locations()) {
                if (from.contains(place)) {
                    places.add(to.source().span(place.start() + shift, place.end() + shift));
                } else if (place.file().equals(from.file())) {
                    return null;
                } else {
                    places.add(place);
                }
            }
            moved.findings.add(finding.at(List.copyOf(places)));
        }
        return moved;
    }

    /** Verdicts that depend on nothing but {@code inputs}. While those are equal, a later check takes them over. */
    public void once(List<Object> inputs, Consumer<Tally> judge) {
        Part part = earlier.get(inputs);
        if (part == null) {
            part = new Part(new Tally(rule, Map.of()), null);
            judge.accept(part.tally());
        }
        include(inputs, part);
    }

    private void include(Object subject, Part part) {
        parts.put(subject, part);
        Tally own = part.tally();
        agree += own.agree;
        if (!own.findings.isEmpty()) {
            findings.addAll(own.findings);
        }
        if (!own.notChecked.isEmpty()) {
            notChecked.addAll(own.notChecked);
        }
        if (!own.reasons.isEmpty()) {
            own.reasons.forEach((reason, count) -> reasons.merge(reason, count, Integer::sum));
        }
    }

    Tally next() {
        return new Tally(rule, parts);
    }

    RuleInfo rule() {
        return rule;
    }

    public void add(Row row, Verdict verdict) {
        add(row.entry().key(), row.id(), verdict);
        for (String feature : verdict.unknownFeatures) {
            notChecked.add(new NotChecked(feature, List.of(rule.id()), List.of(row.id())));
        }
    }

    public void add(String configKey, Verdict verdict) {
        add(configKey, null, verdict);
    }

    /** For a subject that concerns no entry, such as a file. */
    public void add(Verdict verdict) {
        add(null, null, verdict);
    }

    private void add(@Nullable String configKey, @Nullable RowId row, Verdict verdict) {
        if (verdict.outcome == Verdict.Outcome.AGREE || verdict.outcome == Verdict.Outcome.UNKNOWN) {
            remarks.add(new Remark(configKey, row, verdict.outcome == Verdict.Outcome.AGREE, verdict.message));
        }
        switch (verdict.outcome) {
            case DISAGREE ->
                findings.add(new Finding(
                        rule,
                        Objects.requireNonNullElse(verdict.severity, rule.severity()),
                        configKey,
                        row,
                        verdict.message,
                        verdict.places,
                        verdict.fix));
            case UNKNOWN -> reasons.merge(verdict.message, 1, Integer::sum);
            case AGREE -> agree++;
            case NOT_APPLICABLE -> {}
        }
    }

    List<Finding> findings() {
        return findings;
    }

    Stream<Remark> remarks() {
        return Stream.concat(
                remarks.stream(),
                parts.values().stream().flatMap(part -> part.tally().remarks()));
    }

    Coverage coverage() {
        return new Coverage(agree, findings.size(), Collections.unmodifiableMap(new TreeMap<>(reasons)));
    }

    List<NotChecked> notChecked() {
        return notChecked;
    }
}
