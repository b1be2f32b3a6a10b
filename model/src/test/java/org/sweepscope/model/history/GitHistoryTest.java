package org.sweepscope.model.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.history.ConfigDifferences.DifferingSetting;
import org.sweepscope.model.history.ConfigDifferences.EntryCommit;
import org.sweepscope.model.history.ConfigOrigin.Certainty;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.results.RunCommit;
import org.sweepscope.model.review.Repo;

class GitHistoryTest {
    private static final String NEWER = "nvcr.io/demo/engine:2";
    private static final String CHANGELOG = "perf-changelog.yaml";
    private static final String ABSENT = "1234567890".repeat(4);

    private final Fixture files =
            Fixture.current("vllm").row("conc-list=[4, 8]").file(CHANGELOG, "");
    private Path folder;
    private Repo repo;
    private ConfigHistory history;
    private String first;

    @BeforeEach
    void begin(@TempDir Path temporary) throws Exception {
        folder = temporary;
        repo = new Repo(folder);
        first = repo.commit(files, "2026-03-01T10:00Z", "Begin");
        history = ConfigHistory.of(folder);
    }

    @AfterEach
    void close() {
        repo.close();
    }

    private String land(String time, int pr, String text) throws Exception {
        files.file(
                CHANGELOG,
                files.text(CHANGELOG)
                        + "- config-keys: [demo-*]\n  description: [%s]\n  pr-link: https://example.invalid/pull/%d\n"
                                .formatted(text, pr));
        return repo.commit(files, time, "Change");
    }

    private String bump(String time) throws Exception {
        files.replace(Fixture.MASTER, Demo.IMAGE, NEWER);
        return land(time, 7, "A newer image");
    }

    private static Point point(@Nullable String date, @Nullable String image) {
        return point(date, image, null);
    }

    private static Point point(@Nullable String date, @Nullable String image, @Nullable RunCommit commit) {
        Run run = new Run("12345678901", date == null ? null : LocalDate.parse(date), null, commit);
        return new Point(
                run + image,
                Demo.deployment(2),
                Workload.AGENTIC,
                4,
                null,
                null,
                image,
                run,
                1,
                false,
                Map.of(),
                List.of(),
                null);
    }

    private ConfigOrigin origin(Point point) {
        return Objects.requireNonNull(
                history.origins(List.of(point), Progress.NONE).get(point.id()));
    }

    private ConfigDifferences between(Point one, Point other) {
        return history.between(List.of(List.of(one), List.of(other)), Progress.NONE);
    }

    private static DifferingSetting setting(String path, String... values) {
        return new DifferingSetting(path, List.of(values));
    }

    @Test
    void theDateInUtcGivesTheCommitThatStartedTheRun() throws Exception {
        String bump = bump("2026-03-04T21:00-05:00");
        repo.commit(files.file("README.md", "Later"), "2026-03-05T20:00Z", "Other work");

        assertThat(origin(point("2026-03-04", null)).commit()).isEqualTo(first);
        assertThat(origin(point("2026-03-05", null)))
                .extracting(ConfigOrigin::certainty, ConfigOrigin::configKey, ConfigOrigin::commit, ConfigOrigin::image)
                .containsExactly(Certainty.LIKELY, Fixture.KEY, bump, NEWER);
    }

    @Test
    void theImageOverrulesTheDate() throws Exception {
        String bump = bump("2026-03-05T10:00Z");

        assertThat(origin(point("2026-03-03", NEWER)).commit()).isEqualTo(bump);
        assertThat(origin(point("2026-03-05", Demo.IMAGE)).commit()).isEqualTo(first);
        assertThat(origin(point(null, Demo.IMAGE)).commit()).isEqualTo(first);
        assertThat(origin(point("2026-03-05", "other:1")).commit()).isNull();
        assertThat(origin(point("2026-03-05", "other:1")).reason()).contains(NEWER, "other:1");
        assertThat(origin(point(null, null)).certainty()).isEqualTo(Certainty.NONE);
    }

    @Test
    void aRunOnABranchHasItsOwnCommitOrTheOneThatLanded() throws Exception {
        repo.branch("trial");
        String trial = repo.commit(files.decodeArgs("max-num-seqs=64"), "2026-03-02T10:00Z", "Try");
        repo.checkout("main");
        String landed = land("2026-03-06T10:00Z", 8, "More sequences");
        land("2026-03-09T10:00Z", 9, "Again");

        assertThat(origin(point("2026-03-02", Demo.IMAGE, new RunCommit(trial, null))))
                .extracting(ConfigOrigin::certainty, ConfigOrigin::commit)
                .containsExactly(Certainty.EXACT, trial);
        assertThat(origin(point(null, Demo.IMAGE, new RunCommit(ABSENT, 8))).commit())
                .isEqualTo(landed);
        ConfigOrigin squashed = origin(point("2026-03-02", Demo.IMAGE, new RunCommit(ABSENT, null)));
        assertThat(squashed.commit()).isEqualTo(landed);
        assertThat(squashed.certainty()).isEqualTo(Certainty.LIKELY);
        assertThat(squashed.reason()).contains("git fetch origin " + ABSENT);
    }

    @Test
    void aChangelogMayNameAnUndatedRun() throws Exception {
        String named = land("2026-03-06T10:00Z", 8, "Validated in run 12345678901");
        land("2026-03-09T10:00Z", 9, "Again");

        assertThat(origin(point(null, Demo.IMAGE)).commit()).isEqualTo(named);
    }

