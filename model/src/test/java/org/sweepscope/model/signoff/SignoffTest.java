package org.sweepscope.model.signoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.signoff.Signing.sweeping;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;

class SignoffTest {
    @TempDir
    Path folder;

    private Signing change(Fixture after) {
        return new Signing(folder, sweeping("[8, 16]"), after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A passing sweep + evals ran on a commit IN this PR | SWEEP
            Evals actually pass (accuracy) | EVALS
            Production-useful recipe linked | RECIPE_LINK
            Upstream images, main-branch provenance | IMAGES
            No hacks that change the model architecture | ARCHITECTURE
            Append-only changes only add new points | APPEND_ONLY
            Pareto coverage | FRONT_POINTS
            Effective metrics collection and publication | METRICS
            `CONFIG_FILE` resolves | RECIPES_RESOLVE
            Master and recipe agree | RECIPES_AGREE
            Images resolve now | IMAGES_EXIST
            Changelog description is accurate | CHANGELOG_TEXT
            Removed points were off the frontier | REMOVED_POINTS
            Dashboard metric regressions (WARN) | RETUNED_POINTS
            Recipe, image, and sweep consistency |
            No deprecated architecture |
            """)
    void aTitleTellsTheTopic(String title, Topic topic) {
        assertThat(Topic.of(title).orElse(null)).isEqualTo(topic);
    }

    @Test
    void followsTheCheckoutsNumbers() {
        Signing signing = change(sweeping("[8]").file(Checklist.FILE, """
                ## Check 3 — Upstream images
                - (a) DEPRECATED: not a check of its own.
                ## Check 6 — The moon is full
                ## Check 7 — Consistency
                ### (a) Master and recipe agree
                ### (b) Lunch is booked
                ## Verdict
                - (c) Golden words.
                """));

        assertThat(signing.signoff().checks())
                .extracting(SignoffCheck::number)
                .containsExactly("3", "6", "7a", "7b", "18g");
        assertThat(signing.check("6")).startsWith("not-checked: Sweepscope does not know this check");
        assertThat(signing.check("18g")).startsWith("not-checked").contains("Drops concurrency 16");
        assertThat(signing.signoff().markdown()).contains("not in this checkout's list");
    }

    @Test
    void withoutTheFileItTakesTheLatestListAndSaysSo() {
        Signing signing = change(sweeping("[8, 16, 32]"));

        assertThat(signing.signoff().checks()).hasSameSizeAs(Topic.values());
        assertThat(signing.signoff().notes()).anyMatch(note -> note.contains("has no " + Checklist.FILE));
        assertThat(signing.signoff().markdown()).doesNotContain("did not run");
        assertThat(signing.check("5")).startsWith("not-checked: This needs a person");
        assertThat(signing.check("18b")).isEqualTo("pass: Compared with what runs: 1 job.");
        assertThat(signing.check("18g")).startsWith("n/a");
    }

    @Test
    void aFindingFailsOnlyOnWhatTheChangeTouches() {
        Fixture wrong = sweeping("[8, 16]").row("decode.num-worker=3");

        assertThat(change(wrong).check("18b")).startsWith("fail").contains("worker-count, " + Fixture.MASTER);
        assertThat(new Signing(folder.resolve("same"), wrong, wrong).check("18b"))
                .startsWith("n/a");
    }

    @Test
    void whatNoRuleJudgedIsNoPass() {
        assertThat(change(sweeping("[32]").file(Fixture.RECIPE, "roles: [")).check("8"))
                .startsWith("not-checked")
                .contains("model-overrides could not judge 1 row of " + Fixture.KEY);
    }

    @Test
    void eachHalfOfReducedPrecisionAnswersItsOwnCheck() {
        String integer = "environment={VLLM_ROCM_QUICK_REDUCE_QUANTIZATION: INT4}";
        String draft = "roles.decode.env={SGLANG_NVFP4_CKPT_FP8_NEXTN_MOE: '1'}";
        Fixture drafting = sweeping("[32]").row("spec-decoding=mtp");
        Signing both = change(drafting.recipe(integer, draft));

        assertThat(both.check("8")).startsWith("fail").contains("INT4").doesNotContain("NEXTN_MOE");
        assertThat(both.check("13")).startsWith("fail").contains("NEXTN_MOE").doesNotContain("INT4");
    }

    @Test
    void aRuleThatIsSwitchedOffIsNoPass() {
        Fixture off = sweeping("[32]")
                .file(".sweepscope.yaml", "format: 1\ndisable: [{rule: third-party-image, reason: We trust it.}]\n");

        assertThat(change(off).check("6")).startsWith("not-checked").contains("We trust it.");
    }

    @Test
    void aVendorsEngineComesAfterAnOpenOne() {
        Fixture vendor = Fixture.current("trtllm").replace(Fixture.MASTER, Fixture.KEY, "demo-vendor");

        assertThat(change(vendor).check("6")).startsWith("pass").contains("demo-vendor comes after " + Fixture.KEY);
        assertThat(new Signing(folder.resolve("first"), Fixture.current("trtllm"), vendor).check("6"))
                .startsWith("fail")
                .contains("no entry of an open engine for demo on b200");
    }

    @Test
    void usersTextStaysTextInMarkdown() {
        Fixture odd = sweeping("[8]")
                .replace(Fixture.MASTER, Fixture.KEY, "\"# <b>@team</b>\\n[x](y)\"")
                .file(Checklist.FILE, "## Check 2 — Evals pass <img> @all\n");

        assertThat(change(odd).signoff().markdown())
                .contains("  - \\# &lt;b&gt;")
                .doesNotContain("<b>", "<img>", "@team", "@all", "[x]");
    }
}
