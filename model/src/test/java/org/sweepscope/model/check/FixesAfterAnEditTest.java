package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Fixer;

/** Fixes that are certain only because the earlier files tell which side was edited. */
class FixesAfterAnEditTest {
    @TempDir
    Path folder;

    private String fixed(Fixture before, Fixture after) {
        Baseline base = new Baseline(null, null, null, before.open(folder.resolve("before")));
        Editor editor = Editor.open(after.write(folder.resolve("after")), null);
        return Fixer.fixAll(editor, base, List.of()).editor().draft().diff();
    }

    @Test
    void theShareFollowsAPoolThatItMatched() {
        assertThat(fixed(WorkloadCases.hicache(1048), WorkloadCases.hicache(1200)))
                .contains("dram-utilization: 0.5726");
    }

    @Test
    void aShareThatOnlyHeldThePoolIsLeft() {
        assertThat(fixed(WorkloadCases.hicache(100), WorkloadCases.hicache(140)))
                .isEmpty();
    }

    @Test
    void theAcceptanceLengthFollowsTheDraftLength() {
        Fixture longer =
                AcceptanceCases.requested("2.2").recipe("backend.sglang_config.decode.speculative-num-steps=3");
        assertThat(fixed(AcceptanceCases.requested("2.2"), longer)).contains("SYNTHETIC_ACCEPTANCE_LENGTH=2.50");
    }

    private static Fixture images(String master, String recipe) {
        return Fixture.legacy("vllm")
                .entry("image=demo/engine:" + master)
                .recipe("model.container=demo/engine:" + recipe);
    }

    @Test
    void aRecipeGoesBackToAnEarlierReleaseOnlyAfterTheMasterDid() {
        assertThat(fixed(images("v0.9.1", "v0.10.0"), images("v0.9.1", "v0.10.0")))
                .isEmpty();
        assertThat(fixed(images("v0.10.0", "v0.10.0"), images("v0.9.1", "v0.10.0")))
                .containsPattern("\\+.*engine:v0.9.1");
        assertThat(fixed(images("v0.10.0", "v0.9.1"), images("v0.10.0", "v0.9.1")))
                .containsPattern("\\+.*engine:v0.10.0");
    }

    @Test
    void anEditedAcceptanceLengthIsNotTakenBack() {
        assertThat(fixed(AcceptanceCases.requested("2.2"), AcceptanceCases.requested("2.5")))
                .isEmpty();
    }
}
