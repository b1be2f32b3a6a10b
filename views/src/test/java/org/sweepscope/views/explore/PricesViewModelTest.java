package org.sweepscope.views.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.analysis.Prices;

class PricesViewModelTest {
    private static final LocalDate TODAY = LocalDate.of(2030, 1, 2);

    private final PricesViewModel model = new PricesViewModel(Prices.BUILT_IN, List.of("b200", "x1"), TODAY);
    private final PricesViewModel.Line added = model.lines.get(0);

    @Test
    void aGpuWithNoPriceGetsAnEmptyLineThatChangesNothing() {
        assertThat(added.gpu().get()).isEqualTo("x1");
        assertThat(model.lines).hasSize(Prices.BUILT_IN.gpus().size() + 1);
        assertThat(model.result()).contains(Prices.BUILT_IN);
    }

    @Test
    void changedFiguresDoNotPassForTheBuiltInTable() {
        added.kilowatts().set("1.5");
        Prices edited = model.result().orElseThrow();
        assertThat(edited.gpus().get("x1").kilowatts()).isEqualTo(1.5);
        assertThat(edited.date()).isEqualTo(TODAY);
        assertThat(edited.source()).endsWith(", edited");
    }

    @Test
    void aTypedDateIsKept() {
        added.kilowatts().set("1.5");
        model.date.set("2029-05-06");
        assertThat(model.result().orElseThrow().date()).isEqualTo("2029-05-06");
    }

    @ParameterizedTest
    @CsvSource({"x1, much, The power of x1", "'', 1, names no GPU", "' B200', 1, b200 is listed twice"})
    void aWrongLineIsNamed(String gpu, String kilowatts, String problem) {
        added.gpu().set(gpu);
        added.kilowatts().set(kilowatts);
        assertThat(model.result()).isEmpty();
        assertThat(model.problem.get()).contains(problem);
    }
}
