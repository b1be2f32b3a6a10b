package org.sweepscope.views.chart;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Analysis;
import org.sweepscope.model.analysis.Direction;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.FirstView;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.LeftOut;
import org.sweepscope.model.analysis.Limit;
import org.sweepscope.model.analysis.Metric;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.Samples;
import org.sweepscope.model.analysis.noise.Noise;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.link.Doubt;
import org.sweepscope.model.link.Links;

/** Everything that a chart shows, decided before anything is drawn. It is immutable and can be made on any thread. */
public final class Figure {
    private static final double WIDE_X = 15;
    private static final double WIDE_Y = 50;
    /** The best values of a cost lie at the foot of a linear axis, where it cannot tell them apart. */
    private static final double WIDE_COST = 10;

    private static final double WIDE_SWEEP = 3;
    private static final int FEW_POINTS = 30;
    private static final int FEW_GPUS = 4;

    private final Analysis analysis;
    private final ChartOptions options;
    private final Links links;
    private final Noise noise;
    private final Map<Sample, Doubt> doubts;
    private final boolean logX;
    private final boolean logY;
    private final Styling styling;
    private final boolean printed;
    private final Appearance appearance;
    private final List<String> gpus;
    private final List<String> series;
    private final List<Front> fronts;
    private final int undrawn;
    private final Set<Sample> prominent = new LinkedHashSet<>();
    private final List<Front> overall;
    private final Viewport extent;
    /** The plotted points that the styling does not hide. */
    private final Samples shown;

    private final List<Panel> panels;
    private final boolean summarised;
    private final List<String> notices;

    /** With no workspace. */
    public Figure(Analysis given, ChartOptions wanted) {
        this(given, wanted, Links.NONE);
    }

    public Figure(Analysis given, ChartOptions wanted, Links links) {
        this(given, wanted, links, Noise.of(given.points()));
    }

    public Figure(Analysis given, ChartOptions wanted, Links links, Noise noise) {
        this(given, wanted, links, noise, null);
    }

    /** {@code styled} is null for the screen. */
    private Figure(Analysis given, ChartOptions wanted, Links links, Noise noise, @Nullable Styling styled) {
        printed = styled != null;
        styling = Objects.requireNonNullElse(styled, Styling.NONE);
        this.links = links;
        this.noise = noise;
        Facet split = wanted.panels();
        analysis = split == null ? given : given.splitBy(split);
        Samples samples = analysis.samples();
        doubts = links.doubts(analysis);
        gpus = analysis.plotted(Facet.GPU).stream().sorted(Names.NATURAL).toList();
        String onlyGpu = wanted.gpu() != null && gpus.contains(wanted.gpu()) ? wanted.gpu() : null;

        List<Front> all = FirstView.ranked(analysis);
        List<Front> ranked = all.stream().filter(front -> isOf(front, onlyGpu)).toList();
        // With many GPUs, a dozen fronts would be a scrap of each. Their overall fronts tell the whole story.
        // The filter on GPUs plays no part in this choice, or narrowing it would make the chart busier.
        summarised = split == null
                && onlyGpu == null
                && wanted.series() == null
                && !wanted.allFronts()
                && gpus.size() > 1
                && all.size() > analysis.gpuFronts().size()
                && analysis.view().by().contains(Facet.GPU)
                && analysis.frontsWithout(Facet.GPU) > FirstView.MAX_FRONTS;
        series = seriesOf(summarised ? analysis.gpuFronts() : LeadingFronts.of(ranked, wanted));
        String soleGpu = gpus.size() == 1 ? gpus.get(0) : onlyGpu;
        appearance = new Appearance(
                analysis,
                styling,
                drawnBy(),
                LeadingFronts.of(ranked, wanted.withAllFronts(false)),
                series,
                split == null || split == Facet.GPU ? soleGpu : null);
        String onlySeries = wanted.series() != null && series.contains(wanted.series()) ? wanted.series() : null;
        options = wanted.isolating(onlyGpu, onlySeries);

        List<Front> matching = ranked.stream()
                .filter(front -> onlySeries == null || onlySeries.equals(Appearance.series(front.group())))
                .toList();
        List<Front> drawn = summarised ? analysis.gpuFronts() : LeadingFronts.of(matching, wanted);
        undrawn = summarised ? matching.size() : matching.size() - drawn.size();
        fronts = drawn.stream().filter(appearance::shows).toList();
        overall = onlySeries != null ? List.of() : bands(onlyGpu);
        overall.forEach(front -> prominent.addAll(front.points()));
        fronts.forEach(front -> prominent.addAll(front.points()));
        shown = shownOf(samples);
        Viewport bounds = Viewport.bounds(samples);
        // A logarithmic axis has no place for zero, so such values keep the axis linear rather than vanish.
        logX = bounds.left() > 0
                && log(wanted.logX(), Sample::x, wide(analysis.axes().x(), styling.x(), WIDE_X));
        double wideY = analysis.axes().y().better() == Direction.LOWER ? WIDE_COST : WIDE_Y;
        logY = bounds.bottom() > 0
                && log(wanted.logY(), Sample::y, wide(analysis.axes().y(), styling.y(), wideY));
        Viewport whole = printed ? fitted(shown) : bounds;
        Viewport ofFronts = summarised || split != null ? fitted(List.copyOf(prominent)) : whole;
        extent = (split == null && ofFronts.fills(whole, logX, logY) ? whole : ofFronts).padded(logX, logY);
        panels = split == null || fronts.isEmpty()
                ? List.of(new Panel("", "", null, shown, prominent, fronts, overall))
                : panelsBy(split);
        notices = List.copyOf(collectNotices());
    }

