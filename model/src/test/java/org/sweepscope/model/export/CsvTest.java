package org.sweepscope.model.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.analysis.sql.Cells;
import org.sweepscope.model.results.points.CsvLine;

class CsvTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\u00a0=1", "＝1", "'quoted"})
    void textNeverStartsAFormula(String text) {
        assertThat(Csv.cell(text)).isEqualTo("'" + text);
        assertThat(Cells.line(List.of(text, text), '\t')).isEqualTo("'" + text + "\t'" + text);
        assertThat(CsvLine.unguarded("'" + text)).isEqualTo(text);
    }

    @Test
    void noSeparatorOfAnyLocaleStartsACell() {
        assertThat(Stream.of("a;=1", "a\t=1", "a\n=1", "\t=1", "a\",=1").map(Csv::cell))
                .containsExactly("\"a;=1\"", "\"a\t=1\"", "\"a\n=1\"", "\"'\t=1\"", "\"a\"\",=1\"");
    }

    @Test
    void numbersStayNumbers() {
        assertThat(Stream.of(-1.5, 1e-7, 100.0, -3).map(Csv::cell)).containsExactly("-1.5", "0.0000001", "100", "-3");
    }

    @Test
    void headersAreGuardedAndChineseGetsAByteOrderMark() {
        Table table = new Table(List.of(new Table.Column("=x", Table.Type.VARCHAR)), List.of(List.of("昇腾")));

        assertThat(new String(Csv.bytes(table), UTF_8)).isEqualTo("\uFEFF'=x\n昇腾\n");
    }

    @Test
    void onlyTheCellThatNeedsThemGetsQuotes() {
        assertThat(CsvLine.of(Arrays.asList("B200 TP8", "a;b", null, "", "5\" disk", "#1"), ','))
                .isEqualTo("B200 TP8,\"a;b\",,,\"5\"\" disk\",#1");
    }
}
