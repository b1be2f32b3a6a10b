package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;

class EditCommandTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    @Test
    void printsTheDiffAndNewFindingsAndWritesOnlyWhenAsked() throws IOException {
        Path master = Fixture.current("vllm").write(folder).resolve(Fixture.MASTER);
        String before = Files.readString(master);
        Invocation preview = Invocation.run(
                home, "edit", folder, Fixture.KEY, "--set", Fixture.ROW + ".conc-list=[48,56]", "router.version=1.10");
        assertThat(preview.out())
                .startsWith("--- a/configs/nvidia-master.yaml\n")
                .contains("+      - conc-list: [48, 56]\n");
        assertThat(preview.err()).contains("router version is 1.10,");
        assertThat(Files.readString(master)).isEqualTo(before);

        assertThat(Invocation.run(home, "edit", folder, Fixture.KEY, "--set", "router.version=1.10", "--write")
                        .exit())
                .isZero();
        assertThat(Files.readString(master)).isEqualTo(before.replace("1.2.0", "1.10"));
    }

    @Test
    void aPatternEditsSeveralEntriesAndOnlyPlainSetArgReachesOthers() {
        Fixture.current("vllm").write(folder);
        String twin = Fixture.KEY + "-twin";
        String argument = "decode.max-num-seqs=7";
        Invocation.run(home, "edit", folder, Fixture.KEY, "--clone", twin, "--write");

        Invocation plain = Invocation.run(home, "edit", folder, twin, "--set-arg", argument);
        assertThat(plain.err()).contains("this also changes row 1 of " + Fixture.KEY);
        for (String option : List.of("--own-recipes", "--row=1", "--clone=" + twin + "2")) {
            Invocation own = Invocation.run(home, "edit", folder, twin, "--set-arg", argument, option);
            assertThat(own.err()).contains("Copied ").doesNotContain("also changes");
            assertThat(own.out()).contains("max-num-seqs: 7");
        }

        Invocation both = Invocation.run(
                home, "edit", folder, Fixture.KEY + "*", "--image=a/b:2", "--set-recipe", "frontend.args.mode=kv");
        assertThat(both.err()).contains("and " + twin).doesNotContain("Copied", "also changes", "New error");
        assertThat(both.out()).containsOnlyOnce("mode: kv");
        assertThat(both.out().lines().filter("+  image: a/b:2"::equals)).hasSize(2);
        assertThat(Invocation.run(home, "edit", folder, "*", "--clone", "c").err())
                .contains("--clone copies one entry");
        assertThat(Invocation.run(home, "edit", folder, twin, "--image=a/b:2", "--row=1")
                        .err())
                .contains("--row limits");
    }

    @Test
    void movesARecipeWithItsReference() {
        Fixture files = Fixture.current("vllm");
        Invocation run = Invocation.run(
                home, "edit", files.write(folder), Fixture.KEY, "--move-recipe", "r.yaml=n.yaml", "--write");

        assertThat(run.exit()).isZero();
        assertThat(folder.resolve(Fixture.RECIPE)).doesNotExist();
        assertThat(folder.resolve(Fixture.RECIPES + "demo/n.yaml")).hasContent(files.text(Fixture.RECIPE));
        assertThat(folder.resolve(Fixture.MASTER))
                .hasContent(files.text(Fixture.MASTER).replace("r.yaml", "n.yaml"));
    }

    @Test
    void aCloneTakesACopyOfTheRecipeThatItMoves() {
        Fixture files = Fixture.current("vllm");
        Invocation.run(
                home,
                "edit",
                files.write(folder),
                Fixture.KEY,
                "--clone=twin",
                "--move-recipe=r.yaml=n.yaml",
                "--write");

        assertThat(folder.resolve(Fixture.RECIPE)).hasContent(files.text(Fixture.RECIPE));
        assertThat(folder.resolve(Fixture.RECIPES + "demo/n.yaml")).hasContent(files.text(Fixture.RECIPE));
        assertThat(folder.resolve(Fixture.MASTER))
                .content()
                .startsWith(files.text(Fixture.MASTER))
                .containsOnlyOnce("demo/n.yaml");
    }

    @Test
    void suggestsTheNearestKey() {
        Invocation run = Invocation.run(
                home, "edit", Fixture.current("vllm").write(folder), Fixture.KEY + "x", "--set", "image=a");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("Did you mean " + Fixture.KEY + "?");
    }

    @Test
    void offersRecipeChangesAndMakesThemWhenAsked() throws IOException {
        Path recipe = Fixture.current("vllm").write(folder).resolve(Fixture.RECIPE);
        String set = Fixture.ROW + ".decode.num-worker=3";

        Invocation offered = Invocation.run(home, "edit", folder, Fixture.KEY, "--set", set);
        assertThat(offered.out()).doesNotContain("b/" + Fixture.RECIPE);
        assertThat(offered.err())
                .contains("decode workers 2 → 3, decode nodes 2 → 3", "--with-recipes", "[worker-count]");

        Invocation made = Invocation.run(
                home,
                "edit",
                folder,
                Fixture.KEY,
                "--set",
                set,
                "--with-recipes",
                "--set-arg",
                "decode.max-num-seqs=64",
                "--image",
                "nvcr.io/demo/engine:2",
                "--describe",
                "More: decode",
                "--pr",
                "7",
                "--patch",
                home.resolve("p.patch"),
                "--write");
        assertThat(made.err()).doesNotContain("New error", "New warning");
        assertThat(Files.readString(recipe)).contains("nodes: 3, workers: 3", "max-num-seqs: 64", "engine:2");
        assertThat(Files.readString(folder.resolve("perf-changelog.yaml")))
                .contains(Fixture.KEY, "\"More: decode\"", "pull/7");
        assertThat(Files.readString(home.resolve("p.patch")))
                .contains("diff --git a/perf-changelog.yaml b/perf-changelog.yaml\nnew file mode");
    }

    @Test
    void anAnchorThatReachesOtherRowsIsNotSavedUnasked() throws IOException {
        Path master = Fixture.current("vllm")
                .replace(Fixture.MASTER, "- conc-list: [8, 16]", "- conc-list: &c [8, 16]\n      - conc-list: *c")
                .write(folder)
                .resolve(Fixture.MASTER);
        String set = Fixture.ROW + ".conc-list=[1]";

        Invocation refused = Invocation.run(home, "edit", folder, Fixture.KEY, "--set", set, "--write");
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("also changes row 2 of", "--through-anchors");
        assertThat(Files.readString(master)).contains("&c [8, 16]");

        Invocation.run(home, "edit", folder, Fixture.KEY, "--set", set, "--write", "--through-anchors");
        assertThat(Files.readString(master)).contains("&c [1]");
    }

    @Test
    void whereEachPullRequestHasAChangelogFileTheEntryIsThatFile(@TempDir Path checkout) throws IOException {
        Fixture.current("vllm").changelogFolder().write(checkout);

        Invocation run = Invocation.run(
                home, "edit", checkout, Fixture.KEY, "--describe", "Run it again", "--pr", "9", "--write");

        assertThat(run.exit()).isZero();
        assertThat(checkout.resolve("perf-changelog/9.yaml"))
                .content()
                .contains(Fixture.KEY, "Run it again")
                .doesNotContain("pr-link");
        assertThat(checkout.resolve("perf-changelog.yaml")).doesNotExist();
    }

    @Test
    void aFindingThatMovesToAnotherRowIsNewAsItIsInAReview(@TempDir Path checkout) {
        Fixture files = Fixture.current("vllm");
        String master = files.text(Fixture.MASTER);
        String secondRow = master.substring(master.indexOf("      - conc-list"))
                .replace("[8, 16]", "[32]\n        spec-decoding: mtp");
        files.file(Fixture.MASTER, master + secondRow)
                .row("decode.num-worker=3")
                .write(checkout);
        String second = Fixture.ROW.replace("space[0]", "space[1]");

        Invocation run = Invocation.run(
                home,
                "edit",
                checkout,
                Fixture.KEY,
                "--set",
                Fixture.ROW + ".decode.num-worker=2",
                second + ".decode.num-worker=3");

        assertThat(run.err())
                .contains("New error in agentic-coding[0].search-space[1]")
                .containsPattern("  see configs/nvidia-master.yaml:\\d+:\\d+");
    }
}
