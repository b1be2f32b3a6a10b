package org.sweepscope.model.core.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownPageTest {
    @Test
    void aCellCannotEndItsColumnOrItsLine() {
        assertThat(MarkdownPage.table(List.of("A", "B"), List.of(List.of("x|y", "one\n<b>"))))
                .containsExactly("| A | B |\n|---|---|\n", "| x\\|y | one\\\\n&lt;b&gt; |\n");
    }

    @Test
    void whatDoesNotFitIsCountedAndAFoldStillCloses() {
        MarkdownPage page = new MarkdownPage("more did not fit.");
        page.section("Long", true, Collections.nCopies(10, "x".repeat(9000)), MarkdownPage::bullet);

        assertThat(page.toString()).hasSizeLessThan(65_536).endsWith("*4 more did not fit.*\n\n</details>\n");
    }
}
