package org.sweepscope.model.signoff;

import static org.sweepscope.model.signoff.CheckStatus.NOT_APPLICABLE;
import static org.sweepscope.model.signoff.CheckStatus.NOT_CHECKED;
import static org.sweepscope.model.signoff.CheckStatus.PASS;
import static org.sweepscope.model.signoff.CheckStatus.WARN;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.upstream.UpstreamFacts;

/** Compares each job that a change alters with its own earlier point. */
final class RetunedCheck {
    private static final int LIMIT = Integer.parseInt(
            UpstreamFacts.policy("signoff").get("worse-percent").text());

    private RetunedCheck() {}

    static List<Evidence> of(ChangeResults results) {
        List<Evidence> evidence = new ArrayList<>();
        Map<String, Integer> unpaired = new LinkedHashMap<>();
        for (ChangeResults.Swept job : results.swept()) {
            if (job.added()) {
                continue;
            }
            if (job.before() == null || job.after() == null) {
                unpaired.merge(job.row().entry().key(), 1, Integer::sum);
            } else {
                evidence.add(compare(results, job, job.before(), job.after()));
            }
        }
        unpaired.forEach(
                (key, count) -> evidence.add(NOT_CHECKED.because(key + ": results from before and after the change"
                        + " are not both imported for " + Words.count(count, "altered job") + ".")));
        return evidence.isEmpty() ? List.of(NOT_APPLICABLE.because("The change alters no existing job.")) : evidence;
    }

    private static Evidence compare(ChangeResults results, ChangeResults.Swept job, Point before, Point after) {
        String subject = "%s, %s against %s: "
                .formatted(job.title(), ChangeResults.name(after.run()), ChangeResults.name(before.run()));
        if (before.dataset() != null && after.dataset() != null && !Objects.equals(before.dataset(), after.dataset())) {
            return NOT_CHECKED.because(subject + "they replay different traces.");
        }
        List<Point> both = List.of(before, after);
        List<String> worse = new ArrayList<>();
        List<String> fine = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        Stream<Metric> latencies = Stream.of("intvty", "ttft", "e2el")
                .map(each -> CurveChange.statistic(CurveChange.usualStatistic(after.workload()), each, both));
        for (Metric metric :
                Stream.concat(Stream.of(CurveChange.THROUGHPUT), latencies).toList()) {
            double old = metric.of(before).orElse(Double.NaN);
            double now = metric.of(after).orElse(Double.NaN);
            double percent = 100 * (now / old - 1);
            if (!Double.isFinite(percent)) {
                missing.add(metric.label());
            } else if (metric.better().merit(percent) < -LIMIT - 1e-9) {
                worse.add(metric.label() + " (" + metric.number(old) + " to " + metric.format(now) + ", "
                        + results.noise(after).judge(metric, percent, both).after(percent) + ")");
            } else {
                fine.add(metric.label() + " " + Names.percent(percent));
            }
        }
        boolean sure = job.sure() || results.measuredTheChange(after.run());
        String text = subject
                + (worse.isEmpty() ? String.join(", ", fine) : "over " + LIMIT + "% worse in " + Words.list(worse))
                + "."
                + (missing.isEmpty() ? "" : " One of them lacks " + Words.list(missing) + ".")
                + (sure ? "" : " These are the two newest; name the change's run to be sure that it is the first.");
        return (!worse.isEmpty() ? WARN : sure && missing.isEmpty() ? PASS : NOT_CHECKED).because(text);
    }
}