    /** The same figure for an export. */
    Figure printed(Styling chosen) {
        return new Figure(analysis, options, links, noise, chosen);
    }

    /** The ends of the axes that the user leaves open fit the points between the others. */
    private Viewport fitted(List<Sample> samples) {
        List<Sample> inside = samples.stream()
                .filter(sample -> styling.x().holds(sample.x()) && styling.y().holds(sample.y()))
                .toList();
        return Viewport.bounds(inside.isEmpty() ? samples : inside);
    }

    private List<Panel> panelsBy(Facet split) {
        Map<String, Samples> parts = analysis.samplesBy(split);
        return fronts.stream()
                .map(front -> LeadingFronts.valueOf(front, split))
                .distinct()
                .sorted(Names.NATURAL)
                .map(value -> Panel.of(this, split, value, shownOf(Objects.requireNonNull(parts.get(value)))))
                .toList();
    }

    private Samples shownOf(Samples samples) {
        return printed ? samples.where(this::shows) : samples;
    }

    /** A band under a line through the same points would say nothing. In panels, a common one is the reference. */
    private List<Front> bands(@Nullable String onlyGpu) {
        List<Front> wanted = switch (overallMode()) {
            case PER_GPU ->
                analysis.gpuFronts().stream()
                        .filter(front -> isOf(front, onlyGpu))
                        .toList();
            case ACROSS_GPUS -> analysis.overallFronts();
            case NONE -> List.of();
        };
        boolean reference = options.panels() != null
                && (options.panels() != Facet.GPU || overallMode() != ChartOptions.Overall.PER_GPU);
        return wanted.stream()
                .filter(appearance::shows)
                .filter(band -> reference
                        || fronts.stream().noneMatch(line -> line.points().equals(band.points())))
                .toList();
    }

    private static List<String> seriesOf(List<Front> drawn) {
        return drawn.stream()
                .map(front -> Appearance.series(front.group()))
                .distinct()
                .sorted(Names.NATURAL)
                .toList();
    }

    private static boolean isOf(Front front, @Nullable String gpu) {
        return gpu == null
                || front.points().stream()
                        .anyMatch(sample -> Appearance.gpu(sample).equals(gpu));
    }

    /** The span from which an axis is logarithmic. Sweeps double their values, and a share has a natural scale. */
    private static double wide(Metric metric, AxisRange range, double usual) {
        boolean fromZero = range.from() != null && range.from() <= 0;
        return fromZero || metric.share() ? Double.POSITIVE_INFINITY : metric.swept() ? WIDE_SWEEP : usual;
    }

    private boolean log(@Nullable Boolean wanted, ToDoubleFunction<Sample> value, double wide) {
        DoubleSummaryStatistics best = analysis.gpuFronts().stream()
                .flatMap(front -> front.points().stream())
                .mapToDouble(value)
                .summaryStatistics();
        return wanted != null ? wanted : best.getMax() / best.getMin() > wide;
    }

    public Analysis analysis() {
        return analysis;
    }

    /** The options in force: an isolated GPU or series that the chart does not have is dropped. */
    public ChartOptions options() {
        return options;
    }

    public Links links() {
        return links;
    }

    /** Of the analysis's benchmark. Asking it may read the database. */
    public Noise noise() {
        return noise;
    }

    /** The plotted points whose label or GPU count the workspace's findings put in doubt. */
    public Map<Sample, Doubt> doubts() {
        return Collections.unmodifiableMap(doubts);
    }

    public boolean logX() {
        return logX;
    }

