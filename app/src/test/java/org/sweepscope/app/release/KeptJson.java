package org.sweepscope.app.release;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells what a script that read the release's JSON would miss in today's. Keys and rules may be added. */
final class KeptJson {
    /** Sentences for people, and the program's version. They keep their type. */
    private static final Set<String> WORDING =
            Set.of("message", "text", "markdown", "reason", "notes", "notSupplied", "requests", "version");

    /** Lists that a further rule or column makes longer. */
    private static final Set<String> GROWING = Set.of("rules", "sql-columns.json");

    /** Results that the release had wrong, with their right values. */
    private static final Map<String, String> CORRECTED = Map.of(
            // Six of the eight entries install their own Dynamo, so their image says nothing about its version.
            ".coverage.backend-version-drift.agree", "2");

    private KeptJson() {}

    static List<String> lost(Path released, JsonNode today) throws IOException {
        String name = String.valueOf(released.getFileName());
        return lost(name, name, new ObjectMapper().readTree(released.toFile()), withoutLaterRules(today));
    }

    /** A finding of a rule that the release did not have is an addition. One of its own rules is a change. */
    private static JsonNode withoutLaterRules(JsonNode today) throws IOException {
        List<String> released = new ObjectMapper()
                .readTree(Release.FILES.resolve("output/check-sarif.json").toFile())
                .at("/runs/0/tool/driver/rules")
                .findValuesAsText("id");
        JsonNode kept = today.deepCopy();
        Map.of("/findings", "rule", "/runs/0/results", "ruleId").forEach((list, id) -> {
            if (kept.at(list) instanceof ArrayNode findings) {
                findings.removeIf(finding -> !released.contains(finding.path(id).asText()));
            }
        });
        return kept;
    }

    private static List<String> lost(String path, String key, JsonNode old, JsonNode today) {
        List<String> lost = new ArrayList<>();
        if (old.getNodeType() != today.getNodeType()) {
            lost.add(path + " was " + old + ", and is " + (today.isMissingNode() ? "gone" : today));
        } else if (old.isObject()) {
            old.forEachEntry((name, value) -> lost.addAll(lost(path + "." + name, name, value, today.path(name))));
        } else if (old.isArray() && GROWING.contains(key)) {
            old.valueStream()
                    .filter(item -> today.valueStream()
                            .noneMatch(kept -> lost(path, "", item, kept).isEmpty()))
                    .forEach(item -> lost.add(path + " lacks " + item));
        } else if (WORDING.contains(key)) {
            return lost;
        } else if (old.isArray() && old.size() == today.size()) {
            for (int i = 0; i < old.size(); i++) {
                lost.addAll(lost(path + "[" + i + "]", "", old.get(i), today.get(i)));
            }
        } else if (!old.equals(today) && !today.toString().equals(CORRECTED.get(path.replaceFirst(".*\\.json", "")))) {
            lost.add(path + " was " + old + ", and is " + today);
        }
        return lost;
    }
}
