package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

class CompareScreenTest extends WindowTest {
    @Test
    void theSampleOpensOnItsLastTwoDatesAndHasStepsAndAHistory() throws Exception {
        start(null);
        click("#nav-compare");
        until(() -> !((TableView<?>) find("#equal-x")).getItems().isEmpty());
        assertThat(text("#compared-verdict")).contains("at equal p90 ITL");

        click("Steps");
        type("#steps-threshold", "0");
        until(() -> !((TableView<?>) find("#step-metrics")).getItems().isEmpty());
        assertThat(text("#step-detail")).contains("throughput per GPU changed by", "Compare the two runs");

        click("History at a target");
        type("#history-target", "1");
        assertThat(text("#history")).contains("unreachable").doesNotContain("interpolated");
        type("#history-target", "10 ms");
        assertThat(text("#history")).contains("interpolated");
    }
}
