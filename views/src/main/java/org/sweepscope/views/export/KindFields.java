package org.sweepscope.views.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.sweepscope.model.explain.steps.CurveSteps;

/** A view file's {@code kind}, and the section {@code figure} with what that kind needs. */
final class KindFields {
    private static final String KIND = "kind";
    private static final String SECTION = "figure";

    private enum Name {
        FRONTS,
        COMPARISON,
        HISTORY,
        STEPS,
        RANKING,
        POINT_PLOT
    }

    private KindFields() {}

    static FigureKind read(Fields root) {
        return switch (root.choice(KIND, Name.class).orElse(Name.FRONTS)) {
            case FRONTS -> plain(root, new FigureKind.Fronts());
            case HISTORY -> new FigureKind.History(threshold(root.section(SECTION, List.of("threshold"))));
            case COMPARISON -> {
                Fields own = root.section(SECTION, List.of("before", "after", "front"));
                yield new FigureKind.Comparison(
                        own.requiredText("before", "a run or a date"),
                        own.requiredText("after", "a run or a date"),
                        own.text("front").orElse(null));
            }
            case STEPS -> {
                Fields own = root.section(SECTION, List.of("threshold", "all-models", "all-workloads"));
                yield new FigureKind.Steps(
                        threshold(own),
                        own.flag("all-models").orElse(false),
                        own.flag("all-workloads").orElse(false));
            }
            case RANKING -> {
                Fields own = root.section(SECTION, List.of("users", "matrix"));
                if (own.count("users").orElse(1) < 1) {
                    throw own.wrong("users", "at least 1");
                }
                yield new FigureKind.Ranking(
                        own.count("users").orElse(null), own.flag("matrix").orElse(false));
            }
            case POINT_PLOT -> {
                Fields own = root.section(SECTION, List.of("points", "plot"));
                if (own.texts("points").isEmpty()) {
                    throw own.wrong("points", "a list of points' ids");
                }
                yield new FigureKind.PointPlot(own.texts("points"), own.requiredText("plot", "the name of a plot"));
            }
        };
    }

    private static double threshold(Fields own) {
        double percent = own.number("threshold").orElse(CurveSteps.DEFAULT_THRESHOLD);
        if (percent < 0) {
            throw own.wrong("threshold", "a percentage, such as 10");
        }
        return percent;
    }

    private static FigureKind plain(Fields root, FigureKind kind) {
        if (root.has(SECTION)) {
            throw root.wrong(SECTION, "left out for this kind");
        }
        return kind;
    }

    static void write(FigureKind kind, ObjectNode root) {
        if (kind instanceof FigureKind.Comparison sides) {
            Fields.put(
                    section(root, Name.COMPARISON).put("before", sides.before()).put("after", sides.after()),
                    "front",
                    sides.front());
        } else if (kind instanceof FigureKind.History history) {
            section(root, Name.HISTORY).put("threshold", history.threshold());
        } else if (kind instanceof FigureKind.Steps steps) {
            section(root, Name.STEPS)
                    .put("threshold", steps.threshold())
                    .put("all-models", steps.allModels())
                    .put("all-workloads", steps.allWorkloads());
        } else if (kind instanceof FigureKind.Ranking ranking) {
            Fields.put(section(root, Name.RANKING).put("matrix", ranking.matrix()), "users", ranking.users());
        } else if (kind instanceof FigureKind.PointPlot plot) {
            Fields.put(section(root, Name.POINT_PLOT).put("plot", plot.plot()), "points", plot.points());
        } else {
            Fields.put(root, KIND, Name.FRONTS);
        }
    }

    private static ObjectNode section(ObjectNode root, Name name) {
        Fields.put(root, KIND, name);
        return root.putObject(SECTION);
    }
}
