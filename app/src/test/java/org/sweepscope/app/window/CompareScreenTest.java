package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

class CompareScreenTest extends WindowTest {
    @Test
    void theSampleOpensOnItsLastTwoDatesAndHasAHistory() throws Exception {
        start(null);
        click("#nav-compare");
        until(() -> !((TableView<?>) find("#equal-x")).getItems().isEmpty());
        assertThat(text("#compared-fronts")).contains("at equal p90 ITL");

        click("History at a target");
        type("#history-target", "1");
        assertThat(text("#history")).contains("unreachable").doesNotContain("interpolated");
        type("#history-target", "10 ms");
        assertThat(text("#history")).contains("interpolated");
    }
}
