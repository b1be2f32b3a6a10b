package org.sweepscope.views.export;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.export.ExportViewModel.Setup;

/** The export dialog's fields for size and theme. */
final class PageForm {
    final StringProperty width = new SimpleStringProperty();
    final StringProperty height = new SimpleStringProperty();
    final StringProperty scale = new SimpleStringProperty();
    final StringProperty problem = new SimpleStringProperty("");

    /** Null follows the window. */
    final ObjectProperty<@Nullable Palette> theme = new SimpleObjectProperty<>();

    /** The last that the fields gave. */
    final ObjectProperty<Page> page = new SimpleObjectProperty<>();

    private final Palette window;
    private final Consumer<Setup> keep;
    private boolean filling;

    /** {@code keep} is told each new setup. */
    PageForm(Page start, @Nullable Palette chosen, Palette window, Consumer<Setup> keep) {
        this.window = window;
        this.keep = keep;
        page.set(start);
        theme.set(chosen);
        fill(start);
        Stream.<ObservableValue<?>>of(width, height, scale, theme)
                .forEach(field -> field.subscribe((before, now) -> read()));
    }

    /** Empty for a size of the user's own. */
    Optional<PagePreset> preset() {
        Page now = page.get();
        return Stream.of(PagePreset.values())
                .filter(preset -> preset.page(now.palette()).equals(now))
                .findFirst();
    }

    void choose(PagePreset preset) {
        fill(preset.page(window));
        read();
    }

    /** How large each type of file comes out. */
    static String measures(Page page) {
        return String.format(
                Locale.ROOT,
                "PNG %d × %d pixels  ·  PDF %.1f × %.1f in",
                Math.round(page.width() * page.scale()),
                Math.round(page.height() * page.scale()),
                page.width() / Page.UNITS_PER_INCH,
                page.height() / Page.UNITS_PER_INCH);
    }

    private void fill(Page given) {
        filling = true;
        width.set(String.valueOf(given.width()));
        height.set(String.valueOf(given.height()));
        scale.set(BigDecimal.valueOf(given.scale()).stripTrailingZeros().toPlainString());
        filling = false;
    }

    private void read() {
        if (filling) {
            return;
        }
        try {
            Palette chosen = theme.get();
            page.set(new Page(
                    Integer.parseInt(width.get().strip()),
                    Integer.parseInt(height.get().strip()),
                    new BigDecimal(scale.get().strip()).doubleValue(),
                    chosen == null ? window : chosen));
            problem.set("");
            keep.accept(Setup.of(page.get(), chosen));
        } catch (NumberFormatException e) {
            problem.set("Width and height must be whole numbers, and the scale a number such as 1.5.");
        } catch (SweepscopeException e) {
            problem.set(e.getMessage());
        }
    }
}
