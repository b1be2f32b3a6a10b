package org.sweepscope.views.export;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.rank.FrontSummary;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.review.Change;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.Drawing;
import org.sweepscope.views.chart.Figure;
import org.sweepscope.views.chart.FrontsDrawing;
import org.sweepscope.views.chart.Styling;

/** What each of the report's figures shows, in a few sentences, before any chart. */
final class ConclusionSection {
    private ConclusionSection() {}

    static void write(Html html, List<Printout> figures, @Nullable Report findings, @Nullable Change change) {
        html.text("h2", "Conclusions");
        html.within("ul class='conclusions'", () -> {
            for (int i = 0; i < figures.size(); i++) {
                Printout figure = figures.get(i);
                item(html, "chart" + i, title(figure), sentences(figure));
            }
            if (findings != null) {
                String summary = "The workspace has " + Report.summary(findings.findings()) + ".";
                item(
                        html,
                        "findings",
                        "Findings",
                        change == null
                                ? List.of(summary)
                                : List.of(change.verdict().headline()));
            }
        });
    }

    /** The user's, unless that is blank. */
    static String title(Printout figure) {
        String title = figure.caption().title();
        return title.isBlank()
                ? figure.drawing().caption(Styling.NONE, figure.today()).title()
                : title;
    }

    private static void item(Html html, String section, String title, List<String> sentences) {
        html.within("li", () -> {
            html.text("a href='#" + section + "'", title);
            html.within("p", () -> {
                html.within("b", () -> html.prose(sentences.get(0)));
                sentences.stream().skip(1).forEach(sentence -> html.prose(" " + sentence));
            });
        });
    }

    private static List<String> sentences(Printout printout) {
        Drawing drawing = printout.drawing();
        List<String> sentences = new ArrayList<>(
                drawing instanceof FrontsDrawing fronts ? sentences(fronts.figure()) : drawing.conclusion());
        if (sentences.isEmpty()) {
            sentences.add(printout.caption().scope());
        }
        if (drawing.synthetic()) {
            sentences.add(Caption.SYNTHETIC);
        }
        return sentences;
    }

    private static List<String> sentences(Figure figure) {
        return figure.analysis().samples().isEmpty()
                ? List.of(figure.account())
                : FrontSummary.of(figure.analysis(), figure.options().target(), figure.noise());
    }
}
