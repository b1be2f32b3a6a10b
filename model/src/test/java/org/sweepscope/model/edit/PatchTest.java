package org.sweepscope.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.edit.files.RecipeFiles;
import org.sweepscope.model.edit.recipe.EngineArgument;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.workspace.Row;

/** Applies patches with the real git. */
class PatchTest {
    @TempDir
    Path folder;

    private void git(Path where, String... args) throws InterruptedException, IOException {
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(args)).toList())
                .directory(where.toFile())
                .redirectErrorStream(true);
        command.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        command.environment()
                .putAll(Map.of(
                        "GIT_CONFIG_NOSYSTEM",
                        "1",
                        "GIT_CONFIG_GLOBAL",
                        folder.resolve("none").toString()));
        Process process;
        try {
            process = command.start();
        } catch (IOException e) {
            process = Assumptions.abort("Skipped: git is not installed.");
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', UTF-8, false, true",
        "'', '', UTF-8, true, true",
        "'', '', UTF-8, true, false",
        "'', '', UTF-16LE, true, true",
        "my sweeps/e2e, '', UTF-8, false, false",
        "my sweeps/e2e, my sweeps/e2e, UTF-8, true, true"
    })
    void gitMakesOfThePatchWhatSavingWould(
            String workspace, String applyIn, String encoding, boolean crlf, boolean finalNewline) throws Exception {
        Path repository = Files.createDirectory(folder.resolve("repository"));
        git(repository, "init");
        Path root = Fixture.current("vllm").file("run.sh", "true\n").write(repository.resolve(workspace));
        for (String file : List.of(Fixture.MASTER, Fixture.RECIPE)) {
            String text =
                    "\uFEFF# 中文\n" + Files.readString(root.resolve(file)).stripTrailing() + (finalNewline ? "\n" : "");
            Files.writeString(root.resolve(file), crlf ? text.replace("\n", "\r\n") : text, Charset.forName(encoding));
        }
        Editor editor = Editor.open(root, null);
        editor = Entries.cloneRow(editor, editor.workspace().rows().get(0).id());
        Row copy = editor.workspace().rows().get(1);
        editor = FollowUp.apply(
                editor.set(Fixture.MASTER, copy.path().key("decode").key("num-worker"), 3), copy.id());
        editor = EngineArgument.parse("decode.max-num-seqs").set(editor, Fixture.KEY, "4", note -> {});
        editor = ChangelogEntry.append(editor, List.of(Fixture.KEY), "更多", null);
        assertThat(editor.draft().changes())
                .extracting(Draft.Change::created)
                .containsExactlyInAnyOrder(false, false, true, true);

        editor = RecipeFiles.move(editor, Fixture.RECIPE, Fixture.RECIPES + "moved/r.yaml");
        editor = RecipeFiles.move(editor, "run.sh", "start.sh");
        editor = RecipeFiles.create(RecipeFiles.delete(editor, "configs/runners.yaml"), "empty.txt", "");

        Patch.write(editor, folder.resolve("sweep.patch"));
        git(repository.resolve(applyIn), "apply", folder.resolve("sweep.patch").toString());

        for (Draft.Change change : editor.draft().changes()) {
            if (change.deleted()) {
                assertThat(root.resolve(change.file())).doesNotExist();
            } else {
                assertThat(root.resolve(change.file()))
                        .hasBinaryContent(change.after().bytes());
            }
        }
    }
}
