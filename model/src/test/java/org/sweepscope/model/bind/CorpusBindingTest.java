package org.sweepscope.model.bind;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.engine.Speculation;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

class CorpusBindingTest {
    private static Workspace open(String checkout) {
        return Workspace.open(Corpus.path("checkouts/" + checkout));
    }

    private static Entry entry(Workspace workspace, String pattern) {
        return workspace.entries().stream()
                .filter(entry -> Glob.stars(pattern).matches(entry.key()))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "r2-e2e, kimik3.1-fp4-b300-*, 11",
        "r2-e2e, dsr1-fp8-h200-sglang, 5",
        "r3-e2e-newest, dsr1-fp8-b200-sglang, 9",
        "r3-e2e-newest, dsr1-fp8-h200-trt, 5",
        "r3-e2e-newest, dsr1-fp8-h200-trt-mtp, 7",
        "r3-e2e-newest, dsr1-fp4-mi355x-atom, 8",
        "r3-e2e-newest, dsr1-fp8-mi355x-atom-mtp, 7"
    })
    void eachSingleNodeJobPicksOneVariant(String checkout, String key, int jobs) {
        Workspace workspace = open(checkout);
        assertThat(entry(workspace, key).rows().stream().flatMap(row -> VariantChoice.of(workspace, row).stream()))
                .hasSize(jobs)
                .allSatisfy(choice -> assertThat(choice.fitting()).hasSize(1));
    }

    @ParameterizedTest
    @CsvSource({
        "r2-e2e, *-dflash-disagg, 3.43, 3.68, 0",
        "r2-e2e, *-agg-mk, 3.68, 3.68, 0",
        "r2-e2e, kimik3.1-fp4-b300-*, 3.68, 3.25, 0",
        "r3-e2e-newest, *-dflash-disagg, 3.68, 3.81, 0",
        "r3-e2e-newest, *-dep16-disagg, 2.92, 2.92, 0",
        "r3-e2e-newest, musespark-*, 4.05, 4.05, 1"
    })
    void theFirstAndLastJobGetTheirGoldenLength(
            String checkout, String key, String first, String last, BigDecimal offset) {
        Workspace workspace = open(checkout);
        GoldenCurves curves = new GoldenCurves(workspace);
        List<String> lengths = new ArrayList<>();
        for (Row row : entry(workspace, key).rows()) {
            for (Recipe recipe : VariantChoice.running(workspace, row)) {
                Engine engine = Engine.of(recipe.generation().orElseThrow(), row);
                Speculation speculation = engine.speculation().orElseThrow();
                GoldenCurve curve = curves.choose(row.entry().modelPrefix(), recipe, speculation)
                        .curve();
                lengths.add(curve.at(
                                GoldenCurve.DEFAULT_MODE,
                                speculation.requireDraftLength().value())
                        .text());
                assertThat(engine.acceptanceOffset()).isEqualTo(offset);
            }
        }
        assertThat(lengths).startsWith(first).endsWith(last);
        if (key.endsWith("dflash-disagg")) {
            assertThat(lengths).containsExactly(first, last, last);
        }
    }
}
