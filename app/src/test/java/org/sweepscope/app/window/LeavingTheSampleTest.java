package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.results.Rows;

class LeavingTheSampleTest extends WindowTest {
    @Test
    void anImportTakesTheSampleOffTheScreenOutOfTheReportAndOutOfTheNextStart() throws IOException, TimeoutException {
        start(null);
        // Screens that have shown the sample must cope with its going.
        List.of("#nav-configs", "#nav-review", "#nav-sweep", "#tab-settings", "#tab-text")
                .forEach(this::click);
        assertThat(text("#workspace-menu")).contains("Sample workspace");
        assertThat(text("#welcome")).contains("Open a checkout", "Fetch results", "Look around the sample");

        dialogs.paths.add(Rows.write(folder.resolve("rows.json"), Rows.fixed()));
        click("#import");
        click("#import-files");
        assertNoSample();
        assertThat(find("#welcome").getParent().isVisible()).isFalse();
        assertThat(text(".empty-state")).contains("No workspace is open");

        Path report = folder.resolve("report.html");
        dialogs.paths.add(report);
        List.of("#nav-explore", "#export-menu", "#export-report").forEach(this::click);
        assertThat(report).content().contains("No workspace was checked");

        List.of("#workspace-menu", "#open-sample", "#nav-sweep").forEach(this::click);
        assertThat(text("#summary")).contains("errors");

        close();
        start(null);
        assertNoSample();
    }

    private void assertNoSample() {
        assertThat(text("#workspace-menu")).contains("No checkout");
        assertThat(text(".status-line")).doesNotContain("errors");
    }
}
