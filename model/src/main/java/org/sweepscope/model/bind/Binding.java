package org.sweepscope.model.bind;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.yaml.BlockText;
import org.sweepscope.model.yaml.YamlNode;

/** What became of binding one job to its recipe. */
public sealed interface Binding {
    Job job();

    /** Unique in its export, and safe as a file name. */
    String name();

    /**
     * A complete recipe of one variant, as {@code srtctl} takes it.
     *
     * @param source the file and variant that it was made from
     * @param acceptanceLength the one that it forces; null when it forces none
     * @param settings the {@code srtslurm.yaml} that goes with it
     */
    record Bound(
            @Override Job job,
            @Override String name,
            String source,
            YamlNode recipe,
            @Nullable BigDecimal acceptanceLength,
            List<Gap> gaps,
            SrtctlSettings settings)
            implements Binding {
        public Bound(
                Job job,
                String name,
                String source,
                YamlNode recipe,
                @Nullable BigDecimal acceptanceLength,
                List<Gap> gaps) {
            this(job, name, source, recipe, acceptanceLength, gaps, SrtctlSettings.NONE);
        }

        public boolean runnable() {
            return gaps.stream().noneMatch(Gap::fatal);
        }

        public String yaml() {
            return BlockText.of(recipe);
        }
    }

    /** The row is in order, but the checkout has no srt-slurm recipe for it. */
    record Elsewhere(@Override Job job, @Override String name, String reason) implements Binding {}

    /** The row or its recipe has a mistake. */
    record Failed(@Override Job job, @Override String name, String reason) implements Binding {}
}
