package org.sweepscope.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.review.Repo;

class ReviewChangeTest extends WindowTest {
    @Test
    void reviewsAChangeAndFollowsTheDisk() throws Exception {
        Path checkout = folder.resolve("checkout");
        try (Repo repo = new Repo(checkout)) {
            repo.commit(Fixture.current("vllm").entry("router.version=1.1.0").row("decode.num-worker=3"));
        }
        Fixture change = Fixture.current("vllm").row("decode.num-worker=3", "prefill.tp=4", "conc-list=[8]");
        change.write(checkout);
        start(checkout);

        click("#nav-review");
        click("#pick-base");
        type("#picker-search", "main");
        assertThat(text("#verdict")).contains("the work tree against main", "New: ");
        assertThat(text("#finding-list")).contains("tp-mismatch").doesNotContain("worker-count");
        click("#only-new");
        assertThat(text("#finding-list"))
                .containsSubsequence("tp-mismatch", "new")
                .contains("worker-count", "fixed");

        click("#changes-tab");
        assertThat(text("#change-facts")).contains("Drops concurrency 16");

        change.decodeArgs("max-num-seqs=4").write(checkout);
        until(() -> text("#change-facts").contains("the resolved recipe"));
        assertThat(changedLines("#recipe-diff")).containsExactly("+roles.decode.args.max-num-seqs: 4");
        assertThat(((TabPane) find("#review-tabs"))
                        .getSelectionModel()
                        .getSelectedItem()
                        .getId())
                .isEqualTo("changes-tab");
    }

    @Test
    void opensAPullRequestAndGoesBack() throws Exception {
        Path checkout = folder.resolve("checkout");
        try (Repo repo = new Repo(checkout)) {
            repo.commit(Fixture.current("vllm"));
            repo.branch("topic");
            repo.point("refs/pull/7/head", repo.commit(Fixture.current("vllm").row("prefill.tp=4")));
            repo.checkout("main");
            repo.remote("origin", "hub:team/bench", checkout);
        }
        start(checkout);

        click("#nav-review");
        click("#open-pull");
        type("#prompt-text", "7");
        assertThat(text("#under-review")).contains("pull request 7", "read-only");
        assertThat(text("#verdict")).contains("pull request 7", "New: ");
        assertThat(text("#finding-list")).contains("tp-mismatch");
        click("#nav-configs");
        assertThat(((CheckBox) find("#changed-only")).isSelected()).isTrue();

        click("#back-to-work-tree");
        assertThat(((CheckBox) find("#changed-only")).isSelected()).isFalse();
        assertThat(text("#entry-list")).contains("1 row");
    }
}
