package org.sweepscope.views.export;

import static org.sweepscope.views.export.Fields.put;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.sweepscope.model.analysis.DateSpan;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Filters;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metrics;
import org.sweepscope.model.analysis.PriceFile;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.model.analysis.Runs;
import org.sweepscope.model.analysis.View;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.core.io.Json;
import org.sweepscope.model.core.io.VersionedFile;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.views.chart.ChartOptions;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Styling;
import org.sweepscope.views.chart.Viewport;

/** The stored form of a view, in a file of its own or in the settings. What it leaves out takes its default. */
public final class ViewFile {
    private static final VersionedFile KIND = VersionedFile.SAVED_VIEW;
    private static final int MAX_BYTES = 1 << 20;
    private static final List<String> KEYS = List.of(
            KIND.key(),
            "model",
            "workload",
            "filters",
            "limits",
            "x",
            "y",
            "by",
            "runs",
            "since",
            "as-of",
            "keep-undated",
            "tier",
            "prices",
            "kind",
            "figure",
            "style",
            "chart",
            "zoom",
            "page");
    private static final List<String> CHART_KEYS = List.of(
            "log-x",
            "log-y",
            "concurrencies",
            "overall",
            "all-fronts",
            "only-gpu",
            "only-series",
            "target",
            "baseline",
            "panels");
    private static final List<String> ZOOM_KEYS = List.of("left", "right", "bottom", "top");
    private static final List<String> PAGE_KEYS = List.of("width", "height", "scale", "theme");

    private static final String SECTION = "explore";

    private ViewFile() {}

    /** Keeps the view for the next start. */
    public static void remember(Settings settings, View view, ChartOptions options) {
        // A date that an opened view brought along would hide every later import.
        View live = view.dates().pinned() ? view.withDates(view.dates().withAsOf(null)) : view;
        settings.put(
                SECTION,
                tree(new SavedView(live, null, options, null, Page.DEFAULT)).without("page"));
    }

    /** The view that was remembered. Nobody is asked to mend it, so a key that makes no sense takes its default. */
    public static Optional<SavedView> recall(Settings settings) {
        ObjectNode stored = settings.get(SECTION, ObjectNode.class).orElseGet(KIND::newRoot);
        ObjectNode root = stored.has(KIND.key()) ? stored : fromUnversioned(stored);
        ObjectNode sound = root.deepCopy().retain(KIND.key(), "model", "workload");
        SavedView recalled = null;
        for (Map.Entry<String, JsonNode> member : root.properties()) {
            try {
                recalled = parse(sound.set(member.getKey(), member.getValue())).view();
            } catch (SweepscopeException e) {
                sound.remove(member.getKey());
            }
        }
        return Optional.ofNullable(recalled);
    }

    /** Settings with no version have the chart's keys at the top, in camel case, and facets in upper case. */
    private static ObjectNode fromUnversioned(ObjectNode stored) {
        ObjectNode root = stored.deepCopy().put(KIND.key(), 1);
        ObjectNode filters = root.putObject("filters");
        stored.path("filters").forEachEntry((facet, values) -> filters.set(facet.toLowerCase(Locale.ROOT), values));
        ObjectNode chart = root.putObject("chart");
        CHART_KEYS.forEach(
                key -> chart.set(key, root.remove(key.replace("-x", "X").replace("-y", "Y"))));
        return root;
    }

    /** Throws {@link SweepscopeException} for a file that is no view, is wrong, or is from a newer release. */
    public static SavedView read(Path file) {
        return readFigure(file).view();
    }

