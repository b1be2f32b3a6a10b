package org.sweepscope.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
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
}
