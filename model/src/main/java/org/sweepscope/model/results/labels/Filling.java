package org.sweepscope.model.results.labels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sweepscope.model.results.GpuCountSource;
import org.sweepscope.model.results.Labels;
import org.sweepscope.model.results.OpenFile;
import org.sweepscope.model.results.Preview;
import org.sweepscope.model.results.files.JsonRow;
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
    private static final int RECORDED = 98;
    private static final int NAMED = 99;
    private static final int OPEN = 100;
    private static final List<String> NAMES = List.of("model", "gpu", "framework", "precision");
    private static final Labels STAND_INS = new Labels(Map.of("gpus", "1", "workload", "1k1k", "conc", "1"));

    public static Filling of(RowReader reader, JsonRow row, Labels given, Hints around) {
        List<String> gaps = reader.gaps(row);
        if (gaps.isEmpty()) {
            return new Filling(given, Labels.NONE, 0, reader.gpusSource(row));
        }
        Labels hints = around.found();
        Map<String, String> used = new HashMap<>();
        int uncertainty = 0;
        for (String key : gaps) {
            if (!settles(given, key)) {
                boolean usable = hints.has(key) && !reader.contradicts(row, key, hints.get(key));
                if (usable) {
                    used.put(key, hints.get(key));
                }
                uncertainty += !usable ? OPEN : around.recorded().has(key) ? RECORDED : NAMED;
            }
        }
        Labels hinted = new Labels(used);
        Labels all = given.over(hinted);
        if (gaps.stream().noneMatch(Labels.LAYOUT::contains)) {
            return new Filling(all, hinted, uncertainty, reader.gpusSource(row));
        }
        // The count is owed to the most trusted sources that give it by themselves.
        int gpus = reader.gpus(row, all);
        GpuCountSource source = GpuCountSource.NAME;
        if (reader.gpus(row, Labels.NONE) == gpus) {
            source = GpuCountSource.FILE;
        } else if (reader.gpus(row, given) == gpus) {
            source = GpuCountSource.LABEL;
        } else if (reader.gpus(
                        row, given.over(hinted.only(around.recorded().values().keySet())))
                == gpus) {
            source = GpuCountSource.SERVER;
        }
        return new Filling(all, hinted, uncertainty, source);
    }

    /** The row as a question to the user. */
    public static OpenFile ask(String source, RowReader reader, JsonRow row, Surroundings around) {
        Hints hints = around.hints();
        Function<Labels, Preview> preview = given -> {
            try {
                return reader.read(row, of(reader, row, given, hints).labels()).preview();
            } catch (UnusableRowException e) {
                return new Preview.Unusable(MissingLabels.withoutOptions(e.reason()));
            }
        };
        List<String> gaps = reader.gaps(row);
        Labels found = of(reader, row, Labels.NONE, hints).labels();
        List<String> lacks = new ArrayList<>();
        try {
            reader.read(row, found);
        } catch (UnusableRowException e) {
            // A label is needed if the row is refused without it, when stand-ins fill the others.
            STAND_INS.values().keySet().stream()
                    .filter(key -> isRefused(reader, row, found.over(STAND_INS.without(List.of(key)))))
                    .forEach(lacks::add);
        }
        NAMES.stream().filter(key -> gaps.contains(key) && !found.has(key)).forEach(lacks::add);
        return new OpenFile(source, gaps, given -> of(reader, row, given, hints).hinted(), preview)
                .lacking(lacks, reader.shape(), around.countDoubt());
    }

    private static boolean isRefused(RowReader reader, JsonRow row, Labels labels) {
        try {
            reader.read(row, labels);
            return false;
        } catch (UnusableRowException e) {
            return e.needsLabels();
        }
    }

    private static boolean settles(Labels given, String key) {
        return given.has(key)
                || (key.equals("workload") && given.workload().isPresent())
                || (key.equals("gpus") && given.has("prefill-gpus") && given.has("decode-gpus"));
    }
}
