package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Axes;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.signs.Readably;
import org.sweepscope.model.explain.Diagnosis;
import org.sweepscope.model.results.Deployment;
import org.sweepscope.model.results.EvalScore;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Point;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.shared.Ui;

/** A summary of the selected point, which leads to the Point screen. Its files come last. */
final class Inspector extends VBox {
    private final ExploreViewModel model;
    private final HBox header = Ui.styled(Ui.row(), "inspector-title");
    private final VBox body = Ui.styled(new VBox(), "inspector-body");
    private final VBox signs = Ui.id("point-signs", Ui.styled(new VBox(4), "point-signs"));
    private final TitledPane metrics =
            Ui.id("all-metrics", Ui.styled(new TitledPane("All metrics", null), Styles.DENSE));
    private final Button close;
    private final @Nullable RowSection rows;

    Inspector(ExploreViewModel model) {
        this.model = model;
        rows = model.rows().map(RowSection::new).orElse(null);
        close = Ui.id(
                "close-inspector",
                Ui.iconButton("Close (Esc)", Feather.X, () -> model.selected().set(null)));
        ScrollPane scroll = Ui.grow(Ui.scrolling(body));
        scroll.setFocusTraversable(true);
        setId("inspector");
        getStyleClass().addAll("side-pane", "inspector");
        getChildren().addAll(header, scroll);

        metrics.setExpanded(false);
        metrics.setAnimated(false);
        setMargin(metrics, new Insets(12, 0, 0, 0));
        model.diagnoses().subscribe(this::showSigns);
        model.selected().subscribe(sample -> update());
        model.onShown(shown -> update());
        model.dark().subscribe(this::update);
        model.evalFlags().thresholds().subscribe(this::update);
    }

    private void update() {
        Shown shown = model.shown().get();
        Sample sample = model.selected().get();
        if (shown == null || sample == null) {
            return;
        }
        Point point = sample.point();
        Axes axes = shown.analysis().axes();
        header.getChildren()
                .setAll(PointText.name(shown, sample, Palette.of(model.dark().get())), Ui.spacer(), close);
        boolean dominated = shown.analysis().standing(sample) == Analysis.Standing.DOMINATED;
        FlowPane badges = new FlowPane(6, 4, Ui.badge(PointText.verdict(shown, sample), dominated ? "neutral" : "ok"));
        if (point.synthetic()) {
            badges.getChildren().add(Ui.badge("Synthetic", "warning"));
        }
        if (point.correction() != null) {
            badges.getChildren().add(Ui.id("corrected", Ui.badge("Corrected", "warning")));
        }
        if (point.gpusSource() == GpuCountSource.NAME) {
            badges.getChildren().add(Ui.id("gpus-from-name", Ui.badge("GPU count from a name", "warning")));
        }
        PointText.doubt(shown, sample).ifPresent(badges.getChildren()::add);
        body.getChildren()
                .setAll(
                        badges,
                        Ui.paragraph("Concurrency " + point.conc() + " · " + PointText.setup(point), "caption"),
                        new FlowPane(16, 0, headline(axes.y(), sample.y()), headline(axes.x(), sample.x())));
        model.rows()
                .map(PointRows::navigation)
                .ifPresent(navigation -> body.getChildren()
                        .add(Ui.id(
                                "explain-point",
                                Ui.button(
                                        "Explain this point",
                                        Feather.ACTIVITY,
                                        () -> navigation.explain(List.of(point)),
                                        Styles.SMALL,
                                        Styles.ACCENT))));
        // Below the button, which must not move under the pointer when the signs arrive.
        body.getChildren().add(signs);
        PointFigures.latencies(point).ifPresent(table -> section("Latency", List.of(table)));
        section("Cache", PointFigures.cache(point));
        // With no row there is no advice, and what is known of the point itself matters more.
        boolean hasRow = !shown.figure().links().link(point).rows().isEmpty();
        if (hasRow) {
            rows(shown, sample);
        }
        deployment(point);
        if (!hasRow) {
            rows(shown, sample);
        }
        evals(shown.loaded().evals(), point.deployment());
        allMetrics(point, shown.view().prices());
        source(point);
    }

    private void showSigns(@Nullable Diagnosis diagnosis) {
        signs.getChildren().clear();
        if (diagnosis == null) {
            return;
        }
        FlowPane titles = new FlowPane(6, 4);
        diagnosis.signs().forEach(sign -> {
            Label badge = Ui.badge(sign.title(), "warning");
            badge.setTooltip(new Tooltip(sign.evidence()));
            titles.getChildren().add(badge);
        });
        String sentence = diagnosis.signs().stream()
                .findFirst()
                .map(Diagnosis.Sign::evidence)
                .orElse(diagnosis.headline());
        signs.getChildren().addAll(titles, Ui.paragraph(sentence, "caption"));
    }

