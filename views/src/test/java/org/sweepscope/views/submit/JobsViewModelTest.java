package org.sweepscope.views.submit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.NullNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.runner.JobState;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.Task;

class JobsViewModelTest {
    private static Submission with(JobState state, String detail) {
        Task run = Task.unsent("workflow run", Map.of()).with(state, detail);
        return new Submission(
                "id", "github", Instant.EPOCH, "", List.of("key"), Map.of(), NullNode.instance, List.of(run), null);
    }

    @Test
    void theReasonForAWaitOrARefusalIsShownButNotARunsOwnState() {
        assertThat(JobsViewModel.heldUp(with(JobState.QUEUED, "It waits for a maintainer.")))
                .isPresent();
        assertThat(JobsViewModel.heldUp(with(JobState.REFUSED, "sbatch: invalid partition")))
                .isPresent();
        assertThat(JobsViewModel.heldUp(with(JobState.RUNNING, "in progress"))).isEmpty();
    }
}
