package org.sweepscope.model.analysis;

import java.util.List;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Point;

/** Something about a point that a chart's notices count. */
enum Trait {
    SYNTHETIC,
    CORRECTED,
    GPUS_FROM_NAME,
    /** Its ITL is the gap between chunks of several tokens. */
    CHUNKED;

    private static final double SEVERAL_TOKENS_PER_CHUNK = 1.5;

    boolean of(Point point) {
        return switch (this) {
            case SYNTHETIC -> point.synthetic();
            case CORRECTED -> point.correction() != null;
            case GPUS_FROM_NAME -> point.gpusSource() == GpuCountSource.NAME;
            case CHUNKED -> streamsInChunks(point);
        };
    }

    /** History rows have no means, so the medians stand by. */
    private static boolean streamsInChunks(Point point) {
        for (String statistic : List.of("mean", "median")) {
            Double itl = point.metrics().get(statistic + "_itl");
            Double tpot = point.metrics().get(statistic + "_tpot");
            if (itl != null && tpot != null) {
                return itl > SEVERAL_TOKENS_PER_CHUNK * tpot;
            }
        }
        return false;
    }
}
