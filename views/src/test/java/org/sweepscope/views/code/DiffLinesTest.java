package org.sweepscope.views.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.core.TextDiff;

class DiffLinesTest {
    private static final String MASTER =
            TextDiff.unified("a/m.yaml", "conc: [4, 8]\n", "b/m.yaml", "conc: [4, 16]\nep: 2\n");

    @Test
    void onlyTheWordsThatChangedAreMarked() {
        assertThat(Listing.diff("", MASTER).lines())
                .map(line -> line.changed().stream()
                        .map(words -> line.text().substring(words.start(), words.end()))
                        .toList())
                .containsExactly(List.of(), List.of("8"), List.of("16"), List.of());
    }

    @Test
    void filesAreListedWithWhatBecameOfThem() {
        Listing diff = Listing.diff(
                "",
                MASTER + "--- a/r/old.yaml\n+++ b/r/new.yaml\n" + TextDiff.unified("a/x.yaml", "a\n", "/dev/null", ""));
        assertThat(DiffLines.files(diff))
                .containsExactly(
                        new DiffLines.Part("m.yaml", 0, 2, 1),
                        new DiffLines.Part("new.yaml (was old.yaml)  in r/", 4, 0, 0),
                        new DiffLines.Part("x.yaml (deleted)", 5, 0, 1));
        assertThat(DiffLines.files(diff).get(1).name()).isEqualTo("new.yaml (was old.yaml)");
    }

    @Test
    void aRemovalIsFoundAboveAnEarlierEdit() {
        Listing before = Listing.diff("", TextDiff.unified("a/r", "a\nb\nc\n", "b/r", "a\nb\nC\n"));
        Listing now = Listing.diff("", TextDiff.unified("a/r", "a\nb\nc\n", "b/r", "b\nC\n"));
        assertThat(now.lines().get(DiffLines.lastEdit(before, now)).text()).isEqualTo("-a");
    }

    @Test
    void theLastEditIsFoundBelowTheEarlierOnes() {
        Listing now = Listing.diff("", MASTER + TextDiff.unified("a/r.yaml", "tp: 4\n", "b/r.yaml", "tp: 8\n"));
        assertThat(now.lines()
                        .get(DiffLines.lastEdit(Listing.diff("", MASTER), now))
                        .text())
                .isEqualTo("-tp: 4");
        assertThat(DiffLines.lastEdit(now, Listing.EMPTY)).isZero();
    }
}
