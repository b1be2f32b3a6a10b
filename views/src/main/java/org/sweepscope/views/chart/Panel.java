package org.sweepscope.views.chart;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.analysis.Front;
import org.sweepscope.model.analysis.Sample;
import org.sweepscope.model.analysis.Samples;
import org.sweepscope.model.results.Point;

/**
 * The part of a figure that one pair of axes shows: all of it, or one small multiple.
 *
 * @param value the facet's, which all of its points have
 * @param facet what the title gives, so that labels need not repeat it; null for a single chart
 * @param samples by rising X
 * @param prominent the samples that are on a drawn front
 */
record Panel(
        String title,
        String value,
        @Nullable Facet facet,
        Samples samples,
        Set<Sample> prominent,
        List<Front> fronts,
        List<Front> overall) {
    /** An overall front that spans panels is repeated in each, as the common reference. */
    static Panel of(Figure figure, Facet facet, String value, Samples samples) {
        Predicate<Sample> own = sample -> facet.of(sample.point()).equals(value);
        Predicate<Front> belongs =
                front -> front.group().values().getOrDefault(facet, value).equals(value);
        return new Panel(
                facet == Facet.GPU
                        ? figure.appearance().gpuName(value)
                        : figure.appearance().seriesName(facet.label(value)),
                value,
                facet,
                samples,
                figure.prominent().stream().filter(own).collect(Collectors.toCollection(LinkedHashSet::new)),
                figure.fronts().stream().filter(belongs).toList(),
                figure.overall().stream().filter(belongs).toList());
    }

    // The generated method would walk every sample.
    @Override
    public int hashCode() {
        return title.hashCode();
    }

    boolean holds(Point point) {
        return facet == null || facet.of(point).equals(value);
    }

    boolean holds(Pin pin) {
        return samples.stream().anyMatch(sample -> sample.point().deployment().equals(pin.deployment()));
    }
}
