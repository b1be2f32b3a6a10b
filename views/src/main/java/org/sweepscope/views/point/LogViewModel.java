package org.sweepscope.views.point;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.detail.ServerLog;
import org.sweepscope.views.shared.Tasks;

/** One of the points' logs, searched, and tied to a time on the diagram beside it. */
final class LogViewModel {
    /** A log with the name of its point. It is no record, because comparing two would read all their lines. */
    static final class OfferedLog {
        final String title;
        private final ServerLog log;

        private OfferedLog(String title, ServerLog log) {
            this.title = title;
            this.log = log;
        }
    }

    /**
     * What a search found.
     *
     * @param indexes of the lines, rising
     */
    record FoundLines(List<String> lines, List<Integer> indexes) {
        static final FoundLines NONE = new FoundLines(List.of(), List.of());
    }

    final ObservableList<OfferedLog> offered = FXCollections.observableArrayList();
    final ObjectProperty<@Nullable OfferedLog> chosen = new SimpleObjectProperty<>();
    final StringProperty query = new SimpleStringProperty("");
    final ObjectProperty<FoundLines> found = new SimpleObjectProperty<>(FoundLines.NONE);
    /** The index of the line to bring into view, which is among those found. */
    final ObjectProperty<@Nullable Integer> line = new SimpleObjectProperty<>();
    /** In seconds; NaN until a time or a line is picked. */
    final DoubleProperty time = new SimpleDoubleProperty(Double.NaN);

    private final Tasks.Lane searching;
    /** The line that the user asked for, which a search may hide. */
    private int wanted;

    LogViewModel(Tasks tasks) {
        searching = tasks.lane("Searching the log");
        query.subscribe((before, now) -> search());
        chosen.subscribe((before, now) -> {
            wanted = lineAt(Double.isNaN(time.get()) ? 0 : time.get());
            search();
        });
    }

    void offer(List<NamedPoint> points) {
        time.set(Double.NaN);
        offered.setAll(points.stream()
                .flatMap(point -> point.detail().logs().stream()
                        .map(log -> new OfferedLog(point.name() + " · " + log.source(), log)))
                .toList());
        chosen.set(offered.isEmpty() ? null : offered.get(0));
    }

    /** Goes to what was written last by then. */
    void openAt(double seconds) {
        time.set(seconds);
        wanted = lineAt(seconds);
        reveal();
    }

    /** Moves the time to that of the line. */
    void pick(int index) {
        wanted = index;
        line.set(index);
        time.set(log().stream()
                .flatMap(log -> log.lineAt().descendingMap().entrySet().stream())
                .filter(start -> start.getValue() <= index)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Double.NaN));
    }

    /** "3 of 1,200 lines". */
    ObservableValue<String> count() {
        return found.map(now ->
                (now.indexes().size() == now.lines().size() ? "" : now.indexes().size() + " of ")
                        + Words.count(now.lines().size(), "line"));
    }

    private Optional<ServerLog> log() {
        return Optional.ofNullable(chosen.get()).map(offer -> offer.log);
    }

    private int lineAt(double seconds) {
        return log().map(log -> log.lineAt().floorEntry(seconds))
                .map(Map.Entry::getValue)
                .orElse(0);
    }

    private void search() {
        List<String> lines = log().map(ServerLog::lines).orElse(List.of());
        Predicate<String> matches = Pattern.compile(query.get(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                .asPredicate();
        searching.run(
                () -> new FoundLines(
                        lines,
                        IntStream.range(0, lines.size())
                                .filter(i -> matches.test(lines.get(i)))
                                .boxed()
                                .toList()),
                result -> {
                    line.set(null);
                    found.set(result);
                    reveal();
                });
    }

    /** Where the search hides the wanted line, the next that it found stands in, or else the last. */
    private void reveal() {
        List<Integer> indexes = found.get().indexes();
        int place = Collections.binarySearch(indexes, wanted);
        line.set(indexes.isEmpty() ? null : indexes.get(Math.min(place < 0 ? -place - 1 : place, indexes.size() - 1)));
    }
}
