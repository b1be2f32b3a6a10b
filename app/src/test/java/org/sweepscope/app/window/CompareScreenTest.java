package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Circle;
import org.junit.jupiter.api.Test;

class CompareScreenTest extends WindowTest {
    @Test
    void theSampleOpensOnItsLastTwoDatesAndHasStepsAndAHistory() throws Exception {
        start(null);
        click("#nav-compare");
        until(() -> !((TableView<?>) find("#equal-x")).getItems().isEmpty());
        assertThat(text("#compared-verdict")).contains("at equal p90 ITL");

        robot.interact(find("#compared-chart")::requestFocus);
        robot.push(KeyCode.RIGHT);
        assertThat(text("#compared-chart")).contains("concurrency");
        Circle ring = (Circle) find("#compared-chart .selection-ring");
        double before = ring.getCenterX();
        robot.push(KeyCode.SHIFT, KeyCode.LEFT);
        until(() -> ring.getCenterX() > before);
        robot.doubleClickOn(robot.point(ring.localToScreen(ring.getCenterX(), ring.getCenterY())));
        until(() -> robot.lookup("#compared-chart").queryAll().isEmpty());
        click("#nav-compare");

        click("Steps");
        type("#steps-threshold", "0");
        until(() -> !((TableView<?>) find("#step-metrics")).getItems().isEmpty());
        assertThat(text("#step-detail")).contains("throughput per GPU changed by", "Compare the two runs");

        click("History at a target");
        type("#history-target", "1");
        assertThat(text("#history")).contains("out of reach").doesNotContain("interpolated");
        type("#history-target", "10 ms");
        assertThat(text("#history")).contains("interpolated");
    }
}
