package org.sweepscope.model.results;

import java.util.Locale;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.shapes.Throughputs;

/** What labels would make of a row or a point. */
public sealed interface Preview {
    /** {@code tputPerGpu} is NaN where unknown. */
    record Usable(Deployment deployment, Workload workload, int conc, double tputPerGpu) implements Preview {
        /** "dsr1 8k1k b200 vllm fp4 TEP8 mtp, 8 GPUs": all that the points of one deployment share. */
        public String deploymentText() {
            return String.join(
                            " ",
                            deployment.model(),
                            workload.id(),
                            deployment.gpu(),
                            deployment.framework(),
                            deployment.precision(),
                            deployment.topology().layout())
                    + (deployment.spec().equals("none") ? "" : " " + deployment.spec())
                    + (deployment.offload().equals("none") ? "" : ", offload " + deployment.offload())
                    + ", " + Words.count(deployment.gpus(), "GPU");
        }

        public String text() {
            return deploymentText() + ", conc " + conc
                    + (Double.isNaN(tputPerGpu) ? "" : String.format(Locale.ROOT, ", %.1f tok/s/GPU", tputPerGpu));
        }
    }

    record Unusable(String reason) implements Preview {}

    /** The point as it is. */
    static Usable of(Point point) {
        return new Usable(
                point.deployment(),
                point.workload(),
                point.conc(),
                point.metrics().getOrDefault(Throughputs.TOTAL, Double.NaN));
    }
}
