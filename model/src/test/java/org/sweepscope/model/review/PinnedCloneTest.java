package org.sweepscope.model.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;

class PinnedCloneTest {
    private static final String RECIPE = "recipes/far/r.yaml";
    private static final String CLONE = "git clone https://github.com/NVIDIA/srt-slurm.git srt\ncd srt\n";

    @TempDir
    static Path clone;

    @TempDir
    Path folder;

    /** The row says tp 8. The recipe has 4 at the tag, 2 in the work tree, and is not on the branch {@code empty}. */
    @BeforeAll
    static void writeClone() throws GitAPIException, IOException {
        try (Repo repo = new Repo(clone)) {
            repo.commit(new Fixture().file("recipes/other.yaml", "a: 1\n"));
            repo.git.branchCreate().setName("empty").call();
            repo.commit(withTp(4));
            repo.git.tag().setName("v1").setSigned(false).call();
            repo.commit(withTp(2));
        }
    }

    private static Fixture withTp(int tp) {
        return new Fixture()
                .file(
                        RECIPE,
                        Fixture.current("vllm")
                                .decodeArgs("tensor-parallel-size=" + tp)
                                .text(Fixture.RECIPE));
    }

    private Workspace launchedBy(String launcher, Path srtSlurm) {
        Fixture.legacy("vllm")
                .replace(Fixture.MASTER, "recipes/demo/r.yaml", RECIPE)
                .file("runners/launch_b200-lab.sh", launcher)
                .write(folder);
        return Reviewed.read(folder, null, null, null, srtSlurm).workspace();
    }

    private Finding mismatch(String launcher, Path srtSlurm) {
        return Checker.check(launchedBy(launcher, srtSlurm)).findings().stream()
                .filter(finding -> finding.rule().id().equals("tp-mismatch"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theRefOfTheRowsBranchOfTheLauncherIsReadWithNoCheckout() {
        Finding finding = mismatch("PIN=v1\necho \"Only for FRAMEWORK=x\"\n" + CLONE + """
                if [[ $MODEL_PREFIX == other ]]; then
                    git checkout main
                elif [[ $FRAMEWORK == "dynamo-vllm" ]]; then
                    git checkout "$PIN" || exit 1
                fi
                """, clone.resolve(".git"));

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(finding.message()).contains("tensor-parallel-size 4").doesNotContain("clone");
        assertThat(finding.locations()).extracting(Span::file).contains("srt-slurm@v1/" + RECIPE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            git checkout v9 | 2 | the launcher pins v9, which the clone lacks
            git checkout $(cat pin) | 2 | the ref that the launcher pins cannot be read
            if [[ -f /x ]]; then git checkout v1; fi | 2 | the ref that the launcher pins cannot be read
            git clone -b v1 https://example.invalid/fork/srt-slurm-nv.git srt | 4 | which is a fork
            """)
    void aFindingFromAnotherRevisionIsAWarningThatSaysWhy(String command, int tp, String why) {
        Finding finding = mismatch(CLONE + command + "\n", clone);

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(finding.message()).contains("tensor-parallel-size " + tp, why);
    }

    @Test
    void aRecipeThatThePinnedRefLacksIsNotTakenFromTheWorkTree() {
        assertThat(Checker.check(launchedBy(CLONE + "git checkout empty\n", clone))
                        .rowsNotCompared())
                .containsOnlyKeys("its recipe is not in srt-slurm@empty/, which its launcher pins");
    }

    @Test
    void anotherFolderIsRefused() {
        assertThatThrownBy(() -> launchedBy(CLONE, folder)).hasMessageContaining("is not a clone of srt-slurm");
    }
}