    public boolean logY() {
        return logY;
    }

    public ChartOptions.Overall overallMode() {
        boolean few = gpus.size() <= FEW_GPUS || options.gpu() != null;
        boolean own = options.panels() == null ? few : options.panels() == Facet.GPU;
        ChartOptions.Overall usual = own ? ChartOptions.Overall.PER_GPU : ChartOptions.Overall.ACROSS_GPUS;
        return Objects.requireNonNullElse(options.overall(), summarised ? ChartOptions.Overall.NONE : usual);
    }

    public boolean labelsConcurrencies() {
        return styling.shows(Styling.Part.LABELS)
                && Objects.requireNonNullElse(options.concurrencies(), !summarised && prominent.size() <= FEW_POINTS);
    }

    /** The fronts that are drawn as lines, most telling first. */
    public List<Front> fronts() {
        return fronts;
    }

    /** How many more fronts there are, whose points are only drawn faded. */
    public int undrawn() {
        return undrawn;
    }

    /** Whether the lines are the GPUs' overall fronts, standing in for too many finer ones. */
    public boolean summarised() {
        return summarised;
    }

    /** The facets that tell the drawn fronts apart. */
    public List<Facet> drawnBy() {
        return summarised ? List.of(Facet.GPU) : analysis.view().by();
    }

    /** The emphasised fronts. */
    public List<Front> overall() {
        return overall;
    }

    /** "41 of 50 points plotted; 9 without p90 ITL." */
    public String account() {
        LeftOut leftOut = analysis.leftOut();
        int plotted = analysis.samples().size();
        if (leftOut.total() == 0) {
            return Words.count(plotted, "point") + " plotted, none left out.";
        }
        return String.format(
                Locale.ROOT,
                "%,d of %s plotted: %s.",
                plotted,
                Words.count((long) plotted + leftOut.total(), "point"),
                String.join(", ", leftOut.describe(analysis.axes())));
    }

    public List<String> notices() {
        return notices;
    }

    private List<String> collectNotices() {
        List<String> said = new ArrayList<>(analysis.notices());
        said.addAll(Doubt.summary(doubts.values()));
        if ((Objects.equals(options.logX(), true) && !logX) || (Objects.equals(options.logY(), true) && !logY)) {
            said.add("An axis with values of zero or less stays linear.");
        }
        if (options.target() != null && options.panels() != null) {
            said.add("The dashed line is "
                    + Limit.noWorseThan(analysis.axes().x(), options.target()).describe()
                    + "; a × on it is interpolated.");
        }
        int outside = extent.countOutside(analysis.samples());
        // An export counts what lies outside its own axes.
        if (outside > 0 && !printed) {
            said.add("The axes fit the fronts, with " + Words.count(outside, "faded point") + " outside.");
        }
        int hidden = shown.size()
                - panels.stream().mapToInt(panel -> panel.samples().size()).sum();
        if (hidden > 0) {
            said.add(Words.count(panels.size(), "panel") + " drawn, which leaves out " + Words.count(hidden, "point")
                    + ".");
        }
        return said;
    }

    /** At least one; several for small multiples. */
    List<Panel> panels() {
        return panels;
    }

    Viewport extent() {
        return extent;
    }

    List<String> gpus() {
        return gpus;
    }

    /** What markers tell apart: the part of a front's name that its colour does not give. */
    List<String> series() {
        return series;
    }

    Appearance appearance() {
        return appearance;
    }

    Styling styling() {
        return styling;
    }

    /** Whether it is for an export. */
    boolean printed() {
        return printed;
    }

    /** The points of the drawn fronts. */
    Set<Sample> prominent() {
        return Collections.unmodifiableSet(prominent);
    }

    /** Whether the styling keeps the point. */
    boolean shows(Sample sample) {
        return !printed
                || (appearance.shows(sample)
                        && (styling.shows(Styling.Part.FADED_POINTS) || prominent.contains(sample)));
    }

    /** Whether the point is outside what the legend isolates. */
    boolean sidelined(Sample sample) {
        return (options.gpu() != null && !options.gpu().equals(Appearance.gpu(sample)))
                || (options.series() != null && !options.series().equals(appearance.series(sample)));
    }

    /** The GPU's colour as {@code #rrggbb}; neutral where colour tells the series of one GPU apart. */
    public String webColor(String gpu, Palette palette) {
        return Palette.web(appearance.gpuColor(gpu, palette));
    }

    /** The colour of the point's marker, likewise. */
    public String webColor(Sample sample, Palette palette) {
        return Palette.web(appearance.color(sample, palette));
    }
}
