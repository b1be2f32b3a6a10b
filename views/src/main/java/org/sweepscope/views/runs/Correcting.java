package org.sweepscope.views.runs;

import java.util.List;
import java.util.function.Supplier;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.ResultStore;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.LabelForm;

/** Leads from some points through the question to a stored correction, or to its removal. */
final class Correcting {
    private record Question(List<LabelForms.Group> groups, LabelForm form) {}

    private final Context context;
    private final ResultStore store;
    private final Runnable changed;

    Correcting(Context context, ResultStore store, Runnable changed) {
        this.context = context;
        this.store = store;
        this.changed = changed;
    }

    void ofImport(long id) {
        start(() -> LabelForms.byDeployment(store.pointsOf(id)));
    }

    void ofPoint(Point point) {
        start(() -> {
            List<Point> alike = store.points(Benchmark.of(point)).stream()
                    .filter(other -> other.deployment().equals(point.deployment()))
                    .toList();
            LabelForms.Group one = new LabelForms.Group("This point", List.of(point));
            return alike.size() > 1
                    ? List.of(one, new LabelForms.Group("All " + alike.size() + " points of this deployment", alike))
                    : List.of(one);
        });
    }

    private void start(Supplier<List<LabelForms.Group>> find) {
        context.tasks()
                .run(
                        "Reading the points",
                        progress -> {
                            List<LabelForms.Group> groups = find.get();
                            List<Point> all = groups.stream()
                                    .flatMap(group -> group.points().stream())
                                    .toList();
                            return new Question(groups, LabelForms.toCorrect(groups, store.corrections(all)));
                        },
                        question -> context.dialogs()
                                .askLabels(question.form())
                                .filter(answer -> answer.restore()
                                        || !answer.labels().values().isEmpty())
                                .ifPresent(answer -> apply(
                                        question.groups().get(answer.scope()).points(), answer)));
    }

    private void apply(List<Point> points, LabelForm.Answer answer) {
        context.tasks()
                .run(
                        "Correcting",
                        progress -> answer.restore() ? store.restore(points) : store.correct(points, answer.labels()),
                        count -> {
                            changed.run();
                            context.tasks()
                                    .tell((answer.restore() ? "Restored " : "Corrected ") + Words.count(count, "point")
                                            + ".");
                        });
    }
}
