package org.sweepscope.views.explore;

import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.sweepscope.model.analysis.Evals;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.EvalScore;

/** Under which score each eval task is flagged. The choice comes back at the next start. */
final class EvalFlags {
    private static final String SECTION = "evalThresholds";

    private final Settings settings;
    private final ObjectProperty<Evals.Thresholds> thresholds;

    EvalFlags(Settings settings) {
        this.settings = settings;
        thresholds = new SimpleObjectProperty<>(
                settings.get(SECTION, Evals.Thresholds.class).orElse(Evals.Thresholds.DEFAULT));
    }

    ReadOnlyObjectProperty<Evals.Thresholds> thresholds() {
        return thresholds;
    }

    boolean flags(EvalScore score) {
        return thresholds.get().flags(score);
    }

    String threshold(String task) {
        return Names.exact(thresholds.get().byTask().getOrDefault(task, 0.0));
    }

    void type(String task, String text) {
        if (!text.strip().matches("0?\\.\\d+|0|1(\\.0+)?")) {
            throw new SweepscopeException("A threshold is a score from 0 to 1, such as 0.9.");
        }
        thresholds.set(thresholds.get().with(task, Double.parseDouble(text.strip())));
        settings.put(SECTION, thresholds.get());
    }

    static String text(EvalScore score) {
        return String.format(Locale.ROOT, "%.3f", score.score());
    }
}
