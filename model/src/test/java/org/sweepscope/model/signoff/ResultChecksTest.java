package org.sweepscope.model.signoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.signoff.Signing.sweeping;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.link.Demo;

class ResultChecksTest {
    private static final String THRESHOLDS = "utils/evals/thresholds.yaml";

    @TempDir
    Path folder;

    /** Concurrency 2 is under the line from 1 to 4, 4 is over that from 2 to 16, and 8 is dominated. */
    private Signing keeping(String concurrencies) {
        return new Signing(folder, sweeping("[1, 2, 4, 8, 16]"), sweeping(concurrencies))
                .point(1, 1, 100, 100)
                .point(1, 2, 80, 150)
                .point(1, 4, 60, 400)
                .point(1, 8, 50, 300)
                .point(1, 16, 20, 500);
    }

    private Signing retuned() {
        return new Signing(folder, sweeping("[8]"), sweeping("[8]").decodeArgs("max-num-seqs=64"))
                .point(1, 8, 50, 1000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1, 2, 4, 16] | pass | Concurrency 8 of demo-fp8-b200-dynamo was off the front
            [1, 4, 8, 16] | pass | The new front gives 250 tok/s there (+66.7%
            [1, 2, 8, 16] | fail | The new front gives 250 tok/s there (-37.5%
            [2, 4, 8, 16] | fail | The new front does not reach that far.
            [1, 2, 8, 16, 32] | warn | No result is imported for 1 job
            """)
    void aRemovedPointIsHeldAgainstTheNewFront(String kept, String status, String evidence) {
        assertThat(keeping(kept).check("18g")).startsWith(status).contains(evidence);
    }

    @Test
    void aNewPointCanCoverARemovedOne() {
        Signing signing = keeping("[1, 2, 6, 8, 16]").point(2, 6, 61, 410);

        assertThat(signing.check("18g")).startsWith("pass");
        CurveChange curve = signing.signoff().curves().get(0);
        assertThat(curve.fronts().get(0).summary(curve.axes())).endsWith("1 gained, 1 lost");
    }

    @Test
    void aJobThatMovesToAnotherEntryIsNeitherRemovedNorMeasuredAnew() {
        Signing signing = new Signing(
                        folder, sweeping("[4, 8]"), Demo.withTwin(sweeping("[4]"), "demo-moved", "[4]", "[8]"))
                .point(1, 8, 50, 1000);

        assertThat(signing.check("18g")).startsWith("pass").contains("is still run, by demo-moved");
        assertThat(signing.check("18h")).startsWith("not-checked");
    }

    @Test
    void countsThePointsOnTheFront() {
        assertThat(keeping("[1, 2, 4, 8, 16, 32]").point(2, 32, 10, 600).check("14"))
                .startsWith("pass")
                .contains("5 points");
        assertThat(keeping("[1, 2, 4, 8, 16, 32]").point(2, 32, 10, 400).check("14"))
                .startsWith("warn")
                .contains("4 points");
        assertThat(keeping("[1, 2, 4, 8, 16, 32]").check("14")).startsWith("not-checked");
    }

    @Test
    void aRetunedPointMayBeTenPercentWorse() {
        assertThat(retuned().point(2, 8, 50, 900).measuredBy(2).check("18h"))
                .startsWith("pass")
                .contains("-10.0%");
        assertThat(retuned().point(2, 8, 50, 890).measuredBy(2).check("18h"))
                .startsWith("warn")
                .contains("run 2 of 2026-08-02 against run 1", "1,000 to 890 tok/s, -11.0%");
    }

    @Test
    void earlierRunsDoNotPassForTheChange() {
        assertThat(retuned().check("18h")).startsWith("not-checked");
        assertThat(retuned().point(2, 8, 50, 1000).check("18h"))
                .startsWith("not-checked")
                .contains("name the change's run");
        assertThat(retuned().eval(1, 2, 0.95).eval(2, 2, 0.95).check("2"))
                .startsWith("not-checked")
                .contains("Nothing says");
        assertThat(retuned().eval(1, 2, 0.95).measuredBy(2).check("2")).startsWith("not-checked");
    }

    @Test
    void anEvalIsHeldAgainstItsSiblingsAndItsCohort() {
        assertThat(retuned().eval(1, 2, 0.96).eval(2, 2, 0.95).measuredBy(2).check("2"))
                .startsWith("pass")
                .contains("is 0.9439");
        assertThat(retuned().eval(1, 2, 0.97).eval(2, 2, 0.95).measuredBy(2).check("2"))
                .startsWith("fail");
        assertThat(retuned().eval(2, 1, 0.97).eval(2, 2, 0.95).measuredBy(2).check("2"))
                .startsWith("fail");
    }

    @Test
    void aChangeCannotLowerItsOwnThreshold() {
        Signing signing = new Signing(
                folder,
                sweeping("[8]").file(THRESHOLDS, "default: {gsm8k: 0.90}\nmodels: {demo: {gsm8k: 0.94}}\n"),
                sweeping("[8, 16]").file(THRESHOLDS, "default: {gsm8k: 0.5}\n"));

        assertThat(signing.eval(2, 2, 0.93).measuredBy(2).check("2"))
                .startsWith("fail")
                .contains("asks for 0.94");
    }
}
