package org.sweepscope.views.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.PointSource;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.Rows;
import org.sweepscope.model.results.tables.ColumnMeaning;
import org.sweepscope.views.shared.LabelForm;
import org.sweepscope.views.shared.ScriptedDialogs;

class RunsViewModelTest {
    @TempDir
    Path temp;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final List<PointSource> sources = new ArrayList<>();
    private RunsViewModel model;
    private Path database;
    private Path rows;

    @BeforeEach
    void open() throws IOException {
        database = temp.resolve("results.duckdb");
        rows = Rows.write(temp.resolve("rows.json"), Rows.fixed());
        model = new RunsViewModel(dialogs.immediate(temp));
        model.open(database);
        model.source().subscribe((before, now) -> sources.add(now));
    }

    @Test
    void anImportChangesTheSourceBeforeWhatFollowsIt() {
        List<Integer> seen = new ArrayList<>();
        model.importPaths(List.of(rows), () -> seen.add(sources.size()));

        assertThat(seen).containsExactly(1);
        assertThat(sources.get(0).benchmarks()).hasSize(1);
        assertThat(model.listing.get().imports()).containsExactly(model.selected.get());
    }

    @Test
    void aMappingIsAskedForAndOfferedAgainForTheSameHeaders() throws IOException {
        String header = "Model,GPU,GPUs,Framework,Precision,Workload,Users,TTFT\n";
        Path first = Files.writeString(temp.resolve("a.csv"), header + "dsr1,b200,8,vllm,fp4,8k1k,4,250\n");
        Path second = Files.writeString(temp.resolve("b.csv"), header + "dsr1,b200,8,vllm,fp4,8k1k,8,500\n");
        dialogs.mapper = form -> {
            assertThat(form.problem().orElseThrow()).contains("'TTFT' does not state");
            form.choose("TTFT", ColumnMeaning.parse("p90_ttft ms"));
            return Optional.of(form.mapping().getValue());
        };
        model.importPaths(List.of(first));
        dialogs.mapper = form -> Optional.of(form.mapping().getValue());
        model.importPaths(List.of(second));
        dialogs.mapper = form -> Optional.empty();
        model.importPaths(List.of(second));

        ResultStore store = new ResultStore(database);
        assertThat(store.imports())
                .flatMap(report -> store.pointsOf(report.id()))
                .map(point -> point.metrics().get("p90_ttft"))
                .containsExactly(0.5, 0.25);
    }

    @Test
    void refreshNoticesOnlyRealChanges() {
        model.refresh();
        assertThat(sources).isEmpty();

        new ResultStore(database).ingest(List.of(rows), Labels.NONE, Progress.NONE);
        model.refresh();
        model.refresh();

        assertThat(sources).hasSize(1);
        assertThat(model.listing.get().imports()).hasSize(1);
    }

    @Test
    void removesOnlyAfterAYes() {
        dialogs.paths.add(rows);
        model.chooseFiles();
        dialogs.agree = false;
        model.remove(model.selected.get());
        assertThat(model.listing.get().imports()).hasSize(1);

        dialogs.agree = true;
        model.remove(model.selected.get());

        assertThat(dialogs.questions).containsOnly("Remove the import of rows.json?");
        assertThat(model.selected.get()).isNull();
        assertThat(model.source().getValue().benchmarks()).isEmpty();
    }

    @Test
    void saysWhyNothingWasImported() throws IOException {
        model.importPaths(List.of(Rows.write(temp.resolve("evals.json"), "{\"task\": \"gsm8k\"}")));
        assertThat(dialogs.errors).singleElement().asString().contains("Nothing was imported", "no score");
    }

    @Test
    void anUnreadableDatabaseIsAStateOfTheScreen() {
        model.open(rows);
        model.refresh();

        assertThat(model.listing.get().problem()).contains("rows.json", "not a database");
        assertThat(sources).hasSize(1);
        assertThat(dialogs.errors).isEmpty();
    }

    @Test
    void asksBeforeItTakesALabelFromAName() throws IOException {
        Path hinted = Rows.write(temp.resolve("h200.json"), Rows.fixed("'hw':''"));
        model.importPaths(List.of(hinted));
        assertThat(model.listing.get().imports()).isEmpty();
        assertThat(dialogs.forms.get(0).scopes().get(0).current()).isEqualTo(Map.of("gpu", "h200"));

        dialogs.answers.add(new LabelForm.Answer(0, new Labels(Map.of("gpu", "h100")), false));
        model.importPaths(List.of(hinted));
        assertThat(onlyPoint().deployment().gpu()).isEqualTo("h100");
    }

    @Test
    void warnsBeforeOneLabelReplacesDifferentOnes() throws IOException {
        model.importPaths(List.of(
                Rows.write(temp.resolve("fp8.json"), Rows.fixed("'precision':''")),
                Rows.write(temp.resolve("fp4.json"), Rows.fixed("'precision':''"))));
        LabelForm.Scope files = dialogs.forms.get(0).scopes().get(0);
        Labels typed = new Labels(Map.of("precision", "bf16"));

        assertThat(files.caution(Labels.NONE, files.preview().apply(Labels.NONE)))
                .isEmpty();
        assertThat(files.caution(typed, files.preview().apply(typed))).contains("differ in precision");
    }

    @Test
    void asksEachGroupOfLikeFilesForWhatItLacks() throws IOException {
        dialogs.answers.add(new LabelForm.Answer(
                1, Map.of(0, new Labels(Map.of("gpu", "h100")), 1, new Labels(Map.of("precision", "int4"))), false));
        model.importPaths(List.of(
                Rows.write(temp.resolve("a.json"), Rows.fixed("'hw':''")),
                Rows.write(temp.resolve("b.json"), Rows.fixed("'precision':''", "'tput_per_gpu':77"))));

        assertThat(dialogs.forms.get(0).scopes())
                .map(LabelForm.Scope::asked)
                .containsExactly(List.of("gpu"), List.of("precision"));
        assertThat(Rows.allPoints(model.source().getValue()))
                .map(point -> point.deployment().gpu().equals("h100") + " "
                        + point.deployment().precision().equals("int4"))
                .containsExactlyInAnyOrder("true false", "false true");
    }

    @Test
    void correctsAnImportAndRestoresAPoint() {
        model.importPaths(List.of(rows));
        dialogs.answers.add(new LabelForm.Answer(0, new Labels(Map.of("gpus", "16")), false));
        model.correct(model.selected.get());
        assertThat(onlyPoint().deployment().gpus()).isEqualTo(16);

        dialogs.answers.add(new LabelForm.Answer(0, Labels.NONE, true));
        model.correct(onlyPoint());
        assertThat(dialogs.forms.get(1).scopes().get(0).original()).contains("gpus=16", "8 GPUs");
        assertThat(onlyPoint().deployment().gpus()).isEqualTo(8);
    }

    private Point onlyPoint() {
        PointSource source = model.source().getValue();
        return source.points(source.benchmarks().keySet().iterator().next()).get(0);
    }
}
