package org.sweepscope.model.results.labels;

import java.util.HashMap;
import java.util.Map;
import org.sweepscope.model.results.Labels;

/**
 * What is known of one file apart from its rows and the labels of its whole import, in order of rank.
 *
 * @param answered what the user said of this file and its like
 * @param recorded from a record of what ran: the job's folder, or the server's command or log
 * @param named from the names in its path
 */
public record Hints(Labels answered, Labels recorded, Labels named) {
    private static final String ANSWERED = "answered:";
    private static final String RECORDED = "recorded:";

    /** All that the user did not say. */
    public Labels found() {
        return recorded.over(named);
    }

    /** As the database keeps them. A plain key is a name's, as were all before the origin was kept. */
    public Map<String, String> stored() {
        Map<String, String> stored = new HashMap<>(named.values());
        answered.values().forEach((key, value) -> stored.put(ANSWERED + key, value));
        recorded.values().forEach((key, value) -> stored.put(RECORDED + key, value));
        return stored;
    }

    public static Hints ofStored(Map<String, String> stored) {
        return new Hints(part(stored, ANSWERED), part(stored, RECORDED), part(stored, ""));
    }

    private static Labels part(Map<String, String> stored, String prefix) {
        Map<String, String> part = new HashMap<>();
        stored.forEach((key, value) -> {
            if (key.substring(0, key.indexOf(':') + 1).equals(prefix)) {
                part.put(key.substring(prefix.length()), value);
            }
        });
        return new Labels(part);
    }
}
