package org.sweepscope.views.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Finding;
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
        model.onlyNew.set(true);
        assertThat(rules(model)).isNotEmpty().doesNotContain("router-version");

        model.onlyNew.set(false);
        model.search.set("router-version");
        assertThat(model.group.get().age()).isEqualTo(FindingGroup.Age.OLD);
        open.set("router.version", "1.2.0");
        assertThat(model.group.get().age()).isEqualTo(FindingGroup.Age.FIXED);
    }
}
