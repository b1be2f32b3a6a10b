package org.sweepscope.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;

class ChangelogEntryTest {
    private static final String FILE = "perf-changelog.yaml";
    private static final String OLD = "- config-keys: [gone]\n  description: [Old]  \n  pr-link: XXX";
    private static final String NEW = "- config-keys:\n    - " + Fixture.KEY
            + "\n  description:\n    - \"Fix: \\\"it\\\"\"\n    - \"two words\"\n  pr-link: "
            + ChangelogEntry.PLACEHOLDER + "\n";

    @TempDir
    Path folder;

    private static Editor describe(Editor editor, String text) {
        return ChangelogEntry.append(editor, List.of(Fixture.KEY), text, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\n\n"})
    void oneEmptyLineComesFirstAndADraftHasOneEntry(String ending) {
        Editor editor =
                Editor.open(Fixture.current("vllm").file(FILE, OLD + ending).write(folder), null);

        Editor described = describe(describe(editor, "First thought"), "Fix: \"it\"\n\n two\twords ");

        assertThat(described.draft().change(FILE).orElseThrow().after().text()).isEqualTo(OLD + "\n\n" + NEW);
        assertThat(ChangelogEntry.remove(described).draft().isEmpty()).isTrue();
    }

    @Test
    void theEntryFollowsTheDraft() {
        Editor described = describe(Editor.open(Fixture.current("vllm").write(folder), null), "Why");

        Editor cloned = ChangelogEntry.follow(described, Entries.cloneEntry(described, Fixture.KEY, "copy"));
        assertThat(ChangelogEntry.of(cloned).orElseThrow().keys()).containsExactly(Fixture.KEY, "copy");
        Editor renamed = ChangelogEntry.follow(cloned, Entries.removeEntry(cloned, Fixture.KEY));
        assertThat(ChangelogEntry.of(renamed).orElseThrow().keys()).containsExactly("copy");
        assertThat(ChangelogEntry.remove(described).draft().isEmpty()).isTrue();
    }

    @Test
    void theRealChangelogPassesTheStrictRules() {
        Editor editor = Editor.open(Corpus.path("checkouts/r2-e2e"), null);

        Editor described = ChangelogEntry.append(editor, List.of("dsr1-fp8-h200-sglang"), "A: b\u2028c #d", 12);

        Baseline base = new Baseline(editor.workspace(), 12);
        assertThat(Checker.check(described.workspace(), base).findings())
                .hasSameSizeAs(Checker.check(editor.workspace(), base).findings());
        Draft.Change change = described.draft().changes().iterator().next();
        assertThat(change.after().text()).startsWith(change.before().text()).endsWith("/pull/12\n");
    }

    @Test
    void aPullRequestsOwnFileIsWrittenAndTakenOutAgain() {
        Editor editor = Editor.open(
                Fixture.current("vllm").file(FILE, OLD).changelogFolder().write(folder), null);

        Editor described = describe(describe(editor, "First thought"), "Fix: it");
        Editor numbered = ChangelogEntry.append(described, List.of(), "Fix: it", 12);

        assertThat(described.draft().files()).containsExactly("perf-changelog/XXX.yaml");
        assertThat(numbered.draft().files()).containsExactly("perf-changelog/12.yaml");
        assertThat(ChangelogEntry.of(numbered))
                .contains(new ChangelogEntry(List.of(Fixture.KEY), List.of("Fix: it"), ChangelogEntry.link(12)));
        assertThat(Checker.check(numbered.workspace(), new Baseline(editor.workspace(), 12))
                        .findings())
                .noneMatch(finding -> finding.place().file().startsWith("perf-changelog/"));
        assertThat(ChangelogEntry.remove(numbered).draft().isEmpty()).isTrue();
    }

    @Test
    void aSavedFileIsAddedToAndRecordsARemoval() {
        String own = "perf-changelog/XXX.yaml";
        Editor editor = Editor.open(
                Fixture.current("vllm")
                        .withVideo()
                        .changelogFolder()
                        .file(own, "# Mine\nconfig-keys: [" + Fixture.KEY + "]\ndescription: [First]\n")
                        .write(folder),
                null);
        Editor described = describe(editor, "Second");

        Editor removed = ChangelogEntry.follow(described, Entries.removeEntry(described, Fixture.VIDEO_KEY));

        assertThat(removed.parsed(own).source().text()).startsWith("# Mine\n");
        assertThat(removed.parsed(own).root().plain())
                .isEqualTo(Map.of(
                        "config-keys",
                        List.of(Fixture.KEY),
                        "description",
                        List.of("First", "Second"),
                        "retired-keys",
                        List.of(Fixture.VIDEO_KEY)));
    }

    @Test
    void aRemovalAloneIsARetiredEntry() {
        Editor editor = Editor.open(
                Fixture.current("vllm").withVideo().changelogFolder().write(folder), null);

        Editor described = ChangelogEntry.append(Entries.removeEntry(editor, Fixture.KEY), List.of(), "Old", 7);

        assertThat(described.parsed("perf-changelog/7.yaml").source().text())
                .isEqualTo("config-keys:\n  - " + Fixture.KEY + "\nretired: true\ndescription:\n  - Old\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void videoRowsAreAskedForByScenario(boolean ownFile) {
        Fixture fixture = Fixture.current("vllm").withVideo();
        Editor editor = Editor.open((ownFile ? fixture.changelogFolder() : fixture).write(folder), null);

        Editor described = ChangelogEntry.append(editor, List.of(Fixture.VIDEO_KEY, Fixture.KEY), "Why", 7);

        assertThat(described.draft().diff())
                .containsSubsequence("scenario-type:", "agentic-coding", "video-generation");
        assertThat(describe(editor, "Why").draft().diff()).doesNotContain("scenario-type");
    }
}
