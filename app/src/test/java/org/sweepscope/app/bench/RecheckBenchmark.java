package org.sweepscope.app.bench;

import java.nio.file.Path;
import java.util.List;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlDocument;
import org.sweepscope.model.yaml.YamlEdit;

/** What the window does after an edit, against what it does on opening a workspace. Both in this JVM, warmed up. */
final class RecheckBenchmark implements Benchmark {
    private Report report;
    private Editor editor;
    private int edits;

    @Override
    public String name() {
        return "recheck";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Path august = bench.august();
        editor = Editor.open(august, null);
        report = Checker.check(editor.workspace());
        return List.of(Figure.time(
                "Re-check after an edit of one row of the NVIDIA master",
                "A full load and check",
                bench.alternate(20, 31, this::editAndCheck, () -> Cost.of(() -> Checker.check(Workspace.open(august)))),
                0.25));
    }

    /** Another row each time, among those that have a recipe and so the most to check. Timed from the new text on. */
    private Cost editAndCheck() {
        Workspace workspace = report.workspace();
        List<Row> rows = workspace.rows().stream()
                .filter(row -> row.entry().file().equals(MatrixBenchmark.MASTER))
                .filter(row -> row.get("conc-list").isSet()
                        && !workspace.recipe(row).variants().isEmpty())
                .toList();
        Row row = rows.get(++edits * 37 % rows.size());
        YamlDocument master = editor.readable(MatrixBenchmark.MASTER).document();
        Source edited = YamlEdit.set(master, row.path().key("conc-list"), List.of(edits, 1000 + edits), List.of())
                .document()
                .source();
        return Cost.of(() -> {
            editor = editor.rewrite(edited);
            report = Checker.recheck(report, editor.workspace(), Baseline.NONE);
        });
    }
}
