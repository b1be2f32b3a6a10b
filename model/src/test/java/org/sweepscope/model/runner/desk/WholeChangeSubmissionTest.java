package org.sweepscope.model.runner.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.github.GitHubRunner;
import org.sweepscope.model.yaml.YamlPath;

class WholeChangeSubmissionTest extends GitHubBench {
    private static final String SPARE = Fixture.RECIPES + "demo/spare.yaml";

    /** How far the user has taken the change before submitting it. */
    enum Stage {
        DRAFT,
        SAVED,
        COMMITTED
    }

    private Editor open() {
        return Editor.open(clone.folder(), null);
    }

    private Editor at(Stage stage, Editor editor) {
        if (stage == Stage.DRAFT) {
            return editor;
        }
        editor.save();
        if (stage == Stage.COMMITTED) {
            clone.commit();
        }
        return open();
    }

    private void merge(Editor editor) {
        at(Stage.COMMITTED, editor);
        clone.git("push", "-q", "origin", "main");
    }

    private String body(Editor editor) {
        return Objects.requireNonNull(plan(editor).proposal().pullRequest()).body();
    }

    @ParameterizedTest
    @EnumSource
    void theBodyAndTheBranchAreTheSameAtEveryStage(Stage stage) {
        merge(RecipeFiles.duplicate(open(), Fixture.RECIPE, SPARE));
        String renamed = Fixture.RECIPES + "demo/renamed.yaml";
        Editor editor = described().set(Fixture.RECIPE, YamlPath.parse("roles.decode.args.max-num-seqs"), 64);

        send(at(stage, RecipeFiles.delete(RecipeFiles.move(editor, Fixture.RECIPE, renamed), SPARE)));

        assertThat(github.posts.get(0).body().path("body").asText())
                .startsWith("- Retune \\$(it)\n\n### Points\n")
                .containsPattern("\\| " + Fixture.KEY + " \\| agentic \\|.*\\| 8, 24, 32 \\| 24, 32 \\| 16 \\|\n")
                .contains(
                        "2 jobs added",
                        "Changed jobs: agentic ",
                        "roles.decode.args.max-num-seqs: not set → 64 (in renamed.yaml)");
        assertThat(clone.remote("ls-tree", "-r", "--name-only", github.commit, Fixture.RECIPES))
                .isEqualTo(renamed);
        assertThat(clone.remote("show", github.commit + ":" + renamed)).contains("max-num-seqs: 64");
        assertThat(clone.remote("show", github.commit + ":" + Fixture.MASTER)).contains("recipes/demo/renamed.yaml");
    }

    @Test
    void theResultsOfAPullRequestAreFoundForItsFronts() {
        Submission sent = send(described());

        assertThat(GitHubRunner.runOf(sent)).isEmpty();
        Submission done = refresh(sent);
        assertThat(done.facts().get("Run"))
                .endsWith("/actions/runs/" + GitHubRunner.runOf(done).orElseThrow());
    }

    @Test
    void usersTextStaysText() {
        String hostile = "@team <img src=x> [a](b) #12";
        Editor editor = retuned().set(Fixture.RECIPE, YamlPath.parse("roles.decode.args.note"), "</details>" + hostile);

        assertThat(body(ChangelogEntry.append(editor, List.of(Fixture.KEY), "# " + hostile, null)))
                .startsWith("- \\# @&#8288;team &lt;img src=x&gt; \\[a\\](b) #&#8288;12\n")
                .doesNotContain("@team", "<img", "[a]", "#12")
                .containsOnlyOnce("</details>");
    }

    @Test
    void describingASavedChangeAgainAddsNoSecondEntry() {
        Editor saved = at(Stage.SAVED, described());

        Editor again =
                ChangelogEntry.describe(Entries.cloneEntry(saved, Fixture.KEY, "second"), List.of(), "Copy", null);

        assertThat(again.source(CHANGELOG).text().substring(HISTORY.length()))
                .containsOnlyOnce("config-keys")
                .contains("Retune", "Copy");
        assertThat(again.change().sweptKeys()).containsExactly(Fixture.KEY, "second");
    }

    @Test
    void aRemovedEntryIsNamedAsRemovedAndItsNeighbourIsNot() {
        merge(Entries.cloneEntry(Entries.cloneEntry(open(), Fixture.KEY, "neighbour"), Fixture.KEY, "gone"));

        Editor removed = Entries.removeEntry(open(), "gone");

        assertThat(removed.change().removedKeys()).containsExactly("gone");
        assertThat(removed.change().sweptKeys()).isEmpty();
        Editor both = ChangelogEntry.reword(Entries.removeEntry(retuned(), "gone"), List.of("neighbour"), "Retire one");
        assertThat(both.change().sweptKeys()).containsExactly(Fixture.KEY);
        assertThat(body(both)).contains("| gone (removed) |").doesNotContain("neighbour");
    }

    @Test
    void whatGoesAlongWithoutRunningIsNamed() throws IOException {
        clone.write("run.sh", "new\n");
        clone.write(SPARE, "name: spare\n");
        Editor editor = Entries.cloneEntry(described(), Fixture.KEY, "second");

        assertThat(String.join("\n", plan(editor).proposal().notes()))
                .containsPattern("also changes .*spare\\.yaml.*run\\.sh")
                .containsPattern("also touches .*second.*does not run");
        assertThat(body(editor)).contains("| second (not run) |");
    }
}
