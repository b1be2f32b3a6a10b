package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.MASTER;
import static org.sweepscope.model.Fixture.RECIPE;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.change.Changelog;

final class ChangelogCases {
    static final String FILE = "perf-changelog.yaml";
    static final String OLD =
            entry("gone-long-ago", "First", "see the wiki") + "  \n\n" + entry(KEY, "Second", Changelog.PULL + 2);
    static final String NEW = entry(KEY, "Third", "XXX");
    private static final String FORMER = "https://github.com/InferenceMAX/InferenceMAX/pull/";
    private static final String LAUNCHER = "runners/launch_b200-lab.sh";

    private ChangelogCases() {}

    static String entry(String key, String description, String link) {
        return "- config-keys:\n    - %s\n  description:\n    - %s\n  pr-link: %s\n".formatted(key, description, link);
    }

    static Fixture with(String changelog) {
        return Fixture.current("vllm").file(FILE, changelog);
    }

    private static Fixture adding(String entry) {
        return with(OLD + "\n" + entry);
    }

    /** An entry whose only row has these fields, beside its concurrencies. */
    private static Fixture onePool(String fields) {
        String master = with(OLD).text(MASTER);
        return with(OLD)
                .file(
                        MASTER,
                        master.substring(0, master.indexOf("- conc-list")) + "- {conc-list: [8], " + fields + "}\n");
    }

    static List<RuleCase> all() {
        String underPrefill = "prefill: {num-worker: 1, tp: 8}, decode: {num-worker: 0, tp: 8}";
        String formerlyLinked = entry(KEY, "Second", FORMER + 2);
        Stream<RuleCase> alone = Stream.of(
                quiet(
                                "changelog-pr-link",
                                "the repository's name at the time",
                                with(formerlyLinked + "\n" + entry(KEY, "Third", FORMER + 3)))
                        .against(with(formerlyLinked)),
                quiet("changelog-missing-entry", "a row is only removed", with(OLD))
                        .against(with(OLD)
                                .replace(MASTER, "search-space:\n", "search-space:\n      - {conc-list: [1]}\n")),
                quiet("changelog-missing-entry", "a pool is only respelled", onePool("num-nodes: 1, worker: {tp: 8}"))
                        .against(onePool(underPrefill)),
                fires("changelog-missing-entry", "The entry changed", onePool("num-nodes: 1, worker: {tp: 4}"))
                        .against(onePool(underPrefill)),
                fires("changelog-schema", "has no pr-link", adding(NEW.replace("  pr-link: XXX\n", ""))),
                fires("changelog-schema", "reads as a mapping", adding(entry(KEY, "Image: v2", "XXX"))),
                fires("changelog-schema", "Did you mean evals-only?", adding(NEW + "  eval-only: true\n")),
                fires(
                        "changelog-schema",
                        "append-only cannot go with all-evals",
                        adding(NEW + "  append-only: true\n  all-evals: true\n")),
                fires("changelog-schema", "scenario-type has 'agentic'", adding(NEW + "  scenario-type: [agentic]\n")),
                quiet(
                        "changelog-schema",
                        "a flag that is off",
                        adding(NEW + "  append-only: true\n  all-evals: false\n")),
                fires("changelog-format", "does not end in a newline", with(OLD.strip())),
                fires("changelog-format", "a tab", adding(entry(KEY, "\"a\tb\"", "XXX"))),
                fires("changelog-format", "carriage return", with(OLD.replace("\n", "\r\n"))),
                quiet(
                        "changelog-format",
                        "git converted every file",
                        with(OLD.replace("\n", "\r\n")).replace(MASTER, "\n", "\r\n")),
                fires(
                                "launcher-changed",
                                "1 entry that no new changelog entry names: " + KEY,
                                with(OLD).file(LAUNCHER, "srun b\n"))
                        .against(with(OLD).file(LAUNCHER, "srun a\n")),
                quiet("launcher-changed", "the entry is named", adding(NEW).file(LAUNCHER, "srun b\n"))
                        .against(with(OLD).file(LAUNCHER, "srun a\n")),
                quiet("launcher-changed", "a comment", with(OLD).file(LAUNCHER, "# Why\nsrun a\n"))
                        .against(with(OLD).file(LAUNCHER, "srun a\n")));
        Stream<RuleCase> changes = Stream.of(
                fires("changelog-format", "Exactly one empty line", with(OLD + NEW)),
                fires("changelog-format", "Exactly one empty line", adding("\n" + NEW)),
                fires("changelog-format", "exactly one newline", adding(NEW + "\n")),
                quiet("changelog-format", "old separators", adding(NEW + "\n" + entry(KEY, "Fourth", "XXX"))),
                fires("changelog-unknown-key", "Did you mean " + KEY, adding(entry(KEY + "x", "Third", "XXX"))),
                fires("changelog-unknown-key", "matches no active entry", adding(entry("demo-fp?-*", "Third", "XXX"))),
                quiet(
                        "changelog-unknown-key",
                        "a pattern, and an old entry's key",
                        adding(entry("demo-*", "Third", "XXX"))),
                fires("changelog-pr-link", "pr-link is '" + FORMER, adding(entry(KEY, "Third", FORMER + 3))),
                fires("changelog-pr-link", "pr-link is 'TBD'", adding(entry(KEY, "Third", "TBD"))),
                quiet(
                        "changelog-pr-link",
                        "a placeholder, and an old entry's link",
                        adding(entry(KEY, "Third", Changelog.PULL + "XXX"))),
                fires("changelog-history-edited", "was edited", with(OLD.replace("Second", "Other"))),
                fires("changelog-history-edited", "was edited", with(OLD + "  evals-only: true\n")),
                fires("changelog-history-edited", "is gone", with(entry(KEY, "Second", Changelog.PULL + 2))),
                fires("changelog-history-edited", "Blank lines", with(OLD.replace("  \n\n", "\n"))),
                fires("changelog-history-edited", "stands before old ones", with(NEW + "\n" + OLD)),
                fires(
                        "changelog-history-edited",
                        "does nothing else",
                        with(OLD.replace("see the wiki", Changelog.PULL + 1) + "\n" + NEW)),
                quiet(
                        "changelog-history-edited",
                        "a corrected link",
                        with(OLD.replace("see the wiki", Changelog.PULL + 1))),
                quiet(
                        "changelog-history-edited",
                        "a rerun with an old entry's words",
                        adding(entry(KEY, "Second", "XXX"))),
                fires("changelog-missing-entry", "The entry changed", with(OLD).row("conc-list=[8]")),
                fires("changelog-missing-entry", "The entry is new", with(OLD).replace(MASTER, KEY, KEY + "-2")),
                fires(
                        "changelog-missing-entry",
                        "resolved recipe r.yaml changed",
                        with(OLD).decodeArgs("max-num-seqs=4")),
                quiet(
                        "changelog-missing-entry",
                        "comments",
                        with(OLD)
                                .replace(RECIPE, "name: demo", "name: 'demo' # Why")
                                .replace(MASTER, "fp8\n", "fp8 # Why\n")),
                quiet(
                        "changelog-missing-entry",
                        "named by a pattern",
                        adding(entry("demo-*", "Third", "XXX")).row("conc-list=[8]")));
        return Stream.concat(alone, changes.map(test -> test.against(with(OLD))))
                .toList();
    }
}
