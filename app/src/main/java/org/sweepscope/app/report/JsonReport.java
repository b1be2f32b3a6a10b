package org.sweepscope.app.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.NotChecked;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.change.ScriptEdit;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.ChangeVerdict;
import org.sweepscope.model.review.EntryChange;
import org.sweepscope.model.review.FrontLoss;
import org.sweepscope.model.review.FrontLosses;

/** The JSON form of a check. Scripts depend on its keys. */
final class JsonReport {
    private JsonReport() {}

    static JsonNode of(Outcome outcome) {
        Report report = outcome.report();
        Change change = outcome.change();
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        if (change != null) {
            addVerdict(root, change.verdict());
        }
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
        ArrayNode notChecked = root.putArray("notChecked");
        report.notChecked().forEach(unknown -> addNotChecked(notChecked.addObject(), unknown));
        ArrayNode accepted = root.putArray("accepted");
        report.accepted().forEach(waived -> add(accepted, waived.finding()).put("reason", waived.reason()));
        report.disabled().forEach(root.putObject("disabled")::put);
        if (change != null) {
            addChange(root, change, outcome.losses());
        }
        return root;
    }

    static void addVerdict(ObjectNode parent, ChangeVerdict verdict) {
        parent.putObject("verdict").put("status", verdict.status().id()).put("headline", verdict.headline());
        ObjectNode scope = parent.putObject("scope").put("jobs", verdict.jobs()).put("compared", verdict.compared());
        ArrayNode gaps = scope.putArray("notCompared");
        verdict.notCompared()
                .forEach(gap -> gaps.addObject()
                        .put("configKey", gap.configKey())
                        .put("jobs", gap.jobs())
                        .put("reason", gap.reason()));
        verdict.limits().forEach(scope.put("removed", verdict.removed()).putArray("limits")::add);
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

    private static void addNotChecked(ObjectNode item, NotChecked unknown) {
        item.put("feature", unknown.feature()).put("message", unknown.describeWithRows());
        unknown.rules().forEach(item.putArray("rules")::add);
        ArrayNode rows = item.putArray("rows");
        unknown.rows()
                .forEach(row -> rows.addObject().put("configKey", row.key()).put("row", row.label()));
    }

    private static void addChange(ObjectNode root, Change change, FrontLosses losses) {
        Base base = change.base();
        base.caveats()
                .forEach(root.putObject("base")
                        .put("ref", base.ref())
                        .put("commit", base.commit())
                        .putArray("caveats")::add);
        ArrayNode fixed = root.putArray("fixed");
        change.fixed().forEach(finding -> add(fixed, finding));
        ArrayNode entries = root.putArray("changes");
        change.entries().forEach(entry -> addEntry(entries.addObject(), entry, losses));
        ArrayNode reaches = root.putArray("reaches");
        change.reaches()
                .forEach(reach -> reach.entries()
                        .forEach(reaches.addObject().put("file", reach.file()).putArray("configKeys")::add));
        ArrayNode common = root.putArray("commonScripts");
        change.commonScripts()
                .forEach(script ->
                        script.users().forEach(addScript(common, script.edit()).putArray("configKeys")::add));
    }

    private static ObjectNode addScript(ArrayNode scripts, ScriptEdit edit) {
        return scripts.addObject().put("script", edit.title()).put("diff", edit.diff());
    }

    private static void addEntry(ObjectNode item, EntryChange entry, FrontLosses losses) {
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
            ObjectNode line =
                    dropped.addObject().put("workload", drop.workload()).put("deployment", drop.deployment());
            drop.concurrencies().forEach(line.putArray("conc")::add);
            ArrayNode points = line.putArray("points");
            losses.of(drop).forEach(loss -> addLoss(points.addObject(), loss));
        }
        ArrayNode recipes = item.putArray("recipes");
        entry.recipes()
                .forEach(recipe ->
                        recipes.addObject().put("recipe", recipe.recipe()).put("diff", recipe.diff()));
        ArrayNode scripts = item.putArray("scripts");
        entry.scripts().forEach(edit -> addScript(scripts, edit));
        entry.notes().forEach(item.putArray("notes")::add);
    }

    private static void addLoss(ObjectNode item, FrontLoss loss) {
        item.put("conc", loss.conc())
                .put("standing", loss.standing().id())
                .put("onFront", loss.onFront())
                .put("withinNoise", loss.noise().withinNoise())
                .put("message", loss.describe());
        Axes axes = loss.axes();
        Sample point = loss.point();
        if (axes != null && point != null) {
            item.put("front", loss.front())
                    .put("xMetric", axes.x().id())
                    .put("yMetric", axes.y().id())
                    .put("x", point.x())
                    .put("y", point.y())
                    .put(
                            "yWithout",
                            loss.instead() == null
                                    ? null
                                    : Double.valueOf(loss.instead().y()));
        }
    }
}