    @Test
    void twoRunsDifferInImageRowsAndRecipe() throws Exception {
        repo.commit(files.decodeArgs("max-num-seqs=64").row("conc-list=[4, 16]"), "2026-03-02T10:00Z", "Tune (#5)");
        repo.commit(
                files.file(Fixture.RECIPE, "# A remark\n" + files.text(Fixture.RECIPE)),
                "2026-03-03T10:00Z",
                "Explain");
        bump("2026-03-05T10:00Z");

        ConfigDifferences differences = between(point("2026-03-01", null), point("2026-03-05", null));

        assertThat(differences.settings())
                .containsExactly(
                        setting("image", Demo.IMAGE, NEWER),
                        setting("roles.decode.args.max-num-seqs", "", "64"),
                        setting("rows.agentic P 1xTP8 / D 2xTP8", "[4, 8]", "[4, 16]"));
        assertThat(differences.changes())
                .extracting(EntryCommit::pr, EntryCommit::description)
                .containsExactly(tuple(5, "Tune (#5)"), tuple(7, "A newer image"));
        assertThat(between(point("2026-03-05", null), point("2026-03-01", null)).changes())
                .isEqualTo(differences.changes());
        assertThat(between(point("2026-01-01", null), point("2026-03-05", null)))
                .isEqualTo(ConfigDifferences.NONE);
    }

    @Test
    void aScriptIsComparedByItsOptionsAndVariables() {
        List<Map<String, String>> sides = List.of(
                ScriptSettings.of("export A=1 # why\nserve --tp=8 \\\n  --eager\npip install --user x\n"),
                ScriptSettings.of("# other words\nexport A=2\nserve --tp 8 --size \"64\"\n"));

        assertThat(new SettingsTable().compare(sides).rows())
                .containsExactlyInAnyOrder(
                        setting("script.env.A", "1", "2"),
                        setting("script.args.eager", "true", ""),
                        setting("script.args.size", "", "64"),
                        setting("script.lines", "pip install --user x", ""));
    }

    @Test
    void anEntryIsFollowedThroughARenameAMoveAndAnAnchor() throws Exception {
        files.replace(Fixture.MASTER, Fixture.KEY, "demo-renamed");
        repo.commit(files, "2026-03-02T10:00Z", "Rename");
        Files.delete(folder.resolve(Fixture.MASTER));
        String early = ".github/configs/nvidia-master.yaml";
        files.move(Fixture.MASTER, early);
        files.file(
                early,
                "shared: &image " + Demo.IMAGE + "\n" + files.text(early).replaceFirst("image: .*", "image: *image"));
        repo.commit(files, "2026-03-03T10:00Z", "Move");
        repo.commit(files.replace(early, Demo.IMAGE, NEWER), "2026-03-04T10:00Z", "Bump");

        assertThat(history.of("demo-renamed", Progress.NONE))
                .extracting(
                        revision -> revision.commit().description(),
                        revision -> revision.settings().get(0))
                .containsExactly(
                        tuple("Bump", setting("image", Demo.IMAGE, NEWER)),
                        tuple("Rename", setting("config-key", Fixture.KEY, "demo-renamed")),
                        tuple("Begin", setting("config-key", "", Fixture.KEY)));
    }

    @Test
    void aDetachedHeadAndABareRepositoryUseTheMainBranch() throws Exception {
        String bump = bump("2026-03-05T10:00Z");
        repo.checkout(first);
        Point point = point("2026-03-06", null);

        assertThat(origin(point).commit()).isEqualTo(bump);
        history = ConfigHistory.of(folder.resolve(".git"));
        assertThat(history.at(origin(point))
                        .orElseThrow()
                        .requireEntry(Fixture.KEY)
                        .image())
                .isEqualTo(NEWER);
    }

    @Test
    void aWorkspaceMayLieInASubfolder() throws Exception {
        files.write(folder.resolve("vendor/configs-of-theirs"));
        history = ConfigHistory.of(folder.resolve("vendor/configs-of-theirs"));
        assertThat(history.missing()).singleElement().asString().contains("No master file");

        String added = repo.commit(files, "2026-03-05T10:00Z", "Vendor");

        assertThat(history.missing()).isEmpty();
        assertThat(origin(point("2026-03-05", null)).commit()).isEqualTo(added);
    }

    @Test
    void aShallowCloneSaysWhatIsMissing() throws Exception {
        String bump = bump("2026-03-05T10:00Z");
        Files.writeString(folder.resolve(".git/shallow"), bump + "\n");

        assertThat(history.missing()).singleElement().asString().contains("2026-03-05", "--unshallow");
        assertThat(origin(point("2026-03-02", null)).reason()).contains("--unshallow");
        assertThat(origin(point("2026-03-05", null)).commit()).isEqualTo(bump);
        assertThat(history.of(Fixture.KEY, Progress.NONE)).isEmpty();
    }

    @Test
    void aFolderWithoutGitSaysSo(@TempDir Path plain) {
        history = ConfigHistory.of(files.write(plain));

        assertThat(history.missing())
                .containsExactly(origin(point("2026-03-02", null)).reason());
        assertThat(history.missing().get(0)).contains("not in a git repository");
        assertThat(between(point(null, Demo.IMAGE), point(null, NEWER)).settings())
                .containsExactly(setting("image", Demo.IMAGE, NEWER));
    }
}
