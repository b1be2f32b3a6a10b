package org.sweepscope.model.edit.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.edit.grid.SettingsGrid.Cell;
import org.sweepscope.model.edit.grid.SettingsGrid.Line;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Role;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;

class SettingsGridTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    /** Two rows that share a recipe. */
    private Editor open(Fixture files) {
        Editor editor = Editor.open(files.write(folder), null);
        return Entries.cloneRow(editor, editor.workspace().rows().get(0).id()).save();
    }

    private static List<RowId> rows(Editor editor, int... numbers) {
        return IntStream.of(numbers)
                .mapToObj(i -> editor.workspace().rows().get(i).id())
                .toList();
    }

    private Editor set(Editor editor, String name, @Nullable String text, int... numbers) {
        Map<SettingName, List<RowId>> cells = new LinkedHashMap<>();
        SettingName.parse(name).forEach(own -> cells.put(own, rows(editor, numbers)));
        return new GridEdit(cells, text).applyTo(editor, notes::add);
    }

    private static List<Line> lines(Editor editor) {
        return SettingsGrid.of(editor, editor.workspace().rows()).lines();
    }

    private static List<Cell> cells(Editor editor, String name) {
        return lines(editor).stream()
                .filter(line -> line.name().toString().equals(name))
                .findFirst()
                .orElseThrow()
                .cells();
    }

    private static List<String> values(Editor editor, String name) {
        return cells(editor, name).stream()
                .map(cell -> String.join("|", cell.values()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSettingHasOneNameInBothSchemasAndChangesInTheChosenRowAlone(boolean current) {
        Editor editor = open(current ? Fixture.current("vllm") : Fixture.legacy("vllm"));
        assertThat(lines(editor)).noneMatch(line -> line.differs() || line.edited());

        editor = set(set(editor, "all.env.LEVEL", "1", 0, 1), "decode.args.tuning.depth", "3", 1);

        assertThat(values(editor, "prefill.env.LEVEL")).containsExactly("1", "1");
        assertThat(values(editor, "decode.args.tuning.depth")).containsExactly("", "3");
        assertThat(cells(editor, "decode.args.tuning.depth"))
                .extracting(Cell::edited)
                .containsExactly(false, true);
        assertThat(lines(editor)).noneMatch(line -> line.name().role() == Role.AGGREGATED);
    }

    @Test
    void aValueInAListOfMappingsIsALineAndKeepsItWhenUnset() {
        Editor editor = open(Fixture.current("vllm").recipe("services=[{name: store, options: {size: 150GB}}]"));

        assertThat(values(set(editor, "services[0].options.size", "160GB", 0), "services[0].options.size"))
                .containsExactly("160GB", "150GB");
        assertThat(cells(set(editor, "services[0].options.size", null, 0, 1), "services[0].options.size"))
                .containsOnly(new Cell(List.of(), List.of("150GB"), true));
    }

    @Test
    void aWholeLineLeavesOutTheRowsThatLackItsSection() {
        Editor one = set(open(Fixture.current("vllm")), "decode.args.tuning.depth", "3", 1);

        assertThat(values(set(one, "decode.args.tuning.depth", "4", 0, 1), "decode.args.tuning.depth"))
                .containsExactly("", "4");
        assertThat(notes).contains("Left out 1 row with no decode.args.tuning.");
    }

    @Test
    void theRecipeFollowsTheMaster() {
        Editor editor =
                set(set(open(Fixture.current("vllm")), "row.decode.num-worker", "3", 1), "entry.image", "x/y:2", 0);

        assertThat(values(editor, "roles.decode.workers")).endsWith("3").doesNotHaveDuplicates();
        assertThat(values(editor, "model.container")).containsOnly("x/y:2");
        assertThat(notes).contains("entry.image also changed for 1 other row of the same entry.");
    }

    @Test
    void aLaunchersVariableIsAddedChangedAndRemoved() {
        Editor changed =
                set(set(open(Fixture.legacy("vllm")), "launcher.LENGTH", "3.36", 0), "launcher.LENGTH", "3.84", 0);

        assertThat(values(changed, "launcher.LENGTH")).containsExactly("3.84", "");
        assertThat(set(changed, "launcher.LENGTH", null, 0, 1).draft().isEmpty())
                .isTrue();
        assertThatThrownBy(() -> set(changed, "launcher.LENGTH", "a b", 0)).hasMessageContaining("in quotes");
    }

    @Test
    void aRowWithoutARecipeSaysWhy() {
        Editor editor = set(open(Fixture.legacy("vllm")), "launcher.CONFIG_FILE", "recipes/elsewhere.yaml", 1);

        assertThat(SettingsGrid.of(editor, editor.workspace().rows()).withoutRecipe())
                .containsOnlyKeys(rows(editor, 1))
                .allSatisfy((row, why) -> assertThat(why).contains("elsewhere.yaml"));
    }

    @Test
    void aRefusalSaysWhy() {
        Editor editor = open(Fixture.current("vllm"));

        assertThatThrownBy(() -> set(editor, "agg.args.x", "1", 0))
                .hasMessageContaining("has the worker, role or recipe");
        assertThatThrownBy(() -> set(editor, "decode.args.x", null, 0)).hasMessageContaining("nothing to remove");
        assertThatThrownBy(() -> set(editor, "decode.x", "1", 0)).hasMessageContaining("decode.args.NAME");
        assertThatThrownBy(() -> set(editor, "row.conc-list", "4 x", 0))
                .hasMessageContaining("'x' is not a whole number");
    }

    @Test
    void anExperimentClonesTheChosenRowsAndLeavesTheOriginalAlone() {
        Editor editor = open(Fixture.current("vllm"));
        AbSweep sweep =
                new AbSweep(SettingName.parse("decode.args.mode"), rows(editor, 1), List.of("unset", "a b", "a/b"));

        Editor made = sweep.applyTo(editor, notes::add);

        assertThat(made.workspace().entries())
                .extracting(Entry::variant)
                .containsExactly("", "mode-unset-1", "mode-a-b-2", "mode-a-b-3");
        assertThat(values(made, "decode.args.mode")).containsExactly("", "", "", "a b", "a/b");
        assertThat(Checker.check(made.workspace()).findings())
                .noneMatch(finding -> finding.severity() == Severity.ERROR
                        && Checker.check(editor.workspace()).findings().stream()
                                .noneMatch(old ->
                                        old.rule().id().equals(finding.rule().id())));
    }

    @Test
    void anExperimentLeavesOutRowsWhoseArmsWouldBeAlike() {
        Editor editor = set(open(Fixture.current("vllm")), "decode.args.tuning.depth", "3", 1);

        Editor made = new AbSweep(SettingName.parse("decode.args.tuning.depth"), rows(editor, 0, 1), List.of("4", "5"))
                .applyTo(editor, notes::add);

        assertThat(values(made, "decode.args.tuning.depth")).containsExactly("", "3", "4", "5");
        assertThat(notes).contains("Left out 1 row with no place for decode.args.tuning.depth.");
    }

    @Test
    void augustsKimiEntriesAreRetunedWithNoNewError() {
        Editor editor = Editor.open(Corpus.path("checkouts/august"), null);
        List<RowId> rows = editor.workspace().rows().stream()
                .map(Row::id)
                .filter(id -> id.key().startsWith("kimik3-fp4-gb300"))
                .toList();
        Editor edited = editor;
        for (String[] step : new String[][] {
            {"entry.image", "vllm/vllm-openai:next"},
            {"frontend.args.router-mode", "least-loaded"},
            {"backend.mooncake_kv_store.store_config.global_segment_size", "160GB"},
            {"group.dram-utilization", "0.1775"},
            {"all.args.stream-interval", "20"}
        }) {
            edited = new GridEdit(
                            SettingName.parse(step[0]).stream().collect(Collectors.toMap(name -> name, name -> rows)),
                            step[1])
                    .applyTo(edited, notes::add);
        }

        assertThat(edited.draft().changes()).hasSize(5).noneMatch(Draft.Change::created);
        Report report = Checker.check(edited.workspace());
        assertThat(rows.stream().map(edited::row).flatMap(row -> report.about(row).stream()))
                .noneMatch(finding -> finding.severity() == Severity.ERROR);
    }
}
