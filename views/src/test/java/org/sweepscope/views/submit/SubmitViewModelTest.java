package org.sweepscope.views.submit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.matrix.RowConcurrency;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.runner.Clone;
import org.sweepscope.model.runner.LoopbackGitHub;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.desk.Desk;
import org.sweepscope.model.runner.desk.Runners;
import org.sweepscope.model.runner.github.GitHubRunner;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.shared.Theme;
import org.sweepscope.views.submit.SubmitViewModel.Way;
import org.sweepscope.views.workspace.WorkspaceViewModel;

class SubmitViewModelTest {
    @TempDir
    private Path temp;

    @AutoClose
    private LoopbackGitHub github;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final List<Submission> sent = new ArrayList<>();
    private WorkspaceViewModel workspace;
    private Clone clone;
    private Desk desk;
    private SubmitViewModel model;

    @BeforeEach
    void open() throws IOException {
        clone = Clone.of(Fixture.current("vllm")
                .row("conc-list=[8, 16, 32]")
                .file("perf-changelog.yaml", "- config-keys: [old]\n  description: [Old]\n  pr-link: XXX\n")
                .write(temp.resolve("clone")));
        Home home = new Home(temp.resolve("home"));
        github = new LoopbackGitHub(clone);
        github.configure(home);
        Settings settings = new Settings(home.settings(), Runnable::run);
        workspace = new WorkspaceViewModel(new Context(
                new Tasks(background::add, Runnable::run, dialogs), dialogs, settings, new Theme(settings)));
        workspace.open(clone.folder(), () -> {});
        settle();
        workspace.edit(
                editor -> ChangelogEntry.append(editor, List.of(Fixture.KEY), "Retune", null), dialogs.errors::add);
        settle();
        desk = new Desk(home, new Runners(settings, Map.of("GH_TOKEN", "token"), Map.of()));
        model = new SubmitViewModel(
                workspace, desk, new SimpleObjectProperty<>(new ResultStore(home.database())), sent::add);
        model.show();
        settle();
    }

    @AfterEach
    void nothingFailed() {
        assertThat(dialogs.errors).isEmpty();
    }

    private void settle() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    private PlannedSweep shown() {
        settle();
        return model.shown.get();
    }

    private List<RowConcurrency> row() {
        return shown().rows().get(0).ids();
    }

    private JsonNode send() {
        settle();
        model.send();
        settle();
        assertThat(sent).hasSize(1);
        return github.posts.get(0).body();
    }

    @Test
    void untickingAConcurrencyLowersTheTotalsAndDispatchesTheRest() {
        assertThat(model.way.get()).isEqualTo(Way.PULL_REQUEST);
        assertThat(shown().answer()).isEqualTo("3 jobs will be sent, for about 72 GPU-hours.");

        model.toggle(row().subList(1, 2));

        assertThat(model.way.get()).isEqualTo(Way.DISPATCH);
        assertThat(shown().totals()).isEqualTo("2 jobs · 6 nodes · 48 GPUs · about 48 GPU-hours");
        assertThat(send().at("/inputs/generate-cli-command").asText()).contains("--conc 8 32 ");
    }

    @Test
    void aWhollyUntickedRowStaysInTheTableAndAPullRequestTicksItAgain() {
        model.toggle(row());
        assertThat(shown().rows()).extracting(PlannedRow::status).containsExactly("unticked");
        assertThat(shown().answer()).isEqualTo("This sweep cannot be sent as it is.");
        assertThat(model.sendable.get()).isFalse();

        model.way.set(Way.PULL_REQUEST);
        assertThat(shown().totals()).startsWith("3 jobs");
        assertThat(model.sendable.get()).isTrue();
    }

    @Test
    void theAnswerNamesWhatALabelLeavesOut() {
        model.label.set("sweep-enabled");

        assertThat(shown().answer())
                .isEqualTo("1 job will be sent, for about 24 GPU-hours. 2 concurrencies are left out.");
        assertThat(shown().rows()).extracting(PlannedRow::status).containsExactly("partly sent");
    }

    @Test
    void thePlanOfEarlierChoicesIsNeverSent() {
        model.title.shown.set("Another title");
        assertThat(model.shown.get().rows()).hasSize(1);

        model.send();
        settle();

        assertThat(github.posts).isEmpty();
    }

    @Test
    void theEditedTextIsSentAndOutlivesClosingTheDialog() {
        assertThat(model.title.shown.get()).isEqualTo("Retune");
        model.body.shown.set("It closes a \"gap\".\n\n- one");
        model.close();
        workspace.undo();
        workspace.edit(
                editor -> ChangelogEntry.append(editor, List.of(Fixture.KEY), "Add 32", null), dialogs.errors::add);
        settle();
        model.show();

        JsonNode pull = send();
        assertThat(pull.path("title").asText()).isEqualTo("Add 32");
        assertThat(pull.path("body").asText()).isEqualTo("It closes a \"gap\".\n\n- one");
    }

    @Test
    void aSavedChangeIsStillDescribedAndSentWhole() {
        model.close();
        workspace.edit(editor -> Entries.cloneEntry(editor, Fixture.KEY, "second"), dialogs.errors::add);
        settle();
        workspace.save();
        settle();
        model.show();

        WorkspaceViewModel.State state = workspace.state().getValue();
        assertThat(state.editor().draft().isEmpty()).isTrue();
        assertThat(state.status().changelog().orElseThrow().keys()).containsExactly(Fixture.KEY, "second");
        assertThat(model.keys.get()).isEqualTo(Fixture.KEY + " second");
        assertThat(send().path("body").asText()).contains("- Retune", "| second |");
    }

