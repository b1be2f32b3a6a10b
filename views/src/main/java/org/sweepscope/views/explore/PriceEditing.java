package org.sweepscope.views.explore;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.views.shared.Context;

/** Reads the price table for its dialog, and saves it. */
final class PriceEditing {
    private final Context context;
    private final Supplier<Loaded> loaded;
    private final Runnable saved;

    PriceEditing(Context context, Supplier<Loaded> loaded, Runnable saved) {
        this.context = context;
        this.loaded = loaded;
        this.saved = saved;
    }

    /** Reads the file afresh, so that one edited by hand, or broken, is not overwritten unseen. */
    void edit(Consumer<PricesViewModel> show) {
        List<String> gpus = loaded.get().points().latest().stream()
                .map(Facet.GPU::of)
                .distinct()
                .toList();
        context.tasks()
                .run(
                        "Reading the prices",
                        progress -> PriceFile.read(file()),
                        prices ->
                                show.accept(new PricesViewModel(prices, gpus, LocalDate.now(ZoneId.systemDefault()))));
    }

    void save(Prices prices) {
        context.tasks()
                .run(
                        "Saving the prices",
                        progress -> {
                            PriceFile.write(file(), prices);
                            return prices;
                        },
                        written -> saved.run());
    }

    Path file() {
        return context.settings().home().prices();
    }
}
