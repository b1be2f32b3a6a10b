package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;

class JobsTest extends WindowTest {
    @Test
    void totalsAndJobsFollowTheDraft() throws Exception {
        start(Fixture.current("vllm").write(folder.resolve("checkout")));
        click("#nav-configs");
        assertThat(text("#show-jobs")).contains("2 jobs · 6 nodes · 48 GPUs");
        assertThat(text("#row-list")).contains("2 jobs · 3 nodes · 24 GPUs each");

        click("#show-jobs");
        assertThat(text("#job-table")).contains("demo_p1x8_d2x8_conc8", "demo_p1x8_d2x8_conc16");

        click("#edit-entry");
        click("#tab-form");
        type("#conc-0", "8 16 32");
        assertThat(text("#sweep-totals")).contains("3 jobs · 9 nodes · 72 GPUs");

        click("#nav-configs");
        assertThat(text("#job-table")).contains("demo_p1x8_d2x8_conc32");
        click("#edit-entry");
        click("#undo");
    }
}
