package org.sweepscope.model.explain.steps;

import org.sweepscope.model.analysis.noise.NoiseVerdict;

/** A change in percent, and whether repeats differ by as much. */
public record JudgedPercent(double percent, NoiseVerdict noise) {
    /** "-1.2%, within noise". */
    public String text() {
        return noise.after(percent);
    }
}
