package org.sweepscope.model.edit.recipe;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Images;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.UnreadableValue;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.YamlPath;

/** Tells, value by value, whether a multinode row's recipe was edited after the row. The side edited last is the right one. */
final class RecipeLead {
    /** Each earlier draft has to be parsed. Beyond these, the saved files decide. */
    private static final int MOST_STEPS = 8;

    private record Sides(Row row, Recipe recipe) {}

    private final Editor editor;
    private final Sides now;
    private final Optional<Sides> saved;
    private final List<Draft> earlier;
    private final List<Optional<Sides>> read = new ArrayList<>();

    /** {@code earlier} are the drafts that led to the editor's, the latest first. */
    RecipeLead(Editor editor, Row row, Recipe recipe, List<Row> origins, List<Draft> earlier) {
        this.editor = editor;
        this.earlier = earlier;
        now = new Sides(row, recipe);
        saved = in(editor.original())
                .or(() -> origins.stream()
                        .flatMap(origin -> sides(editor.original(), origin).stream())
                        .findFirst());
    }

    /** The row's sizes that should follow the recipe, with paths from the row. */
    List<Setting> sizes() {
        List<Setting> settings = new ArrayList<>();
        for (RecipeRole role : now.recipe.roles()) {
            follow(settings, role, Worker.COUNT, Worker::count, RecipeLead::workers);
            for (Dimension dimension : Dimension.values()) {
                follow(settings, role, dimension.field(), worker -> worker.size(dimension), (row, ran) -> {
                    Engine engine = Engine.of(ran, row);
                    return new Runs(
                            engine.size(dimension).value(),
                            engine.accepts(
                                    dimension, Math.max(1, worker(row, ran).size(dimension))));
                });
            }
            follow(settings, role, Worker.DP_ATTN, Worker::dpAttention, (row, ran) -> {
                Engine engine = Engine.of(ran, row);
                return new Runs(
                        engine.dpAttention().value(),
                        engine.acceptsDpAttention(worker(row, ran).dpAttention()));
            });
        }
        return settings;
    }

    /** The recipe's image, if the entry should follow it. */
    Optional<String> image() {
        Function<Sides, Object> runs =
                sides -> sides.recipe.at("model", "container").text();
        String container = runs.apply(now).toString();
        return Optional.of(container)
                .filter(image -> !Images.same(image, now.row.entry().image())
                        && !Images.isAlias(editor.workspace(), now.row.entry(), image)
                        && leads(sides -> sides.row.entry().image(), runs));
    }

    /** Whether the setting would take back an edit of the recipe that came after any of the row's that it serves. */
    boolean isUndoneBy(Setting setting) {
        boolean load = setting.path().startsWith(RowNeeds.ENV.parent());
        return leads(
                sides -> load
                        ? List.of(sides.row.concurrencies(), sides.row.group().workload())
                        : sides.row.topology(),
                sides -> Optional.ofNullable(
                        setting.path().find(sides.recipe.root()).plain()));
    }

    private record Runs(Object value, boolean asDeclared) {}

    private static Runs workers(Row row, RecipeRole role) {
        Worker worker = worker(row, role);
        int workers = role.workers().asInt().orElse(worker.count());
        int ranks = Engine.of(role, row).workersPerEngine(worker.size(Dimension.TP));
        return new Runs(workers, worker.count() == workers || worker.count() == workers * ranks);
    }

    private void follow(
            List<Setting> settings,
            RecipeRole role,
            String field,
            Function<Worker, Object> declared,
            BiFunction<Row, RecipeRole, Runs> runs) {
        try {
            Runs ran = runs.apply(now.row, role);
            if (!ran.asDeclared
                    && leads(
                            sides -> sides.row.worker(role.role()).map(declared),
                            sides -> sides.recipe.role(role.role()).map(old -> runs.apply(sides.row, old).value))) {
                settings.add(new Setting(
                        YamlPath.ROOT.key(worker(now.row, role).block()).key(field), ran.value));
            }
        } catch (UnreadableValue notKnown) {
            // The engine has no such argument, or a finding says what is malformed.
        }
    }

    private static Worker worker(Row row, RecipeRole role) {
        return row.worker(role.role())
                .orElseThrow(() -> new UnreadableValue(role.argsPlace(), "the row lacks a role of the recipe"));
    }

    private boolean leads(Function<Sides, Object> declared, Function<Sides, Object> runs) {
        if (saved.filter(old -> differs(runs, old)).isEmpty()) {
            return false;
        }
        Stream<Optional<Sides>> drafts = Stream.iterate(0, step -> step + 1)
                .limit(Math.min(MOST_STEPS, earlier.size()))
                .map(this::before);
        return Stream.concat(drafts, Stream.of(saved))
                .flatMap(Optional::stream)
                .filter(old -> differs(declared, old) || differs(runs, old))
                .findFirst()
                .filter(old -> !differs(declared, old))
                .isPresent();
    }

    private boolean differs(Function<Sides, Object> value, Sides old) {
        try {
            return !Objects.equals(value.apply(old), value.apply(now));
        } catch (UnreadableValue halfTyped) {
            return false;
        }
    }

    private Optional<Sides> before(int step) {
        while (read.size() <= step) {
            read.add(in(editor.with(earlier.get(read.size())).workspace()));
        }
        return read.get(step);
    }

    /** Once rows were added or removed, the same path may lead to another row. */
    private Optional<Sides> in(Workspace workspace) {
        return workspace
                .row(now.row.id())
                .filter(row ->
                        row.entry().rows().size() == now.row.entry().rows().size())
                .flatMap(row -> sides(workspace, row));
    }

    private static Optional<Sides> sides(Workspace workspace, Row row) {
        return MultinodePlan.only(workspace, row).map(recipe -> new Sides(row, recipe));
    }
}
