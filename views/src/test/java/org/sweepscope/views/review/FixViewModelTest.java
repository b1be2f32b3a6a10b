package org.sweepscope.views.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.workspace.OpenWorkspace;

class FixViewModelTest {
    @TempDir
    Path temp;

    private final Fixture files = Fixture.current("sglang").entry("router.version=1.1.0");
    private OpenWorkspace open;

    private FixViewModel model(Fixture fixture) {
        open = new OpenWorkspace(fixture, temp);
        ReviewViewModel review = new ReviewViewModel(open.linkedTo());
        review.search.set("router-version");
        return new FixViewModel(open.model, review.finding);
    }

    @Test
    void aFixIsPreviewedAndGoesIntoTheDraftOnly() {
        FixViewModel model = model(files);
        assertThat(model.preview.get().lines())
                .anyMatch(
                        line -> line.tint() == Listing.Tint.ADDED && line.text().contains("1.2.0"));
        model.apply();
        assertThat(open.text(Fixture.MASTER)).contains("1.2.0");
        assertThat(temp.resolve("checkout").resolve(Fixture.MASTER)).content().contains("1.1.0");
        assertThat(model.preview.get()).isEqualTo(Listing.EMPTY);
    }

    @Test
    void aFixThatReachesAnotherEntryNeedsAYes() {
        files.replace(Fixture.MASTER, "router: {", "router: &r {");
        FixViewModel model = model(files.file(Fixture.MASTER, files.text(Fixture.MASTER) + "other:\n  router: *r\n"));
        open.dialogs.agree = false;
        model.apply();
        assertThat(open.dialogs.questions).containsExactly("Apply a fix that reaches further?");
        assertThat(open.model.dirty().getValue()).isFalse();
    }

    @Test
    void allFixesAreOneStepOfUndo() {
        model(files.decodeArgs("attn-dp-size=2")).applyAll();
        assertThat(open.notice()).startsWith("Fixes for 2 findings are in the draft.");
        assertThat(open.text(Fixture.MASTER)).contains("1.2.0", "dp-attn: true");
        open.model.undo();
        assertThat(open.model.dirty().getValue()).isFalse();
    }
}
