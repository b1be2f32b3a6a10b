package org.sweepscope.model.check;

import static org.sweepscope.model.Fixture.KEY;
import static org.sweepscope.model.Fixture.VIDEO_KEY;
import static org.sweepscope.model.check.RuleCase.fires;
import static org.sweepscope.model.check.RuleCase.quiet;

import java.util.List;
import java.util.stream.Stream;
import org.sweepscope.model.Fixture;

/** Changelog files of single pull requests, retired keys and scenario types. */
final class ChangelogFileCases {
    private static final String OLD = "perf-changelog/3.yaml";
    private static final String NEW = "perf-changelog/4.yaml";
    private static final String MISSING = "changelog-missing-entry";
    private static final String UNKNOWN = "changelog-unknown-key";

    private ChangelogFileCases() {}

    private static String entry(String key, String more) {
        return "config-keys: [" + key + "]\ndescription: [Why]\n" + more;
    }

    private static Fixture base() {
        return Fixture.current("vllm").changelogFolder().file(OLD, entry("gone-long-ago", ""));
    }

    private static Fixture changed(String more) {
        return base().row("conc-list=[8, 32]").file(NEW, entry(KEY, more));
    }

    static List<RuleCase> all() {
        Stream<RuleCase> changes = Stream.of(
                quiet("changelog-schema", "a file without a link", changed("")),
                fires("changelog-schema", "may have no pr-link", changed("pr-link: XXX\n")),
                fires("changelog-schema", "without a dash", base().file(NEW, "- config-keys: [a]\n")),
                fires(
                        "changelog-schema",
                        "retired cannot go with no-evals",
                        changed("retired: true\nno-evals: true\n")),
                fires("duplicate-yaml-key", "description stands twice", changed("description: [Why]\n")),
                quiet("changelog-pr-link", "a numbered file", changed("")),
                fires(
                        "changelog-pr-link",
                        "Rename it to <number>.yaml",
                        changed("").move(NEW, "perf-changelog/XXX.yaml")),
                fires(
                        "changelog-format",
                        "one changelog file",
                        changed("").file("perf-changelog/5.yaml", entry(KEY, ""))),
                fires("changelog-format", "is frozen", base().file(ChangelogCases.FILE, ChangelogCases.NEW)),
                fires("changelog-history-edited", "was edited", base().file(OLD, entry(KEY, ""))),
                fires("changelog-history-edited", "is gone", base().without(OLD)),
                fires(UNKNOWN, "names other", base().file(NEW, entry("other", ""))),
                fires(UNKNOWN, "still an active entry", changed("retired: true\n")),
                fires(UNKNOWN, "the base does not have", changed("retired-keys: [other]\n")),
                quiet(MISSING, "a new file names it", changed("")),
                quiet(MISSING, "the new file is broken", changed("]\n")),
                fires(MISSING, "The entry changed, but no new", changed("").without(NEW)),
                fires(MISSING, "does not run its agentic-coding rows", changed("scenario-type: [fixed-seq-len]\n")),
                fires(
                        MISSING,
                        "does not run its video-generation rows",
                        base().withVideo().file(NEW, entry(VIDEO_KEY, ""))),
                quiet(
                        MISSING,
                        "video is asked for",
                        base().withVideo().file(NEW, entry(VIDEO_KEY, "scenario-type: [video-generation]\n"))));
        Stream<RuleCase> removals = Stream.of(
                fires(MISSING, "no new changelog entry retires it", base()),
                quiet(MISSING, "retired beside a sweep", changed("retired-keys: [" + VIDEO_KEY + "]\n")),
                quiet(UNKNOWN, "a removed key is retired", base().file(NEW, entry(VIDEO_KEY, "retired: true\n"))));
        return Stream.concat(
                        changes.map(test -> test.against(base())),
                        removals.map(test -> test.against(base().withVideo())))
                .toList();
    }
}