    private void deployment(Point point) {
        section("Deployment");
        fact("Concurrency", String.format(Locale.ROOT, "%,d", point.conc()));
        fact(
                "GPUs",
                Facet.GPUS.of(point)
                        + switch (point.gpusSource()) {
                            case FILE -> "";
                            case SERVER -> ", from the server's record";
                            case LABEL -> ", from a label";
                            case NAME -> ", from a name only";
                        });
        fact("Layout", Facet.LAYOUT.labelOf(point).replace(" / ", "\n"));
        EnumSet.complementOf(EnumSet.of(Facet.GPU, Facet.TOPOLOGY, Facet.GPUS, Facet.LAYOUT, Facet.RUN)).stream()
                .filter(facet ->
                        facet != Facet.VARIANT || !point.deployment().variant().isEmpty())
                .forEach(facet -> fact(facet.title(), facet.labelOf(point)));
        if (point.correction() != null) {
            fact("Corrected", point.correction().replace("; ", "\n"));
        }

        body.getChildren()
                .add(Ui.id(
                        "correct-point",
                        Ui.button("Correct labels…", Feather.EDIT_2, () -> model.correct(point), Styles.SMALL)));
    }

    private void source(Point point) {
        section("Source");
        fact("Run", Objects.toString(point.run().id(), "Unknown"));
        fact("Date", Objects.toString(point.run().date(), "Unknown"));
        copyable("Run link", point.run().url());
        copyable("Image", point.image());
        copyable("Trace dataset", point.dataset());
        copyable("Recipe fingerprint", point.fingerprint());
        point.sources().forEach(file -> copyable("Result file", file));
    }

    private void allMetrics(Point point, Prices prices) {
        VBox lines = new VBox(4);
        for (Metric metric : MetricChoices.count(List.of(point), prices).keySet()) {
            metric.of(point)
                    .ifPresent(value -> lines.getChildren()
                            .add(PointText.line(Readably.label(metric), Readably.value(metric, value))));
        }
        metrics.setContent(lines);
        body.getChildren().add(metrics);
    }

    private void rows(Shown shown, Sample sample) {
        if (rows != null) {
            rows.show(shown.figure(), sample);
            body.getChildren().add(rows);
        }
    }

    private void evals(Evals evals, Deployment deployment) {
        List<EvalScore> own = evals.of(deployment);
        List<EvalScore> near = evals.near(deployment);
        if (own.size() + near.size() > 0) {
            section("Accuracy");
        }
        own.forEach(score -> eval(score, "This layout"));
        near.forEach(score -> eval(
                score,
                "Not run on this layout. From " + score.deployment().topology().layout()));
    }

    private void eval(EvalScore score, String origin) {
        EvalFlags flags = model.evalFlags();
        boolean low = flags.flags(score);
        ValueField threshold = new ValueField(
                "eval-threshold",
                "Flag " + score.task() + " scores under this",
                text -> flags.type(score.task(), text));
        threshold.show(flags.threshold(score.task()));
        threshold.setPrefColumnCount(3);
        String when = (score.conc() > 0 ? ", concurrency " + score.conc() : "")
                + (score.run().date() == null ? "" : ", " + score.run().date());
        body.getChildren()
                .addAll(
                        Ui.row(
                                Ui.label(score.task()),
                                Ui.badge(EvalFlags.text(score) + (low ? " low" : ""), low ? "error" : "ok"),
                                Ui.spacer(),
                                Ui.rigid(Ui.label("min.", "caption")),
                                threshold),
                        Ui.paragraph(origin + when, "caption"));
    }

    private static Node headline(Metric metric, double value) {
        return Ui.styled(
                new VBox(
                        Ui.paragraph(Readably.label(metric), "caption"),
                        Ui.label(Readably.value(metric, value), "headline-value")),
                "headline");
    }

    private void section(String title) {
        body.getChildren().add(Ui.heading(title));
    }

    private void section(String title, List<Node> content) {
        if (!content.isEmpty()) {
            section(title);
            body.getChildren().addAll(content);
        }
    }

    private void fact(String name, String value) {
        body.getChildren()
                .add(Ui.styled(
                        Ui.row(Ui.rigid(Ui.label(name, "muted")), Ui.spacer(), Ui.paragraph(value, "fact")),
                        "value-line"));
    }

    private void copyable(String name, @Nullable String value) {
        if (value != null) {
            Button copy = Ui.iconButton("Copy", Feather.COPY, () -> Ui.copy(value));
            body.getChildren()
                    .add(Ui.styled(
                            new VBox(Ui.row(Ui.label(name, "muted"), Ui.spacer(), copy), Ui.paragraph(value, "mono")),
                            "copyable"));
        }
    }
}