    /** As {@link #read}, with the figure's kind and styling. */
    public static SavedFigure readFigure(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw SweepscopeException.cannot("read", file, e);
        }
    }

    /** {@code file} names it in errors. */
    static SavedFigure read(InputStream in, String file) throws IOException {
        try {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new SweepscopeException("it is larger than 1 MB, so it is not a saved view.");
            }
            return parse(Json.yaml()
                    .reader()
                    .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .readTree(new YamlUnicodeReader(new ByteArrayInputStream(bytes))));
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new SweepscopeException(
                    file + line + ": not valid YAML: "
                            + e.getOriginalMessage().lines().findFirst().orElse("") + ".",
                    e);
        } catch (SweepscopeException e) {
            throw new SweepscopeException(file + ": " + e.getMessage(), e);
        }
    }

    private static SavedFigure parse(JsonNode root) {
        if (KIND.isNewer(root)) {
            throw new SweepscopeException("it is a view of format " + KIND.formatOf(root)
                    + ", and this release reads up to " + KIND.format() + ". Use a newer Sweepscope.");
        }
        if (!KIND.opens(root)) {
            throw new SweepscopeException("it is not a saved view, which starts with '" + KIND.line() + "'.");
        }
        Fields fields = new Fields(root, "", KEYS);
        Fields page = fields.section("page", PAGE_KEYS);
        boolean pinsPrices = fields.has("prices");
        SavedView saved = new SavedView(
                pinsPrices ? view(fields).withPrices(PriceFile.parse(root.get("prices"), "prices")) : view(fields),
                fields.choice("tier", Prices.Tier.class).orElse(null),
                options(fields.section("chart", CHART_KEYS)),
                fields.has("zoom") ? zoom(fields) : null,
                new Page(
                        page.count("width").orElse(Page.DEFAULT.width()),
                        page.count("height").orElse(Page.DEFAULT.height()),
                        page.number("scale").orElse(Page.DEFAULT.scale()),
                        page.choice("theme", Palette.class).orElse(Page.DEFAULT.palette())),
                pinsPrices);
        return new SavedFigure(saved, KindFields.read(fields), StyleFields.read(fields));
    }

    private static View view(Fields fields) {
        Benchmark benchmark = new Benchmark(
                fields.requiredText("model", "a model key, such as kimik3"),
                fields.text("workload")
                        .flatMap(Workload::parse)
                        .orElseThrow(() -> fields.wrong("workload", "agentic, or lengths such as 8k1k")));
        Fields admitted = fields.section(
                "filters", Stream.of(Facet.values()).map(Facet::id).toList());
        Filters filters = Filters.NONE;
        for (Facet facet : Facet.values()) {
            filters = filters.with(facet, admitted.texts(facet.id()));
        }
        return View.of(benchmark)
                .withFilters(filters)
                .withAxes(
                        fields.text("x").map(Metrics::byId).orElse(null),
                        fields.text("y").map(Metrics::byId).orElse(null))
                .withBy(
                        !fields.has("by")
                                ? View.DEFAULT_BY
                                : fields.texts("by").stream()
                                        .filter(name -> !name.equals("none"))
                                        .map(name -> fields.choice("by", name, Facet.class))
                                        .toList())
                .withRuns(fields.choice("runs", Runs.class).orElse(Runs.LATEST))
                .withDates(new DateSpan(
                        fields.date("since").orElse(null),
                        fields.date("as-of").orElse(null),
                        fields.flag("keep-undated").orElse(false)))
                .withLimits(fields.texts("limits").stream().map(Limit::parse).toList());
    }

    private static ChartOptions options(Fields chart) {
        return new ChartOptions(
                chart.flag("log-x").orElse(null),
                chart.flag("log-y").orElse(null),
                chart.flag("concurrencies").orElse(null),
                chart.choice("overall", ChartOptions.Overall.class).orElse(null),
                chart.flag("all-fronts").orElse(false),
                chart.text("only-gpu").orElse(null),
                chart.text("only-series").orElse(null),
                chart.number("target").orElse(null),
                chart.text("baseline").orElse(null),
                chart.choice("panels", Facet.class).orElse(null));
    }

    private static Viewport zoom(Fields fields) {
        Fields zoom = fields.section("zoom", ZOOM_KEYS);
        double[] edges = ZOOM_KEYS.stream()
                .mapToDouble(key -> zoom.number(key).orElseThrow(() -> zoom.wrong(key, "a number")))
                .toArray();
        Viewport viewport = new Viewport(edges[0], edges[1], edges[2], edges[3]);
        if (!viewport.usable()) {
            throw fields.wrong("zoom", "a box with left below right, and bottom below top");
        }
        return viewport;
    }

    static byte[] bytes(SavedView fronts) throws IOException {
        return bytes(new SavedFigure(fronts, new FigureKind.Fronts(), Styling.NONE));
    }

    static byte[] bytes(SavedFigure figure) throws IOException {
        ObjectNode root = tree(figure.view());
        KindFields.write(figure.kind(), root);
        StyleFields.write(figure.styling(), root);
        if (figure.view().pinsPrices()) {
            root.set("prices", PriceFile.tree(figure.view().view().prices()));
        }
        YAMLFactory plain = YAMLFactory.builder()
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
                .build();
        return Json.yaml().writer().with(plain).writeValueAsBytes(root);
    }

    private static ObjectNode tree(SavedView saved) {
        View view = saved.view();
        ObjectNode root = KIND.newRoot()
                .put("model", view.benchmark().model())
                .put("workload", view.benchmark().workload().id());
        view.filters()
                .admitted()
                .forEach((facet, values) ->
                        values.forEach(root.withObjectProperty("filters").putArray(facet.id())::add));
        view.limits().forEach(limit -> root.withArrayProperty("limits").add(limit.text()));
        put(root, "x", view.x() == null ? null : view.x().id());
        put(root, "y", view.y() == null ? null : view.y().id());
        put(root, "by", view.by().stream().map(Facet::id).toList());
        put(root, "runs", view.runs());
        DateSpan dates = view.dates();
        put(root, "since", Objects.toString(dates.since(), null));
        put(root, "as-of", Objects.toString(dates.asOf(), null));
        put(root, "keep-undated", dates.pinned() ? true : null);
        put(root, "tier", saved.tier());

        ChartOptions options = saved.options();
        ObjectNode chart = root.putObject("chart");
        put(chart, "log-x", options.logX());
        put(chart, "log-y", options.logY());
        put(chart, "concurrencies", options.concurrencies());
        put(chart, "overall", options.overall());
        put(chart, "all-fronts", options.allFronts());
        put(chart, "only-gpu", options.gpu());
        put(chart, "only-series", options.series());
        put(chart, "target", options.target());
        put(chart, "baseline", options.baseline());
        put(chart, "panels", options.panels());
        Viewport zoom = saved.zoom();
        if (zoom != null) {
            root.putObject("zoom")
                    .put("left", zoom.left())
                    .put("right", zoom.right())
                    .put("bottom", zoom.bottom())
                    .put("top", zoom.top());
        }
        Page page = saved.page();
        root.putObject("page")
                .put("width", page.width())
                .put("height", page.height())
                .put("scale", page.scale())
                .put("theme", Fields.id(page.palette()));
        return root;
    }
}