    @Test
    void aRemovalDoesNotOfferToRunTheEntryThatIsSelectedNext() {
        model.close();
        workspace.edit(
                editor -> Entries.cloneEntry(ChangelogEntry.remove(editor), Fixture.KEY, "second"),
                dialogs.errors::add);
        settle();
        workspace.save();
        settle();
        clone.commit();
        clone.git("push", "-q", "origin", "main");
        workspace.open(clone.folder(), () -> {});
        settle();
        workspace.edit(editor -> Entries.removeEntry(editor, Fixture.KEY), dialogs.errors::add);
        settle();
        model.show();

        assertThat(workspace.entry().getValue().key()).isEqualTo("second");
        assertThat(model.keys.get()).isEmpty();
        assertThat(shown().plan()).isNull();
    }

    @Test
    void theFrontsAreThoseOfTheSelectedSubmissionOnly() {
        send();
        Submission done = desk.refresh(sent.get(0).id(), Progress.NONE);
        Point point = TestPoint.at(10, 500)
                .run(GitHubRunner.runOf(done).orElseThrow(), "2026-09-02", 1)
                .build();
        JobsViewModel jobs = new JobsViewModel(
                workspace.context(),
                desk,
                new SimpleObjectProperty<>(TestPoint.source(List.of(point))),
                (download, afterwards) -> {});
        jobs.selected.set(done);

        jobs.writeFronts(done);
        settle();
        assertThat(jobs.fronts.get()).contains("| After |");

        jobs.selected.set(null);
        assertThat(jobs.fronts.get()).isEmpty();
    }

    @Test
    void anEmptiedTitleSaysWhatIsSentInstead() {
        model.title.shown.set("Mine");
        assertThat(shown().requests()).contains("Mine");
        model.title.shown.set("");
        settle();

        assertThat(model.title.shown.get()).isEmpty();
        assertThat(model.title.replaced.get()).isTrue();
        assertThat(model.title.planned.get()).isEqualTo("Retune");
        assertThat(send().path("title").asText()).isEqualTo("Retune");
    }

    @Test
    void aClusterThatWasJustSetUpIsPlannedForAndWhatItLacksBlocksTheJobs() throws IOException {
        Files.writeString(
                new SlurmProfiles(workspace.context().settings().home()).create("lab"),
                "format: 1\nsrtctl: " + temp.resolve("absent") + "\n");
        model.onEditProfile((name, saved) -> saved.accept("lab"));
        model.way.set(Way.SLURM);

        model.editProfile(null);

        assertThat(shown().destination()).endsWith("(profile lab)");
        assertThat(shown().rows()).singleElement().satisfies(row -> {
            assertThat(row.status()).isEqualTo("blocked");
            assertThat(row.reason()).startsWith("Missing: ").contains("srtctl");
        });
        assertThat(model.sendable.get()).isFalse();
    }

    @Test
    void anOverrideHoldsOnlyForTheErrorsThatWereShown() {
        setDecodeTp(4);
        assertThat(shown().answer()).startsWith("3 jobs can be sent, but the entries have ");
        assertThat(model.sendable.get()).isFalse();

        model.despiteErrors.set(true);
        model.title.shown.set("Mine");
        settle();
        assertThat(model.sendable.get()).isTrue();

        setDecodeTp(2);
        assertThat(model.sendable.get()).isFalse();
    }

    private void setDecodeTp(int tp) {
        workspace.edit(
                editor ->
                        editor.set(Fixture.MASTER, YamlPath.parse(Fixture.KEY + "." + Fixture.ROW + ".decode.tp"), tp),
                dialogs.errors::add);
        settle();
    }

    @Test
    void theExportTakesTheProfileThatIsChosenHere() throws IOException {
        Home home = workspace.context().settings().home();
        for (String name : List.of("east", "west")) {
            Files.writeString(new SlurmProfiles(home).create(name), "format: 1\npartition: " + name + "\n");
        }
        List<SweepExport.Written> written = new ArrayList<>();
        for (String chosen : List.of("", "west")) {
            model.profile.set(chosen);
            dialogs.paths.add(temp.resolve("out" + chosen));
            SweepExport.run(workspace, home, written::add);
            settle();
        }
        assertThat(written)
                .map(export -> export.bundle()
                        .recipes()
                        .get(0)
                        .recipe()
                        .at("slurm", "partition")
                        .text())
                .containsExactly("east", "west");
        assertThat(written.get(0).summary()).endsWith("with the runner profile east.");
    }

    @Test
    void aCancelledRunThatGoesOnIsSaidNotToHaveStopped() {
        send();
        github.slowToStop = true;

        new JobsViewModel(
                        workspace.context(),
                        desk,
                        new SimpleObjectProperty<>(TestPoint.source(List.of())),
                        (download, afterwards) -> {})
                .cancel(sent.get(0));
        settle();

        assertThat(workspace.context().tasks().notice().get())
                .contains(sent.get(0).id() + " has not stopped yet", "running");
    }
}
