package org.sweepscope.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.ChildJvm;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.workspace.Workspace;

class YamlLimitsTest {
    @Test
    void eachLimitIsNamedWithinASmallHeapAndHidesNoOtherFile(@TempDir Path folder) throws Exception {
        new Fixture()
                .file(
                        "configs/1-master.yaml",
                        IntStream.range(1, 40)
                                .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1))
                                .collect(Collectors.joining("", "a0: &a0 [1]\n", "")))
                .file("configs/2-master.yaml", "[".repeat(100_000))
                .file("configs/3-master.yaml", "[" + "1,".repeat(5_000_000) + "]")
                .file("configs/4-master.yaml", "#".repeat(Source.MAX_BYTES + 1))
                .file("configs/5-master.yaml", "long: " + "x".repeat(4_000_000))
                .file(
                        "configs/6-master.yaml",
                        "wide: {scenarios: {agentic-coding: [{search-space: [{conc-start: 1, conc-end: 2147483647}]}]}}")
                .write(folder);

        assertThat(ChildJvm.run(List.of(), "256m", YamlLimitsTest.class, folder.toString()))
                .containsSubsequence(
                        "1-master.yaml",
                        "5 million values",
                        "2-master.yaml",
                        "200 levels",
                        "3-master.yaml",
                        "5 million values",
                        "4-master.yaml",
                        "32 MB",
                        "[long, wide]",
                        "32 concurrencies")
                .doesNotContain("memory", "Memory");
    }

    @SuppressWarnings("SystemOut")
    public static void main(String[] args) {
        Workspace workspace = Workspace.open(Path.of(args[0]));
        workspace
                .masters()
                .forEach(file -> file.problem().ifPresent(problem -> System.out.println(problem.getMessage())));
        System.out.println(workspace.entries() + " "
                + workspace.rows().get(0).concurrencies().size() + " concurrencies");
    }
}
