package org.sweepscope.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.core.SweepscopeException;

class WorkspaceTest {
    @TempDir
    Path folder;

    @Test
    void theSampleResolvesBothKindsOfLinkInTheFlatLayout() {
        Workspace sample = Workspace.open(Corpus.project());
        assertThat(sample.layout().flat()).isTrue();
        assertThat(sample.rows())
                .allSatisfy(row -> assertThat(sample.recipe(row).variants()).hasSize(1));
        assertThat(Checker.check(sample).findings())
                .map(finding -> finding.rule().id())
                .containsOnly("router-version", "dp-attn-mismatch", "image-spelling", "conc-above-capacity");
    }

    @Test
    void aFolderWithoutAMasterIsRefused() {
        assertThatThrownBy(() -> Workspace.open(folder))
                .isInstanceOf(SweepscopeException.class)
                .hasMessageContaining("no master file");
    }

    @Test
    void earlyRevisionsKeepMastersUnderGithubAndGroupsOnTheEntry() {
        Workspace workspace = new Fixture()
                .file(
                        ".github/configs/amd-master.yaml",
                        "k:\n  seq-len-configs:\n  - {isl: 1024, osl: 1024, search-space: [{tp: 8, conc-start: 4, conc-end: 48}]}\n")
                .open(folder);
        assertThat(workspace.revision().early()).isTrue();
        assertThat(workspace.rows())
                .singleElement()
                .satisfies(row -> assertThat(row.concurrencies()).containsExactly(4, 8, 16, 32, 48));
    }

    @Test
    void aLinkNeverLeadsOutsideTheWorkspace() throws IOException {
        Path root = Fixture.current("vllm").write(folder.resolve("w"));
        Files.createSymbolicLink(
                root.resolve(Fixture.RECIPE), Files.move(root.resolve(Fixture.RECIPE), folder.resolve("outside.yaml")));
        Workspace workspace = Workspace.open(root);
        assertThat(workspace.recipe(workspace.rows().get(0))).isInstanceOf(RecipeLink.Missing.class);
    }

    @Test
    void reloadingParsesOnlyWhatChanged() {
        Workspace first = Fixture.current("vllm").open(folder);
        Fixture.current("vllm").row("decode.tp=4").write(folder);
        Workspace second = first.reload(first.tree());
        assertThat(second.recipeFiles().get(0)).isSameAs(first.recipeFiles().get(0));
        assertThat(second.rows().get(0).topology().orElseThrow().layout()).isEqualTo("P 1xTP8 / D 2xTP4");
    }

    @Test
    void augustLinksItsRowsAsUpstreamDoes() {
        Workspace august = Workspace.open(Corpus.path("checkouts/august"));
        assertThat(august.rows().stream()
                        .collect(Collectors.groupingBy(
                                row -> august.recipe(row).getClass().getSimpleName(), Collectors.counting())))
                .isEqualTo(Map.of("Resolved", 254L, "External", 205L, "Missing", 3L, "Foreign", 3L, "None", 284L));
    }
}
