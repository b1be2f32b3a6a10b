package org.sweepscope.views.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.shared.ScriptedDialogs;

class SqlViewModelTest {
    private final ObjectProperty<PointSource> source = new SimpleObjectProperty<>();

    @TempDir
    Path home;

    private SqlViewModel start() {
        source.set(new ResultStore(home.resolve("results.duckdb")));
        return new SqlViewModel(new ScriptedDialogs().immediate(home), source);
    }

    private SqlViewModel run(String query) {
        SqlViewModel model = start();
        model.query.set(query);
        model.run();
        return model;
    }

    @Test
    void copyGuardsCellsAndHeadersAgainstFormulas() {
        SqlViewModel model = run("SELECT ' =1+1' AS \"=a\", -2.5 AS b, NULL AS c");
        assertThat(model.status.get()).isEqualTo("1 row");
        assertThat(model.copy(model.result.get().rows())).isEqualTo("'=a\tb\tc\n' =1+1\t-2.5\t\n");
    }

    @Test
    void aWrongQueryShowsItsErrorAndComesBackAtTheNextStart() {
        SqlViewModel model = run("FROM nowhere");
        assertThat(model.error.get()).contains("nowhere");
        assertThat(model.result.get()).isNull();
        assertThat(model.busy.get()).isFalse();
        assertThat(start().query.get()).isEqualTo("FROM nowhere");
    }

    @Test
    void saysWhenTheResultIsCutOrStale() {
        SqlViewModel model = run("FROM range(" + (SqlViewModel.ROW_CAP + 1) + ")");
        assertThat(model.result.get().rows()).hasSize(SqlViewModel.ROW_CAP);
        assertThat(model.status.get()).startsWith("Only the first 10,000 rows");
        source.set(new ResultStore(home.resolve("other.duckdb")));
        assertThat(model.status.get()).contains("Run it again");
    }
}
