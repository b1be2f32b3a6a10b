package org.sweepscope.model.check.policy;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.upstream.UpstreamFacts;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.Span;

/** The tables "Scenarios" and "Model support matrix" of {@code MODELS.md}. Its prose is not read. */
final class Deprecations {
    /**
     * Why a row may no longer be submitted.
     *
     * @param what completes "MODELS.md …"
     * @param place the table's line; null where the checkout has no {@code MODELS.md}
     * @param enacted false where only a last day has passed
     */
    record Ban(String what, @Nullable Span place, boolean enacted) {}

    private record Support(
            String active, String deprecated, @Nullable Span line) {}

    private record Status(String text, Span line) {}

    private static final String AGENTIC = "Agentic coding";
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern LINK = Pattern.compile("\\[([^\\]]*)]\\([^)]*\\)|\\*\\*|\\[\\^\\w+]");

    /** The tables name no time zone, so a last day holds until it has ended in the westernmost. */
    private static final ZoneOffset LAST_ZONE = ZoneOffset.ofHours(-12);

    private final Map<String, Support> models = new HashMap<>();
    private final Map<String, Status> scenarios = new HashMap<>();

    private Deprecations() {}

    static Deprecations of(Source document) {
        Deprecations tables = new Deprecations();
        List<String> header = List.of();
        for (int at = 0; at < document.text().length(); at = document.nextLineStart(at)) {
            Span line = document.span(at, document.lineEnd(at));
            if (!line.text().startsWith("|")) {
                header = List.of();
            } else if (header.isEmpty()) {
                header = cells(line);
            } else {
                tables.add(header, cells(line), line);
            }
        }
        return tables;
    }

    /** For a checkout without the document. */
    static Deprecations known() {
        Deprecations tables = new Deprecations();
        UpstreamFacts.pairs(UpstreamFacts.policy("retired-models"))
                .forEach((prefix, day) -> tables.models.put(prefix, new Support("None " + day, "", null)));
        return tables;
    }

    private static List<String> cells(Span line) {
        return Stream.of(LINK.matcher(line.text()).replaceAll("$1").split("\\|", -1))
                .map(String::strip)
                .toList();
    }

    private void add(List<String> header, List<String> cells, Span line) {
        if (cells.size() != header.size()) {
            return;
        }
        if (header.containsAll(List.of("Prefix", "Active scenarios", "Deprecated scenarios"))) {
            Support support = new Support(
                    cells.get(header.indexOf("Active scenarios")),
                    cells.get(header.indexOf("Deprecated scenarios")),
                    line);
            CODE.matcher(cells.get(header.indexOf("Prefix")))
                    .results()
                    .forEach(prefix -> models.put(prefix.group(1), support));
        } else if (header.containsAll(List.of("Scenario", "Status"))) {
            scenarios.put(cells.get(header.indexOf("Scenario")), new Status(cells.get(header.indexOf("Status")), line));
        }
    }

    boolean lists(String prefix) {
        return models.containsKey(prefix);
    }

    /** The tables' name for the row's scenario, such as "Single-turn 8k1k". */
    static String scenario(Row row) {
        if (row.scenario() == Scenario.AGENTIC) {
            return AGENTIC;
        }
        return row.group()
                .workload()
                .map(workload -> "Single-turn " + workload.id())
                .orElse(row.scenario().key());
    }

    Optional<Ban> ban(String prefix, String precision, String scenario, Instant time) {
        LocalDate today = LocalDate.ofInstant(time, ZoneOffset.UTC);
        Support support = models.getOrDefault(prefix, new Support("", "", null));
        if (support.active().matches("(?:None\\b|[—-]).*")) {
            return since(support.active(), today)
                    .map(day -> new Ban("retires the model " + prefix + day, support.line(), true));
        }
        Optional<Ban> ofPrecision = item(support.deprecated(), "all " + precision + " recipes")
                .flatMap(item -> since(item, today))
                .map(day -> new Ban("deprecates " + precision + " for " + prefix + day, support.line(), true));
        if (ofPrecision.isPresent()) {
            return ofPrecision;
        }
        String what = "deprecates " + scenario + " for " + prefix;
        if (support.active().contains(scenario)) {
            Matcher until = Pattern.compile(Pattern.quote(scenario) + " \\(until (" + DATE + ")")
                    .matcher(support.active());
            return until.find()
                            && until.group(1)
                                            .compareTo(LocalDate.ofInstant(time, LAST_ZONE)
                                                    .toString())
                                    < 0
                    ? Optional.of(new Ban(what + " after " + until.group(1), support.line(), false))
                    : Optional.empty();
        }
        return item(support.deprecated(), scenario)
                .flatMap(item -> since(item, today))
                .map(day -> new Ban(what + day, support.line(), true))
                .or(() -> Optional.ofNullable(scenarios.get(scenario))
                        .filter(status -> status.text().startsWith("Deprecated"))
                        .flatMap(status -> since(status.text(), today)
                                .map(day -> new Ban("deprecates " + scenario + day, status.line(), true))));
    }

    /** The item of a cell's list that is the name alone, or the name with a remark in parentheses. */
    private static Optional<String> item(String cell, String name) {
        Matcher item = Pattern.compile("(?i)(?:^|, )" + Pattern.quote(name) + "\\s*(\\([^)]*\\)|,|$)")
                .matcher(cell);
        return item.find() ? Optional.of(item.group()) : Optional.empty();
    }

    /** " as of DAY" for the text's first date, "" without one, and empty while that day is still to come. */
    private static Optional<String> since(String text, LocalDate today) {
        Matcher day = DATE.matcher(text);
        if (!day.find()) {
            return Optional.of("");
        }
        return day.group().compareTo(today.toString()) > 0 ? Optional.empty() : Optional.of(" as of " + day.group());
    }
}
