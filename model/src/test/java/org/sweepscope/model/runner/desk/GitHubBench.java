package org.sweepscope.model.runner.desk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.edit.ChangelogEntry;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.runner.Clone;
import org.sweepscope.model.runner.LoopbackGitHub;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.Submission;
import org.sweepscope.model.runner.github.GitHubOptions;

/** A clone, its GitHub on loopback, and a data folder. */
abstract class GitHubBench {
    static final String CHANGELOG = "perf-changelog.yaml";
    static final String HISTORY = "- config-keys: [old]\n  description: [Old]\n  pr-link: XXX\n";
    static final SubmitPlan.Overrides NONE = new SubmitPlan.Overrides(false, false);

    @TempDir
    Path temp;

    @AutoClose
    LoopbackGitHub github;

    Clone clone;
    Home home;
    Map<Endpoints.Key, String> flags = Map.of();

    @BeforeEach
    void start() throws IOException {
        clone = Clone.of(Fixture.current("vllm")
                .file(CHANGELOG, HISTORY)
                .file("run.sh", "old\n")
                .write(temp.resolve("my clone")));
        github = new LoopbackGitHub(clone);
        home = new Home(temp.resolve("home"));
        github.configure(home);
    }

    /** A new one each time, as after a restart. */
    Desk desk() {
        return new Desk(
                home,
                new Runners(new Settings(home.settings(), Runnable::run), Map.of("GH_TOKEN", "secret-token"), flags));
    }

    Editor retuned() {
        Editor editor = Editor.open(clone.folder(), null);
        return editor.setConcurrencies(editor.workspace().rows().get(0), List.of(8, 24, 32));
    }

    Editor described() {
        return ChangelogEntry.append(retuned(), List.of(Fixture.KEY), "Retune $(it)", null);
    }

    SubmitPlan plan(Editor editor, GitHubOptions options, Integer... concurrencies) {
        return desk().plan(
                        Order.of(
                                editor,
                                List.of(editor.workspace().entries().get(0).key()),
                                List.of(concurrencies)),
                        new Target.OnGitHub(options),
                        new ResultStore(home.database()),
                        Progress.NONE);
    }

    SubmitPlan plan(Editor editor) {
        return plan(editor, GitHubOptions.DEFAULT);
    }

    Submission send(Editor editor) {
        return desk().send(plan(editor), NONE, Progress.NONE);
    }

    Submission refresh(Submission submission) {
        return desk().refresh(submission.id(), Progress.NONE);
    }

    static GitHubOptions with(String branch, Map<String, String> inputs) {
        return new GitHubOptions(null, "", "", branch, "", "", false, false, inputs);
    }

    /** As if the submission had been sent long ago. */
    void age(Submission submission) throws IOException {
        Path record = home.folder().resolve("jobs/" + submission.id() + ".json");
        Files.writeString(record, Files.readString(record).replaceFirst("(\"sent\" : \")\\d{4}", "$12020"));
    }

    /** The user's remote is a fork, and upstream is another. */
    GitHubOptions fromFork(boolean ready) {
        clone.git("remote", "set-url", "origin", "git@example.invalid:lab/InferenceX.git");
        clone.git("remote", "set-url", "--push", "origin", clone.bare().toString());
        return new GitHubOptions(null, "SemiAnalysisAI/InferenceX", "origin", "", "", "", ready, false, Map.of());
    }
}
