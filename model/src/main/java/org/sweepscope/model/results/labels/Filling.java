package org.sweepscope.model.results.labels;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.Preview;
import org.sweepscope.model.results.files.Row;
import org.sweepscope.model.results.files.UnusableRowException;
import org.sweepscope.model.results.shapes.RowReader;

/**
 * The labels with which one row is read: the user's, and the hints for what both the row and the user leave open.
 *
 * @param hinted the hints that are used
 * @param uncertainty of two imports of the same row, the one with less takes the other's place
 */
public record Filling(Labels labels, Labels hinted, int uncertainty, GpuCountSource gpusSource) {
    // One label from the user outweighs any number of hints.
    private static final int HINTED = 99;
    private static final int OPEN = 100;

    public static Filling of(RowReader reader, Row row, Labels given, Labels hints) {
        List<String> gaps = reader.gaps(row);
        if (gaps.isEmpty()) {
            return new Filling(given, Labels.NONE, 0, GpuCountSource.FILE);
        }
        Map<String, String> used = new HashMap<>();
        int uncertainty = 0;
        for (String key : gaps) {
            if (!settles(given, key)) {
                boolean usable = hints.has(key) && !reader.contradicts(row, key, hints.get(key));
                if (usable) {
                    used.put(key, hints.get(key));
                }
                uncertainty += usable ? HINTED : OPEN;
            }
        }
        Labels hinted = new Labels(used);
        return new Filling(given.over(hinted), hinted, uncertainty, gpusSource(gaps, given, hinted));
    }

    private static GpuCountSource gpusSource(List<String> gaps, Labels given, Labels hinted) {
        if (!gaps.contains("gpus")) {
            return GpuCountSource.FILE;
        }
        return settles(given, "gpus") || Labels.LAYOUT.stream().noneMatch(hinted::has)
                ? GpuCountSource.LABEL
                : GpuCountSource.NAME;
    }

    /** The row as a question to the user. */
    public static OpenFile ask(String source, RowReader reader, Row row, Labels hints) {
        return new OpenFile(
                source, reader.gaps(row), given -> of(reader, row, given, hints).hinted(), given -> {
                    try {
                        return reader.read(row, of(reader, row, given, hints).labels())
                                .preview();
                    } catch (UnusableRowException e) {
                        return new Preview.Unusable(MissingLabels.withoutOptions(e.reason()));
                    }
                });
    }

    private static boolean settles(Labels given, String key) {
        return given.has(key)
                || (key.equals("workload") && given.workload().isPresent())
                || (key.equals("gpus") && given.has("prefill-gpus") && given.has("decode-gpus"));
    }
}
