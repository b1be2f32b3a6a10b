package org.sweepscope.model.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Workspace;

class MatrixTest {
    @TempDir
    Path folder;

    private List<Job> jobs(Fixture fixture) {
        Workspace workspace = fixture.open(folder);
        return Matrix.jobs(workspace, workspace.rows().get(0));
    }

    @Test
    void anAgenticRowGivesOneJobPerConcurrency() {
        List<Job> jobs = jobs(Fixture.current("vllm"));

        assertThat(jobs).extracting(Job::expName).containsExactly("demo_p1x8_d2x8_conc8", "demo_p1x8_d2x8_conc16");
        assertThat(jobs.get(0).gpus()).isEqualTo(24);
        assertThat(jobs.get(0).fields()).containsEntry("node-count", 3).containsEntry("conc", List.of(8));
    }

    @Test
    void anOlderJobKnowsItsNodesButDoesNotListThem() {
        Job job = jobs(Fixture.legacy("vllm").recipe("infra={etcd_nats_dedicated_node: true}"))
                .get(0);

        assertThat(job.nodes()).hasValue(4);
        assertThat(job.fields()).doesNotContainKey("node-count");
    }

    @Test
    void dedicatedPartsShareANodeUnlessToldNotTo() {
        Fixture fixture = Fixture.current("vllm")
                .recipe(
                        "frontend={placement: {node: dedicated}}",
                        "services=[{type: etcd, placement: {node: dedicated}}, {nodes: 2}, {nodes: 9, enabled: false}]");

        assertThat(jobs(fixture).get(0).nodes()).hasValue(6);
        assertThat(jobs(fixture.recipe("benchmark={colocate_with_frontend: false}"))
                        .get(0)
                        .nodes())
                .hasValue(7);
    }

    @Test
    void aMalformedRowNamesThePlace() {
        assertThatThrownBy(() -> jobs(Fixture.legacy("vllm").row("prefill.tp=many")))
                .isInstanceOf(UnreadableValue.class)
                .hasMessageContaining("nvidia-master.yaml:18:15: tp is not a whole number");
    }
}
