package org.sweepscope.model.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.results.ImportReport.Note;

class NoteGroupTest {
    @Test
    void equalNotesAreSaidOnceAndWhatNeedsActionLeads() {
        String ask = "it does not state the GPU count; ingest it again with --label gpus=N";
        List<NoteGroup> groups = NoteGroup.of(
                List.of(
                        new Note("a.log", "not a result file"),
                        new Note("a.json", "row 2: failed"),
                        new Note("a.json", "row 7: failed"),
                        new Note("b.log", "not a result file"),
                        new Note("c.json", ask + " (1,200 rows)"),
                        new Note("d.json", ask)),
                List.of(new Note("e.json", "taken from its path: tp=4")));

        assertThat(groups)
                .extracting(group -> group.kind().title() + " " + group.line())
                .containsExactly(
                        "needs labels c.json and 1 more file: " + ask + " (1,201 rows)",
                        "skipped a.json: failed (2 rows)",
                        "warning e.json: taken from its path: tp=4",
                        "passed over a.log and 1 more file: not a result file");
        assertThat(groups.get(0).plainReason()).isEqualTo("it does not state the GPU count (1,201 rows)");
        assertThat(groups.get(1).places()).containsExactly("a.json, row 2", "a.json, row 7");
    }

    @Test
    void invalidLinesAreOneGroupWhateverIsWrongWithEach() {
        List<NoteGroup> groups = NoteGroup.of(
                List.of(
                        new ImportReport.Note("a", "row 1: invalid JSON at line 1, column 2: no quote"),
                        new ImportReport.Note("a", "row 4: invalid JSON at line 4, column 9: no comma"),
                        new ImportReport.Note("b", "invalid JSON at line 7, column 1: no bracket")),
                List.of());

        assertThat(groups)
                .extracting(NoteGroup::line)
                .containsExactly(
                        "a: 2 rows cannot be read; the first is invalid JSON at line 1, column 2: no quote",
                        "b: invalid JSON at line 7, column 1: no bracket");
        assertThat(groups.get(0).places()).containsExactly("a, row 1", "a, row 4");
    }
}
