package org.sweepscope.views.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.github.PullReference;
import org.sweepscope.model.review.FindingGroup;
import org.sweepscope.model.review.Repo;
import org.sweepscope.views.workspace.OpenWorkspace;

class ReviewViewModelTest {
    @TempDir
    Path temp;

    private final Fixture files = Fixture.current("sglang").entry("router.version=1.1.0");

    private static List<String> rules(ReviewViewModel model) {
        return model.groups.get().stream().map(group -> group.rule().id()).toList();
    }

    @Test
    void filtersHideFindingsButNotOneThatIsAskedFor() {
        ReviewViewModel model =
                new ReviewViewModel(new OpenWorkspace(files.decodeArgs("attn-dp-size=2"), temp).linkedTo());
        assertThat(rules(model)).hasSize(2);
        model.search.set("router-version");
        assertThat(rules(model)).containsExactly("router-version");
        Finding router = model.finding.get();

        model.severities.clear();
        model.search.set("nothing says this");
        assertThat(model.finding.get()).isNull();
        model.open(router);
        assertThat(model.finding.get()).isSameAs(router);
    }

    @Test
    void againstABaseFindingsAreNewOldOrFixed() throws Exception {
        try (Repo repo = new Repo(temp.resolve("checkout"))) {
            repo.commit(files);
        }
        OpenWorkspace open = new OpenWorkspace(files.decodeArgs("attn-dp-size=2"), temp);
        ReviewViewModel model = new ReviewViewModel(open.linkedTo());
        open.model.compareWith("HEAD");
        assertThat(model.group.get().age()).isEqualTo(FindingGroup.Age.NEW);
        assertThat(model.entry.get().key()).isEqualTo(Fixture.KEY);
        assertThat(rules(model)).isNotEmpty().doesNotContain("router-version");

        model.onlyNew.set(false);
        model.search.set("router-version");
        assertThat(model.group.get().age()).isEqualTo(FindingGroup.Age.OLD);
        open.set("router.version", "1.2.0");
        assertThat(model.group.get().age()).isEqualTo(FindingGroup.Age.FIXED);
    }

    @Test
    void aPullRequestIsReadOnlyAndTheDraftWaits() throws Exception {
        try (Repo hub = new Repo(temp.resolve("hub"));
                Repo own = new Repo(temp.resolve("checkout"))) {
            hub.commit(files);
            hub.branch("topic");
            hub.point(
                    "refs/pull/7/head",
                    hub.commit(Fixture.current("sglang")
                            .entry("router.version=1.1.0")
                            .decodeArgs("attn-dp-size=2")));
            hub.checkout("main");
            own.commit(files);
            own.remote("origin", "hub:team/bench", temp.resolve("hub"));
        }
        OpenWorkspace open = new OpenWorkspace(files, temp);
        ReviewViewModel model = new ReviewViewModel(open.linkedTo());
        open.set("router.version", "1.2.0");

        open.model.openPullRequest(PullReference.parse("#7"), () -> {});
        assertThat(open.model.visited().getValue().title()).startsWith("pull request 7 (");
        assertThat(open.state().changedKeys()).containsExactly(Fixture.KEY);
        assertThat(rules(model)).isNotEmpty().doesNotContain("router-version");
        assertThat(model.comment())
                .contains(
                        model.group.get().rule().id(),
                        ".yaml:" + model.finding.get().place().line());
        open.set("router.version", "1.3.0");
        open.model.save();
        open.model.openPullRequest(PullReference.parse("8"), () -> {});
        assertThat(open.dialogs.errors).hasSize(3);
        assertThat(String.join(" ", open.dialogs.errors))
                .containsSubsequence("read-only", "cannot be saved", "no pull request 8");

        open.model.backToWorkTree();
        assertThat(open.text(Fixture.MASTER)).contains("1.2.0");
        open.model.undo();
        assertThat(rules(model)).startsWith("router-version");
    }
}
