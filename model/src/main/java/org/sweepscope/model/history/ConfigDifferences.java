package org.sweepscope.model.history;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What differs between the configs of several sides, each of which is one point or the points of one run.
 *
 * @param settings only those that differ
 * @param changes the commits that touched the sides' entries between the oldest side and the newest, oldest first
 */
public record ConfigDifferences(List<DifferingSetting> settings, List<EntryCommit> changes) {
    public static final ConfigDifferences NONE = new ConfigDifferences(List.of(), List.of());

    /** Adds {@code settings} and {@code changes} to a JSON object. */
    public ObjectNode addTo(ObjectNode item) {
        ArrayNode lines = item.putArray("settings");
        for (DifferingSetting setting : settings) {
            ArrayNode values = lines.addObject().put("path", setting.path()).putArray("values");
            setting.values().forEach(values::add);
        }
        ArrayNode commits = item.putArray("changes");
        changes.forEach(change -> commits.addObject()
                .put("commit", change.commit())
                .put("date", change.date().toString())
                .put("pr", change.pr())
                .put("description", change.description()));
        return item;
    }

    /**
     * One setting on all sides.
     *
     * @param path such as {@code image} or {@code roles.decode.args.max-running-requests}
     * @param values one for each side; empty where that side does not set it
     */
    public record DifferingSetting(String path, List<String> values) {}

    /**
     * A commit that touched an entry.
     *
     * @param pr null where neither the changelog nor the commit names one
     * @param description the changelog's text, or else the commit's subject
     */
    public record EntryCommit(
            String commit, LocalDate date, @Nullable Integer pr, String description) {}
}
