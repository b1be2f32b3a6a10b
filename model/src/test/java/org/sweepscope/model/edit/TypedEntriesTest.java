package org.sweepscope.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.yaml.FlowText;

class TypedEntriesTest {
    private static final String MASTER = """
            old:
              scenarios:
                agentic-coding:
                - search-space:
                  - { tp: 4 } # first
            """;
    private static final String FIELDS = """
            image: 'a/b:1' # pinned
            # Two rows follow later.
            router: {version: "1.10"}
            share: 0.80
            """;

    @TempDir
    Path folder;

    private Editor open(String master) {
        return Editor.open(new Fixture().file(Fixture.MASTER, master).write(folder), null);
    }

    private static String text(Editor editor) {
        return editor.readable(Fixture.MASTER).source().text();
    }

    private String withRow(String workload, String yaml) {
        return text(Entries.addRow(open(MASTER), "old", Workload.parse(workload).orElseThrow(), yaml));
    }

    @Test
    void anEntryKeepsItsCommentsAndQuotes() {
        String whole = "# Why it is here.\nnew: # trial\n" + FIELDS.indent(4) + "    # The end.\n";

        assertThat(text(Entries.addEntry(open(MASTER), "new", FIELDS)))
                .isEqualTo(MASTER + "\nnew:\n" + FIELDS.indent(2));
        assertThat(text(Entries.addEntry(
                        open(MASTER.replace("\n", "\r\n")),
                        "new",
                        FlowText.parse("---\n" + whole).get("new"))))
                .isEqualTo((MASTER + "\n" + whole).replace("\n", "\r\n"));
    }

    @Test
    void aShortEntryGetsAnEmptyLineBeforeItToo() {
        assertThat(text(Entries.addEntry(open(MASTER), "new", "image: a\nmodel: b")))
                .isEqualTo(MASTER + "\nnew:\n  image: a\n  model: b\n");
    }

    @Test
    void aRowKeepsThemWithOrWithoutItsDash() {
        String row = "# Wider.\n- tp: 8 # all GPUs\n  spec-decoding: 'mtp'\n";

        assertThat(withRow("agentic", row.indent(2))).isEqualTo(MASTER + row.indent(6));
        assertThat(withRow("agentic", "# Wider.\ntp: 8 # all GPUs\nspec-decoding: 'mtp'"))
                .isEqualTo(MASTER + row.indent(6));
        assertThat(withRow("8k1k", row)).endsWith("      search-space:\n" + row.indent(6));
    }

    @Test
    void oneLineInBracesTakesTheFilesLayoutAndKeepsItsQuotes() {
        assertThat(withRow("agentic", "{tp: 8, spec-decoding: 'mtp', share: 0.80}"))
                .isEqualTo(MASTER + "      - { tp: 8, spec-decoding: 'mtp', share: 0.80 }\n");
    }
}
