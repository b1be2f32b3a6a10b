package org.sweepscope.model.signoff;

import static org.sweepscope.model.signoff.CheckStatus.FAIL;
import static org.sweepscope.model.signoff.CheckStatus.NOT_CHECKED;
import static org.sweepscope.model.signoff.CheckStatus.PASS;
import static org.sweepscope.model.signoff.CheckStatus.WARN;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.http.Http;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.github.GitHub;
import org.sweepscope.model.github.PullReader;
import org.sweepscope.model.github.PullReader.CheckRun;
import org.sweepscope.model.github.Token;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlNode;

/** The checks that need GitHub, as it answered at one time. They only read. */
public final class PullChecks {
    private static final YamlNode FACTS = UpstreamFacts.policy("signoff");
    private static final Pattern BENCHMARK =
            Pattern.compile(FACTS.get("benchmark-jobs").text());
    private static final Pattern EVAL = Pattern.compile(FACTS.get("eval-jobs").text());
    private static final Pattern REUSE =
            Pattern.compile(FACTS.get("reuse-command").text());
    private static final Pattern RUN = Pattern.compile("/actions/runs/(\\d+)");

    private final Map<Topic, List<Evidence>> evidence = new EnumMap<>(Topic.class);

    /** The newest green sweep: how many commits follow its own, and its id, which may be empty. */
    private record Green(int later, String run) {}

    private @Nullable Green green;

    private PullChecks() {}

    /** {@code why} is a sentence. */
    public static PullChecks unasked(String why) {
        PullChecks checks = new PullChecks();
        Stream.of(Topic.OWNER, Topic.SWEEP, Topic.REUSE)
                .forEach(topic -> checks.evidence.put(topic, List.of(NOT_CHECKED.because(why))));
        return checks;
    }

    /**
     * Sends nothing without a token.
     *
     * @param base has the CODEOWNERS that count, since a change may not make its own
     * @param signer null for the token's user
     */
    public static PullChecks ask(
            Endpoints endpoints,
            Map<String, String> environment,
            int number,
            Workspace base,
            @Nullable String signer,
            Progress progress) {
        Optional<Token> token = Token.find(environment, endpoints.github());
        if (token.isEmpty()) {
            return unasked("This needs a token for GitHub. " + Token.advice(endpoints.github()));
        }
        GitHub github = new GitHub(endpoints.github(), new Http(endpoints.timeout()), token);
        PullReader pull = new PullReader(github, endpoints.repository(), number, progress);
        PullChecks checks = new PullChecks();
        checks.attempt(Topic.OWNER, () -> CodeOwners.judge(base.tree(), pull, signer));
        checks.attempt(Topic.SWEEP, () -> List.of(checks.sweep(pull)));
        checks.attempt(Topic.REUSE, () -> List.of(checks.reuse(pull)));
        return checks;
    }

    private void attempt(Topic topic, Supplier<List<Evidence>> judge) {
        try {
            evidence.put(topic, judge.get());
        } catch (RemoteException e) {
            evidence.put(topic, List.of(NOT_CHECKED.because(String.valueOf(e.getMessage()))));
        }
    }

    List<Evidence> of(Checklist.Item item) {
        List<Evidence> found = evidence.getOrDefault(item.topic(), List.of());
        if (item.topic() == Topic.REUSE && item.demands("advisory")) {
            return found.stream()
                    .map(each -> each.status() == FAIL ? WARN.because(each.text()) : each)
                    .toList();
        }
        if (item.topic() != Topic.SWEEP || green == null || green.later() == 0) {
            return found;
        }
        String later = "The pull request has " + Words.count(green.later(), "later commit") + ".";
        Evidence since = item.demands("material")
                ? WARN.because(later + " A person has to judge whether anything material changed since the sweep.")
                : PASS.because(later);
        return Stream.concat(found.stream(), Stream.of(since)).toList();
    }

    /** The id of the run whose sweep and evals are green. */
    Optional<String> run() {
        return Optional.ofNullable(green).map(Green::run).filter(id -> !id.isEmpty());
    }

    private Evidence sweep(PullReader pull) {
        List<String> commits = pull.commits();
        Evidence nearest = null;
        for (int later = 0; later < commits.size(); later++) {
            String commit = commits.get(commits.size() - 1 - later);
            String name = commit.substring(0, Math.min(12, commit.length()));
            List<CheckRun> runs = pull.checkRuns(commit);
            List<CheckRun> benchmarks = executed(runs, BENCHMARK);
            List<CheckRun> evals = executed(runs, EVAL);
            Map<String, Long> ends = Stream.concat(benchmarks.stream(), evals.stream())
                    .collect(Collectors.groupingBy(
                            run -> run.conclusion().isEmpty() ? "unfinished" : run.conclusion(),
                            TreeMap::new,
                            Collectors.counting()));
            String ran = "Commit " + name + " has " + Words.count(benchmarks.size(), "benchmark job") + " and "
                    + Words.count(evals.size(), "eval job");
            if (!benchmarks.isEmpty() && !evals.isEmpty() && ends.keySet().equals(Set.of("success"))) {
                Matcher run = RUN.matcher(evals.get(0).url());
                green = new Green(later, run.find() ? run.group(1) : "");
                return PASS.because(
                        ran + ", all green" + run().map(id -> ", in run " + id).orElse("") + ".");
            }
            if (nearest == null && !ends.isEmpty()) {
                nearest = FAIL.because("No commit has a green sweep with evals. " + ran + ": "
                        + Words.list(ends.entrySet().stream()
                                .map(end -> end.getValue() + " " + end.getKey())
                                .toList()) + ".");
            }
        }
        return nearest != null
                ? nearest
                : FAIL.because("No sweep ran on the pull request's " + Words.count(commits.size(), "commit") + ".");
    }

    private static List<CheckRun> executed(List<CheckRun> runs, Pattern name) {
        return runs.stream()
                .filter(run ->
                        name.matcher(run.name()).matches() && !run.conclusion().equals("skipped"))
                .toList();
    }

    /** The newest command of a maintainer counts. */
    private Evidence reuse(PullReader pull) {
        Evidence found = FAIL.because("No maintainer has posted a command to reuse the sweep.");
        for (PullReader.PullComment comment : pull.comments()) {
            Matcher command = REUSE.matcher(comment.body());
            if (command.find()
                    && pull.mayWrite(comment.author())
                            .orElse(FACTS.get("maintainers").texts().contains(comment.association()))) {
                String posted = comment.author() + " (" + comment.association() + ") posted "
                        + command.group().strip() + ".";
                found = run().filter(id -> command.group(1) != null && !id.equals(command.group(1)))
                        .map(id -> WARN.because(posted + " The newest green sweep is another, run " + id + "."))
                        .orElse(PASS.because(posted));
            }
        }
        return found;
    }
}
