package org.sweepscope.views.signoff;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.review.Repo;
import org.sweepscope.model.signoff.CurveChange;
import org.sweepscope.views.chart.Diagram;
import org.sweepscope.views.workspace.OpenWorkspace;

class SignoffViewModelTest {
    @TempDir
    Path temp;

    @Test
    void followsTheDraftWhileItIsShown() throws Exception {
        Fixture files = Fixture.current("vllm").row("conc-list=[8, 16]");
        try (Repo repo = new Repo(temp.resolve("checkout"))) {
            repo.commit(files);
        }
        OpenWorkspace open = new OpenWorkspace(files, temp);
        SignoffViewModel model =
                new SignoffViewModel(open.linkedTo(Demo.point(8, 10, 100), Demo.point(16, 20, 300)), Map.of());
        open.model.compareWith("main");
        assertThat(model.signoff.getValue()).isNull();

        model.shown.set(true);
        assertThat(model.signoff.getValue().markdown()).contains("Check 18g: n/a");

        open.model.setConcurrencies(open.row().id(), List.of(8), open.dialogs.errors::add);
        assertThat(model.signoff.getValue().markdown()).contains("Check 18g: fail");
        CurveChange curve = model.signoff.getValue().curves().get(0);
        assertThat(FrontDiagrams.of(curve, curve.fronts().get(0))
                        .strips()
                        .get(0)
                        .traces())
                .filteredOn(trace -> trace.form() != Diagram.Form.POINTS)
                .extracting(trace -> trace.name() + " " + trace.spots().size())
                .containsExactly("Before 2", "After 1", "Removed or not yet measured 1");
    }
}
