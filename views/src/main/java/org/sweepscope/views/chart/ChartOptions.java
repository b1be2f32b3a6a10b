package org.sweepscope.views.chart;

import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Facet;

/**
 * How an analysis is drawn.
 *
 * @param logX null to let the spread of the values decide; likewise {@code logY}
 * @param concurrencies whether points are labelled with their concurrency; null for "when there are few"
 * @param overall null for each GPU's overall front when there are few GPUs, and else the front of all
 * @param gpu the only GPU to draw fronts for, or null
 * @param series the only series (a topology, by default) to draw fronts for, or null
 * @param target where the SLO line stands, in the unit of the X axis, or null
 * @param baseline the label of the front that values at the target are compared with, or null
 * @param panels the facet with one small chart per value, or null for a single chart
 */
public record ChartOptions(
        @Nullable Boolean logX,
        @Nullable Boolean logY,
        @Nullable Boolean concurrencies,
        @Nullable Overall overall,
        boolean allFronts,
        @Nullable String gpu,
        @Nullable String series,
        @Nullable Double target,
        @Nullable String baseline,
        @Nullable Facet panels) {
    public static final ChartOptions DEFAULT = new ChartOptions(null, null, null, null, false, null, null);

    /** Which overall fronts are emphasised. */
    public enum Overall {
        PER_GPU("Overall front of each GPU"),
        ACROSS_GPUS("Overall front of all GPUs"),
        NONE("No overall front");

        private final String title;

        Overall(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** A single chart with no target. */
    public ChartOptions(
            @Nullable Boolean logX,
            @Nullable Boolean logY,
            @Nullable Boolean concurrencies,
            @Nullable Overall overall,
            boolean allFronts,
            @Nullable String gpu,
            @Nullable String series) {
        this(logX, logY, concurrencies, overall, allFronts, gpu, series, null, null, null);
    }

    public ChartOptions withLog(@Nullable Boolean x, @Nullable Boolean y) {
        return new ChartOptions(x, y, concurrencies, overall, allFronts, gpu, series, target, baseline, panels);
    }

    public ChartOptions withConcurrencies(boolean shown) {
        return new ChartOptions(logX, logY, shown, overall, allFronts, gpu, series, target, baseline, panels);
    }

    public ChartOptions withOverall(@Nullable Overall changed) {
        return new ChartOptions(logX, logY, concurrencies, changed, allFronts, gpu, series, target, baseline, panels);
    }

    public ChartOptions withAllFronts(boolean all) {
        return new ChartOptions(logX, logY, concurrencies, overall, all, gpu, series, target, baseline, panels);
    }

    public ChartOptions isolating(@Nullable String onlyGpu, @Nullable String onlySeries) {
        return new ChartOptions(
                logX, logY, concurrencies, overall, allFronts, onlyGpu, onlySeries, target, baseline, panels);
    }

    public ChartOptions withTarget(@Nullable Double changed) {
        return new ChartOptions(logX, logY, concurrencies, overall, allFronts, gpu, series, changed, baseline, panels);
    }

    public ChartOptions withBaseline(@Nullable String changed) {
        return new ChartOptions(logX, logY, concurrencies, overall, allFronts, gpu, series, target, changed, panels);
    }

    public ChartOptions withPanels(@Nullable Facet changed) {
        return new ChartOptions(logX, logY, concurrencies, overall, allFronts, gpu, series, target, baseline, changed);
    }
}
