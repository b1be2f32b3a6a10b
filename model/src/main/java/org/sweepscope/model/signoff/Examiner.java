package org.sweepscope.model.signoff;

import static org.sweepscope.model.signoff.CheckStatus.NOT_APPLICABLE;
import static org.sweepscope.model.signoff.CheckStatus.NOT_CHECKED;
import static org.sweepscope.model.signoff.CheckStatus.WARN;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepscope.model.check.policy.ReducedPrecision;
import org.sweepscope.model.workspace.Row;

/** Says for each check who or what answers it. */
final class Examiner {
    private static final Set<Topic> ON_RESULTS = Set.of(Topic.FRONT_POINTS, Topic.RETUNED_POINTS);

    private final SignoffInput input;
    private final PullChecks github;
    private final FileChecks files;
    private final ChangeResults results;
    private final FrontChecks fronts;

    Examiner(SignoffInput input, PullChecks github) {
        this.input = input;
        this.github = github;
        files = new FileChecks(input);
        results = new ChangeResults(input, github.run().orElse(""));
        fronts = new FrontChecks(input, results);
    }

    Signoff signoff() {
        Checklist list = Checklist.of(input.head().tree());
        List<SignoffCheck> checks = new ArrayList<>();
        list.items().forEach(item -> checks.add(check(item, true)));
        for (Topic topic : Topic.values()) {
            if (!list.has(topic)) {
                SignoffCheck later = check(Checklist.Item.latest(topic), false);
                if (isWorthAdding(topic, later.status())) {
                    checks.add(later);
                }
            }
        }
        List<String> notes = new ArrayList<>();
        notes.add("Against " + input.change().base().title() + ". "
                + input.change().verdict().headline());
        notes.addAll(input.change().base().caveats());
        notes.add(list.origin());
        if (fronts.curves().stream()
                .anyMatch(curve -> curve.comparison().analysis().synthetic())) {
            notes.add("The results are synthetic, not measured.");
        }
        return new Signoff(List.copyOf(checks), List.copyOf(notes), fronts.curves());
    }

    /** An older checkout lacks checks whose answers its reviewer still wants. */
    private boolean isWorthAdding(Topic topic, CheckStatus status) {
        boolean wanted = topic == Topic.REMOVED_POINTS
                || (ON_RESULTS.contains(topic) && !fronts.curves().isEmpty());
        return status.compareTo(WARN) >= 0 || (wanted && status != NOT_APPLICABLE);
    }

    private SignoffCheck check(Checklist.Item item, boolean listed) {
        List<Evidence> evidence = evidence(item);
        return new SignoffCheck(
                item.number(), item.title(), listed, evidence.isEmpty() ? List.of(files.nothingApplies()) : evidence);
    }

    private List<Evidence> evidence(Checklist.Item item) {
        Topic topic = item.topic();
        if (topic == null) {
            return List.of(NOT_CHECKED.because("Sweepscope does not know this check, so it needs a person."));
        }
        return switch (topic) {
            case OWNER, SWEEP, REUSE -> github.of(item);
            case EVALS -> new EvalCheck(input, results, item).evidence();
            case RECIPE_LINK ->
                person(row -> true, "to compare the recipe with the one that the engine's project publishes");
            case TEMPLATE -> person("to compare the sign-off with the template");
            case IMAGES ->
                both(
                        both(files.of("third-party-image"), files.openEngineFirst()),
                        person(
                                row -> item.text().contains("PROVENANCE"),
                                "to find which branch the image was built from"));
            case DEPRECATED -> files.of("deprecated-model");
            case ARCHITECTURE -> both(files.of("model-overrides"), files.of(ReducedPrecision.ofAllReduce()));
            case CHAT_TEMPLATE -> files.of("chat-template");
            case PATCHES -> files.of("engine-patch");
            case GOLDEN_LENGTH ->
                both(
                        ofSpeculation(files.of(
                                "golden-al-mismatch",
                                "golden-al-missing",
                                "golden-curve-missing",
                                "synthetic-on-fixed-seq",
                                "thinking-mode")),
                        files.breaches("golden-al-hardcoded", "synthetic-not-injected"));
            case APPEND_ONLY -> files.of("append-only");
            case DRAFT ->
                !speculates()
                        ? List.of()
                        : both(
                                files.of(ReducedPrecision.ofDraft()),
                                person("to find the precision that the draft ships and runs in"));
            case FRONT_POINTS -> fronts.enoughPoints();
            case DESCRIPTION -> person("to compare the description with the change");
            case OVERVIEW -> person(row -> true, "to look the model up in the vendor's overview");
            case METRICS ->
                person(
                        row -> row.entry().framework().startsWith("dynamo"),
                        "to follow the settings for metrics into the pinned Dynamo");
            case RECIPES_RESOLVE -> files.of("recipe-missing", "recipe-selector", "script-missing");
            case RECIPES_AGREE -> files.agreement();
            case IMAGES_EXIST -> person(this::hasNewImage, "to look the new image up in its registry");
            case PINS -> person("to tell a moving branch from a tag in any pin that the change adds");
            case DISPATCH -> person("to look at the other repository, if the change dispatches to one");
            case CHANGELOG_TEXT ->
                both(
                        files.of("changelog-stale-text"),
                        person(
                                row -> true,
                                "to see that the text names any change of precision, checkpoint, KV type or speculation"));
            case REMOVED_POINTS -> fronts.removedPoints();
            case RETUNED_POINTS -> RetunedCheck.of(results);
            case STREAM_INTERVAL -> files.of("stream-interval");
        };
    }

    /** That a row which does not speculate forces nothing is no pass. */
    private List<Evidence> ofSpeculation(List<Evidence> evidence) {
        return speculates()
                ? evidence
                : evidence.stream()
                        .filter(each -> each.status() != CheckStatus.PASS)
                        .toList();
    }

    private boolean speculates() {
        return input.touched().stream().anyMatch(Row::speculates);
    }

    private boolean hasNewImage(Row row) {
        return input.base().entries().stream()
                .noneMatch(old -> old.image().equals(row.entry().image()));
    }

    /** Only where the change touches such a row. */
    private List<Evidence> person(Predicate<Row> concerned, String task) {
        return input.touched().stream().anyMatch(concerned) ? person(task) : List.of();
    }

    private static List<Evidence> person(String task) {
        return List.of(NOT_CHECKED.because("This needs a person, " + task + "."));
    }

    private static List<Evidence> both(List<Evidence> one, List<Evidence> other) {
        return Stream.concat(one.stream(), other.stream()).toList();
    }
}
