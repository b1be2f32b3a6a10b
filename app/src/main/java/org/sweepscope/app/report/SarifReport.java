package org.sweepscope.app.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.RuleInfo;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.ChangeVerdict;
import org.sweepscope.model.yaml.Span;

/** SARIF 2.1.0, for code scanning. */
final class SarifReport {
    private SarifReport() {}

    static JsonNode of(Outcome outcome) {
        ObjectNode root = JsonNodeFactory.instance
                .objectNode()
                .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode run = root.putArray("runs").addObject();
        Change change = outcome.change();
        if (change != null) {
            addVerdict(run, change.verdict());
        }
        ArrayNode described = run.putObject("tool")
                .putObject("driver")
                .put("name", "Sweepscope")
                .putArray("rules");
        List<RuleInfo> rules = List.copyOf(outcome.report().coverage().keySet());
        for (RuleInfo rule : rules) {
            ObjectNode item = described.addObject().put("id", rule.id());
            item.putObject("shortDescription").put("text", Escape.sarif(rule.compares()));
            item.putObject("fullDescription").put("text", Escape.sarif(rule.compares() + " " + rule.consequence()));
            item.putObject("help").put("text", Escape.sarif(rule.consequence()));
            item.putObject("defaultConfiguration").put("level", level(rule.severity()));
        }
        ArrayNode results = run.put("columnKind", "unicodeCodePoints").putArray("results");
        List<Finding> newFirst = outcome.report().findings().stream()
                .sorted(Comparator.comparing(finding -> !outcome.counts(finding)))
                .toList();
        for (Finding finding : newFirst) {
            ObjectNode result = results.addObject()
                    .put("ruleId", finding.rule().id())
                    .put("ruleIndex", rules.indexOf(finding.rule()))
                    .put("level", level(finding.severity()));
            result.putObject("message").put("text", message(finding, outcome.prefix()));
            locate(result.putArray("locations").addObject(), finding.place(), outcome.prefix());
            for (int i = 1; i < finding.locations().size(); i++) {
                locate(
                        result.withArray("relatedLocations").addObject().put("id", i),
                        finding.locations().get(i),
                        outcome.prefix());
            }
            if (change != null) {
                result.put("baselineState", outcome.counts(finding) ? "new" : "unchanged");
            }
            if (finding.configKey() != null) {
                result.putObject("properties").put("configKey", finding.configKey());
            }
        }
        return root;
    }

    /** A result needs a place, so the verdict is a notification of the run. */
    private static void addVerdict(ObjectNode run, ChangeVerdict verdict) {
        run.putArray("invocations")
                .addObject()
                .put("executionSuccessful", true)
                .putArray("toolExecutionNotifications")
                .addObject()
                .put("level", verdict.complete() ? "note" : "warning")
                .putObject("message")
                .put("text", Escape.sarif(verdict.text()));
        JsonReport.addVerdict(run.putObject("properties"), verdict);
    }

    /** Code scanning shows a related location only where the message links to its id. */
    private static String message(Finding finding, String prefix) {
        List<String> links = IntStream.range(1, finding.locations().size())
                .mapToObj(id -> {
                    Span place = finding.locations().get(id);
                    return "[" + Escape.sarifBesideLinks(prefix + place.file() + ":" + place.line()) + "](" + id + ")";
                })
                .toList();
        return links.isEmpty()
                ? Escape.sarif(finding.message())
                : Escape.sarifBesideLinks(finding.message()) + " See " + Words.list(links) + ".";
    }

    private static void locate(ObjectNode location, Span place, String prefix) {
        ObjectNode physical = location.putObject("physicalLocation");
        physical.putObject("artifactLocation").put("uri", Escape.uri(prefix + place.file()));
        physical.putObject("region")
                .put("startLine", place.line())
                .put("startColumn", place.column())
                .put("endLine", place.source().line(place.end()))
                .put("endColumn", place.source().column(place.end()));
    }

    private static String level(Severity severity) {
        return severity == Severity.INFO ? "note" : severity.id();
    }
}
