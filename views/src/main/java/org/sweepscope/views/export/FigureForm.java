package org.sweepscope.views.export;

import java.awt.Color;
import java.awt.Dimension;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.AxisRange;
import org.sweepscope.views.chart.AxisUnit;
import org.sweepscope.views.chart.Caption;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.chart.Styling.Look;
import org.sweepscope.views.shared.Tasks;

/** The state of the export dialog: what the user has typed about one chart, and its preview. */
final class FigureForm {
    /** A field of the caption. It follows the drawing's own words until the user changes it. */
    static final class Wording {
        final StringProperty text = new SimpleStringProperty("");
        private final Function<Caption, String> part;
        private @Nullable String typed;
        private String own = "";

        private Wording(Function<Caption, String> part) {
            this.part = part;
        }

        private void show(@Nullable String given) {
            typed = given;
            text.set(Objects.requireNonNullElse(given, own));
        }

        private void follow(Caption caption) {
            own = part.apply(caption);
            show(typed);
        }
    }

    /** The two ends of an axis. */
    static final class Ends {
        final StringProperty from = new SimpleStringProperty("");
        final StringProperty to = new SimpleStringProperty("");
        final StringProperty problem = new SimpleStringProperty("");
        final AxisUnit unit;

        private Ends(AxisUnit unit) {
            this.unit = unit;
        }

        private void show(AxisRange range) {
            from.set(range.from() == null ? "" : unit.format(range.from()));
            to.set(range.to() == null ? "" : unit.format(range.to()));
        }

        private AxisRange read(AxisRange otherwise) {
            try {
                problem.set("");
                return AxisRange.parse(from.get(), to.get(), unit);
            } catch (SweepscopeException e) {
                problem.set(e.getMessage());
                return otherwise;
            }
        }
    }

    final Wording title = new Wording(Caption::title);
    final Wording subtitle = new Wording(Caption::scope);
    final Wording footer = new Wording(Caption::notes);
    final Ends x;
    final Ends y;
    final PageForm page;

    /** The keys of the points that have a note, even an empty one, in the order in which they got it. */
    final ObservableList<String> noted = FXCollections.observableArrayList();

    /** Null until the first is drawn. */
    final ObjectProperty<@Nullable FigurePreview> preview = new SimpleObjectProperty<>();

    /** Why the figure cannot be drawn, where no single field is to blame. */
    final StringProperty problem = new SimpleStringProperty("");

    /** While it holds, nothing is saved: the file would not be what the fields say. */
    final BooleanBinding invalid;

    private final Exhibit exhibit;
    private final LocalDate today;
    private final Tasks.Lane drawing;
    private final Consumer<Styling> keep;
    private final ObjectProperty<Styling> styling = new SimpleObjectProperty<>(Styling.NONE);
    private Optional<Dimension> room = Optional.empty();
    private boolean filling;

    /** {@code keep} is told each new styling. */
    FigureForm(Printout start, PageForm page, Tasks tasks, Consumer<Styling> keep) {
        this.page = page;
        this.keep = keep;
        exhibit = start.exhibit();
        today = start.today();
        drawing = tasks.lane("Drawing the preview");
        x = new Ends(exhibit.drawing().xUnit());
        y = new Ends(exhibit.drawing().yUnit());
        invalid = problem.isNotEmpty()
                .or(x.problem.isNotEmpty())
                .or(y.problem.isNotEmpty())
                .or(page.problem.isNotEmpty());
        fill(start.styling());
        wordings()
                .forEach(wording -> wording.text.subscribe((before, now) -> {
                    if (!filling) {
                        wording.typed = now.equals(wording.own) ? null : now;
                        change(styling.get().withWords(title.typed, subtitle.typed, footer.typed));
                    }
                }));
        Stream.of(x.from, x.to, y.from, y.to).forEach(end -> end.subscribe((before, now) -> change(styling.get())));
        page.page.subscribe((before, now) -> change(styling.get()));
    }

    /** Of the last values that could be read. */
    Printout printout() {
        return exhibit.printout(page.page.get(), styling.get(), today);
    }

    ObjectProperty<Styling> styling() {
        return styling;
    }

    Set<Styling.Part> parts() {
        return exhibit.drawing().parts();
    }

    /** Draws the preview to fit this many pixels. */
    void fit(int width, int height) {
        room = Optional.of(new Dimension(width, height)).filter(size -> size.width > 0 && size.height > 0);
        change(styling.get());
    }

    /** A blank name gives the series its own back. */
    void rename(String key, String name) {
        Look look = styling.get().look(key);
        restyle(key, new Look(name.isBlank() ? null : name, look.color(), look.hidden()));
    }

    void recolor(String key, @Nullable Color color) {
        Look look = styling.get().look(key);
        restyle(key, new Look(look.name(), color, look.hidden()));
    }

    void show(String key, boolean shown) {
        Look look = styling.get().look(key);
        restyle(key, new Look(look.name(), look.color(), !shown));
    }

    void show(Styling.Part part, boolean shown) {
        Set<Styling.Part> hidden = new HashSet<>(styling.get().hidden());
        if (shown ? hidden.remove(part) : hidden.add(part)) {
            change(styling.get().withHidden(hidden));
        }
    }

    void note(String key, String text) {
        Map<String, String> notes = new HashMap<>(styling.get().notes());
        notes.compute(key, (point, before) -> text.isBlank() ? null : text);
        change(styling.get().withNotes(notes));
        if (!noted.contains(key)) {
            noted.add(key);
        }
    }

    void removeNote(String key) {
        note(key, "");
        noted.remove(key);
    }

    /** Takes back every change but those of the page. */
    void reset() {
        fill(Styling.NONE);
        change(Styling.NONE);
    }

    private Stream<Wording> wordings() {
        return Stream.of(title, subtitle, footer);
    }

    private void fill(Styling given) {
        filling = true;
        styling.set(given);
        title.show(given.title());
        subtitle.show(given.subtitle());
        footer.show(given.footer());
        x.show(given.x());
        y.show(given.y());
        List<String> keys = new ArrayList<>(given.notes().keySet());
        keys.sort(null);
        noted.setAll(keys);
        filling = false;
    }

    private void restyle(String key, Look look) {
        Map<String, Look> looks = new HashMap<>(styling.get().series());
        looks.compute(key, (series, before) -> look.equals(Look.OWN) ? null : look);
        change(styling.get().withSeries(looks));
    }

    private void change(Styling next) {
        if (filling) {
            return;
        }
        styling.set(next.withRanges(x.read(next.x()), y.read(next.y())));
        keep.accept(styling.get());
        Printout printout = printout();
        room.ifPresent(size -> drawing.run(() -> FigurePreview.of(printout, size), this::show));
    }

    private void show(FigurePreview drawn) {
        filling = true;
        wordings().forEach(wording -> wording.follow(drawn.own()));
        filling = false;
        drawn.xProblem().ifPresent(x.problem::set);
        drawn.yProblem().ifPresent(y.problem::set);
        // The menu's exports have no field to show a refused range beside.
        keep.accept(drawn.styling());
        problem.set(drawn.problem().orElse(""));
        preview.set(drawn);
    }
}
