package org.sweepscope.model.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.check.Baseline;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Workspace;

class BaseTest {
    private static final String CHANGELOG = "perf-changelog.yaml";

    @TempDir
    Path temp;

    private Path folder;
    private Repo repo;
    private String first;

    private static String logged(String description) {
        return "- config-keys: [" + Fixture.KEY + "]\n  description: [" + description + "]\n  pr-link: XXX\n";
    }

    private static Fixture files(String... descriptions) {
        return Fixture.current("vllm")
                .file(CHANGELOG, Stream.of(descriptions).map(BaseTest::logged).collect(Collectors.joining("\n")));
    }

    @BeforeEach
    void commitTheBase() throws Exception {
        folder = temp.resolve("repo");
        repo = new Repo(folder);
        first = repo.commit(files("Old"));
    }

    @AfterEach
    void close() {
        repo.close();
    }

    private static Base base(Path workspace, String ref) {
        return Base.read(workspace, Workspace.open(workspace), ref);
    }

    private List<Finding> changelogFindings() {
        return Checker.check(
                        Workspace.open(folder),
                        new Baseline(base(folder, "main").workspace(), null))
                .findings()
                .stream()
                .filter(finding -> finding.rule().id().startsWith("changelog-"))
                .toList();
    }

    @Test
    void isTheMergeBaseAndDuringAMergeWhatIsMerged() throws Exception {
        repo.branch("topic");
        repo.commit(files("Old", "Mine"));
        repo.checkout("main");
        String newest = repo.commit(files("Old", "Theirs"));
        repo.checkout("topic");
        Base before = base(folder, "main");
        assertThat(before.commit()).isEqualTo(first);
        assertThat(before.refreshed(folder, before.workspace())).isSameAs(before);

        repo.git.merge().include(repo.git.getRepository().findRef("main")).call();

        assertThat(before.refreshed(folder, before.workspace()).commit()).isEqualTo(newest);
        assertThat(changelogFindings())
                .singleElement()
                .extracting(Finding::fix)
                .isEqualTo(Fix.of(
                        new Fix.Rewrite(CHANGELOG, logged("Old") + "\n" + logged("Theirs") + "\n" + logged("Mine"))));
    }

    @Test
    void unchangedFilesAreNotParsedAgain() {
        Workspace head = Workspace.open(folder);
        assertThat(Base.read(folder, head, "main").workspace().masters().get(0))
                .isSameAs(head.masters().get(0));
    }

    @Test
    void aBaseMayHaveAnotherLayout() throws Exception {
        repo.commit(files("Old").row("decode.tp=4"));
        Path project = Files.createDirectory(folder.resolve("inferencex-e2e"));
        for (String name : List.of("configs", "benchmarks", CHANGELOG)) {
            Files.move(folder.resolve(name), project.resolve(name));
        }
        for (Path opened : List.of(folder, project)) {
            Base base = base(opened, "main");
            Report report = Checker.check(Workspace.open(opened), new Baseline(base.workspace(), null));
            Change change = new Change(base, report);
            assertThat(report.findings()).isNotEmpty().noneMatch(change::isNew);
            assertThat(change.fixed()).isEmpty();
        }
        repo.commit();
        assertThat(base(project, "HEAD").workspace().masters())
                .map(ParsedFile::path)
                .containsExactly(Fixture.MASTER);
    }

    @Test
    void readsALinkedWorkTree() throws Exception {
        Path linked = files("Old").write(temp.resolve("linked"));
        Path own = Files.createDirectories(folder.resolve(".git/worktrees/linked"));
        Files.writeString(own.resolve("HEAD"), first + "\n");
        Files.writeString(own.resolve("commondir"), "../..\n");
        Files.writeString(own.resolve("gitdir"), linked.resolve(".git") + "\n");
        Files.writeString(linked.resolve(".git"), "gitdir: " + own + "\n");
        repo.commit(files("Old", "Later"));

        assertThat(base(linked, "main").commit()).isEqualTo(first);
        assertThat(WorkTree.around(linked).flatMap(WorkTree::gitFolder)).contains(own);
    }

    @Test
    void withNoSharedCommitItSaysSoAndTakesTheRefItself() throws Exception {
        repo.git.checkout().setName("other").setOrphan(true).call();
        String other = repo.commit(files("Other"));
        assertThat(base(folder, "main").commit()).isEqualTo(first);
        assertThat(base(folder, "main").caveats()).singleElement().asString().contains("share no history");

        Files.writeString(folder.resolve(".git/shallow"), other + "\n");
        assertThat(base(folder, "main").caveats()).singleElement().asString().contains("--unshallow");
    }

    @Test
    void lineEndsThatGitConvertsAreNoChange() throws Exception {
        files("Old", "Mine").replace(CHANGELOG, "\n", "\r\n").write(folder);
        assertThat(changelogFindings()).anyMatch(finding -> finding.message().contains("carriage return"));
        repo.configure("autocrlf", "true");
        assertThat(changelogFindings()).isEmpty();
    }

    @Test
    void wrongRefsAndFoldersAreExplained() {
        assertThatThrownBy(() -> base(folder, "mian")).hasMessageContaining("Did you mean main?");
        for (String ref : List.of("", "a b", "main~9", "main:configs", "1".repeat(40), "@{u}", "../x")) {
            assertThatThrownBy(() -> base(folder, ref)).as(ref).hasMessageContaining("has no branch, tag or commit");
        }
        assertThatThrownBy(() -> base(files("Old").write(temp.resolve("plain")), "main"))
                .hasMessageContaining("not in a git repository");
    }

    @Test
    void aWatchReportsEachBurstOnceItRests() throws Exception {
        Layout layout = Workspace.open(folder).layout();
        DiskWatch watch = new DiskWatch(folder, layout);
        Files.writeString(folder.resolve("configs/notes.txt"), "x");
        assertThat(List.of(watch.settled(layout), watch.settled(layout))).containsOnly(false);

        new Fixture().file(Fixture.RECIPES + "new/folder/r.yaml", "a: 1\n").write(folder);
        assertThat(List.of(watch.settled(layout), watch.settled(layout), watch.settled(layout)))
                .containsExactly(false, true, false);
    }
}
