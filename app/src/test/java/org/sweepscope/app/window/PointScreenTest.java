package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PointScreenTest extends WindowTest {
    @Test
    void opensFromARowsPointAndComparesItWithOneFromTheChart() throws Exception {
        start(null);

        click("#nav-configs");
        robot.rightClickOn("#row-point-192");
        click("#explain-menu-item");
        assertThat(text("#answers")).contains("GB300 2P1D at concurrency 192");

        click("#add-point");
        type("#picker-search", "GB200 2P1D");
        click("#tab-differences");
        assertThat(text("#answers")).contains("GB300 2P1D", "GB200 2P1D");
        assertThat(text("#point-metrics")).contains("Throughput per GPU", "c192", "%");

        click("#nav-explore");
        click("#point-table .table-row-cell");
        robot.push(KeyCode.ENTER);
        settle();
        assertThat(text("#answers")).contains("at concurrency").doesNotContain("GB200 2P1D");
        click("#tab-requests");
        assertThat(text("#point-missing")).contains("No requests were imported", "full artifact");

        click("#add-point");
        type("#picker-search", "B300 TP8 at concurrency 32");
        click("#tab-over_time");
        type("#log-search", "KV cache usage");
        assertThat(text("#log-lines")).contains("Running:", "Waiting:");
    }
}
