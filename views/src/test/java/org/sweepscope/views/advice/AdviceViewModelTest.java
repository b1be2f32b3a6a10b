package org.sweepscope.views.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.link.Rivals;
import org.sweepscope.model.link.Suggestion;
import org.sweepscope.views.workspace.OpenWorkspace;

class AdviceViewModelTest {
    @TempDir
    Path temp;

    private final ObjectProperty<AdviceViewModel.Subject> subject = new SimpleObjectProperty<>();
    private OpenWorkspace open;
    private AdviceViewModel model;

    @BeforeEach
    void open() {
        open = new OpenWorkspace(Fixture.current("vllm").row("conc-list=[1, 2, 3]"), temp);
        model = new AdviceViewModel(
                open.linkedTo(Demo.point(1, 5, 100), Demo.point(2, 6, 140), Demo.point(3, 9, 130)),
                subject,
                new SimpleObjectProperty<>(Rivals.CURVE));
        subject.set(AdviceViewModel.Subject.of(open.row().entry()));
    }

    private List<Suggestion> drops() {
        return model.advice().getValue().suggestions().stream()
                .filter(Suggestion::drops)
                .toList();
    }

    @Test
    void adviceThatIsTakenGoesAndUndoBringsItBack() {
        model.take(drops());
        assertThat(open.row().concurrencies()).containsExactly(1, 2);
        assertThat(open.notice()).startsWith("In the draft of " + Fixture.KEY + ": drop 3.");
        assertThat(drops()).isEmpty();
        open.model.undo();
        assertThat(drops()).map(Suggestion::conc).containsExactly(3);
    }

    @Test
    void adviceIsOnlyAboutTheSubject() {
        subject.set(new AdviceViewModel.Subject(Fixture.KEY, TestPoint.KIMI, null, null, Prices.BUILT_IN));
        assertThat(model.advice().getValue().fronts()).isEmpty();
        subject.set(null);
        assertThat(model.advice().getValue()).isNull();
    }
}
