package org.sweepscope.model.link;

import org.sweepscope.model.analysis.Facet;
import org.sweepscope.model.core.Workload;
import org.sweepscope.model.results.Benchmark;
import org.sweepscope.model.workspace.Row;

/** Which rows share a front with a row. Model, workload, GPU and precision always agree. */
public enum Rivals {
    TOPOLOGY("Same topology"),
    ENTRY("This entry only"),
    /** As upstream's dashboard draws fronts: one per framework, and for fixed lengths per speculation. */
    CURVE("Same framework"),
    GPU("Same GPU");

    private final String title;

    Rivals(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Equal for rivals. It reads as the front's name: "GB300 FP4 Dynamo SGLang". */
    Key key(Row row, Signature signature) {
        Signature.Setup setup = signature.setup();
        String gpu = Facet.GPU.label(setup.gpu()) + " " + Facet.PRECISION.label(setup.precision());
        boolean bySpeculation = setup.benchmark().workload() instanceof Workload.FixedLength
                && !setup.spec().equals("none");
        String curve = gpu + " " + Facet.FRAMEWORK.label(setup.framework())
                + (bySpeculation ? " " + Facet.SPEC.label(setup.spec()) : "");
        return new Key(
                setup.benchmark(),
                switch (this) {
                    case TOPOLOGY -> curve + " " + signature.topology().family();
                    case ENTRY -> row.entry().key();
                    case CURVE -> curve;
                    case GPU -> gpu;
                });
    }

    /** Names one front. */
    public record Key(Benchmark benchmark, String name) {}
}
