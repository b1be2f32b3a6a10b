package org.sweepscope.model.edit.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.io.SlashPaths;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.edit.VariantUse;
import org.sweepscope.model.edit.recipe.RecipeSettings;
import org.sweepscope.model.edit.session.EditSession;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.RowId;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;

/** Random edits, renames and deletions. {@code -Dsweepscope.seed=N} gives other ones. */
class DraftPropertyTest {
    private static final int SEED = Integer.getInteger("sweepscope.seed", 0);
    private static final List<String> SETTINGS =
            List.of("frontend.args.router-mode", "environment.PROBE", "slurm.time_limit");
    private static final List<String> VALUES = List.of("least-loaded", "7", "'off'");

    @TempDir
    Path temp;

    /** An edit, and the rows that may resolve otherwise after it. */
    private record Step(String what, Editor editor, List<Row> meant) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void onEntriesThatShareRecipes(int seed) throws IOException {
        Fixture files = Fixture.current("vllm");
        String entry = files.text(Fixture.MASTER);
        StringBuilder master = new StringBuilder("# Synthetic.\n");
        for (String recipe : List.of(
                "r.yaml",
                "r.yaml",
                "v.yaml:base",
                "v.yaml:override_a",
                "v.yaml:override_a",
                "v.yaml:zip_override_b[1]")) {
            master.append(
                    entry.replace(Fixture.KEY, Fixture.KEY + master.length()).replace("r.yaml", recipe));
        }
        String variants = "base:\n"
                + files.text(Fixture.RECIPE).replace("name: demo", "name: v").indent(2)
                + "override_a: {environment: {A: '1'}} # Why.\nzip_override_b:\n  environment: {B: ['1', '2']}\n";
        files.file(Fixture.MASTER, master.toString().replace("\n", seed % 2 == 0 ? "\r\n" : "\n"))
                .file(Fixture.RECIPES + "demo/v.yaml", variants)
                .write(temp.resolve("checkout"));

        holds(new Random(SEED + seed), 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"r1-september", "r3-e2e-newest"})
    void onRealCheckouts(String name) throws IOException {
        Path source = Corpus.path("checkouts/" + name);
        try (Stream<Path> all = Files.walk(source)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Path copy = temp.resolve("checkout").resolve(source.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
        }

        holds(new Random(SEED), 12);
    }

    private void holds(Random random, int steps) {
        Path folder = temp.resolve("checkout");
        Home home = new Home(temp.resolve("home"));
        EditSession session = EditSession.open(home, folder, null);
        Deque<Map<String, String>> earlier = new ArrayDeque<>();
        for (int i = 0; i < steps; i++) {
            Editor before = session.editor();
            Step step = step(before, random, "f" + i + ".yaml");
            if (!step.editor().draft().sameAs(before.draft())) {
                earlier.push(bytes(before.workspace().tree()));
            }
            session = session.edited(step.editor());
            Map<RowId, List<Map<?, ?>>> others = resolved(before.workspace());
            step.meant().forEach(row -> others.remove(row.id()));
            Map<RowId, List<Map<?, ?>>> now = resolved(session.editor().workspace());
            others.forEach((row, was) ->
                    assertThat(now.get(row)).as("%s after %s", row, step.what()).isEqualTo(was));
        }
        Editor last = session.editor();
        Map<String, String> drafted = bytes(last.workspace().tree());
        assertThat(earlier.size()).isGreaterThan(steps / 3);

        while (!earlier.isEmpty()) {
            session = session.undo();
            assertThat(bytes(session.editor().workspace().tree())).isEqualTo(earlier.pop());
        }
        assertThat(session.editor().draft().isEmpty()).isTrue();

        while (session.future() != null) {
            session = session.redo();
        }
        EditSession.open(home, folder, null).save();
        assertThat(bytes(new DiskTree(folder))).isEqualTo(drafted);
        assertThat(resolved(Workspace.open(folder))).isEqualTo(resolved(last.workspace()));
    }

    private static Step step(Editor editor, Random random, String name) {
        Workspace workspace = editor.workspace();
        List<Row> rows = workspace.rows().stream()
                .filter(row -> !VariantUse.running(workspace, row).isEmpty())
                .toList();
        Row row = pick(rows, random);
        String file = workspace.recipe(row).variants().get(0).file();
        String to = SlashPaths.folder(file) + (random.nextBoolean() ? "" : "sub/") + name;
        String any = pick(workspace.recipeFiles(), random).path();
        List<Row> users = RecipeFiles.usedBy(workspace, any);
        int kind = random.nextInt(8);
        if (kind < 2) {
            return new Step("moving " + file, RecipeFiles.move(editor, file, to), List.of());
        }
        if (kind == 2) {
            return new Step("copying " + file, RecipeFiles.duplicate(editor, file, to), List.of());
        }
        if (kind == 3 && !users.containsAll(rows)) {
            return new Step("deleting " + any, RecipeFiles.delete(editor, any), users);
        }
        RecipeSettings.Assignment edit = new RecipeSettings.Assignment(
                row.id(), YamlPath.parse(pick(SETTINGS, random)), kind == 4 ? null : pick(VALUES, random));
        return new Step(edit.toString(), RecipeSettings.apply(editor, List.of(edit), note -> {}), List.of(row));
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    /** Without the recipes' names, which follow their files'. */
    private static Map<RowId, List<Map<?, ?>>> resolved(Workspace workspace) {
        Map<RowId, List<Map<?, ?>>> all = new HashMap<>();
        for (Row row : workspace.rows()) {
            all.put(
                    row.id(),
                    Stream.concat(
                                    VariantUse.running(workspace, row).stream(),
                                    workspace.evalRecipe(row).variants().stream())
                            .<Map<?, ?>>map(DraftPropertyTest::nameless)
                            .toList());
        }
        return all;
    }

    private static Map<String, @Nullable Object> nameless(Recipe recipe) {
        Map<String, @Nullable Object> values = leaves(recipe.root());
        values.remove("name");
        return values;
    }

    /** An empty section sets nothing. A zip block leaves one to the siblings of the variant that gets its first value. */
    private static Map<String, @Nullable Object> leaves(YamlNode section) {
        Map<String, @Nullable Object> values = new HashMap<>();
        for (YamlMap.Field field : section.fields()) {
            if (field.value() instanceof YamlMap inner) {
                leaves(inner).forEach((path, value) -> values.put(field.name() + "." + path, value));
            } else {
                values.put(field.name(), field.value().plain());
            }
        }
        return values;
    }

    private static Map<String, String> bytes(FileTree tree) {
        Map<String, String> files = new TreeMap<>();
        Stream.of("configs", "benchmarks", "inferencex-e2e")
                .flatMap(folder -> tree.files(folder).stream())
                .forEach(file -> files.put(file, new String(tree.read(file).orElseThrow(), ISO_8859_1)));
        return files;
    }
}
