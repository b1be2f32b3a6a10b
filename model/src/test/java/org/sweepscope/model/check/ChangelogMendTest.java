package org.sweepscope.model.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.check.ChangelogCases.NEW;
import static org.sweepscope.model.check.ChangelogCases.OLD;
import static org.sweepscope.model.check.ChangelogCases.entry;
import static org.sweepscope.model.check.ChangelogCases.with;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.change.Changelog;

class ChangelogMendTest {
    private static final String THEIRS = entry(Fixture.KEY, "Merged meanwhile", Changelog.PULL + 7);
    private static final String TRUNK = OLD + "\n" + THEIRS;
    private static final String MENDED = TRUNK + "\n" + NEW;

    @TempDir
    Path folder;

    /** The texts that the changelog's fixes would write. */
    private List<String> mends(String base, String head, Integer pullRequest) {
        Baseline baseline = new Baseline(base == null ? null : with(base).open(folder.resolve("base")), pullRequest);
        return Checker.check(with(head).open(folder.resolve("head")), baseline).findings().stream()
                .filter(finding -> finding.rule().id().startsWith("changelog-") && finding.fixable())
                .map(finding -> ((Fix.Rewrite) finding.fix().steps().get(0)).text())
                .distinct()
                .toList();
    }

    private List<String> mends(String base, String head) {
        return mends(base, head, null);
    }

    private static String conflict(String ourLabel, String ours, String theirs, String theirLabel) {
        return OLD + "\n<<<<<<< " + ourLabel + "\n" + ours + "=======\n" + theirs + ">>>>>>> " + theirLabel + "\n";
    }

    @Test
    void aConflictBecomesTheTrunkPlusThisBranch() {
        // Git leaves the lines that both entries share outside the markers.
        int shared = NEW.indexOf("    - Third");
        for (String head : List.of(
                conflict("HEAD", NEW, THEIRS, "origin/main"),
                conflict("HEAD", NEW + "||||||| 1a2b3c4\n", THEIRS, "main"),
                conflict("HEAD", THEIRS, NEW, "1a2b3c4 (Add a sweep)"),
                conflict("HEAD", NEW.substring(shared), THEIRS.substring(shared), "main")
                        .replace("<<<<<<<", NEW.substring(0, shared) + "<<<<<<<"))) {
            for (String base : Arrays.asList(TRUNK, OLD, null)) {
                assertThat(mends(base, head)).as("%s against %s", head, base).containsExactly(MENDED);
            }
        }
        assertThat(mends(TRUNK, MENDED)).isEmpty();
    }

    @Test
    void unlabelledSidesNeedABase() {
        String head = conflict("HEAD", NEW, THEIRS, "other");
        assertThat(mends(null, head)).isEmpty();
        assertThat(mends(TRUNK, head)).containsExactly(MENDED);
        assertThat(mends(OLD, head)).containsExactly(OLD + "\n" + NEW + "\n" + THEIRS);
    }

    @Test
    void entriesOutOfPlaceOrLostGoBackWithTheirComments() {
        assertThat(mends(TRUNK, OLD + "\n# Why\n" + NEW + "\n" + THEIRS)).containsExactly(TRUNK + "\n# Why\n" + NEW);
        assertThat(mends(TRUNK, OLD + "\n" + NEW)).containsExactly(MENDED);
        assertThat(mends(TRUNK, TRUNK + NEW + "\n\n")).containsExactly(MENDED);
        assertThat(mends(TRUNK + "\n", NEW + "\n" + TRUNK)).containsExactly(MENDED);
    }

    @Test
    void nothingIsOfferedThatWouldLoseText() {
        assertThat(mends(TRUNK, MENDED.replace("Second", "Reworded"))).isEmpty();
        assertThat(mends(TRUNK, MENDED.replace("Second", "Second # Mine"))).isEmpty();
        assertThat(mends(TRUNK, MENDED.replace("see the wiki", Changelog.PULL + 1)))
                .isEmpty();
        assertThat(mends(TRUNK, conflict("HEAD", NEW, THEIRS, "main").replace("=======\n", "")))
                .isEmpty();
        assertThat(mends(TRUNK, conflict("HEAD", NEW + "  a: [\n", THEIRS, "main")))
                .isEmpty();
    }

    @Test
    void theLinkAndTheFinalNewlineAreCertain() {
        assertThat(mends(null, MENDED.strip())).containsExactly(MENDED);
        assertThat(mends(TRUNK, MENDED.replace("XXX", "TBD"))).containsExactly(MENDED);
        assertThat(mends(TRUNK, MENDED.replace("XXX", "'#12'")))
                .containsExactly(MENDED.replace("XXX", Changelog.PULL + 12));
        assertThat(mends(TRUNK, MENDED.replace("XXX", Changelog.PULL + 8), 9))
                .containsExactly(MENDED.replace("XXX", Changelog.PULL + 9));
        assertThat(mends(TRUNK, MENDED.replace("XXX", "ticket 12"))).isEmpty();
    }
}
