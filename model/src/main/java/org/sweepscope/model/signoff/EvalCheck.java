package org.sweepscope.model.signoff;

import static org.sweepscope.model.signoff.CheckStatus.FAIL;
import static org.sweepscope.model.signoff.CheckStatus.NOT_APPLICABLE;
import static org.sweepscope.model.signoff.CheckStatus.NOT_CHECKED;
import static org.sweepscope.model.signoff.CheckStatus.PASS;
import static org.sweepscope.model.signoff.CheckStatus.WARN;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlNode;

/** Holds the eval scores of the changed entries against upstream's bar. */
final class EvalCheck {
    private static final YamlNode FACTS = UpstreamFacts.policy("signoff");

    private final SignoffInput input;
    private final ChangeResults results;
    private final boolean byCohort;

    /** The base's, so that a change cannot lower its own bar. */
    private final Optional<ParsedFile> thresholds;

    EvalCheck(SignoffInput input, ChangeResults results, Checklist.Item item) {
        this.input = input;
        this.results = results;
        byCohort = item.demands("cohort");
        thresholds = FACTS.get("eval-thresholds").texts().stream()
                .map(input.base().layout().project()::concat)
                .flatMap(path -> input.base().tree().read(path).map(bytes -> ParsedFile.parse(path, bytes)).stream())
                .findFirst();
    }

    List<Evidence> evidence() {
        Map<Entry, List<Row>> rows = input.touched().stream()
                .collect(Collectors.groupingBy(Row::entry, LinkedHashMap::new, Collectors.toList()));
        return rows.isEmpty()
                ? List.of(NOT_APPLICABLE.because("The change runs no job."))
                : rows.entrySet().stream()
                        .flatMap(own -> of(own.getKey(), own.getValue()).stream())
                        .toList();
    }

    /** Upstream evaluates only some of an entry's rows. */
    private List<Evidence> of(Entry entry, List<Row> rows) {
        List<Evidence> evidence = rows.stream()
                .flatMap(row -> results.head.deployment(row).stream())
                .distinct()
                .flatMap(deployment -> of(entry, deployment))
                .toList();
        return evidence.isEmpty()
                ? List.of(NOT_CHECKED.because(entry.key() + " has no imported eval score."))
                : evidence;
    }

    private Stream<Evidence> of(Entry entry, Deployment deployment) {
        List<EvalScore> all = results.source.evals(deployment.model());
        List<EvalScore> own =
                among(all, score -> results.measuredTheChange(score.run())).of(deployment);
        if (!own.isEmpty()) {
            return own.stream().map(score -> judge(entry, score, all, true));
        }
        // A score does not state its image, but only the change can have run a deployment that the base lacks.
        Evals any = new Evals(all);
        return any.of(deployment).stream().map(score -> {
            boolean novel = input.base().rows().stream()
                    .flatMap(row -> results.base.deployment(row).stream())
                    .noneMatch(old -> any.of(old).contains(score));
            return judge(entry, score, all, novel && input.run() == null);
        });
    }

    private Evidence judge(Entry entry, EvalScore score, List<EvalScore> all, boolean sure) {
        List<Evidence> bars = Stream.concat(threshold(entry, score).stream(), cohort(score, all))
                .toList();
        CheckStatus status = bars.stream()
                .map(Evidence::status)
                .max(Comparator.naturalOrder())
                .orElse(NOT_CHECKED);
        String text = "%s (%s) scores %s on %s in %s. %s"
                .formatted(
                        entry.key(),
                        score.deployment().topology().layout(),
                        number(score.score()),
                        score.task(),
                        ChangeResults.name(score.run()),
                        bars.isEmpty()
                                ? "There is no threshold for that, and no other score to hold it against."
                                : bars.stream().map(Evidence::text).collect(Collectors.joining(" ")));
        return sure
                ? status.because(text)
                : (status == PASS || status == NOT_CHECKED ? NOT_CHECKED : WARN)
                        .because(text + " Nothing says that this run used the change's image; name the change's run.");
    }

    private Optional<Evidence> threshold(Entry entry, EvalScore score) {
        return thresholds.flatMap(file -> file.root()
                .at("models", entry.modelPrefix(), score.task())
                .or(file.root().at("default", score.task()))
                .asDecimal()
                .map(bar -> (score.score() < bar.doubleValue() ? FAIL : PASS)
                        .because(file.path() + " asks for " + bar.toPlainString() + ".")));
    }

    /** Against the best other layout of the same run, and the closest score of another run. */
    private Stream<Evidence> cohort(EvalScore score, List<EvalScore> all) {
        Optional<BigDecimal> questions =
                FACTS.at("eval-questions", score.task()).asDecimal();
        if (!byCohort || questions.isEmpty()) {
            return Stream.empty();
        }
        Deployment own = score.deployment();
        List<EvalScore> others = all.stream()
                .filter(other -> !other.equals(score) && other.task().equals(score.task()))
                .toList();
        Optional<EvalScore> sibling = others.stream()
                .filter(other -> Objects.equals(other.run().id(), score.run().id())
                        && !new Evals(List.of(other)).near(own).isEmpty())
                .max(Comparator.comparingDouble(EvalScore::score));
        Evals earlier = among(others, other -> !other.run().equals(score.run()));
        Optional<EvalScore> peer = Stream.concat(earlier.of(own).stream(), earlier.near(own).stream())
                .findFirst();
        return Stream.concat(sibling.stream(), peer.stream()).distinct().map(other -> {
            double spread = other.score() * (1 - other.score()) + score.score() * (1 - score.score());
            double bar = other.score() - 2 * Math.sqrt(spread / questions.get().doubleValue());
            return (score.score() < bar ? FAIL : PASS)
                    .because("%s scores %s in %s, and two standard errors under that is %s."
                            .formatted(
                                    other.deployment().topology().layout(),
                                    number(other.score()),
                                    ChangeResults.name(other.run()),
                                    number(bar)));
        });
    }

    private static Evals among(List<EvalScore> scores, Predicate<EvalScore> wanted) {
        return new Evals(scores.stream().filter(wanted).toList());
    }

    private static String number(double score) {
        return String.format(Locale.ROOT, "%.4f", score);
    }
}
