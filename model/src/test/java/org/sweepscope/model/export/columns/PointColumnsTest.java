package org.sweepscope.model.export.columns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.analysis.TestPoint.at;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.export.Csv;
import org.sweepscope.model.link.Links;
import org.sweepscope.model.results.Point;

class PointColumnsTest {
    private final PointColumns<Point> columns = new PointColumns<>(Links.NONE, point -> point);

    @Test
    void labelsThatAnOutputDoesNotNameFollowItsOwnColumns() {
        columns.fields("gpus", "conc").renamed("day", "date").otherLabels("model");
        Point point = at(1, 1).conc(4).run("7", "2026-01-02", 1).build();
        assertThat(Csv.text(columns.table(List.of(point)), ",").lines())
                .satisfiesExactly(
                        header -> assertThat(header)
                                .startsWith("gpus,conc,day,gpu,framework,")
                                .doesNotContain("model"),
                        row -> assertThat(row).startsWith("8,4,2026-01-02,b200,vllm,"));
        assertThat(columns.object(point)).containsEntry("day", "2026-01-02").containsEntry("gpus", 8);
    }
}
