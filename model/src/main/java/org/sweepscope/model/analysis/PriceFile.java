package org.sweepscope.model.analysis;

import static org.sweepscope.model.core.io.VersionedFile.PRICES;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.sweepscope.model.core.AtomicFiles;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;

/** Reads and writes the price table. A file that cannot be understood is refused, never replaced by other prices. */
public final class PriceFile {
    private static final String KILOWATTS = "kw";

    private PriceFile() {}

    /** The built-in table where there is no file. */
    public static Prices read(Path file) {
        if (!Files.exists(file)) {
            return Prices.BUILT_IN;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", file, e);
        }
    }

    public static void write(Path file, Prices prices) {
        try {
            AtomicFiles.write(file, Json.yaml().writeValueAsBytes(tree(prices)));
        } catch (IOException e) {
            throw SweepscopeException.cannot("save", file, e);
        }
    }

    /** The table as it is stored, in its own file or inside another. */
    public static ObjectNode tree(Prices prices) {
        ObjectNode root = PRICES.newRoot()
                .put("date", prices.date().toString())
                .put("source", prices.source())
                .put("tier", prices.tier().id());
        ObjectNode gpus = root.putObject("gpus");
        prices.gpus().forEach((key, gpu) -> {
            ObjectNode row = gpus.putObject(key);
            if (gpu.kilowatts() != null) {
                row.put(KILOWATTS, gpu.kilowatts());
            }
            new TreeMap<>(gpu.dollarsPerHour()).forEach((tier, price) -> row.put(tier.id(), price));
        });
        return root;
    }

    /** A price or a power as someone typed it; {@code what} names it in the error. */
    public static double amount(String text, String what) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (value > 0 && Double.isFinite(value)) {
                return value;
            }
            throw new SweepscopeException(what + " is " + text + ", but must be above 0.");
        } catch (NumberFormatException e) {
            throw new SweepscopeException(what + " is '" + text + "', but must be a number such as 2.31.", e);
        }
    }

    /** A date as someone typed it; {@code what} names it in the error. */
    public static LocalDate date(String text, String what) {
        try {
            return LocalDate.parse(text.strip());
        } catch (DateTimeParseException e) {
            throw new SweepscopeException(what + " is '" + text + "', but must be like 2026-09-08.", e);
        }
    }

    static Prices builtIn() {
        try (InputStream in = Objects.requireNonNull(PriceFile.class.getResourceAsStream("prices.yaml"))) {
            return read(in, "The built-in price table");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Prices read(InputStream in, String name) throws IOException {
        JsonNode root;
        try {
            root = Json.yaml()
                    .reader()
                    .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .readTree(in);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new SweepscopeException(name + line + " is not valid YAML, or repeats a key. Mend or delete it.", e);
        }
        return parse(root, name);
    }

    /** The reverse of {@link #tree}; {@code name} says in an error where the table stands. */
    public static Prices parse(JsonNode root, String name) {
        if (!PRICES.opens(root) || !root.path("gpus").isObject()) {
            throw new SweepscopeException(
                    name + " is not a price table of format " + PRICES.format() + ". Mend or delete it.");
        }
        Map<String, Prices.Gpu> gpus = new HashMap<>();
        root.path("gpus")
                .properties()
                .forEach(gpu -> gpus.put(
                        gpu.getKey().toLowerCase(Locale.ROOT), gpu(gpu.getValue(), name + ": gpus." + gpu.getKey())));
        return new Prices(
                date(root.path("date").asText(), name + ": date"),
                root.path("source").asText(""),
                tier(root.path("tier").asText(Prices.Tier.OWN.id()), name + ": tier"),
                gpus);
    }

    private static Prices.Gpu gpu(JsonNode row, String place) {
        if (!row.isObject() && !row.isNull()) {
            throw new SweepscopeException(place + " must be like {kw: 2.12, own: 2.31}.");
        }
        Double kilowatts = null;
        Map<Prices.Tier, Double> prices = new EnumMap<>(Prices.Tier.class);
        for (Map.Entry<String, JsonNode> field : row.properties()) {
            if (field.getValue().isNull()) {
                continue;
            }
            double value = amount(field.getValue().asText(), place + "." + field.getKey());
            if (field.getKey().equals(KILOWATTS)) {
                kilowatts = value;
            } else {
                prices.put(tier(field.getKey(), place), value);
            }
        }
        return new Prices.Gpu(kilowatts, prices);
    }

    private static Prices.Tier tier(String id, String place) {
        return Arrays.stream(Prices.Tier.values())
                .filter(tier -> tier.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new SweepscopeException(
                        place + " names '" + id + "', but the tiers are own, rent and neocloud."));
    }
}
