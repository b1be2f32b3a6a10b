package org.sweepscope.model.results;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The labels with which one row is read: the user's, and the hints for what both the row and the user leave open.
 *
 * @param hinted the hints that are used
 * @param uncertainty of two imports of the same row, the one with less takes the other's place
 */
record Filling(Labels labels, Labels hinted, int uncertainty) {
    // One label from the user outweighs any number of hints.
    private static final int HINTED = 99;
    private static final int OPEN = 100;

    static Filling of(RowReader reader, Row row, Labels given, Labels hints) {
        List<String> gaps = reader.gaps(row);
        if (gaps.isEmpty()) {
            return new Filling(given, Labels.NONE, 0);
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
        return new Filling(given.over(hinted), hinted, uncertainty);
    }

    private static boolean settles(Labels given, String key) {
        return given.has(key)
                || (key.equals("workload") && given.workload().isPresent())
                || (key.equals("gpus") && given.has("prefill-gpus") && given.has("decode-gpus"));
    }
}
