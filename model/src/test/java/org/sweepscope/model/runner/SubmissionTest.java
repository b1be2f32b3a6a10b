package org.sweepscope.model.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.NullNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            SUCCEEDED RUNNING FAILED,    FAILED
            SUCCEEDED CANCELLED RUNNING, RUNNING
            SUCCEEDED QUEUED CANCELLED,  CANCELLED
            QUEUED SUCCEEDED,            SUCCEEDED
            """)
    void aFinishedSetUpJobIsOfLessInterestThanTheBenchmark(String states, JobState wanted) {
        List<Task> tasks = Stream.of(states.split(" "))
                .map(state -> Task.unsent(state, Map.of()).found("1", "").with(JobState.valueOf(state), ""))
                .toList();
        Submission submission =
                new Submission("id", "github", Instant.EPOCH, "", List.of(), Map.of(), NullNode.instance, tasks, null);
        assertThat(submission.firstOfInterest().state()).isEqualTo(wanted);
    }
}
