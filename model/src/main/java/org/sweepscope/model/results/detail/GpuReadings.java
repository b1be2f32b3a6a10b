package org.sweepscope.model.results.detail;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepscope.model.results.detail.TimeSeries.Quantity;

/** Power and use, as the mean of the GPUs that the job used. A monitor also sees the idle ones of its node. */
final class GpuReadings {
    private static final double USED_FROM_PERCENT = 5;

    private record GpuReading(double seconds, String gpu, double watts, double percent) {}

    private final List<GpuReading> readings = new ArrayList<>();

    /** NaN stands for a value that the monitor does not have. */
    void add(double seconds, String gpu, double watts, double percent) {
        readings.add(new GpuReading(seconds, gpu, watts, percent));
    }

    List<TimeSeries> series(String source) {
        Set<String> used = readings.stream()
                .filter(reading -> reading.percent() >= USED_FROM_PERCENT)
                .map(GpuReading::gpu)
                .collect(Collectors.toSet());
        Gauges gauges = new Gauges();
        for (GpuReading reading : readings) {
            if (used.isEmpty() || used.contains(reading.gpu())) {
                gauges.add(Quantity.GPU_POWER_W, reading.seconds(), reading.gpu(), reading.watts());
                gauges.add(Quantity.GPU_UTILIZATION, reading.seconds(), reading.gpu(), reading.percent() / 100);
            }
        }
        return gauges.series(source);
    }
}
