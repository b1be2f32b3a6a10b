package org.sweepscope.app.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.EntryChange;

/** The JSON form of a check. Scripts depend on its keys. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode of(Outcome outcome) {
        Report report = outcome.report();
        Change change = outcome.change();
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode findings = root.putArray("findings");
        for (Finding finding : report.findings()) {
            ObjectNode item = add(findings, finding);
            if (change != null) {
                item.put("new", change.isNew(finding));
            }
        }
        ObjectNode coverage = root.putObject("coverage");
        report.coverage()
                .forEach((rule, counts) -> coverage.putObject(rule.id())
                        .put("agree", counts.agree())
                        .put("disagree", counts.disagree())
                        .put("unknown", counts.unknown()));
        root.put("entries", report.workspace().entries().size())
                .put("rows", report.workspace().rows().size());
        report.rowsNotCompared().forEach(root.putObject("rowsNotCompared")::put);
        ArrayNode accepted = root.putArray("accepted");
        report.accepted().forEach(waived -> add(accepted, waived.finding()).put("reason", waived.reason()));
        report.disabled().forEach(root.putObject("disabled")::put);
        if (change != null) {
            addChange(root, change);
        }
        return root;
    }

    private static ObjectNode add(ArrayNode findings, Finding finding) {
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
        return item;
    }

    private static void addChange(ObjectNode root, Change change) {
        Base base = change.base();
        base.caveats()
                .forEach(root.putObject("base")
                        .put("ref", base.ref())
                        .put("commit", base.commit())
                        .putArray("caveats")::add);
        ArrayNode fixed = root.putArray("fixed");
        change.fixed().forEach(finding -> add(fixed, finding));
        ArrayNode entries = root.putArray("changes");
        change.entries().forEach(entry -> addEntry(entries.addObject(), entry));
        ArrayNode reaches = root.putArray("reaches");
        change.reaches()
                .forEach(reach -> reach.entries()
                        .forEach(reaches.addObject().put("file", reach.file()).putArray("configKeys")::add));
    }

    private static void addEntry(ObjectNode item, EntryChange entry) {
        item.put("configKey", entry.key()).put("status", entry.kind().id());
        ArrayNode jobs = item.putArray("jobs");
        for (EntryChange.Job job : entry.jobs()) {
            ObjectNode line = jobs.addObject()
                    .put("status", job.kind().id())
                    .put("name", job.name())
                    .put("workload", job.workload())
                    .put("deployment", job.deployment());
            job.concurrencies().forEach(line.putArray("conc")::add);
            job.differences().forEach(line.putArray("differences")::add);
        }
        ArrayNode dropped = item.putArray("dropped");
        for (EntryChange.Drop drop : entry.drops()) {
            drop.concurrencies()
                    .forEach(dropped.addObject()
                            .put("workload", drop.workload())
                            .put("deployment", drop.deployment())
                            .putArray("conc")::add);
        }
        ArrayNode recipes = item.putArray("recipes");
        entry.recipes()
                .forEach(recipe ->
                        recipes.addObject().put("recipe", recipe.recipe()).put("diff", recipe.diff()));
        entry.notes().forEach(item.putArray("notes")::add);
    }
}
