package org.sweepscope.model.results.shapes;

import org.sweepscope.model.results.files.JsonRow;

/** Fixed-length artifact rows of several nodes. Only their topology keys differ, and {@link GpuLayout} reads those. */
final class MultinodeFixedReader extends SingleNodeFixedReader {
    @Override
    public String shape() {
        return "fixed-multinode";
    }

    @Override
    public boolean accepts(JsonRow row) {
        return row.has("hw") && row.has("prefill_tp");
    }
}
