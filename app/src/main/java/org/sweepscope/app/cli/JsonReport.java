package org.sweepscope.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;

/** The JSON form of a check. Scripts depend on its keys. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode of(Report report) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode findings = root.putArray("findings");
        for (Finding finding : report.findings()) {
            ObjectNode item = findings.addObject()
                    .put("rule", finding.rule().id())
                    .put("severity", finding.severity().id())
                    .put("configKey", finding.configKey())
                    .put("row", finding.row() == null ? null : finding.row().label())
                    .put("message", finding.message())
                    .put("fixable", finding.fixable());
            ArrayNode locations = item.putArray("locations");
            finding.locations()
                    .forEach(place -> locations
                            .addObject()
                            .put("file", place.file())
                            .put("line", place.line())
                            .put("column", place.column()));
        }
        ObjectNode coverage = root.putObject("coverage");
        report.coverage()
                .forEach((rule, counts) -> coverage.putObject(rule.id())
                        .put("agree", counts.agree())
                        .put("disagree", counts.disagree())
                        .put("unknown", counts.unknown()));
        ObjectNode notCompared = root.put(
                        "entries", report.workspace().entries().size())
                .put("rows", report.workspace().rows().size())
                .putObject("rowsNotCompared");
        report.rowsNotCompared().forEach(notCompared::put);
        return root;
    }
}
