package org.sweepscope.views.explore;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.Run;
import org.sweepscope.views.shared.Tasks;

/** Says which days the open benchmark's runs span, so that the user knows what to type into the date filter. */
final class MeasuredDays {
    private MeasuredDays() {}

    /** The runs are read apart from the chart, which does not wait for them. */
    static ObservableValue<String> of(ObservableValue<@Nullable Shown> shown, Tasks.Lane lane) {
        StringProperty text = new SimpleStringProperty("");
        shown.map(now -> now.loaded().points()).subscribe(points -> {
            if (points != null) {
                lane.run(() -> describe(points.runs()), text::set);
            }
        });
        return text;
    }

    private static String describe(List<Run> runs) {
        List<LocalDate> days = runs.stream()
                .map(Run::date)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
        return switch (days.size()) {
            case 0 -> "No run has a date.";
            case 1 -> "Runs of " + days.get(0);
            default -> days.get(0) + " to " + days.get(days.size() - 1);
        };
    }
}
