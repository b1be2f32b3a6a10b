package org.sweepscope.views.explore;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.core.SweepscopeException;

/** The price table while it is edited: text as typed, which becomes prices only when all of it is right. */
final class PricesViewModel {
    final StringProperty date = new SimpleStringProperty("");
    final StringProperty source = new SimpleStringProperty("");
    final ObjectProperty<Prices.Tier> tier = new SimpleObjectProperty<>(Prices.Tier.OWN);
    final ObservableList<Line> lines = FXCollections.observableArrayList();
    final StringProperty problem = new SimpleStringProperty("");

    private final LocalDate today;
    private Prices opened;

    /** One GPU. {@code prices} has an item per tier. */
    record Line(StringProperty gpu, StringProperty kilowatts, List<StringProperty> prices) {}

    PricesViewModel(Prices prices, Collection<String> gpus, LocalDate today) {
        this.today = today;
        opened = prices;
        show(prices);
        gpus.stream().filter(gpu -> !prices.gpus().containsKey(gpu)).forEach(this::add);
    }

    void show(Prices prices) {
        opened = prices;
        date.set(prices.date().toString());
        source.set(prices.source());
        tier.set(prices.tier());
        problem.set("");
        lines.setAll(prices.gpus().entrySet().stream()
                .map(gpu -> line(gpu.getKey(), gpu.getValue()))
                .toList());
    }

    void add(String gpu) {
        lines.add(0, line(gpu, new Prices.Gpu(null, Map.of())));
    }

    /** Empty, with {@link #problem} set, while a field is wrong. Changed figures never pass for the table they came from. */
    Optional<Prices> result() {
        try {
            Map<String, Prices.Gpu> gpus = gpus();
            LocalDate dated = PriceFile.date(date.get(), "The date");
            String origin = source.get().strip();
            if (!gpus.equals(opened.gpus())) {
                dated = dated.equals(opened.date()) ? today : dated;
                origin = origin.equals(Prices.BUILT_IN.source()) ? origin + ", edited" : origin;
            }
            problem.set("");
            return Optional.of(new Prices(dated, origin, tier.get(), gpus));
        } catch (SweepscopeException e) {
            problem.set(e.getMessage());
            return Optional.empty();
        }
    }

    private Map<String, Prices.Gpu> gpus() {
        Map<String, Prices.Gpu> gpus = new HashMap<>();
        for (Line line : lines) {
            String key = line.gpu().get().strip().toLowerCase(Locale.ROOT);
            Map<Prices.Tier, Double> prices = new EnumMap<>(Prices.Tier.class);
            Iterator<StringProperty> fields = line.prices().iterator();
            for (Prices.Tier each : Prices.Tier.values()) {
                amount(fields.next(), "The " + each.id() + " price of " + key)
                        .ifPresent(price -> prices.put(each, price));
            }
            Optional<Double> kilowatts = amount(line.kilowatts(), "The power of " + key);
            if (prices.isEmpty() && kilowatts.isEmpty()) {
                continue;
            }
            if (key.isEmpty() || gpus.put(key, new Prices.Gpu(kilowatts.orElse(null), prices)) != null) {
                throw new SweepscopeException(
                        key.isEmpty()
                                ? "A line has figures but names no GPU."
                                : "The GPU " + key + " is listed twice.");
            }
        }
        return gpus;
    }

    private static Optional<Double> amount(StringProperty field, String what) {
        return Optional.of(field.get()).filter(text -> !text.isBlank()).map(text -> PriceFile.amount(text, what));
    }

    private static Line line(String key, Prices.Gpu gpu) {
        return new Line(
                new SimpleStringProperty(key),
                field(gpu.kilowatts()),
                Arrays.stream(Prices.Tier.values())
                        .map(each -> field(gpu.dollarsPerHour().get(each)))
                        .toList());
    }

    private static StringProperty field(@Nullable Double value) {
        return new SimpleStringProperty(value == null ? "" : Names.exact(value));
    }
}
