package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.fetch.LoopbackServer;

class FetchWindowTest extends WindowTest {
    @AutoClose
    private final LoopbackServer server = new LoopbackServer();

    @Test
    void aFetchLeavesTheSampleForTheUsersDatabaseWhichTheConsoleQueries() throws TimeoutException {
        Home home = new Home(folder.resolve("home"));
        new Settings(home.settings(), Runnable::run)
                .put("sources", Map.of("apiUrl", server.url(), "githubUrl", server.url()));
        server.run(server.artifact(1, "results_bmk", 1, server, Rows.fixed()));
        start(null);

        click("#import");
        click("#import-fetch");
        click("#fetch-from-run");
        type("#fetch-run", "41");
        assertThat(text("#fetch-problem")).contains("404");
        type("#fetch-run", "42");
        assertThat(find("#fetch-dialog").isVisible()).isFalse();
        assertThat(new ResultStore(home.database()).imports()).hasSize(1);

        click("#nav-sql");
        assertThat(text("#sql-result")).contains("dsr1");
        query("FROM range(20000)");
        assertThat(text("#sql-status")).contains("Only the first 10,000 rows");
        query("DELETE FROM points");
        assertThat(text("#sql-error")).contains("read-only");
        query("SELECT run, conc FROM points");
        click("#sql-copy");
        until(() -> "run\tconc\n42\t8\n".equals(Clipboard.getSystemClipboard().getString()));
    }

    private void query(String text) {
        robot.interact(() -> ((TextArea) find("#sql-query")).setText(text));
        click("#sql-run");
    }
}
